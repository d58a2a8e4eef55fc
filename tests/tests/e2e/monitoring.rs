//! Metrics and health.

use std::io::{Read, Write};
use std::os::unix::net::UnixStream;

use wordle_tests::{Api, Site, eventually};

use crate::assert_has;

#[tokio::test]
async fn metrics_count_what_happened_and_hold_no_players_text() {
    let site = Site::with_answers("spoon");
    let (words, server) = (site.word_server(""), site.game_server("--metrics-listen unix:metrics"));
    assert_eq!(server.line(1), "metrics on unix:metrics");
    let scrape = || {
        let (mut connection, mut page) =
            (UnixStream::connect(site.path("metrics")).unwrap(), String::new());
        connection.write_all(b"GET /metrics HTTP/1.0\r\n\r\n").unwrap();
        connection.read_to_string(&mut page).unwrap();
        page
    };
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

    std::fs::remove_dir_all(site.path("state/stats")).unwrap();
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
    assert!(!api.is_serving("DailyWordle").await);
    let words = site.word_server("");
    eventually(true, async || api.is_serving("DailyWordle").await).await;
    words.freeze();
    eventually(false, async || api.is_serving("DailyWordle").await).await;
}
