//! Certificates, from files and from a real ACME authority, and who may use plain HTTP.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::{Value, json};
use tokio::net::{TcpSocket, TcpStream};
use wordle_tests::{
    Browser, Certificates, Ended, Process, Site, eventually, project_root, reserve_port,
};

use crate::assert_has;
use crate::web::{web, with_invite};

const FOLDER: &str = "state/acme/wordle.test";
const YEAR: u32 = 365 * 24 * 3600;

/// Let's Encrypt's test authority, for which every name is this machine.
struct Pebble {
    directory: String,
    /// Where it checks a name, as others do on port 443.
    tls_port: u16,
    _servers: [Process; 2],
    _reserved: [(TcpSocket, u16); 5],
}

impl Pebble {
    /// Its certificates last this many seconds. Its root is then in `root.pem`.
    async fn start(site: &Site, seconds: u32) -> Self {
        let reserved = [(); 5].map(|()| reserve_port());
        let [acme, management, dns, dns_management, _] =
            reserved.each_ref().map(|(_, port)| format!("127.0.0.1:{port}"));
        let (own, tls_port) = (Certificates::issue(site, "pebble"), reserved[4].1);
        let settings = json!({"pebble": {
            "listenAddress": acme, "managementListenAddress": management,
            "certificate": own.certificate, "privateKey": own.key,
            "tlsPort": tls_port, "httpPort": tls_port, "certificateValidityPeriod": seconds,
        }});
        site.write("pebble.json", settings.to_string());
        let mut names = site.command("pebble-challtestsrv");
        names.args(["-dns01", &dns, "-management", &dns_management]);
        names.args(["-http01=", "-https01=", "-tlsalpn01=", "-defaultIPv6="]);
        let mut pebble = site.command("pebble");
        pebble.args(["-config", "pebble.json", "-dnsserver", &dns]);
        pebble.env("PEBBLE_VA_NOSLEEP", "1").env("PEBBLE_AUTHZREUSE", "0");
        let servers = [Process::spawn(&mut names), Process::spawn(&mut pebble)];
        for address in [&dns, &acme, &management] {
            wait_for(address).await;
        }
        let root = format!("--cacert pebble.ca -o root.pem https://{management}/roots/0");
        curl(site, &root).succeeded();
        Self {
            directory: format!("https://{acme}/dir"),
            tls_port,
            _servers: servers,
            _reserved: reserved,
        }
    }

    fn gateway(&self, site: &Site) -> Process {
        let flags = format!("--listen 127.0.0.1:{}", self.tls_port);
        Process::serve(&mut with_domain(site, &self.directory, &flags))
    }

    /// As a browser that trusts only this authority.
    fn visit(&self, site: &Site) -> String {
        let name = format!("wordle.test:{}", self.tls_port);
        curl(site, &format!("-i --cacert root.pem --resolve {name}:127.0.0.1 https://{name}/"))
            .succeeded()
    }
}

pub async fn wait_for(address: &str) {
    eventually(true, async || TcpStream::connect(address).await.is_ok()).await;
}

/// Never the default authority, nor port 80.
fn with_domain(site: &Site, directory: &str, flags: &str) -> Command {
    let mut command = site.program("game-client", &format!("web {flags}"));
    command.env("WORDLE_DOMAIN", "Wordle.test").env("WORDLE_ACME_DIRECTORY", directory);
    command.env("WORDLE_HTTP_LISTEN", "127.0.0.1:0").env("SSL_CERT_FILE", "pebble.ca");
    command
}

fn curl(site: &Site, flags: &str) -> Ended {
    Process::run(site.command("curl").arg("-sS").args(flags.split(' ')), "")
}

fn orders(site: &Site) -> Value {
    serde_json::from_str(&site.read(&format!("{FOLDER}/orders.json"))).unwrap()
}

