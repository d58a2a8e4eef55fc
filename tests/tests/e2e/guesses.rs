//! Guesses that bring their tokens and share a call: over gRPC, and as the web pages send them.

use futures_util::future::join_all;
use tonic::Code;
use wordle_proto::v1::{OwnGuess, Period, PlayResponse, Start};
use wordle_tests::{Api, CallCounter, Page, Signal, Site, TODAY, TOMORROW, eventually};

use crate::device_keys::{chore, player};
use crate::group::Group;
use crate::own_days::browser_in;
use crate::own_games::words;
use crate::stores::{Stage, against_both_stores};
use crate::web::{invited, web};
use crate::{assert_has, assert_status};

against_both_stores!(
    guesses_in_one_call_are_answered_in_order_even_two_of_one_player,
    a_token_that_is_ahead_of_the_store_gives_it_the_missing_rows
);

/// The token of a new player's game of today. Their key goes by their name.
async fn blank(api: &Api, name: &str) -> String {
    let start = Start { own_game: true, ..Api::as_player(name, name) };
    api.start(start).await.unwrap().1.resume_token
}

fn guess(token: &str, word: &str) -> OwnGuess {
    OwnGuess { guess: word.into(), resume_token: token.into(), ..OwnGuess::default() }
}

/// Such as `cloud + photo`, or `cloud MovedOn`.
fn told(response: &PlayResponse) -> String {
    let last = response.row.as_ref().map(|row| format!("+ {}", row.word));
    let last = last.or(response.rejection.as_ref().map(|it| format!("{:?}", it.reason())));
    format!("{} {}", words(response).join(" "), last.unwrap()).trim().into()
}

fn as_a_script(page: &Page, word: &str) -> String {
    format!("{}guess={word}&scripted=true", page.guess_form())
}

async fn guesses_in_one_call_are_answered_in_order_even_two_of_one_player(stage: &Stage) {
    let (_server, api) = stage.server();
    let [otter, heron, vole] = [blank(&api, "otter"), blank(&api, "heron"), blank(&api, "vole")];
    let (otter, heron, vole) = (otter.await, heron.await, vole.await);
    let otter = api.guess_with(&otter, "cloud").await.unwrap().resume_token;
    let sent = [(&otter, "photo"), (&heron, "spoon"), (&vole, "zzzzz"), (&otter, "photo")];
    let sent = sent.into_iter().chain([(&heron, "spoon")]).map(|(token, it)| guess(token, it));
    let answers = api.guess_all(sent.collect(), None).await.unwrap();
    assert_eq!(
        answers.iter().map(told).collect::<Vec<_>>(),
        ["cloud + photo", "+ spoon", "NotAWord", "cloud + photo", "+ spoon"]
    );
    assert_eq!(told(&api.guess_with(&otter, "swoop").await.unwrap()), "cloud photo MovedOn");
    let week = api.leaderboard(Period::Week, "", "").await.standings;
    assert_eq!((week.len(), week[0].points, week[0].played), (1, 6, 1));
    eventually((2, [1, 0, 0, 0, 0, 0]), async || api.totals(TODAY).await).await;
}

async fn a_token_that_is_ahead_of_the_store_gives_it_the_missing_rows(stage: &Stage) {
    let (_server, api) = stage.server();
    let first = api.guess_with(&blank(&api, "otter").await, "cloud").await.unwrap();
    let second = api.guess_with(&first.resume_token, "photo").await.unwrap();
    // As a restore of an earlier backup leaves it.
    stage.sql("UPDATE wordle_games SET board = substr(board, 1, 11)").await;
    assert_eq!(words(&api.own("otter").await.1), ["cloud"]);
    let typo = api.guess_with(&second.resume_token, "zzzzz").await.unwrap();
    assert_eq!(told(&typo), "cloud photo NotAWord");
    let third = api.guess_with(&second.resume_token, "swoop").await.unwrap();
    assert_eq!(told(&third), "cloud photo + swoop");
    assert_eq!(words(&api.own("otter").await.1), ["cloud", "photo", "swoop"]);

    chore(stage, "players sign-out otter");
    assert_status(api.guess_with(&third.resume_token, "spoon").await, Code::NotFound, "key");
}

