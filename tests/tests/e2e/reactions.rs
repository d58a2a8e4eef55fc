//! Emoji on each other's boards: through gRPC, in a browser, and in a terminal.

use serde_json::json;
use tonic::Status;
use wordle_proto::v1::change::Change;
use wordle_proto::v1::{
    ErrorReason, GetStatsRequest, Leave, Period, React, Reaction, Start, start,
};
use wordle_tests::{Api, Browser, Process, Site, TODAY, TOMORROW, Terminal, YESTERDAY};

use crate::assert_has;
use crate::daily::json_of;
use crate::device_keys::{change, chore, player, reason};
use crate::stores::{Stage, against_both_stores};
use crate::timezones::play_in;
use crate::web::{invited, run_in_chromium, web, with_invite};

against_both_stores!(
    a_reaction_is_made_changed_and_taken_back,
    only_whoever_has_finished_a_day_reacts_to_its_boards,
    reactions_go_with_their_player_or_their_board,
    a_reaction_is_recent_until_the_day_after_its_owners_next_game
);

const CLAP: &str = "%F0%9F%91%8F";

async fn react(api: &Api, key: &str, date: &str, name: &str, emoji: &str) -> Result<(), Status> {
    let react = React { date: date.into(), name: name.into(), emoji: emoji.into() };
    change(api, key, Change::React(react)).await.map(drop)
}

/// Such as `👏2 heron,vole*`, with a star on the caller's.
fn told(reactions: &[Reaction]) -> String {
    let star = |it: &Reaction| if it.is_callers { "*" } else { "" };
    let each =
        |it: &Reaction| format!("{}{} {}{}", it.emoji, it.count, it.names.join(","), star(it));
    reactions.iter().map(each).collect::<Vec<_>>().join(" ")
}

async fn on_otters_board(api: &Api, key: &str) -> String {
    let board = api.leaderboard(Period::Day, TODAY, key).await;
    told(&board.standings.iter().find(|it| it.name == "otter").unwrap().reactions)
}

async fn recent(api: &Api, key: &str) -> Vec<String> {
    let player_key = player(key).key;
    let request = GetStatsRequest { player_key, recent_reactions: true, ..Default::default() };
    let boards = api.ask(request).await.unwrap().recent_reactions;
    boards.iter().map(|it| format!("{} {}", it.date, told(&it.reactions))).collect()
}

async fn all_win(api: &Api, names: &str) {
    for name in names.split(' ') {
        play_in(api, name, "", "spoon").await;
    }
}

async fn a_reaction_is_made_changed_and_taken_back(stage: &Stage) {
    let ((server, api), (_replica, other)) = (stage.server(), stage.server());
    all_win(&api, "otter vole heron").await;
    for (key, emoji, expected) in [
        ("vole", "👏", "👏1 vole*"),
        ("heron", "👏", "👏2 heron,vole*"),
        ("vole", "🍀", "👏1 heron 🍀1 vole*"),
        ("heron", "", "🍀1 vole*"),
    ] {
        for _ in 0..2 {
            react(&api, key, TODAY, "otter", emoji).await.unwrap();
            assert_eq!(on_otters_board(&other, "vole").await, expected);
        }
    }
    server.kill();
    assert_eq!(on_otters_board(&other, "").await, "🍀1 vole");
    assert!(other.leaderboard(Period::Week, "", "").await.standings[1].reactions.is_empty());
}

