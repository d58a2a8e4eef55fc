//! Who gets in: TLS and the bearer token.

use std::net::TcpStream;

use tonic::Code;
use wordle_tests::{Api, Certificates, Process, Site, WordApi, eventually};

use crate::{assert_has, assert_status};

#[test]
fn both_hops_speak_tls_and_a_stalled_handshake_blocks_nobody() {
    let site = Site::with_answers("spoon");
    let tls = Certificates::issue(&site, "ours");
    let words = site.serve("word-server", &tls.server_flags());
    let flags = format!(
        "{} --word-server https://{} --word-server-ca {}",
        tls.server_flags(),
        words.address(),
        tls.authority
    );
    let (server, on_socket) = (site.serve("game-server", &flags), site.game_server(&flags));
    let _stalled = [&words, &server].map(|server| TcpStream::connect(server.address()).unwrap());

    for address in [format!("https://{}", server.address()), server.address(), on_socket.address()]
    {
        let screen =
            site.play(&format!("--server {address} --ca {}", tls.authority), "spoon").succeeded();
        assert_has(&screen, &["You win!"]);
    }
    let mut by_system_roots =
        site.program("game-client", &format!("--server https://{}", server.address()));
    assert_has(
        &Process::run(by_system_roots.env("SSL_CERT_FILE", &tls.authority), "spoon").succeeded(),
        &["You win!"],
    );
}

#[test]
fn a_tls_mismatch_is_named_on_either_hop() {
    let site = Site::with_answers("spoon");
    let (ours, other) = (Certificates::issue(&site, "ours"), Certificates::issue(&site, "other"));
    for (server_flags, scheme, authority, cause) in [
        (ours.server_flags(), "https", &other.authority, "authority that is not trusted"),
        (ours.server_flags(), "http", &ours.authority, "it expects TLS"),
        (String::new(), "https", &ours.authority, "plain text"),
    ] {
        let server = site.serve("game-server", &server_flags);
        site.play(&format!("--server {scheme}://{} --ca {authority}", server.address()), "")
            .failed(1, &[cause, "--ca"]);

        let words = site.serve("word-server", &server_flags);
        let server = site.game_server(&format!(
            "--word-server {scheme}://{} --word-server-ca {authority}",
            words.address()
        ));
        server.expect_log(cause);
        site.play("", "").failed(1, &["word server", "TLS"]);
    }
}

#[test]
fn a_certificate_that_is_marked_as_a_ca_is_explained() {
    let site = Site::new();
    let tls = Certificates::marked_as_ca(&site);
    let server = site.serve("game-server", &tls.server_flags());
    site.play(&format!("--server {} --ca {}", server.address(), tls.authority), "")
        .failed(1, &["marked as a CA certificate", "CA:FALSE"]);
}

#[test]
fn bad_tls_files_stop_the_start() {
    let site = Site::new();
    let (ours, other) = (Certificates::issue(&site, "ours"), Certificates::issue(&site, "other"));
    site.write("text", "hello");
    for (flags, part) in [
        (
            format!("--tls-cert {} --tls-key {}", ours.certificate, other.key),
            "key that belongs to it",
        ),
        (format!("--tls-cert missing --tls-key {}", ours.key), "cannot read missing"),
        ("--word-server-ca text".into(), "not in PEM format"),
        ("--listen https://127.0.0.1:0".into(), "--tls-cert"),
    ] {
        site.run("game-server", &flags).failed(1, &[part]);
    }
}

#[tokio::test]
async fn the_word_server_serves_only_its_token_and_keeps_health_open() {
    let site = Site::with_answers("spoon");
    site.write("token", "right-token\n");
    site.write("same", "right-token");
    site.write("wrong", "wrong-token\r\n");
    let words = site.word_server("--token-file token");
    assert_status(WordApi::of(&words).get(None).await, Code::Unauthenticated, "missing");
    assert_status(WordApi::of(&words).is_valid("spoon").await, Code::Unauthenticated, "missing");
    assert!(Api::of(&words).is_serving("DailyWord").await && !site.path("state/words").exists());

    let mut verbose = site.program("game-server", "--word-server-token-file wrong");
    let refused = Process::serve(verbose.env("RUST_LOG", "trace"));
    refused.expect_log("the bearer token is wrong");
    assert_status(
        Api::of(&refused).stats("").await,
        Code::Unavailable,
        "word server does not accept",
    );
    assert!(!Api::of(&refused).is_serving("DailyWordle").await);

    let server = site.game_server("--word-server-token-file same");
    assert!(Api::of(&server).play("spoon").await.1.correct);
    eventually(true, async || Api::of(&server).is_serving("DailyWordle").await).await;
    for log in [words, refused, server].map(|server| server.log()) {
        assert!(!log.contains("right-token") && !log.contains("wrong-token"), "{log}");
    }
}

#[test]
fn beyond_loopback_the_word_server_wants_a_token() {
    let site = Site::new();
    site.write("token", "a-token");
    site.write("empty", "\n");
    site.run("word-server", "--listen 0.0.0.0:0").failed(1, &["--token-file", "--no-auth"]);
    site.run("word-server", "--token-file empty").failed(1, &["empty is empty"]);
    for flag in ["--no-auth", "--token-file token"] {
        site.serve("word-server", &format!("--listen 0.0.0.0:0 {flag}")).terminate().succeeded();
    }
}
