//! Metrics and health.

use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;

use tokio::time::timeout;
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;
use wordle_tests::{Api, HANG, Process, Signal, Site, WordApi, eventually};

use crate::assert_has;

pub fn scrape(site: &Site) -> String {
    let (mut connection, mut page) =
        (UnixStream::connect(site.path("metrics")).unwrap(), String::new());
    connection.write_all(b"GET /metrics HTTP/1.0\r\n\r\n").unwrap();
    connection.read_to_string(&mut page).unwrap();
    page
}

#[tokio::test]
async fn metrics_count_what_happened_and_hold_no_players_text() {
    let site = Site::with_answers("spoon");
    let (words, server) = (site.word_server(""), site.game_server("--metrics-listen unix:metrics"));
    assert_eq!(server.line(1), "metrics on unix:metrics");
    let scrape = || scrape(&site);
    let api = Api::of(&server);
    api.play("qq 12345 qqqqq qqqqq cloud spoon").await;
    api.play(&"cloud ".repeat(6)).await;
    api.play("cloud").await.0.close().await;
    let (mut open, _) = api.play("").await;

    let page = scrape();
    assert_has(
        &page,
        &[
            "text/plain; version=0.0.4",
            "\nwordle_games_total{outcome=\"won\"} 1\n",
            "\nwordle_games_total{outcome=\"lost\"} 1\n",
            "\nwordle_games_total{outcome=\"abandoned\"} 1\n",
            "\nwordle_guesses_total 9\n",
            "\nwordle_rejections_total{reason=\"wrong_length\"} 1\n",
            "\nwordle_rejections_total{reason=\"not_letters\"} 1\n",
            "\nwordle_rejections_total{reason=\"not_a_word\"} 2\n",
            "\nwordle_rejections_total{reason=\"hard_mode\"} 0\n",
            "\nwordle_word_server_errors_total 0\n",
            "\nwordle_store_errors_total 0\n",
            "\nwordle_open_games 1\n",
            "\nwordle_guess_duration_seconds_count 13\n",
            "\nwordle_commit_duration_seconds_bucket{le=\"+Inf\"} 3\n",
        ],
    );
    assert!(!page.contains("qq"));

    std::fs::create_dir(site.path("state/stats/2026-03-28.draft")).unwrap();
    open.guess("spoon").await.unwrap_err();
    words.kill();
    api.stats("").await.unwrap_err();
    assert!(!scrape().contains("errors_total 0"));
}

#[tokio::test]
async fn health_follows_the_word_server() {
    let site = Site::with_answers("spoon");
    let server = site.game_server("");
    let api = Api::of(&server);
    let both_names = async || [api.is_serving("DailyWordle").await, api.is_serving("").await];
    assert_eq!(both_names().await, [false; 2]);
    let words = site.word_server("");
    eventually([true; 2], both_names).await;
    words.freeze();
    eventually([false; 2], both_names).await;
}

#[tokio::test]
async fn both_health_names_turn_at_shutdown_on_both_servers() {
    let site = Site::with_answers("spoon");
    let (words, server) = site.servers();
    for (server, name) in [(server, "DailyWordle"), (words, "DailyWord")] {
        let api = Api::of(&server);
        eventually(true, async || api.is_serving("").await).await;
        let mut watches = Vec::new();
        for service in [String::new(), format!("wordle.v1.{name}")] {
            let watch =
                HealthClient::new(api.0.clone()).watch(HealthCheckRequest { service }).await;
            let mut watch = watch.unwrap().into_inner();
            assert_eq!(watch.message().await.unwrap().unwrap().status(), ServingStatus::Serving);
            watches.push(watch);
        }
        server.signal(Signal::HUP);
        for mut watch in watches {
            let change = timeout(HANG, watch.message()).await.expect("no change");
            assert_eq!(change.unwrap().unwrap().status(), ServingStatus::NotServing);
        }
        server.wait().succeeded();
    }
}

#[tokio::test]
async fn a_days_file_that_cannot_be_replaced_fails_health_under_its_own_path() {
    let site = Site::with_answers("spoon");
    let (_words, server) = site.servers();
    let api = Api::of(&server);
    for name in ["2026-03-28.draft", "2026-03-28.json", "2026-03-28.journal"] {
        let obstacle = site.path("state/stats").join(name);
        eventually(true, async || api.is_serving("").await).await;
        std::fs::create_dir(&obstacle).unwrap();
        eventually(false, async || api.is_serving("").await).await;
        server.expect_log(name);
        std::fs::remove_dir(obstacle).unwrap();
    }
}

#[tokio::test]
async fn a_deleted_state_folder_is_made_again_with_its_secret_and_word() {
    let site = Site::new();
    let (words, server) = site.servers();
    let word = WordApi::of(&words).today().await.word;
    let before = site.snapshot("state");
    std::fs::rename(site.path("state"), site.path("deleted")).unwrap();
    words.expect_log("secret was deleted");
    words.expect_log("words were deleted");
    server.expect_log("stats was deleted");
    assert_eq!(site.snapshot("state"), before);
    assert_eq!(site.path("state").metadata().unwrap().permissions().mode() & 0o777, 0o700);
    assert!(Api::of(&server).play(&word).await.1.correct);
}

#[tokio::test]
async fn rust_log_takes_a_filter_and_no_level_shows_a_secret() {
    let site = Site::with_answers("spoon");
    for (filter, has_info, has_spans) in
        [("game_server=warn", false, false), ("", true, false), ("trace", true, true)]
    {
        let serve =
            |name, flags: &str| Process::serve(site.program(name, flags).env("RUST_LOG", filter));
        let words = serve("word-server", &format!("--listen {}", site.socket("word")));
        let server = serve("game-server", "");
        let token = Api::of(&server).play("cloud spoon").await.1.resume_token;
        let log = server.terminate().stderr + &words.terminate().stderr;
        assert_eq!(log.contains("the statistics are in"), has_info, "{log}");
        assert_eq!(
            ["Play: close", "ValidateWord: close"].map(|span| log.contains(span)),
            [has_spans; 2],
            "{log}"
        );
        assert!(
            !["spoon", &token, "h2", "hyper"].iter().any(|text| log.contains(&format!(" {text}"))),
            "{log}"
        );
    }
}
