//! A group whose members each play in their own language, on one leaderboard.

use std::fs;
use std::num::NonZeroU32;

use tonic::Code;
use wordle_proto::v1::rejection::Reason;
use wordle_proto::v1::{
    ErrorReason, GetStatsRequest, GetWordRequest, GetWordResponse, Period, PlayResponse, Start,
    get_word_request,
};
use wordle_rules::Puzzle;
use wordle_tests::{Api, Game, Process, Site, TODAY, TOMORROW, WordApi, YESTERDAY, project_root};

use crate::{assert_has, assert_status};

const BOTH: &str = "--language en,es --answers en.txt --answers es:es.txt";

/// Every day's word is spoon in English, and señor in Spanish.
fn bilingual() -> Site {
    let site = Site::new();
    site.write("en.txt", "spoon");
    site.write("es.txt", "señor");
    site
}

fn in_language(code: &str) -> Start {
    Start { language: code.into(), ..Start::default() }
}

fn own(name: &str, code: &str) -> Start {
    Start { own_game: true, language: code.into(), ..Api::as_player(name, name) }
}

fn language(response: &PlayResponse) -> &str {
    response.language.as_ref().map_or("en", |it| &it.code)
}

async fn play(api: &Api, start: Start, words: &str) -> (Game, PlayResponse) {
    api.play_from(start, words).await.unwrap()
}

async fn word(server: &Process, code: &str, date: &str) -> Result<GetWordResponse, tonic::Status> {
    let puzzle = Some(get_word_request::Puzzle::Date(date.into()));
    let request = GetWordRequest { puzzle, language: code.into(), ..GetWordRequest::default() };
    WordApi::of(server).ask(request).await
}

async fn march(server: &Process, code: &str) -> Vec<String> {
    let mut words = Vec::new();
    for day in 10..=27 {
        words.push(word(server, code, &format!("2026-03-{day}")).await.unwrap().word);
    }
    words
}

#[tokio::test]
async fn two_languages_share_a_leaderboard_and_the_days_statistics() {
    let site = bilingual();
    let (_words, server) = (site.word_server(BOTH), site.game_server(""));
    let api = Api::of(&server);
    let (mut spanish, _) = play(&api, own("otter", "es"), "gatos").await;
    let refused = spanish.guess("cloud").await.unwrap();
    assert_eq!(refused.rejection.unwrap().reason(), Reason::NotAWord);
    let won = api.continue_with(&refused.resume_token, "señor").await.unwrap();
    assert!(won.ranked);

    let boards = async |key| {
        let standings = api.leaderboard(Period::Day, "", key).await.standings.into_iter();
        let boards = standings.map(|it| (it.points, it.result.unwrap()));
        let shown =
            boards.map(|(points, it)| format!("{points} {} {}", it.language, it.rows[0].word));
        shown.collect::<Vec<_>>()
    };
    let (mut english, _) = play(&api, own("heron", ""), "cloud photo").await;
    assert_eq!(boards("heron").await, ["5 es "]);
    english.guess("spoon").await.unwrap();
    assert_eq!(boards("heron").await, ["5 es gatos", "4 en cloud"]);
    assert_eq!(api.totals(TODAY).await, (2, [0, 1, 1, 0, 0, 0]));

    let result = api.own_results(TODAY, "otter").await.remove(0);
    assert_eq!((&*result.language, &result.resume_token), ("es", &won.resume_token));
    let request = GetStatsRequest {
        leaderboard: Period::Day.into(),
        finished_tokens: vec![play(&api, in_language("es"), "señor").await.1.resume_token],
        ..GetStatsRequest::default()
    };
    let guests = api.ask(request).await.unwrap();
    let (today, board) = (guests.today.unwrap(), guests.leaderboard.unwrap());
    assert_eq!((today.languages.join(" "), today.language), ("en es".into(), None));
    assert_eq!(board.own_result.unwrap().language, "es");
    assert_eq!(board.standings[1].result.as_ref().unwrap().rows[0].word, "cloud");
}

#[tokio::test]
async fn the_first_guess_fixes_the_language_of_the_day() {
    let site = bilingual();
    let (_words, server) = (site.word_server(BOTH), site.game_server(""));
    let api = Api::of(&server);
    let (mut english, opened) = api.start(own("otter", "en")).await.unwrap();
    assert_eq!(language(&opened), "en");
    // This row has the same marks in both.
    play(&api, own("otter", "es"), "vital").await;
    let moved = english.guess("vital").await.unwrap();
    assert_eq!((language(&moved), moved.earlier_rows.len()), ("es", 1));
    assert_eq!(moved.rejection.unwrap().reason(), Reason::MovedOn);
    for asked in ["", "en", "fr", "no code"] {
        let opened = api.start(own("otter", asked)).await.unwrap().1;
        assert_eq!((language(&opened), opened.earlier_rows.len()), ("es", 1), "{asked}");
    }
    let second_try = api.play_as("otter", "", "spoon").await.unwrap();
    assert!(second_try.correct && !second_try.ranked);
    assert!(english.guess("señor").await.unwrap().ranked);

    let adopt_token = play(&api, in_language("es"), "gatos").await.1.resume_token;
    let (_, adopted) = play(&api, Start { adopt_token, ..own("heron", "en") }, "señor").await;
    assert_eq!((adopted.ranked, adopted.guesses_left), (true, 4));
}

