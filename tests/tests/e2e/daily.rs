//! Coming back: to today's game, to the history, and to more than one server.

use serde_json::{Value, json};
use wordle_tests::{Process, Site, TODAY, Terminal, YESTERDAY, project_root};

use crate::assert_has;
use crate::full_screen::open;

pub fn json_of(site: &Site, flags: &str) -> Value {
    serde_json::from_str(&site.play(&format!("{flags} --json"), "").succeeded()).unwrap()
}

#[test]
fn the_full_screen_continues_todays_game_and_then_shows_it_finished() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    site.play("--hard", "photo").succeeded();
    site.play("--practice 3", "cloud").succeeded();

    let mut first = open(&site, "");
    first.expect("2026-03-28 · hard");
    let mut second = open(&site, "");
    assert!(!second.text().contains("hard"), "each terminal has its own game");
    second.press("\x1b");
    first.press("spoon\r");
    first.expect("You won in 2!");
    first.press("q");
    assert_eq!((first.wait(), second.wait()), (0, 0));
    assert_has(&first.text(), &["Wordled 2026-03-28: You won in 2!"]);

    let mut back = Terminal::run(&site.program("game-client", ""));
    back.expect("1 player, 100% won");
    site.play("--state-dir other", "spoon").succeeded();
    back.expect("2 players, 100% won");
    back.press("nspoon\r");
    back.expect("You won in 1!");
    assert_eq!(
        json_of(&site, "history"),
        json!([{"date": TODAY, "won": true, "guesses": ["photo", "spoon"], "hard_mode": true}])
    );
    assert_eq!(site.day_file(TODAY), (3, [2, 1, 0, 0, 0, 0]));
    open(&site, "--new");
    open(&site, "--practice 3").expect(" C     L     O     U     D");
}

#[test]
fn the_notice_of_a_waiting_game_offers_resume_only_if_that_opens_it() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    site.play("", "photo").succeeded();
    assert_has(&site.play("", "").stderr, &["today's word: --resume continues it."]);
    site.play("--practice 3", "cloud").succeeded();
    assert_has(&site.play("", "").stderr, &["today's word: the full screen continues it."]);
    assert_has(&site.play("--resume", "").succeeded(), &["Practice word 3"]);
}

#[test]
fn a_server_that_was_never_reached_is_not_taken_for_an_empty_record() {
    for command in ["history", "history --json", "share", "review"] {
        Site::new().play(command, "").failed(1, &["cannot reach the game server"]);
    }
}

#[test]
fn practice_without_a_number_is_the_one_that_finished_last() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    for (flags, words) in
        [("--practice 9", "spoon"), ("--practice 4", "cloud spoon"), ("", "spoon")]
    {
        site.play(flags, words).succeeded();
    }
    assert_has(&site.play("share --practice", "").succeeded(), &["Wordled practice 4 2/6"]);
    assert_eq!(json_of(&site, "review --practice")["guesses"][0]["word"], "cloud");
}

#[test]
fn the_full_screen_shows_a_past_day_that_is_finished() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    site.play("--date yesterday", "cloud spoon").succeeded();
    Terminal::run(&site.program("game-client", "--date yesterday")).expect("You won in 2!");
}

#[test]
fn a_missed_day_is_played_late_and_mends_no_streak() {
    let site = Site::with_answers("spoon");
    let _server = site.game_server("");
    let words = site.word_server(&Site::on("2026-03-26"));
    site.play("", "spoon").succeeded();
    words.kill();
    let _words = site.word_server("");
    site.play("--date today", "spoon").succeeded();

    let mut terminal = Terminal::run(&site.program("game-client", ""));
    terminal.expect("Q quit");
    terminal.press("\x1b[Z\x1b[Z\x1b[D");
    terminal.expect("27 March 2026  missed");
    terminal.press("\rcloud\rspoon\r");
    terminal.expect("You won in 2!");
    assert_has(
        &site.play("history", "").succeeded(),
        &["2026-03-27  2/6   cloud spoon  (played late)\n"],
    );
    let own = json!({"played": 2, "won": 2, "current_streak": 1, "longest_streak": 1, "guess_distribution": [2, 0, 0, 0, 0, 0]});
    assert_eq!(
        json_of(&site, "stats --date yesterday"),
        json!({"date": YESTERDAY, "players": 0, "winners": 0, "win_percent": 0, "guess_distribution": [0, 0, 0, 0, 0, 0], "own": own})
    );
}

