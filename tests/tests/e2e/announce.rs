//! Posting to a chat, against a webhook on loopback that holds each service to its rules.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use serde_json::{Value, json};
use wordle_tests::{Api, Browser, Certificates, HANG, Process, Site};

use crate::assert_has;

/// With it, the chat takes the message and hangs up.
const SILENCE: &str = "silence";

/// Gives these statuses first, and then takes what is within the rules. Returns what it took.
pub fn webhook(site: &Site, format: &'static str, statuses: &'static [&str]) -> Receiver<String> {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("\u{feff}http://{}/secret-path\r\n", listener.local_addr().unwrap());
    site.write("webhook", url);
    let (took, taken) = channel();
    std::thread::spawn(move || {
        for (number, socket) in listener.incoming().enumerate() {
            let mut socket = BufReader::new(socket.unwrap());
            let (_, body) = read_request(&mut socket);
            let text = text_within_the_rules(format, &body);
            let usual = if text.is_some() { "204 No Content" } else { "400 Bad" };
            let status = statuses.get(number).copied().unwrap_or(usual);
            if status == SILENCE || status.starts_with('2') {
                drop(took.send(text.unwrap()));
            }
            if status != SILENCE {
                answer(socket.get_mut(), status);
            }
        }
    });
    taken
}

/// Its head and its body.
fn read_request(socket: &mut impl BufRead) -> (String, String) {
    let lines = socket.by_ref().lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|it| !it.is_empty()).collect();
    let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")).unwrap_or("0");
    let mut body = String::new();
    drop(socket.take(length.parse().unwrap()).read_to_string(&mut body));
    (head.join("\n"), body)
}

fn answer(socket: &mut impl Write, status: &str) {
    drop(write!(socket, "HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: 0\r\n\r\n"));
}

fn text_within_the_rules(format: &str, body: &str) -> Option<String> {
    let json: Value = serde_json::from_str(body).unwrap_or_default();
    let text = match format {
        "slack" => json["text"].as_str().filter(|text| !text.contains(['<', '>', '_', '*'])),
        "discord" => json["content"].as_str().filter(|text| {
            text.encode_utf16().count() <= 2000
                && !text.replace("\\_", "").contains('_')
                && json["allowed_mentions"] == json!({"parse": []})
        }),
        _ => Some(body),
    };
    text.map(String::from)
}

/// These have won on Sunday 29 March, and it is noon on Monday.
async fn on_monday(site: &Site, names: &[String]) -> (Process, Process) {
    let (words, server) = (site.word_server(&Site::on("2026-03-29")), site.game_server(""));
    for (key, name) in names.iter().enumerate() {
        Api::of(&server).play_as(&key.to_string(), name, "cloud spoon").await.unwrap();
    }
    words.kill();
    (site.word_server(&Site::on("2026-03-30")), server)
}

#[tokio::test]
async fn a_day_is_posted_once_with_the_weeks_winner() {
    let site = Site::with_answers("spoon");
    let _servers = on_monday(&site, &["otter".into()]).await;
    let taken = webhook(&site, "text", &[]);
    let flags = "announce --webhook-file webhook --format text --public-url https://example.org";
    let expected = "Wordled, Sunday 29 March: 1 played, group streak 1\n👑 2/6  otter\n\
                    The week goes to otter, with 5 points.\nhttps://example.org/";
    assert_eq!(site.play(&format!("{flags} --dry-run"), "").succeeded().trim_end(), expected);
    for racer in [site.client(flags), site.client(flags)] {
        racer.wait().succeeded();
    }
    assert_has(
        &site.play(&format!("{flags} --date 2026-03-28"), "").succeeded(),
        &["nobody played"],
    );
    assert_eq!(taken.try_iter().collect::<Vec<_>>(), [expected]);
}

#[tokio::test]
async fn a_hundred_long_names_fit_and_format_nothing() {
    let site = Site::with_answers("spoon");
    let names: Vec<_> = (0..100).map(|number| format!("_{number:a>22}_")).collect();
    let _servers = on_monday(&site, &names).await;
    for format in ["slack", "discord"] {
        let taken = webhook(&site, format, &[]);
        site.play(&format!("announce --webhook-file webhook --format {format}"), "").succeeded();
        assert_has(&taken.recv().unwrap(), &["100 played", "The week goes to"]);
    }
}