#[tokio::test]
async fn pebble_gives_a_certificate_that_is_private_and_outlasts_a_restart() {
    let site = Site::with_answers("spoon");
    let (_servers, pebble) = (site.servers(), Pebble::start(&site, YEAR).await);
    let gateway = pebble.gateway(&site);
    gateway.expect_log("serving a certificate for wordle.test");
    assert_has(&pebble.visit(&site), &["SameSite=Lax; Secure", "How to play"]);
    let mode = |name| {
        fs::metadata(site.path(&format!("{FOLDER}/{name}"))).unwrap().permissions().mode() & 0o777
    };
    assert_eq!(["", "cert.pem", "key.pem", "account.pem"].map(mode), [0o700, 0o600, 0o600, 0o600]);
    assert_eq!(orders(&site), json!({"version": 1, "issued_by": pebble.directory, "failed": []}));
    gateway.terminate().succeeded();

    let gateway = pebble.gateway(&site);
    assert_has(&pebble.visit(&site), &["How to play"]);
    let log = gateway.terminate().stderr;
    assert!(!log.contains("asking"), "{log}");

    site.write(&format!("{FOLDER}/cert.pem"), "damaged");
    let gateway = pebble.gateway(&site);
    gateway.expect_log("will be replaced");
    gateway.expect_log("serving a certificate");
}

#[tokio::test]
async fn pebble_renews_a_certificate_while_it_is_served() {
    let site = Site::with_answers("spoon");
    let (_servers, pebble) = (site.servers(), Pebble::start(&site, 10).await);
    let gateway = pebble.gateway(&site);
    gateway.expect_log("serving a certificate");
    let served =
        || curl(&site, &format!("-k -o /dev/null -w %{{certs}} https://{}/", gateway.address()));
    let first = served().succeeded();
    eventually(2, async || gateway.log().matches("serving a certificate").count().min(2)).await;
    let stored = site.read(&format!("{FOLDER}/cert.pem"));
    let (second, serial) = (served().succeeded(), stored.lines().nth(1).unwrap());
    assert!(second.contains(serial) && !first.contains(serial), "{first}{second}");
}

#[tokio::test]
async fn pebble_out_of_reach_is_explained_and_restarts_keep_within_its_limit() {
    let site = Site::with_answers("spoon");
    let pebble = Pebble::start(&site, YEAR).await;
    let mut distrustful = with_domain(&site, &pebble.directory, "");
    distrustful.env("SSL_CERT_FILE", "root.pem");
    Process::serve(&mut distrustful).expect_log("UnknownIssuer). Check that this machine");
    for _ in 0..4 {
        let gateway = Process::serve(&mut with_domain(&site, &pebble.directory, ""));
        gateway.expect_log("The next try is in 1m.");
        let parts = [
            "no certificate yet",
            "cannot reach this gateway at wordle.test on port 443",
            &gateway.address(),
        ];
        assert_has(&gateway.log(), &parts);
    }
    let gateway = pebble.gateway(&site);
    gateway.expect_log("To keep within the authority's limit");
    assert!(!gateway.terminate().stderr.contains("asking"));
}

#[tokio::test]
async fn pebble_replaces_what_another_authority_gave_in_format_1() {
    let site = Site::with_answers("spoon");
    let fixture = project_root().join("tests/fixtures/acme-1");
    for path in site.files(&fixture) {
        site.write(
            &format!("{FOLDER}/{}", path.file_name().unwrap().display()),
            fs::read(&path).unwrap(),
        );
    }
    let (_servers, pebble) = (site.servers(), Pebble::start(&site, YEAR).await);
    let gateway = pebble.gateway(&site);
    gateway.expect_log("serving a certificate for wordle.test that ends 2027-03-29T14:01:31Z");
    eventually(2, async || gateway.log().matches("serving a certificate").count()).await;
    assert_has(&pebble.visit(&site), &["How to play"]);
    assert_eq!(orders(&site)["failed"], json!([1_798_000_000]));
    for name in ["account.pem", "key.pem"] {
        let kept = site.read(&format!("{FOLDER}/{name}"));
        assert_eq!(kept, fs::read_to_string(fixture.join(name)).unwrap());
    }
}

#[tokio::test]
async fn pebble_need_not_have_answered_for_redirects_and_health() {
    let site = Site::with_answers("spoon");
    let (_servers, pebble) = (site.servers(), Pebble::start(&site, YEAR).await);
    let gateway = Process::serve(&mut with_domain(&site, &pebble.directory, ""));
    gateway.expect_log("no certificate yet");
    let plain = gateway.line(1).strip_prefix("redirecting on ").unwrap().into();
    for address in [gateway.address(), plain] {
        let mut browser = Browser::at(address);
        assert_eq!(browser.get("/healthz").await.text, "SERVING\n");
        let page = browser.get("/history?invite=a%20b").await;
        assert_eq!((page.status, browser.cookies.len()), (308, 0));
        assert_eq!(page.headers["location"], "https://wordle.test/history?invite=a%20b");
    }
}