#[test]
fn saved_settings_hold_until_a_flag_or_variable_says_otherwise() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    let mut terminal = open(&site, "--high-contrast");
    terminal.press("\x1b[Z\r");
    terminal.expect("· hard");
    assert_has(&site.play("--share", "spoon").succeeded(), &["1/6*\n\n🟩"]);
    let overridden =
        Process::run(site.program("game-client", "--share").env("WORDLE_HARD", "0"), "spoon");
    assert_has(&overridden.succeeded(), &["1/6\n"]);
}

#[test]
fn each_server_has_its_own_record_which_is_there_while_it_is_down() {
    let (site, other) = (Site::with_answers("spoon"), Site::with_answers("shook"));
    let servers = (site.servers(), other.servers());
    let there = format!("--server {}", other.socket("game"));
    site.play("", "cloud").succeeded();
    let elsewhere = site.play(&format!("{there} --resume"), "photo shook");
    assert_has(&elsewhere.stderr, &["No game to resume"]);
    assert_has(&site.play("--resume", "spoon").succeeded(), &["(1): cloud"]);
    site.play("--practice 9", "spoon").succeeded();

    drop(servers);
    assert_eq!(site.play("history", "").succeeded(), "2026-03-28  2/6   cloud spoon\n");
    assert_eq!(
        site.play(&format!("history {there}"), "").succeeded(),
        "2026-03-28  2/6   photo shook\n"
    );
    assert_eq!(site.play("share", "").succeeded(), "Wordled practice 9 1/6\n\n🟩🟩🟩🟩🟩\n");
    assert_has(&site.play("share --date today", "").succeeded(), &["Wordled 2026-03-28 2/6"]);
    site.play("share --date yesterday", "").failed(1, &["not finished that game"]);
}

#[test]
fn release_1s_record_counts_and_its_saved_game_continues() {
    let site = Site::with_answers("spoon");
    Process::run(
        site.command("cp")
            .arg("-r")
            .arg(project_root().join("tests/fixtures/v1/state"))
            .arg("state"),
        "",
    )
    .succeeded();
    let _servers = site.servers();
    assert_eq!(
        json_of(&site, "history"),
        json!([{"date": YESTERDAY, "won": true, "guesses": [], "hard_mode": false}])
    );
    open(&site, "--date yesterday").expect(" C     L     O     U     D");
    site.play("", "spoon").succeeded();
    assert_eq!(json_of(&site, "stats")["own"]["current_streak"], 2);
}

#[test]
fn a_screen_reader_gets_sentences_and_nothing_else() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    let expected = "\
The word of 2026-03-28.
6 guesses left. Type a word, or a question mark for what is known.
cloud: C absent, L absent, O correct, U absent, D absent. 5 guesses left.
That is not in the word list.
photo: P elsewhere, H absent, O correct, T absent, O elsewhere. 4 guesses left.
O is third. Another O is in the word, but not fifth. P is in the word, but not first. \
Absent: C, D, H, L, T, U. Not tried: A, B, E, F, G, I, J, K, M, N, Q, R, S, V, W, X, Y, Z. 4 guesses left.
";
    assert_eq!(site.play("--screen-reader", "cloud aaaaa photo ?").succeeded(), expected);
    let continued = site.play("--screen-reader", "spoon").succeeded();
    assert_has(
        &continued,
        &[
            "4 guesses left. Type",
            "You won in 3!",
            "spoon means: a piece of cutlery",
            "has had 1 player",
        ],
    );
    assert_has(
        &site.play("share --screen-reader", "").succeeded(),
        &["won in 3 guesses.\nRow 1: absent, absent, correct, absent, absent.\n"],
    );
    assert_has(
        &site.play("stats --screen-reader", "").succeeded(),
        &["1 win in 3 guesses.\nYour streak is 1"],
    );
}