#[tokio::test]
async fn a_failure_is_tried_again_and_a_refusal_keeps_the_url_secret() {
    let site = Site::with_answers("spoon");
    let _servers = on_monday(&site, &["otter".into()]).await;
    let taken =
        webhook(&site, "slack", &["404 Not Found", "500 Oops", "429 Wait\r\nretry-after: 3"]);
    let refused = site.play("announce --webhook-file webhook", "");
    refused.failed(1, &["refused the message: 404"]);
    assert!(!refused.stderr.contains("secret-path"));
    let began = Instant::now();
    site.play("announce --webhook-file webhook", "").succeeded();
    // A least time, which no slow machine can fail.
    assert!(began.elapsed() >= Duration::from_secs(4) && taken.try_iter().count() == 1);
}

#[tokio::test]
async fn with_a_time_it_keeps_running_and_posts_once_that_has_come() {
    let site = Site::with_answers("spoon").with_movable_clock();
    let _servers = on_monday(&site, &["otter".into()]).await;
    let taken = webhook(&site, "slack", &[]);
    let announcer = site.client("announce --webhook-file webhook --at 13:30");
    announcer.expect("13:30");
    site.pass_hours(2);
    assert_has(&taken.recv_timeout(HANG).unwrap(), &["Sunday 29 March"]);
    announcer.terminate().succeeded();
}

#[tokio::test]
async fn a_post_that_may_have_arrived_is_never_sent_again() {
    let site = Site::with_answers("spoon");
    let _servers = on_monday(&site, &["otter".into()]).await;
    for statuses in [&[SILENCE], &["504 Gateway Timeout"]] {
        let taken = webhook(&site, "slack", statuses);
        site.play("announce --webhook-file webhook", "").failed(1, &["may have arrived", "delete"]);
        assert_has(
            &site.play("announce --webhook-file webhook", "").succeeded(),
            &["posted before"],
        );
        assert_eq!(taken.try_iter().count(), usize::from(statuses[0] == SILENCE));
    }
}

#[tokio::test]
async fn a_refusal_is_reported_once_a_day_and_the_next_post_catches_up() {
    let site = Site::with_answers("spoon").with_movable_clock();
    let servers = on_monday(&site, &["otter".into()]).await;
    let taken = webhook(&site, "slack", &["204 Taken", "404 Not Found"]);
    let announcer = site.client("announce --webhook-file webhook --at 09:00");
    assert_has(&taken.recv_timeout(HANG).unwrap(), &["Sunday 29 March"]);
    Api::of(&servers.1).play_as("0", "", "spoon").await.unwrap();
    site.pass_hours(24);
    announcer.expect_log("404 Not");
    Api::of(&servers.1).play_as("0", "", "spoon").await.unwrap();
    site.pass_hours(24);
    assert_has(
        &taken.recv_timeout(HANG).unwrap(),
        &["Monday 30 March", "Tuesday 31", "month goes to"],
    );
    assert_eq!(announcer.log().matches("404 Not").count(), 1);
}

#[tokio::test]
async fn an_office_gets_each_crown_once_though_nobody_plays_on_sunday() {
    let site = Site::with_answers("spoon").with_movable_clock();
    let (_words, server) = (site.word_server(&Site::on("2026-03-27")), site.game_server(""));
    Api::of(&server).play_as("0", "otter", "cloud spoon").await.unwrap();
    let taken = webhook(&site, "text", &[]);
    for _ in 0..7 {
        site.pass_hours(24);
        site.play("announce --webhook-file webhook --format text", "").succeeded();
    }
    let posts: Vec<_> = taken.try_iter().skip(1).collect();
    let crown = |period| format!("Wordled\nThe {period} goes to otter, with 5 points.");
    assert_eq!(posts, ["week", "month"].map(crown));
}

