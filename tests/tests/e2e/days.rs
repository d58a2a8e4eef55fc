//! The word of each day: the secret, the record and midnight.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use futures_util::future::join_all;
use tonic::Code;
use wordle_proto::v1::ValidateWordRequest;
use wordle_proto::v1::daily_word_client::DailyWordClient;
use wordle_proto::v1::get_word_request::Puzzle;
use wordle_tests::{Api, Process, Site, TODAY, TOMORROW, WordApi, YESTERDAY};

use crate::assert_status;

async fn a_week(server: &Process) -> Vec<String> {
    let api = WordApi::of(server);
    join_all((22..=28).map(async |day| api.on(&format!("2026-03-{day}")).await.unwrap())).await
}

#[tokio::test]
async fn the_words_outlive_a_restart_and_differ_between_installations() {
    let site = Site::new();
    let week = a_week(&site.word_server("")).await;
    assert_eq!(a_week(&site.word_server("")).await, week);
    assert_eq!(
        a_week(&site.word_server("--state-dir replica --secret-file state/secret")).await,
        week
    );
    assert_ne!(a_week(&Site::new().word_server("")).await, week);

    let files = site.snapshot("state");
    assert_eq!(files.len(), 2, "only the secret and today's word");
    for (path, _) in files {
        assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[tokio::test]
async fn the_word_service_follows_its_contract() {
    let site = Site::with_answers("speed apple cloud");
    let server = site.word_server("");
    let api = WordApi::of(&server);
    let fifth = api.get(Some(Puzzle::Sequence(5))).await.unwrap();
    assert_eq!((&*fifth.word, &*fifth.date, &*fifth.today), ("apple", "", TODAY));
    assert_eq!(fifth.next_word_time.unwrap().to_string(), "2026-03-29T00:00:00Z");
    assert_eq!(api.on(TODAY).await.unwrap(), api.today().await.word);
    assert_eq!(api.on("0001-01-01").await.unwrap().len(), 5);
    assert_status(api.on(TOMORROW).await, Code::OutOfRange, "no word yet");
    assert_status(api.on("2026-02-30").await, Code::InvalidArgument, "YYYY-MM-DD");
    assert_status(api.get(Some(Puzzle::Sequence(0))).await, Code::InvalidArgument, "from 1");
    assert_status(api.is_valid(&"a".repeat(4097)).await, Code::OutOfRange, "4096 bytes");
    let validate = async |count| {
        let more_words =
            ["aaaaa", "cloud"].into_iter().cycle().take(count).map(String::from).collect();
        DailyWordClient::new(api.0.clone())
            .validate_word(ValidateWordRequest {
                word: "apple".into(),
                more_words,
                language: String::new(),
            })
            .await
    };
    assert_eq!(validate(500).await.unwrap().get_ref().more_valid, [false, true].repeat(250));
    assert_status(validate(501).await, Code::InvalidArgument, "at most 500");
    for (word, valid) in [(" ADIEU\r\n", true), ("aaaaa", false), ("", false), ("adieux", false)] {
        assert_eq!(api.is_valid(word).await.unwrap(), valid, "{word}");
    }
}

#[test]
fn a_bad_secret_or_a_newer_record_stops_the_start_and_is_left_alone() {
    let site = Site::new();
    site.word_server("").kill();
    let good = site.read("state/secret");
    let record = "state/words/2026-03-01.json";
    for (name, contents, cause) in [
        ("state/secret", "", "is empty"),
        ("state/secret", &good[..40], "is damaged"),
        ("state/secret", &good.replacen(':', ":0", 1), "is damaged"),
        ("state/secret", "wordle-secret-v2:x", "format version 2"),
        (record, r#"{"version": 2}"#, "format version 2"),
    ] {
        site.write("state/secret", &good);
        site.write(name, contents);
        site.run("word-server", "").failed(1, &[name, cause]);
        assert_eq!(site.read(name), contents);
    }
    fs::remove_file(site.path("state/secret")).unwrap();
    fs::create_dir(site.path("state/secret")).unwrap();
    site.run("word-server", "").failed(1, &["cannot read", "state/secret"]);
}

#[tokio::test]
async fn editing_the_lists_changes_neither_a_recorded_word_nor_an_open_game() {
    let site = Site::new();
    site.write("before", "qwert");
    site.write("after", "cloud photo");
    let words = site.word_server("--words before");
    // Either kind of call records the word.
    WordApi::of(&words).is_valid("cloud").await.unwrap();
    words.kill();

    let (words, server) = (site.word_server("--words after"), site.game_server(""));
    let token = Api::of(&server).play("cloud").await.1.resume_token;
    words.expect_log("overrides the lists");
    words.kill();

    site.write("after", "qwert swoop");
    let words = site.word_server(&format!("--words after {}", Site::at("2026-03-29T12:00:00Z")));
    assert!(Api::of(&server).continue_with(&token, "qwert").await.unwrap().correct);
    assert_eq!(WordApi::of(&words).today().await.word, "swoop");
    words.kill();

    let words = site.word_server(&Site::at("2026-04-20T12:00:00Z"));
    let api = WordApi::of(&words);
    assert_eq!(
        (&*api.on(TODAY).await.unwrap(), api.is_valid("qwert").await.unwrap()),
        ("qwert", true)
    );
}

#[tokio::test]
async fn running_servers_turn_over_at_local_midnight_in_named_zones() {
    let cases = [
        ("America/Santiago", "2023-09-03T04:00:00Z", "2023-09-02", "2023-09-03"),
        ("America/Havana", "2023-11-05T04:00:00Z", "2023-11-04", "2023-11-05"),
        ("Asia/Kathmandu", "2026-03-27T18:15:00Z", YESTERDAY, TODAY),
        ("Pacific/Kiritimati", "2026-03-27T10:00:00Z", YESTERDAY, TODAY),
    ];
    for (case, (zone, midnight, old_day, new_day)) in cases.into_iter().enumerate() {
        let site = Site::with_answers("spoon cloud photo").with_movable_clock();
        let server = site.game_server("");
        let shortly_before = midnight.parse::<chrono::DateTime<chrono::Utc>>().unwrap()
            - chrono::TimeDelta::minutes(30);
        let flags =
            format!("--listen {} {}", site.socket("word"), Site::at(&shortly_before.to_rfc3339()));
        // Half by the flag, and half as the machine's own zone.
        let variable = ["TZ", "WORDLE_TIMEZONE"][case % 2];
        let words = Process::serve(site.program("word-server", &flags).env(variable, zone));
        let old = WordApi::of(&words).today().await;
        let (mut overnight, started) = Api::of(&server).play("adieu").await;
        assert_eq!(
            (&*started.date, &*started.next_word_time.unwrap().to_string()),
            (old_day, midnight)
        );

        site.pass_hours(1);
        let api = Api::of(&server);
        assert_eq!(api.stats("").await.unwrap().date, new_day);
        let new = WordApi::of(&words).today().await;
        assert_ne!(new.word, old.word);
        assert!(
            overnight.guess(&old.word).await.unwrap().correct
                && api.play(&new.word).await.1.correct
        );
        assert_eq!(
            [api.totals(old_day).await, api.totals("").await],
            [(1, [0, 1, 0, 0, 0, 0]), (1, [1, 0, 0, 0, 0, 0])]
        );
    }
}

#[tokio::test]
async fn a_resumed_game_counts_until_the_next_day_has_ended() {
    let site = Site::with_answers("spoon");
    let (words, server) = site.servers();
    let api = Api::of(&server);
    let tokens = [api.play("").await.1.resume_token, api.play("").await.1.resume_token];
    words.kill();
    for (token, (day, counts)) in tokens.iter().zip([("29", true), ("30", false)]) {
        let _words = site.word_server(&Site::at(&format!("2026-03-{day}T12:00:00Z")));
        let won = api.continue_with(token, "spoon").await.unwrap();
        assert_eq!((won.correct, &*won.date, won.counts), (true, TODAY, counts));
        assert_eq!([api.totals(TODAY).await.0, api.totals("").await.0], [1, 0]);
    }
}

#[test]
fn an_unknown_zone_or_an_absurd_offset_is_refused() {
    let site = Site::new();
    site.run("word-server", "--timezone Mars/Olympus").failed(2, &["unknown time zone"]);
    site.run("word-server", "--clock-offset 90000y").failed(1, &["--clock-offset"]);
    for zone in ["Europe/Pariss", "AEST-10AEDT", "CET-1garbage!"] {
        Process::run(site.program("word-server", "").env("TZ", zone), "")
            .failed(1, &[&format!("TZ={zone}")]);
    }
}

#[tokio::test]
async fn a_zones_rules_come_from_the_systems_files() {
    let site = Site::new();
    // Rules that no library has built in for this name.
    site.write("zones/America/Vancouver", fs::read("/usr/share/zoneinfo/Asia/Tokyo").unwrap());
    for (variable, zone) in
        [("WORDLE_TIMEZONE", "America/Vancouver"), ("TZ", "America/Vancouver"), ("TZ", "JST-9")]
    {
        let words = Process::serve(
            site.program("word-server", "").env("TZDIR", site.path("zones")).env(variable, zone),
        );
        assert_eq!(
            WordApi::of(&words).today().await.next_word_time.unwrap().to_string(),
            "2026-03-28T15:00:00Z"
        );
    }
}

#[tokio::test]
async fn utc_needs_no_zone_files() {
    let site = Site::new();
    // An empty folder would be passed over for the system's.
    site.write("zones/Other", "");
    for (variable, zone) in [("TZ", "UTC"), ("TZ", ":Etc/UTC"), ("WORDLE_TIMEZONE", "Etc/GMT")] {
        let words = Process::serve(
            site.program("word-server", "").env("TZDIR", site.path("zones")).env(variable, zone),
        );
        let midnight = WordApi::of(&words).today().await.next_word_time.unwrap();
        assert_eq!(midnight.to_string(), "2026-03-29T00:00:00Z");
    }
}

#[tokio::test]
async fn a_damaged_record_costs_only_its_own_day() {
    let site = Site::with_answers("spoon");
    site.write("state/words/2020-01-01.json", "{\"vers");
    site.write("state/words/2020-01-02.json", r#"{"version": 1, "word": "crane"}"#);
    let words = site.word_server("");
    words.expect_log("2020-01-01.json is damaged");
    assert_eq!(WordApi::of(&words).on("2020-01-02").await.unwrap(), "crane");
    assert!(site.read("state/words/2026-03-28.json").contains("spoon"));
    assert_eq!(site.read("state/words/2020-01-01.json"), "{\"vers");
}

#[tokio::test]
async fn a_chosen_word_comes_on_its_day_and_is_not_playable_before() {
    let site = Site::with_answers("spoon cloud photo").with_movable_clock();
    let set = |choice: &str| site.run("word-server", &format!("--set-word {choice}"));
    std::fs::create_dir(site.path("state")).unwrap();
    set("2026-03-29=asdfg").succeeded();
    let words = site.word_server("");
    let api = WordApi::of(&words);
    let today = api.today().await.word;
    assert!(!api.is_valid("qwert").await.unwrap());
    set("2026-03-29=qwert --note Hooray!").succeeded();
    set("2026-03-30=Zxcvb").succeeded();
    set("2026-03-27=zxcvb").failed(1, &["is over"]);
    set(&format!("{TODAY}={today}")).failed(1, &["has its word already"]);
    set("2026-03-31=zxcvb").failed(1, &["the word of 2026-03-30"]);
    set("2026-03-31=four").failed(2, &["five letters"]);
    site.pass_hours(12);
    assert_eq!([api.today().await.word, api.today().await.definition], ["qwert", "Hooray!"]);
    assert_eq!(
        [api.is_valid("qwert").await.unwrap(), api.is_valid("zxcvb").await.unwrap()],
        [true, false]
    );
}

#[tokio::test]
async fn chosen_words_are_listed_and_taken_back_under_a_running_server() {
    let site = Site::with_answers("spoon").with_movable_clock();
    let run = |flags: &str| site.run("word-server", flags);
    std::fs::create_dir(site.path("state")).unwrap();
    for choice in ["2026-03-29=qwert --note Hooray!", "2026-03-30=zxcvb", "2026-03-31=party"] {
        run(&format!("--set-word {choice}")).succeeded();
    }
    let (_words, server) = site.servers();
    let api = Api::of(&server);
    assert!(!api.play("").await.1.chosen_by_host);
    assert_eq!(
        run("--list-words").succeeded(),
        "2026-03-29  qwert (not in the dictionary)  Hooray!\n\
         2026-03-30  zxcvb (not in the dictionary)\n2026-03-31  party\n"
    );
    run(&format!("--unset-word {TOMORROW}")).succeeded();
    run(&format!("--unset-word {TOMORROW}")).failed(1, &["no word is chosen"]);
    run(&format!("--unset-word {TODAY}")).failed(1, &["has begun"]);
    for (word, is_told) in [("spoon", false), ("zxcvb", true), ("party", false)] {
        site.pass_hours(24);
        let (mut game, started) = api.play("").await;
        assert_eq!(started.chosen_by_host, is_told, "{word}");
        let won = game.guess(word).await.unwrap();
        assert!(won.correct && won.definition != "Hooray!", "{word}");
        assert_eq!(won.definition.is_empty(), is_told, "{word}");
    }
    assert_eq!(run("--list-words").succeeded(), "");
}