#[tokio::test]
async fn a_guess_that_brings_its_token_is_answered_with_the_whole_game() {
    let site = Site::with_answers("spoon");
    let (_words, server) = site.servers();
    let api = Api::of(&server);
    api.play_as("a", "otter", "").await.unwrap();
    let blank = api.own("a").await.1.resume_token;
    let first = api.guess_with(&blank, "cloud").await.unwrap();
    let second = api.guess_with(&first.resume_token, "photo").await.unwrap();
    let refused = api.guess_with(&second.resume_token, "zzzzz").await.unwrap();
    let behind = api.guess_with(&blank, "spoon").await.unwrap();
    let seen =
        [&first, &second, &refused, &behind].map(|it| (it.earlier_rows.len(), it.row.is_some()));
    assert_eq!(seen, [(0, true), (1, true), (2, false), (2, false)]);

    site.run("game-server", "players block otter").succeeded();
    for word in ["spoon", "zzzzz"] {
        assert_status(
            api.guess_with(&second.resume_token, word).await,
            Code::PermissionDenied,
            "blocked",
        );
    }
    site.run("game-server", "players unblock otter").succeeded();
    let won = api.guess_with(&second.resume_token, "spoon").await.unwrap();
    assert!(won.ranked);
    assert_status(api.guess_with(&won.resume_token, "cloud").await, Code::InvalidArgument, "over");
}

#[tokio::test]
async fn a_call_takes_up_to_32_guesses_in_own_games_and_a_blank_one_only_of_today() {
    let site = Site::with_answers("spoon").with_movable_clock();
    let (_words, server) = site.servers();
    let api = Api::of(&server);
    let (token, anonymous) = (blank(&api, "otter").await, api.play("").await.1.resume_token);
    let so_many = async |count| api.guess_all(vec![guess(&token, "zzzzz"); count], None).await;
    assert_eq!(so_many(32).await.unwrap().len(), 32);
    for count in [0, 33] {
        assert_status(so_many(count).await, Code::InvalidArgument, "from 1 to 32");
    }
    assert_status(api.guess_with(&anonymous, "cloud").await, Code::InvalidArgument, "own game");

    let further_east = OwnGuess { timezone: "+14:00".into(), ..guess(&token, "cloud") };
    assert_status(api.guess_all(vec![further_east], None).await, Code::InvalidArgument, "today's");
    site.pass_hours(24);
    assert_status(api.guess_with(&token, "cloud").await, Code::InvalidArgument, "today's");
}

#[tokio::test]
async fn behind_an_invite_each_guess_needs_a_members_key() {
    let site = Site::with_answers("spoon");
    let (_words, open) = site.servers();
    let token = blank(&Api::of(&open), "otter").await;
    site.write("invite", "sesame");
    let server = site.serve("game-server", "--invite-file invite");
    let with_key = async |player_key| {
        let only = OwnGuess { player_key, ..guess(&token, "cloud") };
        Api::of(&server).guess_all(vec![only], Some("sesame")).await
    };
    assert_status(with_key(String::new()).await, Code::InvalidArgument, "player_key");
    assert_status(with_key(player("a stranger").key).await, Code::NotFound, "key");
    assert_eq!(told(&with_key(player("otter").key).await.unwrap()[0]), "+ cloud");
}

#[tokio::test]
async fn browsers_that_guess_together_share_calls_and_none_gets_anothers_refusal() {
    const WORDS: [&str; 3] = ["cloud", "photo", "swoop"];

    let stage = Stage::new(None);
    stage.site.write("invite", "sesame");
    let server = stage.site.serve("game-server", "--invite-file invite");
    let calls = CallCounter::before(&server).await;
    let gateway = web(&stage.site, &format!("--server {} --threads 1", calls.address));
    let mut players = Vec::new();
    for number in 0..48 {
        let mut browser = invited(&gateway).await;
        // Two dates in one call, so that each guess must keep its own zone.
        let zone = ["0.Europe/London", "840.Pacific/Kiritimati"][number % 2];
        browser.cookies.insert("wordled-zone".into(), zone.into());
        let page = browser.submit("/join", &format!("name=player{number}")).await;
        players.push((browser, page));
    }
    let mut all_guess = async |turn: usize| {
        // So that every request has arrived before the first is read.
        gateway.freeze();
        let guesses = players.iter_mut().enumerate().map(async |(number, (browser, page))| {
            let word = WORDS[(number + turn) % 3];
            *page = browser.post("/", &as_a_script(page, word)).await;
            let has_row = page.text.contains(&format!("\"{word}: "));
            (page.status, has_row && page.field("turn") == (turn + 1).to_string())
        });
        let thaw = async {
            tokio::task::yield_now().await;
            gateway.signal(Signal::CONT);
        };
        tokio::join!(biased; join_all(guesses), thaw).0
    };
    calls.take();
    assert_eq!(all_guess(0).await, [(200, true); 48]);
    assert!((2..24).contains(&calls.take()));

    chore(&stage, "players block player0");
    let answers = all_guess(1).await;
    assert_eq!((answers[0], &answers[1..]), ((403, false), &[(200, true); 47][..]));

    // As after a restore: most keys no longer open the door, and only the tokens have the rows.
    let strangers = "
        DELETE FROM wordle_devices
        WHERE player IN (SELECT id FROM wordle_players WHERE name NOT LIKE 'player2_')";
    stage.sql(strangers).await;
    stage.sql("DELETE FROM wordle_games").await;
    assert_eq!(all_guess(2).await[20..30], [(200, true); 10]);
}

