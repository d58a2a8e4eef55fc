//! Other languages' words, letters and folders.

use wordle_proto::v1::Start;
use wordle_tests::{Api, Process, Site, Terminal, WordApi};

use crate::assert_has;
use crate::daily::json_of;
use crate::web::{run_in_chromium, web};

/// A language, an answer as it is written, the keys that type it, and its capitals.
const GAMES: [[&str; 4]; 5] = [
    ["es", "cañón", "c a Dead n ó n", "CAÑÓN"],
    ["fr", "cœur", "c œ u r", "CŒUR"],
    ["de", "süße", "s u \u{308} ß e", "SÜßE"],
    ["nl", "ruïne", "r u ï n e", "RUÏNE"],
    ["pt", "avião", "A V I Dead a O", "AVIÃO"],
];

#[test]
fn each_language_is_played_and_reviewed_in_a_terminal() {
    for [code, written, _, capitals] in GAMES {
        let site = Site::with_answers(written);
        let _servers = (site.word_server(&format!("--language {code}")), site.game_server(""));
        site.play("join --name otter", "").succeeded();
        let mut screen = Terminal::run(&site.program("game-client", ""));
        screen.expect("Esc quit");
        screen.press(&format!("hotel\r{written}\r"));
        screen.expect(&format!("You won in 2! The word was {capitals}."));
        assert_eq!(json_of(&site, "review")["guesses"][1]["words_after"], 1);
        assert_has(&site.play("werdle", &format!("1 {written}")).succeeded(), &["Impossible!"]);
    }
}

#[test]
fn each_language_is_played_and_reviewed_in_chromium() {
    for [code, written, keys, capitals] in GAMES {
        let site = Site::with_answers(written);
        let _servers = (site.word_server(&format!("--language {code}")), site.game_server(""));
        let variables = [("LOCALE", code), ("KEYS", keys), ("WRITTEN", capitals)];
        run_in_chromium(&site, &web(&site, ""), "language.test.js", &variables);
    }
}

#[test]
fn each_language_has_enough_words() {
    for [code, ..] in GAMES {
        let ended = Site::new().run("word-server", &format!("--check --language {code}"));
        assert!(!ended.stderr.contains("skipped"), "{ended:?}");
        let counts: Vec<u32> = ended.succeeded().split(' ').flat_map(str::parse).collect();
        assert!(counts[0] >= 5000 && counts[1] >= 700, "{code}: {counts:?}");
    }
}

#[tokio::test]
async fn an_own_letter_has_its_marks_hints_and_place_in_a_token() {
    let site = Site::with_answers("señor");
    let (_words, server) = (site.word_server("--language es"), site.game_server(""));
    let api = Api::of(&server);
    let (mut game, started) =
        api.start(Start { hard_mode: true, ..Start::default() }).await.unwrap();
    assert_eq!(started.language.unwrap().letters, "abcdefghijklmnñopqrstuvwxyz");
    let first = game.guess("NIN\u{303}EZ").await.unwrap();
    assert_eq!(
        (wordle_tests::marks(&first), &*first.included, &*first.excluded),
        ("xx*?x".into(), "eñ", "inz")
    );
    for (guess, message) in
        [("tener", "3rd letter must be Ñ"), ("smørt", "Use only the letters a to z, ñ.")]
    {
        assert_eq!(game.guess(guess).await.unwrap().rejection.unwrap().message, message);
    }
    assert!(api.continue_with(&first.resume_token, "Señor").await.unwrap().correct);
    assert_has(&site.play("--screen-reader", "señal ?").succeeded(), &["Ñ correct", "Ñ is third"]);
}

#[tokio::test]
async fn a_folder_keeps_its_language_and_no_english_definition_is_shown() {
    let (site, english) = (Site::with_answers("hotel"), Site::new());
    site.run("word-server", "--language es --set-word 2026-03-29=ÁRBOL").succeeded();
    let today = WordApi::of(&site.word_server("")).today().await;
    assert_eq!((&*today.language.unwrap().code, &*today.definition), ("es", ""));
    site.run("word-server", "--language en").failed(1, &["language es", "--state-dir"]);
    assert_eq!(WordApi::of(&english.word_server("")).today().await.language, None);
    english.run("word-server", "--language es").failed(1, &["language en", "--state-dir"]);
}

#[tokio::test]
async fn a_hosts_own_language_needs_its_words_in_utf_8_and_letters_that_fit() {
    let site = Site::new();
    let check = |flags: &str| site.run("word-server", &format!("--check --language sv {flags}"));
    site.write("latin1", b"\xe5tta\nbj\xf6rn\nhotel\n");
    site.write("short", "åtta\n");
    check("--letters åäö --words short").failed(1, &["five letters a to z, å, ä, ö"]);
    check("").failed(1, &["no built-in words for sv", "--words"]);
    check("--letters åäł --words latin1").failed(2, &["'ł' cannot have a tile"]);
    let refused = check("--letters åäö --words latin1");
    refused.failed(1, &["is not UTF-8", "iconv"]);
    let remedy = refused.stderr.rsplit(": ").next().unwrap();
    Process::run(site.command("sh").args(["-c", remedy]), "").succeeded();
    let words = site.word_server("--language sv --letters åäö --words words.txt");
    let api = WordApi::of(&words);
    assert_eq!(
        [api.is_valid("BJÖRN").await.unwrap(), api.is_valid("bjorn").await.unwrap()],
        [true, false]
    );
}