async fn only_whoever_has_finished_a_day_reacts_to_its_boards(stage: &Stage) {
    let (_server, api) = stage.server();
    all_win(&api, "otter").await;
    play_in(&api, "vole", "", "cloud").await;
    play_in(&api, "heron", "", "").await;
    for (key, date, name, emoji, expected) in [
        ("vole", TODAY, "otter", "👏", ErrorReason::DayNotFinished),
        ("heron", TODAY, "otter", "👏", ErrorReason::DayNotFinished),
        ("otter", YESTERDAY, "otter", "👏", ErrorReason::DayNotFinished),
        ("nobody", TODAY, "otter", "👏", ErrorReason::UnknownKey),
        ("otter", TODAY, "vole", "👏", ErrorReason::UnknownBoard),
        ("otter", TODAY, "ot\0ter", "👏", ErrorReason::UnknownBoard),
        ("otter", TODAY, "otter", "👏👏", ErrorReason::BadRequest),
        ("otter", TODAY, "otter", "x", ErrorReason::BadRequest),
        ("otter", "", "otter", "👏", ErrorReason::BadRequest),
    ] {
        assert_eq!(reason(react(&api, key, date, name, emoji).await), expected, "{key} {name}");
    }
    assert_eq!(on_otters_board(&api, "").await, "");

    stage.move_to(TOMORROW);
    let puzzle = Some(start::Puzzle::Date(TODAY.into()));
    let late = Start { own_game: true, puzzle, ..Api::as_player("heron", "") };
    assert!(api.start(late).await.unwrap().0.guess("spoon").await.unwrap().late);
    react(&api, "heron", TODAY, "otter", "😮").await.unwrap();
    assert_eq!(on_otters_board(&api, "").await, "😮1 heron");
}

async fn reactions_go_with_their_player_or_their_board(stage: &Stage) {
    let (_server, api) = stage.server();
    all_win(&api, "otter heron vole wren").await;
    for key in ["heron", "vole", "wren"] {
        react(&api, key, TODAY, "otter", "🎉").await.unwrap();
    }
    for (command, expected) in [
        ("block heron", "🎉2 vole,wren"),
        ("unblock heron", "🎉3 heron,vole,wren"),
        ("forget vole", "🎉2 heron,wren"),
        ("rename wren adder", "🎉2 adder,heron"),
    ] {
        chore(stage, &format!("players {command}"));
        assert_eq!(on_otters_board(&api, "").await, expected);
        assert_eq!(recent(&api, "otter").await, [format!("{TODAY} {expected}")]);
    }
    change(&api, "wren", Change::Leave(Leave {})).await.unwrap();
    assert_eq!(on_otters_board(&api, "").await, "🎉1 heron");

    chore(stage, &format!("players strike otter {TODAY}"));
    all_win(&api, "otter").await;
    assert_eq!(on_otters_board(&api, "").await, "");
    react(&api, "heron", TODAY, "otter", "🎉").await.unwrap();
    change(&api, "otter", Change::Leave(Leave {})).await.unwrap();
    all_win(&api, "otter").await;
    assert_eq!(on_otters_board(&api, "").await, "");
}

async fn a_reaction_is_recent_until_the_day_after_its_owners_next_game(stage: &Stage) {
    let (_server, api) = stage.server();
    all_win(&api, "otter heron vole").await;
    for key in ["otter", "heron"] {
        react(&api, key, TODAY, "otter", "👏").await.unwrap();
    }
    stage.move_to("2026-04-20");
    assert_eq!(recent(&api, "otter").await, ["2026-03-28 👏1 heron"]);
    assert!(recent(&api, "heron").await.is_empty());
    all_win(&api, "otter").await;
    assert_eq!(recent(&api, "otter").await, ["2026-03-28 👏1 heron"]);
    stage.move_to("2026-04-21");
    assert!(recent(&api, "otter").await.is_empty());

    react(&api, "heron", TODAY, "otter", "👏").await.unwrap();
    react(&api, "vole", TODAY, "otter", "😂").await.unwrap();
    assert_eq!(recent(&api, "otter").await, ["2026-03-28 😂1 vole"]);
}

async fn member(gateway: &Process, name: &str, guess: &str) -> Browser {
    let mut browser = invited(gateway).await;
    browser.submit("/join", &format!("name={name}")).await;
    browser.post("/", &format!("guess={guess}")).await;
    browser
}