#[tokio::test]
async fn a_script_gets_only_what_a_row_changes_unless_its_page_has_another_game() {
    let group = Group::new();
    let mut browser = group.member("otter").await;
    let page = browser.get("/").await;
    let turn = browser.post("/", &as_a_script(&page, "photo")).await;
    assert_has(&turn.text, &["class=\"turn\"", "id=\"title\">Saturday 28 March<", "O correct"]);
    assert_eq!((turn.text.matches("\"row\"").count(), turn.field("turn")), (1, "1".into()));
    assert!(!turn.headers.contains_key("set-cookie"));
    assert_has(&browser.post("/", &as_a_script(&turn, "spoon")).await.text, &["sheet over"]);

    let mut browser = group.member("heron").await;
    let page = browser.get("/").await;
    group.site.pass_hours(24);
    let next_day = browser.post("/", &as_a_script(&page, "photo")).await;
    assert_has(&next_day.text, &["class=\"play\"", &format!("value=\"{TOMORROW}\"")]);
}

#[tokio::test]
async fn a_script_is_told_when_its_game_has_become_late() {
    let group = Group::new();
    let mut browser = group.member("otter").await;
    let page = browser.get("/").await;
    let first = browser.post("/", &as_a_script(&page, "photo")).await;
    group.site.pass_hours(72);
    let second = browser.post("/", &as_a_script(&first, "cloud")).await;
    assert_has(&second.text, &["id=\"title\">Saturday 28 March 2026 · late<"]);
}

#[tokio::test]
async fn a_guess_for_a_board_that_was_struck_out_costs_no_turn_of_the_next() {
    let group = Group::new();
    let mut browser = group.member("otter").await;
    let page = browser.get("/").await;
    let page = browser.submit("/", &format!("{}guess=photo", page.guess_form())).await;
    group.site.run("game-server", &format!("players strike otter {TODAY}")).succeeded();
    // A form without a token is judged by its number of rows.
    for form in [page.guess_form(), format!("game={TODAY}&turn=1&")] {
        let page = browser.submit("/", &format!("{form}guess=cloud")).await;
        assert_eq!(page.field("turn"), "0", "{form}");
        assert_has(&page.text, &["Caught up"]);
    }
}

#[tokio::test]
async fn a_guess_for_a_board_that_was_struck_out_costs_no_turn_of_one_as_long() {
    let group = Group::new();
    let mut browser = group.member("otter").await;
    let struck = browser.submit("/", "guess=photo").await;
    group.site.run("game-server", &format!("players strike otter {TODAY}")).succeeded();
    browser.submit("/", "guess=swoop").await;
    let page = browser.submit("/", &format!("{}guess=cloud", struck.guess_form())).await;
    assert_eq!(page.field("turn"), "1");
    assert_has(&page.text, &["Caught up", "\"swoop: "]);
}

/// The rows that a browser in this zone has after its third guess, if the store has lost the second.
async fn turn_after_a_restore(zone: &str, form: fn(&Page, &str) -> String) -> String {
    let stage = Stage::new(None);
    let server = stage.site.serve("game-server", "");
    let gateway = web(&stage.site, &format!("--server {}", server.address()));
    let mut browser = browser_in(gateway.address(), zone);
    browser.submit("/join", "name=otter").await;
    browser.submit("/", "guess=cloud").await;
    let page = browser.submit("/", "guess=photo").await;
    stage.sql("UPDATE wordle_games SET board = substr(board, 1, 11)").await;
    browser.post("/", &form(&page, "swoop")).await;
    browser.get("/").await.field("turn")
}

#[tokio::test]
async fn a_page_without_a_script_keeps_its_rows_through_a_restore() {
    let as_a_form = |page: &Page, word: &str| format!("{}guess={word}", page.guess_form());
    assert_eq!(turn_after_a_restore("", as_a_form).await, "3");
}

#[tokio::test]
async fn a_page_in_an_unknown_zone_keeps_its_rows_through_a_restore() {
    assert_eq!(turn_after_a_restore("60.Not/InTheseFiles", as_a_script).await, "3");
}

#[tokio::test]
async fn a_guess_tells_the_browser_that_it_has_been_used() {
    let group = Group::new();
    let mut browser = group.member("otter").await;
    let page = browser.get("/").await;
    let used = browser.cookies.keys().find(|name| name.ends_with("-used")).unwrap().clone();
    browser.cookies.insert(used.clone(), "2.at=1".into());
    assert_has(&browser.post("/", &as_a_script(&page, "photo")).await.text, &["class=\"turn\""]);
    assert_ne!(browser.cookies[&used], "2.at=1");
}
