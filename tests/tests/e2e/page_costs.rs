//! What a page costs: how many calls it makes, and that it reads nothing of the years behind it.

use futures_util::future::join_all;
use wordle_proto::v1::{Period, Start, start};
use wordle_tests::{Api, Browser, CallCounter, Page, Process, Site, TODAY, TOMORROW, eventually};

use crate::assert_has;
use crate::device_keys::chore;
use crate::own_days::figure;
use crate::stores::{Stage, against_both_stores};
use crate::timezones::play_in;
use crate::web::{invited, web, with_invite};

against_both_stores!(the_groups_streak_follows_whatever_changes_its_past);

/// An invited browser, whose gateway's calls to the game server are counted.
async fn counted(site: &Site) -> ([Process; 3], CallCounter, Browser) {
    site.write("invite", "sesame");
    let (words, server) = (site.word_server(""), site.serve("game-server", "--invite-file invite"));
    let calls = CallCounter::before(&server).await;
    let gateway = web(site, &format!("--server {}", calls.address));
    let browser = invited(&gateway).await;
    ([gateway, server, words], calls, browser)
}

async fn assert_calls(calls: &CallCounter, browser: &mut Browser, expected: &[(&str, u32)]) {
    let mut counted = Vec::new();
    for &(path, _) in expected {
        calls.take();
        assert_eq!(browser.get(path).await.status, 200, "{path}");
        counted.push((path, calls.take()));
    }
    assert_eq!(counted, expected);
}

#[tokio::test]
async fn a_page_is_one_call_and_one_more_for_its_game_and_for_a_review() {
    let site = Site::with_answers("spoon");
    let (_programs, calls, mut browser) = counted(&site).await;
    let everybodys = [
        ("/", 2),
        ("/?date=2026-03-27", 2),
        ("/?practice=1", 2),
        ("/leaderboard", 1),
        ("/leaderboard?date=2026-03-28&live", 1),
        ("/leaderboard?period=week", 1),
        ("/leaderboard?period=all", 1),
        ("/winners", 1),
        ("/history", 1),
        ("/history?date=2026-02-01", 1),
        ("/settings", 1),
        ("/players", 1),
        ("/challenge", 1),
        ("/join", 1),
        ("/reminder.ics", 0),
    ];
    assert_calls(&calls, &mut browser, &everybodys).await;

    for day in 23..=27 {
        browser.post(&format!("/?date=2026-03-{day}"), "guess=cloud").await;
    }
    for path in ["/", "/?practice=1"] {
        browser.post(path, "guess=spoon").await;
    }
    assert_has(&browser.get("/").await.text, &["href=\"./?date=2026-03-27\""]);
    assert_calls(&calls, &mut browser, &everybodys).await;

    let codes = site.run("game-server", "invite --json --invite-file invite").succeeded();
    let claim = serde_json::from_str::<serde_json::Value>(&codes).unwrap()["claim_code"].clone();
    browser.submit("/join", "name=otter").await;
    browser.submit("/host", &format!("claim={}", claim.as_str().unwrap())).await;
    assert_calls(&calls, &mut browser, &everybodys).await;
    let members =
        [("/review", 3), ("/devices", 1), ("/import", 1), ("/host", 1), ("/results.csv", 3)];
    assert_calls(&calls, &mut browser, &members).await;

    let set = browser.post("/challenge", "word=photo").await;
    let link = set.headers["location"].to_str().unwrap().trim_start_matches('.');
    assert_calls(&calls, &mut browser, &[(link, 2)]).await;
    browser.submit("/join", "name=heron").await;
    browser.post(link, "guess=photo").await;
    assert_calls(&calls, &mut browser, &[(link, 2)]).await;
}

#[tokio::test]
async fn a_members_guess_is_one_call_and_a_first_one_after_midnight_goes_to_the_new_word() {
    let site = Site::with_answers("spoon").with_movable_clock();
    let (_programs, calls, mut browser) = counted(&site).await;
    let blank = browser.submit("/join", "name=otter").await;
    site.pass_hours(24);
    let send = |page: &Page, word| format!("{}guess={word}&scripted=true", page.guess_form());
    assert_eq!(browser.post("/", &send(&blank, "cloud")).await.field("game"), TOMORROW);

    let begun = browser.get("/").await;
    calls.take();
    // A refusal is a whole page, with or without a script.
    browser.post("/", &send(&begun, "zzzzz")).await;
    browser.post("/", &format!("{}guess=zzzzz", begun.guess_form())).await;
    assert_eq!(calls.take(), 2 + 2);
    browser.post("/", &send(&begun, "photo")).await;
    let repeated = browser.post("/", &send(&begun, "photo")).await;
    let won = browser.post("/", &send(&repeated, "spoon")).await;
    assert_has(&won.text, &["2026-03-29 3/6", "11 h 5"]);
    assert_eq!(calls.take(), 3);
}

