//! Winners, and what a host does to the players while the servers run.

use serde_json::{Value, json};
use tonic::Code;
use wordle_proto::v1::Period;
use wordle_tests::{Api, Browser, Site, Terminal};

use crate::daily::json_of;
use crate::stores::{Stage, against_both_stores};
use crate::{assert_has, assert_status};

against_both_stores!(a_host_links_renames_and_blocks, an_excused_day_does_nothing_to_a_streak);

async fn a_host_links_renames_and_blocks(stage: &Stage) {
    let (server, api) = stage.server();
    api.play_as("a", "Otter", "spoon").await.unwrap();
    api.play_as("b", "wren", "").await.unwrap();
    stage.run("players link oter").failed(1, &["no player has the name oter", "nearest is Otter"]);
    let mut start = Api::as_player("phone", "");
    start.player.as_mut().unwrap().link_code = stage.run("players link OTTER").succeeded();
    assert_eq!(api.start(start).await.unwrap().1.player_name, "Otter");
    server.expect_log("Otter has joined");
    server.expect_log("Otter has linked a device");

    stage.run("players rename otter wren").failed(1, &["is taken"]);
    stage.run("players rename otter heron").succeeded();
    for key in ["a", "c"] {
        assert_status(api.play_as(key, "otter", "").await, Code::AlreadyExists, "that name");
    }
    let (mut open, opened) = api.own("b").await;
    stage.run("players block heron").succeeded();
    stage.run("players block wren").succeeded();
    for (key, name) in [("a", ""), ("phone", "vole")] {
        assert_status(api.play_as(key, name, "").await, Code::PermissionDenied, "blocked");
    }
    assert_status(api.resume(&opened.resume_token).await, Code::PermissionDenied, "blocked");
    assert_status(open.guess("zzzzz").await, Code::PermissionDenied, "blocked");
    assert_eq!(api.leaderboard(Period::All, "", "").await.standings[0].name, "heron");

    stage.run("players unblock wren").succeeded();
    api.own("b").await;
    assert_eq!(
        serde_json::from_str::<Value>(&stage.run("players --json").succeeded()).unwrap(),
        json!([
            {"name": "heron", "played": 1, "streak": 1, "last_played": "2026-03-28", "keys": 2, "blocked": true, "host": false},
            {"name": "wren", "played": 0, "streak": 0, "last_played": "", "keys": 1, "blocked": false, "host": false},
        ])
    );
}

async fn an_excused_day_does_nothing_to_a_streak(stage: &Stage) {
    let server = stage.site.game_server(&stage.store_flag());
    let (site, api) = (&stage.site, Api::of(&server));
    site.play("join --name otter", "").succeeded();
    for day in [21, 22, 24, 25, 26, 28] {
        stage.move_to(&format!("2026-03-{day}"));
        site.play("", "spoon").succeeded();
        site.play("--state-dir anonymous", "spoon").succeeded();
    }
    for (excused, streak) in [(1, 1), (27, 4), (23, 6), (25, 5)] {
        stage.run(&format!("excuse 2026-03-{excused:02}")).succeeded();
        let board = api.leaderboard(Period::Day, "", "").await;
        assert_eq!([board.standings[0].streak, board.group_streak], [streak; 2], "{excused}");
        for flags in ["stats", "stats --state-dir anonymous"] {
            assert_eq!(json_of(site, flags)["own"]["current_streak"], streak, "{excused}");
        }
    }
}

#[tokio::test]
async fn in_a_new_week_every_interface_knows_who_won_the_last() {
    let site = Site::with_answers("spoon");
    let (words, server) = site.servers();
    for (name, guesses) in [("wren", "spoon"), ("heron", "spoon"), ("mole", "cloud spoon")] {
        Api::of(&server).play_as(name, name, guesses).await.unwrap();
    }
    assert_eq!(
        site.play("leaderboard --summary", "").succeeded(),
        "Wordled, Saturday 28 March: 3 played, group streak 1\n1/6  heron, wren\n2/6  mole\n"
    );
    words.kill();
    let _words = site.word_server(&Site::on("2026-03-30"));
    assert_eq!(
        json_of(&site, "winners"),
        json!([{"first_date": "2026-03-23", "last_date": "2026-03-29", "names": ["heron", "wren"], "points": 6}])
    );
    assert_eq!(json_of(&site, "winners month"), json!([]));

    let mut screen = Terminal::run(&site.program("game-client", ""));
    screen.expect("Esc quit");
    screen.press("\t\t");
    screen.expect("Yet to play: heron, mole, wren · Last week went to heron, wren.");
    screen.press("\x1b[C[");
    screen.expect("Week of 23 March 2026 · 3 players");
    screen.press("cw");
    screen.expect_bytes("\x1b]52;c;");
    screen.expect("Week of 23 March 2026: heron, wren (6 points)");

    let gateway = crate::web::web(&site, "");
    let mut browser = Browser::at(gateway.address());
    assert_has(&browser.get("/leaderboard").await.text, &["Last week went to heron, wren."]);
    assert_has(
        &browser.get("/winners").await.text,
        &["<bdi>heron</bdi>, <bdi>wren</bdi>", "Week of 23 March"],
    );
}