#[tokio::test]
async fn a_private_authority_is_trusted_with_the_system_and_the_password_is_decoded() {
    let site = Site::with_answers("spoon");
    let _servers = on_monday(&site, &["otter".into()]).await;
    let issued = Certificates::issue(&site, "chat");
    #[expect(deprecated, reason = "ring needs only a C compiler")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = rustls::ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .unwrap();
    let chain = vec![CertificateDer::from_pem_file(&issued.certificate).unwrap()];
    let key = PrivateKeyDer::from_pem_file(&issued.key).unwrap();
    let config = Arc::new(config.with_no_client_auth().with_single_cert(chain, key).unwrap());
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    site.write("webhook", format!("https://otter:p%40ss@{address}/api/webhooks/1/secret"));
    let chat = std::thread::spawn(move || {
        let serve = |socket: std::io::Result<_>| {
            let tls = rustls::ServerConnection::new(Arc::clone(&config)).unwrap();
            let mut socket = BufReader::new(rustls::StreamOwned::new(tls, socket.unwrap()));
            let request = read_request(&mut socket);
            answer(socket.get_mut(), "200 OK");
            request
        };
        listener.incoming().take(2).map(serve).collect::<Vec<_>>().pop().unwrap()
    });
    let mut announce = site.program("game-client", "announce --webhook-file webhook");
    Process::run(&mut announce, "").failed(1, &["certificate is not trusted", "SSL_CERT_FILE"]);
    Process::run(announce.env("SSL_CERT_FILE", &issued.authority), "").succeeded();
    let (head, body) = chat.join().unwrap();
    assert_has(&head, &["POST /api/v10/webhooks/1/secret?wait=true", "Basic b3R0ZXI6cEBzcw=="]);
    assert!(text_within_the_rules("discord", &body).is_some(), "{body}");
}

#[tokio::test]
async fn a_time_before_the_clocks_change_is_kept() {
    let site = Site::with_answers("spoon");
    let paris_at = |instant| {
        site.word_server(&format!(
            "--timezone Europe/Paris --clock-offset {}",
            Site::offset_to(instant)
        ))
    };
    let (words, server) = (paris_at("2026-10-24T12:00:00Z"), site.game_server(""));
    Api::of(&server).play_as("0", "otter", "spoon").await.unwrap();
    words.kill();
    // It is 01:35 there, on a day of 25 hours.
    let _words = paris_at("2026-10-24T23:35:00Z");
    let taken = webhook(&site, "slack", &[]);
    let _announcer = site.client("announce --webhook-file webhook --at 01:30");
    assert_has(&taken.recv_timeout(HANG).unwrap(), &["Saturday 24 October"]);
}

#[tokio::test]
async fn mondays_summary_on_the_page_names_last_weeks_winner_and_an_open_week_has_a_leader() {
    let site = Site::with_answers("spoon");
    let servers = on_monday(&site, &["otter".into()]).await;
    Api::of(&servers.1).play_as("1", "heron", "spoon").await.unwrap();
    let gateway = crate::web::web(&site, "");
    let mut browser = Browser::at(gateway.address());
    let day = browser.get("/leaderboard").await;
    assert_has(day.between("data-text=", "><"), &["Monday 30 March", "Last week went to otter."]);
    let week = browser.get("/leaderboard?period=week").await;
    assert_has(week.between("data-text=", "><"), &["heron leads the week, with 6 points."]);
}

#[tokio::test]
async fn a_first_post_that_was_refused_is_caught_up_once_the_chat_is_mended() {
    let site = Site::with_answers("spoon").with_movable_clock();
    let _servers = on_monday(&site, &["otter".into()]).await;
    let taken = webhook(&site, "slack", &["404 Not Found"]);
    site.play("announce --webhook-file webhook", "").failed(1, &["404"]);
    site.pass_hours(24);
    site.play("announce --webhook-file webhook", "").succeeded();
    assert_has(&taken.recv().unwrap(), &["Sunday 29 March", "The week goes to otter"]);
}

#[tokio::test]
async fn one_of_discords_webhooks_gets_one_post_however_it_is_spelled() {
    let site = Site::with_answers("spoon");
    let _servers = on_monday(&site, &["otter".into()]).await;
    let taken = webhook(&site, "discord", &[]);
    let url = site.read("webhook");
    let spell = |path| url.trim_start_matches('\u{feff}').trim().replace("/secret-path", path);
    let announce = |path| {
        site.write("webhook", spell(path));
        site.play("announce --webhook-file webhook", "").succeeded()
    };
    assert_has(&announce("/api/webhooks/1/x"), &["is posted"]);
    assert_has(&announce("/api/v10/webhooks/1/x?wait=true"), &["posted before"]);
    // A mark that was kept under the URL as it is spelled.
    let id = blake3::hash(spell("/api/v9/webhooks/2/y").as_bytes()).to_hex();
    site.write(&format!("state/announce/{id:.16}/2026-03-29.json"), r#"{"version":1}"#);
    assert_has(&announce("/api/v9/webhooks/2/y"), &["posted before"]);
    assert_eq!(taken.try_iter().count(), 1);
}

#[test]
fn an_empty_webhook_file_is_told_what_belongs_in_it() {
    let site = Site::new();
    site.write("webhook", "\n");
    site.play("announce --webhook-file webhook", "").failed(1, &["holds no URL", "https://"]);
}