#[tokio::test]
async fn a_form_reacts_and_the_owner_is_told_also_on_the_next_day() {
    let site = Site::with_answers("spoon").with_movable_clock();
    let (_servers, gateway) = (with_invite(&site), web(&site, ""));
    let mut otter = member(&gateway, "otter", "spoon").await;
    let mut heron = member(&gateway, "o%27heron", "cloud").await;
    let (action, clap) = (format!("/react?date={TODAY}"), format!("board=otter&react={CLAP}"));
    assert!(!heron.get("/leaderboard").await.text.contains("name=\"react\""));
    let early = heron.post(&action, &clap).await;
    assert!(early.status == 409 && early.text.contains("Finish that day’s game first."));
    assert_eq!(invited(&gateway).await.post(&action, &clap).await.status, 409);

    heron.post("/", "guess=spoon").await;
    assert_eq!(heron.get("/").await.text.matches("name=\"react\"").count(), 12);
    assert_eq!(heron.post(&action, "board=otter&react=hello").await.status, 400);
    assert_eq!(heron.post(&action, &format!("{clap}&player=another")).await.status, 409);
    for _ in 0..2 {
        let sent = heron.post(&format!("{action}&next=leaderboard"), &clap).await;
        assert_eq!(sent.headers["location"], format!("./leaderboard?date={TODAY}#boards"));
    }
    assert_has(&heron.get("/").await.text, &["value=\"\" aria-pressed=\"true\">👏"]);
    for path in ["/", "/leaderboard", "/leaderboard?live"] {
        assert_has(&otter.get(path).await.text, &[">👏 o&#39;heron on your board<"]);
    }

    site.pass_hours(24);
    let page = otter.get("/").await;
    assert_has(&page.text, &["id=\"keys\"", "heron on your board of Saturday 28 March"]);
    let refused = otter.post("/", &format!("{}guess=zzzzz", page.guess_form())).await;
    assert_has(&refused.text, &["heron on your board of Saturday 28 March"]);
    heron.post(&action, "board=otter&react=").await;
    assert!(!otter.get("/").await.text.contains("heron"));
}

#[tokio::test]
async fn a_terminal_shows_who_reacted() {
    let site = Site::with_answers("spoon");
    let (_words, server) = site.servers();
    let api = Api::of(&server);
    site.play("join --name otter", "").succeeded();
    site.play("", "spoon").succeeded();
    all_win(&api, "heron vole").await;
    for (key, name, emoji) in
        [("heron", "otter", "👏"), ("vole", "otter", "👏"), ("vole", "heron", "😮")]
    {
        react(&api, key, TODAY, name, emoji).await.unwrap();
    }
    assert_has(
        &site.play("leaderboard", "").succeeded(),
        &["🟩\n😮 vole\n", "🟩\n👏 heron, vole\n"],
    );
    let spoken = site.play("leaderboard --screen-reader", "").succeeded();
    assert_has(&spoken, &[". Reactions: 👏 heron, vole."]);
    assert_eq!(
        json_of(&site, "leaderboard")["standings"][1]["reactions"],
        json!([{"emoji": "👏", "count": 2, "names": ["heron", "vole"], "is_callers": false}])
    );
    let mut screen = Terminal::run(&site.program("game-client", ""));
    screen.expect("heron, vole on your board");
    screen.press("l");
    screen.expect("😮 vole");
}

#[test]
fn reactions_work_in_chromium() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (with_invite(&site), web(&site, ""));
    run_in_chromium(&site, &gateway, "reactions.test.js", &[]);
}

#[test]
fn a_page_that_is_left_open_keeps_up_in_chromium() {
    let site = Site::with_answers("spoon").with_movable_clock();
    let (_servers, gateway) = (with_invite(&site), web(&site, ""));
    run_in_chromium(&site, &gateway, "arriving.test.js", &[]);
}