#[tokio::test]
async fn pebble_or_not_a_bad_domain_or_a_newer_folder_stops_the_start() {
    let site = Site::new();
    let pebble = Pebble::start(&site, YEAR).await;
    let run = |flags: &str| Process::run(&mut with_domain(&site, &pebble.directory, flags), "");
    for flags in
        ["--domain ../up", "--domain https://a.test", "--domain 10.0.0.1", "--domain a.test:1"]
    {
        run(flags).failed(2, &["like wordle.example.org"]);
    }
    run(&format!("--acme-directory {}", pebble.directory.replace("https", "http")))
        .failed(2, &["https://"]);
    run("--tls-cert a --tls-key b").failed(2, &["--domain", "--tls-cert"]);
    site.run("game-client", "web --http-listen 127.0.0.1:0").failed(2, &["--domain"]);
    site.write(&format!("{FOLDER}/orders.json"), r#"{"version": 2}"#);
    run("").failed(1, &["orders.json", "newer release"]);
}

#[test]
fn a_changed_certificate_is_served_once_its_key_is_there_says_curl() {
    let site = Site::with_answers("spoon");
    let (old, new) = (Certificates::issue(&site, "old"), Certificates::issue(&site, "new"));
    let (_servers, gateway) = (site.servers(), web(&site, &old.server_flags()));
    let address = gateway.address();
    let is_from = |authority| {
        curl(&site, &format!("--cacert {authority} https://{address}/")).code == Some(0)
    };
    fs::rename(new.certificate, old.certificate).unwrap();
    gateway.expect_log("keeping the old certificate");
    assert_eq!(["old.ca", "new.ca"].map(is_from), [true, false]);
    fs::copy(new.key, old.key).unwrap();
    gateway.expect_log("serving the new certificate");
    assert_eq!(["old.ca", "new.ca"].map(is_from), [false, true]);
    let plain = curl(&site, &format!("-i http://{address}/history")).succeeded();
    assert_has(&plain, &[&format!("location: https://{address}/history")]);
}

#[tokio::test]
async fn plain_http_from_a_public_address_gets_advice_and_no_cookie() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (with_invite(&site), web(&site, "--behind-proxy"));
    for (from, scheme, is_served) in [
        ("192.168.1.9", "http", true),
        ("192.0.2.1, 100.64.0.1", "http", true),
        ("192.0.2.1", "https", true),
        ("192.0.2.1", "http", false),
        ("192.0.2.1:4711", "http", false),
        ("10.0.0.1, 2001:db8::1", "https, http", false),
    ] {
        let mut browser = Browser::at(gateway.address());
        browser.headers =
            vec![("x-forwarded-for", from.into()), ("x-forwarded-proto", scheme.into())];
        let pages = [
            browser.open("/?invite=sesame").await,
            browser.get("/link/abc").await,
            browser.submit("/join", "invite=sesame").await,
        ];
        assert_eq!(browser.cookies.is_empty(), !is_served, "{from} {scheme}");
        for page in pages {
            let advises = page.text.contains("send the header X-Forwarded-Proto");
            assert_eq!((page.status, advises), if is_served { (200, false) } else { (403, true) });
        }
        assert_eq!(browser.get("/healthz").await.status, 200);
    }
    gateway.expect_log("refused plain HTTP from 192.0.2.1");
}

#[tokio::test]
async fn a_proxy_that_was_not_declared_still_gets_a_stranger_no_cookie() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (crate::web::with_invite(&site), crate::web::web(&site, ""));
    for from in ["203.0.113.9", "unknown"] {
        let mut browser = Browser::at(gateway.address());
        browser.headers = vec![("x-forwarded-for", from.into())];
        assert_eq!(browser.get("/?invite=sesame").await.status, 403, "{from}");
        assert!(browser.cookies.is_empty(), "{from}");
    }
}
