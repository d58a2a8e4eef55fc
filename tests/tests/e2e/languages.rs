//! Other languages' words, letters and folders.

use wordle_proto::v1::Start;
use wordle_tests::{Api, Browser, Process, Site, Ssh, Terminal, WordApi};

use crate::assert_has;
use crate::daily::json_of;
use crate::web::{run_in_chromium, web};

/// A language, an answer as it is written, the keys that type it, and its capitals.
const GAMES: [[&str; 4]; 5] = [
    ["es", "cañón", "c a Dead n ó n", "CAÑÓN"],
    ["fr", "cœur", "c œ u r", "CŒUR"],
    ["de", "süße", "s u \u{308} ß e", "SÜSSE"],
    ["nl", "ruïne", "r u ï n e", "RUÏNE"],
    ["pt", "avião", "A V I Dead a O", "AVIÃO"],
];

#[test]
fn each_language_is_played_and_reviewed_in_a_terminal() {
    for [code, written, _, capitals] in GAMES {
        let site = Site::with_answers(written);
        let _servers = (site.word_server(&format!("--language {code}")), site.game_server(""));
        site.play("join --name otter", "").succeeded();
        let mut screen = Terminal::run(site.program("game-client", "").env("LANG", "en_GB.UTF-8"));
        screen.expect("Esc quit");
        screen.press(&format!("hotel\r{written}\r"));
        screen.expect(&format!("You won in 2! The word was {capitals}."));
        assert_has(&site.play("review", "").succeeded(), &[capitals]);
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
fn the_full_screen_and_the_summary_follow_the_locale_or_else_the_game() {
    let site = Site::with_answers("cañón");
    let _servers = (site.word_server("--language es"), site.game_server(""));
    for (variables, keys, summary) in [
        ("", "Esc salir", "sábado, 28 de marzo"),
        ("LANG=C.UTF-8", "Esc salir", "sábado, 28 de marzo"),
        ("LANG=sv_SE.UTF-8", "Esc salir", "sábado, 28 de marzo"),
        ("LANG=de_AT.UTF-8", "Esc Ende", "Samstag, 28. März"),
        ("LANG=de_DE LC_MESSAGES=fr_CA", "Échap quitter", "samedi 28 mars"),
        ("LC_MESSAGES=fr_CA LC_ALL=en_US", "Esc quit", "Saturday 28 March"),
    ] {
        let client = |flags| {
            let mut command = site.program("game-client", flags);
            command.envs(variables.split(' ').filter_map(|it| it.split_once('=')));
            command
        };
        let printed = |flags, input| Process::run(&mut client(flags), input).succeeded();
        Terminal::run(&client("")).expect(keys);
        assert_has(&printed("leaderboard --summary", ""), &[summary]);
        assert_eq!(printed("leaderboard", ""), "Wordled, 2026-03-28: 0 players\n");
        assert_has(
            &printed("--practice 1 --share", "cañón\n"),
            &["You win!", "Wordled practice 1 1/6"],
        );
    }
}

#[test]
fn openssh_prompts_follow_the_visitors_locale_or_else_the_game() {
    let site = Site::with_answers("cañón");
    let _servers = (site.word_server("--language es"), site.game_server(""));
    let gateway = site.gateway("");
    let ssh = Ssh::new(&site, &gateway.address());
    for (user, options, prompt, keys) in [
        ("otter", "-t", "Nombre [otter]: ", "Esc salir"),
        ("heron", "-t -o SetEnv=LANG=fr_FR.UTF-8", "Nom [heron]: ", "Échap quitter"),
    ] {
        let mut visitor = Terminal::run(&ssh.command(user, options, ""));
        visitor.expect(prompt);
        visitor.press("\r");
        visitor.expect(keys);
    }
}

#[tokio::test]
async fn no_web_page_in_another_language_shows_english() {
    let site = Site::with_answers("cañón");
    let _servers = (site.word_server("--language es"), site.game_server(""));
    let gateway = web(&site, "");
    let mut browser = Browser::at(gateway.address());
    for (game, title) in
        [("practice=7", "práctica 7 2/6"), ("date=2026-03-27", "2026-03-27 2/6 (tarde)")]
    {
        for guess in ["hotel", "ca%C3%B1on"] {
            browser.post(&format!("/?{game}"), &format!("guess={guess}")).await;
        }
        assert_has(&browser.get(&format!("/?{game}")).await.text, &[&format!("Wordled {title}\n")]);
        let review = browser.get(&format!("/review?{game}")).await;
        assert_has(&review.text, &["mejor CAÑÓN", ">cañón."]);
        assert!(!review.text.contains("Wordled practice") && !review.text.contains("(late)"));
    }
    let missing = browser.get("/nowhere").await;
    assert_eq!(
        (missing.status, missing.between("id=\"problem\">", "<")),
        (404, "Esa página no existe.")
    );
    browser.post("/settings", "language=de").await;
    assert_has(&browser.get("/nowhere").await.text, &["Diese Seite gibt es nicht."]);
    browser.headers = vec![("sec-fetch-site", "cross-site".into())];
    let refusal = browser.post("/", "guess=hotel").await.text;
    assert_has(&refusal, &["Se rechaza un formulario de otro sitio."]);
    browser.headers.push(("accept-language", "fr".into()));
    assert_has(&browser.post("/", "guess=hotel").await.text, &["autre site est refusé"]);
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
    std::fs::create_dir(site.path("state")).unwrap();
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

#[tokio::test]
async fn a_page_in_another_language_names_the_games_and_an_answer_links_to_its_wiktionary() {
    let site = Site::with_answers("cañón");
    let _servers = (site.word_server("--language es"), site.game_server(""));
    let gateway = web(&site, "");
    let mut phone = Browser::at(gateway.address());
    assert!(!phone.get("/").await.text.contains("español."));
    phone.headers = vec![("accept-language", "pt-BR".into())];
    assert_has(&phone.get("/").await.text, &["março · em espanhol", "são em espanhol.</strong>"]);
    assert_has(
        &phone.post("/", "guess=zzzzz").await.text,
        &["palavras. As palavras são em espanhol."],
    );
    let link = "https://es.wiktionary.org/w/index.php?search=ca%C3%B1%C3%B3n";
    assert_has(&phone.submit("/", "guess=ca%C3%B1on").await.text, &[link, "Compartilhar"]);
}