#[tokio::test]
async fn pages_of_thirty_years_read_only_their_last_weeks() {
    let site = Site::with_answers("spoon");
    let ((_words, server), gateway) = (with_invite(&site), web(&site, ""));
    let mut browser = invited(&gateway).await;
    browser.submit("/join", "name=otter").await;
    browser.post("/", "guess=spoon").await;
    server.terminate().succeeded();
    let sql = |statements: &str| {
        let flags = ["-bail", "-cmd", ".timeout 5000", "state/players.sqlite"];
        Process::run(site.command("sqlite3").args(flags), statements).succeeded()
    };
    sql("INSERT INTO wordle_games (day, player, game, hard_mode, board, is_ranked, points)
         SELECT day - value, player, game, false, board, true, 6 FROM wordle_games, generate_series(1, 11000)");
    let server = site.game_server("");
    Api::of(&server).stats("").await.unwrap();
    let tallies = "SELECT count(*) FROM wordle_tallies; SELECT count(*) FROM wordle_group_tallies";
    eventually("1375\n1375\n".to_owned(), async || sql(tallies)).await;

    // Reading any of these would fail, or end a streak.
    sql("UPDATE wordle_games SET board = 'damaged', points = 0 WHERE day < (SELECT max(day) - 40 FROM wordle_games);
         INSERT INTO wordle_excused_days VALUES (1.5, NULL), (1.5, (SELECT id FROM wordle_players))");
    let results = browser.get("/").await;
    assert_has(&results.text, &["Streak 11001 ·", "Group streak: 11001"]);
    assert_eq!(figure(&browser.get("/history").await, "Played"), "11001");
}

async fn the_groups_streak_follows_whatever_changes_its_past(stage: &Stage) {
    let (_server, api) = stage.server();
    let mut held_back = None;
    for day in 2..=20 {
        stage.move_to(&format!("2026-03-{day:02}"));
        play_in(
            &api,
            if day == 5 { "vole" } else { "otter" },
            "",
            if day == 3 { "" } else { "spoon" },
        )
        .await;
        if day == 19 {
            held_back = Some(api.play("spoon").await.1.resume_token);
        }
    }
    let streak = async |date| api.leaderboard(Period::Day, date, "").await.group_streak;
    assert_eq!(
        [streak("").await, streak("2026-03-12").await, streak("2026-03-03").await],
        [17, 9, 0]
    );
    // Each of these leaves the tallies whole, for the next one to outdate.
    for (command, expected) in [
        ("excuse 2026-03-03", 18),
        ("rest-days sun", 16),
        ("rest-days none", 18),
        ("excuse 2026-03-03 --undo", 17),
        ("players forget vole", 15),
        ("excuse 2026-03-01..2026-03-11", 9),
        ("players strike otter 2026-03-19", 1),
    ] {
        chore(stage, command);
        assert_eq!(streak("").await, expected, "{command}");
    }
    let puzzle = Some(start::Puzzle::Date("2026-03-19".into()));
    let (adopt_token, as_wren) = (held_back.unwrap(), Api::as_player("wren", "wren"));
    api.start(Start { own_game: true, adopt_token, puzzle, ..as_wren }).await.unwrap();
    assert_eq!(streak("").await, 9);
}

#[tokio::test]
async fn results_that_are_asked_for_together_are_each_their_own_players() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (with_invite(&site), web(&site, ""));
    let mut browsers = Vec::new();
    for number in 0..24 {
        let mut browser = invited(&gateway).await;
        browser.submit("/join", &format!("name=player+{number}")).await;
        browser
            .post("/import", &format!("played=99&win_percent=100&streak={number}&longest=50"))
            .await;
        browser.post("/", &format!("guess=spoon&game={TODAY}")).await;
        browsers.push(browser);
    }
    let pages = join_all(browsers.iter_mut().map(|browser| browser.get("/"))).await;
    for (number, page) in pages.iter().enumerate() {
        let standing = format!("Streak {} · On the leaderboard: 1st of 24", number + 1);
        assert_has(&page.text, &[&standing, &format!("class=\"own\">\n<p><bdi>player {number}<")]);
    }
}

#[tokio::test]
async fn a_blank_page_begins_its_game_by_the_settings_as_they_now_are() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (with_invite(&site), web(&site, ""));
    let mut browser = invited(&gateway).await;
    let blank = browser.submit("/join", "name=otter").await.guess_form();
    browser.post("/settings", "hard_mode=on").await;
    assert_has(
        &browser.post("/", &format!("{blank}guess=spoon&scripted=true")).await.text,
        &["1/6*"],
    );
}
