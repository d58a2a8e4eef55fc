//! What the client keeps: the player's record, and games to resume.

use wordle_tests::{Site, TODAY};

use crate::assert_has;

const TODAYS_FILE: &str = "state/client/record/2026-03-28.json";

#[test]
fn the_first_finish_of_each_day_makes_the_record() {
    let site = Site::with_answers("spoon");
    let _server = site.game_server("");
    let lost = "cloud ".repeat(6);
    for (day, words) in [
        (22, "spoon"),
        (23, "spoon"),
        (24, "spoon"),
        (25, &lost),
        (27, "cloud spoon"),
        (28, "cloud spoon"),
        (29, "spoon"),
    ] {
        let _words = site.word_server(&format!(
            "--clock-offset {}",
            Site::offset_to(&format!("2026-03-{day}T12:00:00Z"))
        ));
        site.play("", words).succeeded();
        site.play("", "cloud cloud cloud spoon").succeeded();
    }
    let words = site.word_server("");
    site.play("--date 2026-03-26", "spoon").succeeded();
    site.play("--practice", "spoon").succeeded();
    let record = "Played: 6\nWon: 83%\nCurrent streak: 2\nLongest streak: 3\n\nYour wins by guesses...\n1: 3\n2: 2\n3: 0\n4: 0\n";
    assert_has(&site.play("stats", "").succeeded(), &["Players: 2\nWinners: 100%", record]);
    assert_has(
        &site.play("--date 2026-03-25 stats", "").succeeded(),
        &["Players: 2\nWinners: 50%", record],
    );
    words.kill();
    assert_has(&site.play("stats --date 2026-03-25", "").succeeded(), &["Winners: 50%"]);
}

#[test]
fn clients_that_finish_together_lose_nothing() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    let mut clients: Vec<_> = (0..6).map(|_| site.client("")).collect();
    for client in &clients {
        client.expect("(1): ");
    }
    for client in &mut clients {
        client.send("spoon\n");
    }
    for client in clients {
        assert_eq!(client.wait().stderr, "");
    }
    assert_has(&site.play("stats", "").succeeded(), &["Players: 6", "Played: 1\nWon: 100%"]);
}

#[test]
fn a_damaged_or_newer_record_is_reported_and_left_alone() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    site.write(
        "state/client/record/2026-03-27.json",
        r#"{"version": 1, "won": true, "guesses": 2}"#,
    );
    for (contents, cause) in [
        ("{\"version\": 1, \"wo", "is damaged"),
        (r#"{"version": 1, "won": true, "guesses": 0}"#, "is damaged"),
        (r#"{"version": 2}"#, "has format version 2"),
    ] {
        site.write(TODAYS_FILE, contents);
        for (flags, shown) in [("", "You win!"), ("stats", "Played: 2")] {
            let ended = site.play(flags, "spoon");
            assert_has(&ended.stderr, &["warning:", "2026-03-28.json", cause]);
            assert_has(&ended.succeeded(), &[shown]);
        }
        assert_eq!(site.read(TODAYS_FILE), contents);
    }
}

#[test]
fn an_unwritable_folder_never_stops_a_game() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    // Permissions would not stop root. A file in the folder's place stops everyone.
    site.write("state/client", "");
    let ended = site.play("--resume", "cloud spoon");
    assert_has(&ended.stderr, &["cannot save the game", "cannot add this game to your record"]);
    assert_has(&ended.succeeded(), &["You win!"]);
}

#[test]
fn resume_takes_the_newest_game_that_nobody_is_playing() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    let begin = |flags, word: &str| {
        let mut client = site.client(flags);
        client.send(format!("{word}\n"));
        client.expect("(2): ");
        client
    };
    begin("--practice 3", "cloud").kill();
    begin("--hard", "photo").kill();
    let still_playing = begin("", "swoop");
    site.play("", "").succeeded();

    let newest = site.play("--resume", "cloud spoon").succeeded();
    assert_has(
        &newest,
        &["(1): photo\n     ?x*x?", "Guess must contain P", "(2): spoon", "You win!"],
    );
    assert_has(&site.play("--resume", "spoon").succeeded(), &["Practice word 3", "(1): cloud"]);
    let none = site.play("--resume", "");
    assert_has(&none.stderr, &["No game to resume"]);
    assert!(none.succeeded().ends_with("(1): \n"));
    still_playing.wait();
    assert_eq!(site.day_file(TODAY), (2, [0, 1, 0, 0, 0, 0]));
}