#[tokio::test]
async fn a_language_that_the_group_lacks_is_refused_by_name() {
    let site = bilingual();
    let (words, server) = (site.word_server(BOTH), site.game_server(""));
    let api = Api::of(&server);
    for (start, shown) in
        [(in_language("fr"), "fr"), (own("otter", "fr"), "fr"), (in_language("../\n"), "../\\n")]
    {
        let refusal = api.start(start).await.err().unwrap();
        assert_eq!(ErrorReason::of(&refusal), Some(ErrorReason::UnknownLanguage));
        assert_has(refusal.message(), &[&format!("language {shown}; it has en, es")]);
    }
    assert_status(word(&words, "fr", TODAY).await, Code::InvalidArgument, "language fr");
}

#[tokio::test]
async fn a_dropped_languages_games_open_without_its_lists() {
    let site = bilingual();
    site.write("sv.txt", "björn\nkafée\nhotel");
    site.write("sv-answers.txt", "björn");
    let swedish = "--language en,sv --letters sv:åäö --words sv:sv.txt --answers sv:sv-answers.txt";
    let (words, server) = (site.word_server(swedish), site.game_server(""));
    let api = Api::of(&server);
    play(&api, own("otter", "sv"), "hotel").await;
    let practice = Start { language: "sv".into(), ..Puzzle::Sequence(NonZeroU32::MIN).into() };
    let token = play(&api, practice, "kafee").await.1.resume_token;
    words.terminate();
    server.terminate();

    let (_words, server) = (site.word_server("--language en"), site.game_server(""));
    let api = Api::of(&server);
    assert_eq!(api.stats("").await.unwrap().today.unwrap().languages, ["en"]);
    for start in [in_language("sv"), own("heron", "sv")] {
        assert_status(api.start(start).await, Code::InvalidArgument, "language sv; it has en");
    }
    assert!(play(&api, own("otter", "sv"), "kafee björn").await.1.ranked);
    let finished = api.continue_with(&token, "björn").await.unwrap();
    let review = api.review(&finished.resume_token).await.unwrap();
    assert_eq!((review.guesses[0].words_before, &*review.spellings["kafee"]), (1, "kafée"));
}

#[tokio::test]
async fn a_folder_gains_and_drops_languages_but_keeps_its_first_and_every_word() {
    let site = Site::new();
    site.write("same.txt", "hotel vital metal final legal total");
    let server = |flags: &str| site.serve("word-server", &format!("--answers same.txt {flags}"));
    let offered = async |server| word(&server, "", TODAY).await.unwrap().languages.join(" ");
    let alone = march(&server(""), "").await;
    assert!(!site.path("state/languages.json").exists());

    let three = server("--language en,es,fr --answers es:same.txt");
    assert_eq!(march(&three, "en").await, alone);
    let spanish = march(&three, "es").await;
    assert_ne!(spanish, alone);
    assert_eq!(offered(server("")).await, "en es fr");
    site.run("word-server", "--language en --set-word 2026-04-01=party").succeeded();
    assert_eq!(offered(server("")).await, "en es fr");

    drop(server("--answers es:same.txt"));
    assert_eq!(march(&server("--language en,fr"), "es").await, spanish);
    assert_eq!(offered(server("")).await, "en fr");
    assert_eq!(offered(server("--language en,ES")).await, "en es");
    for (flags, parts) in [
        ("--language es,en", ["language en", "Put en first"]),
        ("--language es --unset-word 2026-04-01", ["language en", "Put en first"]),
        ("--language en,es,es", ["es twice", "once"]),
        ("--answers de:same.txt", ["language de; it has en, es", "--language"]),
        ("--answers same.txt --answers en:same.txt", ["twice for en", "es:FILE"]),
        ("--words es:same.txt --letters es:å", ["language es with the letters", "--letters"]),
    ] {
        site.run("word-server", flags).failed(1, &parts);
    }
}

#[tokio::test]
async fn a_chosen_word_is_the_first_languages_unless_it_names_another() {
    let site = bilingual();
    fs::create_dir(site.path("state")).unwrap();
    let run = |flags: &str| site.run("word-server", &format!("{BOTH} {flags}")).succeeded();
    for choice in ["2026-03-29=party", "es:2026-03-29=ÁRBOL", "es:2026-03-31=gatos"] {
        run(&format!("--set-word {choice}"));
    }
    run("--unset-word es:2026-03-31");
    assert_eq!(run("--list-words"), "2026-03-29  party\n");
    assert_eq!(run("--list-words es"), "2026-03-29  arbol\n");
    assert_has(&run("--check"), &["en: ", "\nes: "]);
    let words = site.word_server(&format!("{BOTH} {}", Site::on(TOMORROW)));
    for (code, expected) in [("", "party"), ("es", "arbol")] {
        assert_eq!(word(&words, code, TOMORROW).await.unwrap().word, expected);
    }
}

#[tokio::test]
async fn the_stored_languages_a_copy_of_lists_and_a_token_open() {
    let (site, fixture) = (Site::new(), project_root().join("tests/fixtures/v1.3-languages"));
    let mut copy = site.command("cp");
    Process::run(copy.arg("-r").arg(fixture.join("state")).arg("state"), "").succeeded();
    let (words, server) = site.servers();
    let recorded = word(&words, "sv", YESTERDAY).await.unwrap();
    assert_eq!((&*recorded.word, recorded.languages.join(" ")), ("ideal", "en es".into()));
    let token = fs::read_to_string(fixture.join("practice.token")).unwrap();
    let won = Api::of(&server).continue_with(token.trim(), "kafee").await.unwrap();
    assert_eq!((won.correct, &*won.spelling), (true, "kafée"));

    site.write("state/languages/sv/lists.json", "{");
    let without = site.serve("word-server", "");
    without.expect_log("games in sv do not open");
    assert_status(word(&without, "sv", YESTERDAY).await, Code::InvalidArgument, "language sv");
    site.write("state/languages.json", r#"{"version":2}"#);
    site.run("word-server", "").failed(1, &["languages.json", "newer release"]);
}
