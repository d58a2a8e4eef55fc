//! What the file store does with damaged, missing and newer files.

use std::fs;

use tonic::Code;
use wordle_proto::v1::{Start, start};
use wordle_tests::{Api, Site, TODAY, YESTERDAY, journal_line};

use crate::assert_status;

const JOURNAL: &str = "state/stats/2026-03-28.journal";
const DAY_FILE: &str = "state/stats/2026-03-28.json";

fn three_games() -> String {
    format!(
        "wordle-journal 1\n{}{}{}",
        journal_line(1, '2'),
        journal_line(2, '3'),
        journal_line(3, 'X')
    )
}

#[tokio::test]
async fn a_torn_tail_is_dropped_and_later_results_follow_cleanly() {
    for tail in [&journal_line(4, '1')[..30], "\0\0\0\0\0\0"] {
        let site = Site::with_answers("spoon");
        let (_words, server) = site.servers();
        site.write(JOURNAL, three_games() + tail);
        let api = Api::of(&server);
        assert_eq!(api.totals(TODAY).await, (3, [0, 1, 1, 0, 0, 0]));
        api.play("spoon").await;
        server.expect_log("torn tail");
        let appended = site.read(JOURNAL).strip_prefix(&three_games()).unwrap().to_owned();
        assert_eq!(appended, journal_line(u128::from_str_radix(&appended[..32], 16).unwrap(), '1'));
    }
}

#[tokio::test]
async fn damage_is_reported_and_the_records_around_it_are_kept() {
    let long_tail = three_games() + &"?".repeat(5000);
    for (journal, players) in [
        (three_games().replace(" 3 ", " 4 "), 2),
        (three_games().replace("wordle", "#"), 3),
        (long_tail, 3),
    ] {
        let site = Site::with_answers("spoon");
        site.write(JOURNAL, &journal);
        let (_words, server) = site.servers();
        server.expect_log("2026-03-28.journal is damaged");
        Api::of(&server).play("spoon").await;
        server.kill();
        assert_eq!(Api::of(&site.game_server("")).totals(TODAY).await.0, players + 1);
        assert!(site.read(JOURNAL).starts_with(&journal));
    }
}

#[tokio::test]
async fn a_mangled_or_deleted_days_file_is_rebuilt() {
    let site = Site::with_answers("spoon");
    site.write(JOURNAL, three_games());
    site.write(DAY_FILE, r#"{"version": 1, "date": "2026-03-28", "players": 9, "winners": 0, "guess_distribution": [0, 0, 0, 0, 0, 0]}"#);
    site.write("state/stats/2025-01-01.journal", three_games());
    site.write("state/stats/2025-01-01.json", "{\"vers");
    let (_words, server) = site.servers();
    let api = Api::of(&server);
    for date in [TODAY, "2025-01-01"] {
        assert_eq!([site.day_file(date), api.totals(date).await], [(3, [0, 1, 1, 0, 0, 0]); 2]);
    }
    fs::remove_file(site.path(DAY_FILE)).unwrap();
    assert_eq!(api.totals(TODAY).await.0, 3);
    assert!(!site.path(DAY_FILE).exists(), "GetStats wrote a file");
    api.play("spoon").await;
    assert_eq!(site.day_file(TODAY), (4, [1, 1, 1, 0, 0, 0]));
}

#[tokio::test]
async fn a_newer_format_is_refused_by_name_and_left_untouched() {
    for (name, contents) in
        [(JOURNAL, "wordle-journal 2\nunknown"), (DAY_FILE, r#"{"version": 2}"#)]
    {
        let site = Site::with_answers("spoon");
        let (_words, server) = site.servers();
        site.write(name, contents);
        assert_status(
            Api::of(&server).play("").await.0.guess("spoon").await,
            Code::Unavailable,
            "cannot store",
        );
        server.expect_log(&format!("{name} has format version 2"));
        site.run("game-server", "").failed(1, &[name, "format version 2", "Upgrade"]);
        assert_eq!(site.read(name), contents);
    }
}

#[tokio::test]
async fn a_held_lock_delays_results_and_nothing_else() {
    let site = Site::with_answers("spoon");
    let journal = fs::File::open(site.write(JOURNAL, three_games())).unwrap();
    let (_words, server) = site.servers();
    let api = Api::of(&server);
    journal.lock().unwrap();
    let (mut game, before) = api.play("cloud").await;
    let others = async {
        let practice = Start { puzzle: Some(start::Puzzle::Sequence(1)), ..Start::default() };
        assert!(api.start(practice).await.unwrap().0.guess("spoon").await.unwrap().correct);
        assert_eq!(api.play("aaaaa").await.1.guesses_left, 6);
        assert_eq!(api.totals(YESTERDAY).await, (0, [0; 6]));
        let late_starter = site.serve("game-server", "");
        late_starter.expect_log("waiting for the lock on");
        assert_eq!(Api::of(&late_starter).play("photo").await.1.guesses_left, 5);
    };
    assert_status(tokio::join!(game.guess("spoon"), others).0, Code::Unavailable, "cannot store");
    drop(journal);
    assert!(api.continue_with(&before.resume_token, "spoon").await.unwrap().correct);
    assert_eq!(api.totals(TODAY).await, (4, [0, 2, 1, 0, 0, 0]));
}
