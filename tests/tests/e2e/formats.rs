//! What a release stored opens in every later one. The files in `fixtures` never change.
//! Their secret and keys were made for these tests, and guard nothing.

use wordle_proto::v1::Period;
use wordle_tests::{
    Api, Browser, Postgres, Process, Site, Terminal, WordApi, YESTERDAY, eventually, project_root,
};

use crate::assert_has;

fn site_from(release: &str) -> Site {
    let site = Site::with_answers(if release == "v1.2" {
        "señor árbol sueño"
    } else {
        "apple cloud photo speed spoon swoop terse"
    });
    let fixture = project_root().join(format!("tests/fixtures/{release}/state"));
    Process::run(site.command("cp").arg("-r").arg(fixture).arg("state"), "").succeeded();
    site
}

#[tokio::test]
async fn the_secret_and_the_record_give_the_same_words() {
    let site = site_from("v1");
    let words = site.word_server("");
    let mut found = Vec::new();
    for day in 14..=28 {
        found.push(WordApi::of(&words).on(&format!("2026-03-{day}")).await.unwrap());
    }
    assert_eq!(
        found.join(" "),
        "photo spoon cloud swoop terse speed apple photo cloud spoon photo swoop apple crane terse"
    );
}

#[tokio::test]
async fn the_statistics_the_record_and_a_saved_game_open() {
    let site = site_from("v1");
    let before = site.snapshot("state/stats");
    let (_words, server) = site.servers();
    assert_eq!(Api::of(&server).totals(YESTERDAY).await, (3, [0, 1, 0, 0, 0, 0]));
    assert_eq!(site.snapshot("state/stats"), before);
    assert_has(&site.play("stats", "").succeeded(), &["Played: 1\nWon: 100%\nCurrent streak: 1"]);

    // The saved game holds a token, which has a format of its own.
    let resumed = site.play("--resume", "adieu crane").succeeded();
    assert_has(
        &resumed,
        &[
            "(1): cloud\n     *xxxx",
            "1st letter must be C",
            "(2): crane",
            "Players: 3\nWinners: 67%",
        ],
    );
}

#[tokio::test]
async fn the_statistics_open_in_postgres() {
    let (site, database) = (site_from("v1"), Postgres::start());
    database.sql(include_str!("../../fixtures/v1/database.sql"));
    let (_words, server) = (site.word_server(""), site.game_server(&database.flag()));
    assert_eq!(Api::of(&server).totals(YESTERDAY).await, (3, [0, 1, 0, 0, 0, 0]));
}

/// The player joined at `unix:/proc/self/cwd/game`, which is the game server of any site.
fn as_joined(site: &Site, flags: &str, lines: &str) -> String {
    let ended = Process::run(site.program("game-client", flags).env_remove("WORDLE_SERVER"), lines);
    assert!(ended.stderr.lines().all(|it| it.contains("cannot be asked")), "{}", ended.stderr);
    ended.succeeded()
}

#[test]
fn a_profile_its_signed_tokens_and_the_players_open() {
    let site = site_from("v1.1");
    assert_has(&as_joined(&site, "history", ""), &["2026-03-26  1/6", "late", "2026-03-27  2/6"]);
    let _servers = site.servers();
    assert_has(&as_joined(&site, "share", ""), &["practice 2", "🟧🟧🟧🟧🟧"]);
    assert_has(&as_joined(&site, "share --practice 2", ""), &["2/6"]);
    assert_has(&as_joined(&site, "leaderboard all", ""), &["Ötter     5 pts", "streak 1 (you)"]);
    assert_has(
        &as_joined(&site, "--resume", "speed\n"),
        &["(1): crane", "You win!", "Players: 2\nWinners: 100%"],
    );

    assert_has(&as_joined(&site, "review --date yesterday", ""), &["Best play needs 1.86"]);
}

#[tokio::test]
async fn a_token_that_names_no_device_goes_by_its_player_alone() {
    let site = site_from("v1.1");
    let (_words, server) = site.servers();
    site.run("game-server", "players sign-out Ötter").succeeded();
    let saved =
        site.read("state/client/servers/cfca6c3ba1821248/unfinished/3713d1eaa839bd8e.jsonl");
    let saved: serde_json::Value = serde_json::from_str(saved.trim()).unwrap();
    let (api, token) = (Api::of(&server), saved["token"].as_str().unwrap());
    assert!(api.continue_with(token, "speed").await.unwrap().correct);
}

#[tokio::test]
async fn the_review_cache_keeps_what_it_had() {
    let site = site_from("v1.1");
    let _servers = site.servers();
    as_joined(&site, "--practice 2 --review", "swoop\ncloud\n");
    // It is saved just after the answer is sent.
    eventually(true, async || site.read("state/review-cache.json").contains("normal: swoop")).await;
    assert_has(&site.read("state/review-cache.json"), &["normal: crane"]);
}

