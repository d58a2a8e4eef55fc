//! Real nginx and Caddy, set up as people do, in front of real Chromium.

use std::fmt::Write;

use wordle_tests::{Certificates, Process, Site, reserve_port};

use crate::https::wait_for;
use crate::web::{run_in_chromium, web, with_invite};

/// In a server's text, `PORT` is its own port, and `UPSTREAM` a gateway with its flags.
/// `proxies.test.js` has the test of the same name.
type Server = (&'static str, &'static str, &'static str);

const NGINX: [Server; 7] = [
    ("BARE", "", "listen 127.0.0.1:PORT; location / { proxy_pass http://UPSTREAM; }"),
    (
        "BARE_TLS",
        "",
        "listen 127.0.0.1:PORT ssl; location /wordle/ { proxy_pass http://UPSTREAM/; }",
    ),
    (
        "HOST",
        "",
        "listen 127.0.0.1:PORT; location / { proxy_pass http://UPSTREAM; proxy_set_header Host $host; }",
    ),
    (
        "NO_SLASH",
        "",
        "listen 127.0.0.1:PORT; location / { return 404; }
         location /games/wordle { proxy_pass http://UPSTREAM/; proxy_set_header Host $http_host; }",
    ),
    ("UNSTRIPPED", "", "listen 127.0.0.1:PORT; location /wordle/ { proxy_pass http://UPSTREAM; }"),
    (
        "TOLD",
        "--public-url http://wordle.test:PORT/wordle",
        "listen 127.0.0.1:PORT; location /wordle { proxy_pass http://UPSTREAM; }",
    ),
    (
        "LOGIN_401",
        "",
        "listen 127.0.0.1:PORT; if ($cookie_expired) { return 401; }
         location / { proxy_pass http://UPSTREAM; proxy_set_header Host $http_host; }",
    ),
];

const CADDY: [Server; 3] = [
    (
        "NO_SLASH_TLS",
        "--behind-proxy",
        "tls proxy.crt proxy.key \n handle_path /wordle* { \n reverse_proxy UPSTREAM { \n\
         header_up X-Forwarded-For 192.0.2.1 \n } \n }",
    ),
    (
        "PUBLIC",
        "--behind-proxy",
        "reverse_proxy UPSTREAM { \n header_up X-Forwarded-For 192.0.2.1 \n }",
    ),
    (
        "LOGIN",
        "--behind-proxy",
        "@out { \n host wordle.test \n not header Cookie *login=yes* \n } \n\
         redir @out http://login.test:PORT/ \n @login host login.test \n respond @login \"Log in\" \n\
         reverse_proxy UPSTREAM",
    ),
];

/// `start` is given the servers' ports and texts.
async fn play_through(servers: &[Server], start: fn(&Site, &[(u16, String)]) -> Process) {
    let site = Site::with_answers("spoon");
    let (_servers, _) = (with_invite(&site), Certificates::issue(&site, "proxy"));
    let (mut running, mut texts) = (Vec::new(), Vec::new());
    for (_, flags, text) in servers {
        let (reserved, port) = reserve_port();
        let gateway = web(&site, &flags.replace("PORT", &port.to_string()));
        let text = text.replace("PORT", &port.to_string()).replace("UPSTREAM", &gateway.address());
        texts.push((port, text));
        running.push((gateway, reserved));
    }
    let (_proxy, mut ports) = (start(&site, &texts), String::new());
    for ((name, ..), (port, _)) in servers.iter().zip(texts) {
        wait_for(&format!("127.0.0.1:{port}")).await;
        write!(ports, "{name}={port}&").unwrap();
    }
    run_in_chromium(&site, &running[0].0, "proxies.test.js", &[("PROXIES", &ports)]);
}

#[tokio::test]
async fn nginx_as_people_set_it_up_works_or_says_what_to_change_in_chromium() {
    play_through(&NGINX, |site, servers| {
        let mut text = "daemon off; master_process off; pid nginx.pid; events {} http { \
                        access_log off; ssl_certificate proxy.crt; ssl_certificate_key proxy.key;"
            .to_owned();
        for kind in ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"] {
            write!(text, "{kind}_temp_path {kind};").unwrap();
        }
        for (_, server) in servers {
            write!(text, "server {{ {server} }}").unwrap();
        }
        let path = site.write("nginx.conf", text + "}");
        Process::spawn(site.command("nginx").args(["-e", "stderr", "-p", ".", "-c"]).arg(path))
    })
    .await;
}

#[tokio::test]
async fn caddy_as_people_set_it_up_works_or_says_what_to_change_in_chromium() {
    play_through(&CADDY, |site, servers| {
        let mut text = "{ \n admin off \n auto_https off \n ocsp_stapling off \n } \n".to_owned();
        for (port, server) in servers {
            writeln!(text, ":{port} {{ \n bind 127.0.0.1 \n {server} \n }}").unwrap();
        }
        site.write("Caddyfile", text);
        Process::spawn(site.command("caddy").args(["run", "--config", "Caddyfile"]))
    })
    .await;
}
