//! Posting to a chat, against a webhook on loopback that holds each service to its rules.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use wordle_tests::{Api, HANG, Process, Site};

use crate::assert_has;

/// Gives these statuses first, and then takes what is within the rules. Returns what it took.
pub fn webhook(site: &Site, format: &'static str, statuses: &'static [&str]) -> Receiver<String> {
    let (listener, (took, taken)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
    site.write(
        "webhook",
        format!("\u{feff}http://{}/secret-path\r\n", listener.local_addr().unwrap()),
    );
    std::thread::spawn(move || {
        for (number, socket) in listener.incoming().enumerate() {
            let mut socket = BufReader::new(socket.unwrap());
            let head: Vec<_> = socket
                .by_ref()
                .lines()
                .map(Result::unwrap)
                .take_while(|it| !it.is_empty())
                .collect();
            let length =
                head.iter().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
            let mut body = String::new();
            socket.by_ref().take(length.parse().unwrap()).read_to_string(&mut body).unwrap();
            let text = text_within_the_rules(format, &body).filter(|_| number >= statuses.len());
            let status = statuses.get(number).unwrap_or(if text.is_some() {
                &"204 No Content"
            } else {
                &"400 Bad"
            });
            if let Some(text) = text {
                drop(took.send(text));
            }
            write!(
                socket.get_mut(),
                "HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: 0\r\n\r\n"
            )
            .unwrap();
        }
    });
    taken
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
