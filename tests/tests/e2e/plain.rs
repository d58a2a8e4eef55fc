//! The plain interface.

use wordle_tests::{Process, Site, TODAY, TOMORROW, Terminal, YESTERDAY};

use crate::{assert_has, without_trailing_spaces};

#[test]
fn the_screen_is_exact() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    site.play("", "cloud spoon").succeeded();
    site.play("", "photo spoon").succeeded();
    assert_has(
        &site.play("", &"cloud ".repeat(6)).succeeded(),
        &["\nYou lose! The word was: spoon\n\nStatistics\n"],
    );

    let ended = site.play("", "cloud photo swoop spoof spoon");
    let expected = include_str!("../../fixtures/screens/plain.txt");
    assert_eq!(
        (without_trailing_spaces(&ended.stdout), &*ended.stderr),
        (without_trailing_spaces(expected), "")
    );
    assert!(
        site.play("stats", "")
            .succeeded()
            .starts_with(&expected[expected.find("Statistics").unwrap()..])
    );
}

#[test]
fn bad_input_gets_one_sentence_and_costs_no_turn() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    let long = "a".repeat(100_000);
    let padded = format!("spoon{}x", " ".repeat(100));
    let huge = "b".repeat(3 * 1024 * 1024);
    let lines: [&[u8]; 10] = [
        b"cat",
        b"aaaaa",
        b"12345",
        b"",
        long.as_bytes(),
        padded.as_bytes(),
        huge.as_bytes(),
        b"sp\xffon",
        b"\x1b[2Ja",
        b"  SPOON \r",
    ];
    let screen = Process::run(&mut site.program("game-client", ""), lines.join(&b'\n')).succeeded();
    let answers: Vec<&str> =
        screen.split("(1): ").skip(1).map(|turn| turn.lines().nth(1).unwrap().trim()).collect();
    let (length, letters) = ("A guess must have five letters.", "Use only the letters a to z.");
    let unknown = "That is not in the word list.";
    assert_eq!(
        answers,
        [length, unknown, letters, length, length, length, length, letters, letters, "*****"]
    );
    assert!(!screen.contains(['\x1b', '\r']));
}

#[test]
fn the_end_of_input_is_a_quiet_exit() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    let ended = site.play("", "cloud");
    assert_eq!((ended.code, &*ended.stderr), (Some(0), ""));
    assert_eq!(site.day_file(TODAY), (1, [0; 6]));
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ended = site.program("game-client", "").stdout(writer).output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_missing_server_is_named_before_any_guess() {
    let site = Site::with_answers("spoon");
    let refused = |parts: &[&str]| {
        let ended = site.play("", "spoon");
        ended.failed(1, parts);
        assert_eq!(ended.stdout, "");
    };
    refused(&["cannot reach the game server", "Start it with `game-server`"]);
    let server = site.game_server("");
    refused(&["cannot reach the word server", "Start it with `word-server`"]);
    let _words = site.word_server("");
    assert_has(&site.play("", "spoon").succeeded(), &["You win!"]);
    server.freeze();
    refused(&["cannot reach the game server", "no answer within 3s"]);
}

#[test]
fn a_terminal_shows_each_guess_once() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    let mut terminal = Terminal::run(&site.program("game-client", "--plain"));
    terminal.expect("(1): ");
    terminal.press("cloud\r");
    terminal.expect("(1): cloud\n     xx*xx");
    terminal.press("\x04");
    assert_eq!(terminal.wait(), 0);
}

#[test]
fn past_and_practice_games_do_not_claim_todays_statistics() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    site.play("", "spoon").succeeded();
    let past = site.play(&format!("--date {YESTERDAY}"), "spoon").succeeded();
    assert_has(&past, &["Statistics for 2026-03-27", "Players: 0"]);
    let practice = site.play("--practice play", "spoon").succeeded();
    let number = practice.split("Practice word ").nth(1).unwrap().split('.').next().unwrap();
    assert!(
        (1..=9999).contains(&number.parse::<u32>().unwrap()) && !practice.contains("Statistics")
    );
    site.play(&format!("play --date {TOMORROW}"), "").failed(1, &["no word yet", "earlier day"]);
}

#[test]
fn the_share_grid_tells_the_score_and_the_mode() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    let lost = "⬛⬛🟩⬛⬛\n".repeat(6);
    for (flags, words, grid) in [
        ("", "photo spoon", "Wordled 2026-03-28 2/6\n\n🟨⬛🟩⬛🟨\n🟩🟩🟩🟩🟩\n"),
        (
            "--hard --high-contrast --practice 12",
            "photo cloud spoon",
            "Wordled practice 12 2/6*\n\n🟦⬛🟧⬛🟦\n🟧🟧🟧🟧🟧\n",
        ),
        ("", &"cloud ".repeat(6), &format!("Wordled 2026-03-28 X/6\n\n{lost}")),
    ] {
        let screen = site.play(&format!("--share {flags}"), words).succeeded();
        assert!(screen.ends_with(&format!("\n\n{grid}")), "{screen}");
    }
}