#[tokio::test]
async fn a_language_a_note_an_own_game_and_a_browsers_cookies_open() {
    let site = site_from("v1.2");
    let _servers = site.servers();
    let gateway = crate::web::web(&site, "");
    let mut browser = Browser::at(gateway.address());
    let cookies = include_str!("../../fixtures/v1.2/cookies.txt").lines();
    browser.cookies.extend(
        cookies.map(|it| it.split_once('=').unwrap()).map(|(name, it)| (name.into(), it.into())),
    );
    assert_has(
        &browser.get("/?date=2026-03-27").await.text,
        &["¡Feliz cumpleaños!", "2026-03-27 2/6"],
    );
    assert_has(&browser.get("/?practice=1").await.text, &[r#"name="turn" value="1""#]);
    assert_has(&browser.get("/settings").await.text, &["garza"]);
}

#[tokio::test]
async fn the_cookies_of_a_shared_browser_open() {
    let site = site_from("v1.2");
    let _servers = site.servers();
    let gateway = crate::web::web(&site, "");
    let mut browser = Browser::at(gateway.address());
    let cookies = include_str!("../../fixtures/v1.3/cookies.txt").lines();
    let cookies = cookies.map(|it| it.split_once('=').unwrap());
    browser.cookies.extend(cookies.map(|(name, it)| (name.into(), it.into())));
    browser.post("/players", "switch=garza").await;
    assert_has(
        &browser.get("/settings").await.text,
        &["class=\"contrast", "selected>Europe/Madrid"],
    );
    assert_eq!(browser.get("/?practice=1").await.field("turn"), "1");
    browser.post("/players", "switch=").await;
    assert_has(&browser.get("/history").await.text, &[">1+</b>"]);
}

#[test]
fn a_posted_crown_stays_posted() {
    let site = site_from("v1.2");
    let _servers = (site.word_server(&Site::on("2026-03-31")), site.game_server(""));
    site.write("webhook", "http://127.0.0.1:0/hook");
    let post = || site.play("announce --webhook-file webhook --dry-run", "").succeeded();
    assert_has(&post(), &["La semana es para garza"]);
    let mark = include_str!("../../fixtures/v1.3/mark.json");
    site.write("state/announce/faf393890fcbf235/2026-03-29.json", mark);
    assert_has(&post(), &["nothing is posted"]);
}

#[test]
fn a_profile_with_own_letters_replays_and_a_keyboard_opens() {
    let site = site_from("v1.2");
    assert_has(&as_joined(&site, "history", ""), &["2026-03-27  2/6   sueño señor"]);
    let _servers = site.servers();
    assert_has(&as_joined(&site, "share", ""), &["2026-03-27 1/6 (replay)"]);
    assert_has(&as_joined(&site, "review --practice 2", ""), &["SEÑAL", "practice 2 2/6"]);

    let mut screen = Terminal::run(site.program("game-client", "--resume").env("LANG", "en"));
    screen.expect("A   Z   E   R   T   Y");
    screen.press("señor\r");
    screen.expect("You won in 2!");
    assert_has(&as_joined(&site, "share", ""), &["2026-03-27 2/6 (replay)"]);
}

#[test]
fn a_game_that_was_stored_with_no_language_is_in_the_groups_first() {
    let site = site_from("v1.2");
    let _servers = site.servers();
    assert_has(&as_joined(&site, "history --csv", ""), &[",sueño señor,es\r\n"]);
}

#[test]
fn a_posted_day_stays_posted() {
    let site = site_from("v1.2");
    let _servers = site.servers();
    // The mark's folder is named for this URL, where nothing can listen.
    site.write("webhook", "http://127.0.0.1:0/hook");
    let said = site.play("announce --webhook-file webhook", "").succeeded();
    assert_eq!(said, "2026-03-27 was posted before\n");
}

#[tokio::test]
async fn the_group_opens_in_both_stores() {
    let database = Postgres::start();
    database.sql(include_str!("../../fixtures/v1.2/database.sql"));
    for flag in [String::new(), database.flag()] {
        let site = site_from("v1.2");
        let (_words, server) = (site.word_server(""), site.game_server(&flag));
        let api = Api::of(&server);
        let board = api.leaderboard(Period::Week, YESTERDAY, "").await;
        assert_eq!((board.standings[0].name.as_str(), board.standings[0].points), ("garza", 5));
        assert_eq!(api.stats("").await.unwrap().excused_dates, ["2026-03-26"]);
        let retired = api.play_as("another", "nutria", "").await.unwrap_err();
        assert_eq!(retired.code(), tonic::Code::AlreadyExists);
    }
}

#[test]
fn an_import_a_reaction_and_challenges_open_in_both_stores() {
    let database = Postgres::start();
    database.sql(include_str!("../../fixtures/v1.3/database.sql"));
    for flag in [String::new(), database.flag()] {
        let site = site_from("v1.3");
        let _servers = (site.word_server(""), site.game_server(&flag));
        assert_has(&as_joined(&site, "stats", ""), &["Played: 11", "Current streak: 5"]);
        assert_has(&as_joined(&site, "leaderboard --date yesterday", ""), &["👏 wren"]);
        for period in ["week", "all"] {
            let board = as_joined(&site, &format!("leaderboard {period} --json"), "");
            let board: serde_json::Value = serde_json::from_str(&board).unwrap();
            assert_eq!(board["standings"][1]["points"], 5, "{period}");
        }
        assert_has(&as_joined(&site, "challenges", ""), &["Hint: Our cat", "you have begun it"]);
        assert_has(&as_joined(&site, "share", ""), &["challenge from wren 2/6"]);
    }
    let site = site_from("v1.3");
    let _servers = site.servers();
    assert_has(&as_joined(&site, "--resume", "photo\n"), &["(1): cloud", "You win!"]);
}

#[test]
fn the_host_key_opens() {
    let site = site_from("v1.1");
    assert_eq!(
        site.gateway("").line(1),
        "host key SHA256:XmvPr/CXtxhiEfGFtJHYaGqCBchVI2+6Yxadv79NEmk"
    );
}

#[test]
fn the_players_open_in_postgres() {
    let (site, database) = (site_from("v1.1"), Postgres::start());
    database.sql(include_str!("../../fixtures/v1.1/database.sql"));
    std::fs::remove_file(site.path("state/players.sqlite")).unwrap();
    let _servers = (site.word_server(""), site.game_server(&database.flag()));
    assert_has(&as_joined(&site, "leaderboard month", ""), &["Ötter     5 pts", "streak 1 (you)"]);
}
