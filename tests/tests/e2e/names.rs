//! Names in any script, and what keeps one player from spoiling things for the others.

use futures_util::future::join_all;
use tonic::Code;
use wordle_proto::v1::Period;
use wordle_tests::{Api, Postgres, Site};

use crate::stores::{Stage, against_both_stores};
use crate::{assert_has, assert_status};

against_both_stores!(a_name_that_looks_like_anothers_is_taken, a_crowd_shares_one_leaderboard);

async fn a_name_that_looks_like_anothers_is_taken(stage: &Stage) {
    let (_server, api) = stage.server();
    for (key, name) in [("a", "otter"), ("b", "h\u{435}ron"), ("c", "O'Neil"), ("d", "0tter")] {
        api.play_as(key, name, "").await.unwrap();
    }
    for name in ["\u{43e}tter", "heron", "O’Neil"] {
        assert_status(api.play_as("e", name, "").await, Code::AlreadyExists, "that name");
    }
    assert_eq!(api.play_as("b", "heron", "").await.unwrap().player_name, "heron");
}

async fn a_crowd_shares_one_leaderboard(stage: &Stage) {
    let (_server, api) = stage.server();
    let keys: Vec<String> = (0..110).map(|number| format!("p{number:03}")).collect();
    for key in &keys {
        api.play_as(key, key, "spoon").await.unwrap();
    }
    let boards = join_all(keys.iter().map(|key| api.leaderboard(Period::All, "", key))).await;
    for (at, (key, board)) in keys.iter().zip(boards).enumerate() {
        let own: Vec<_> = board.standings.iter().filter(|it| it.is_caller).collect();
        assert_eq!((own.len(), &own[0].name), (1, key));
        assert_eq!(board.standings.len(), if at < 100 { 100 } else { 101 });
    }
}

#[test]
fn a_right_to_left_name_keeps_its_place_in_the_printed_leaderboard() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    site.play("join --name דנה", "").succeeded();
    site.play("", "spoon").succeeded();
    assert_has(
        &site.play("leaderboard all", "").succeeded(),
        &["1st   \u{200e}דנה\u{200e}     6 pts"],
    );
}

#[tokio::test]
async fn one_profile_that_joins_several_times_at_once_is_one_player() {
    let site = Site::with_answers("spoon");
    let (_words, server) =
        (site.word_server(""), site.game_server("--metrics-listen unix:metrics"));
    server.freeze();
    let joins: Vec<_> =
        (0..6).map(|number| site.client(&format!("join --name p{number}"))).collect();
    server.signal(wordle_tests::Signal::CONT);
    for join in joins {
        join.wait().succeeded();
    }
    assert_has(&crate::monitoring::scrape(&site), &["\nwordle_players 1\n"]);
}

#[tokio::test]
async fn a_narrow_encoding_is_refused_and_health_leaves_vacuum_alone_in_postgres() {
    let (site, database) = (Site::with_answers("spoon"), Postgres::start());
    database.sql("CREATE DATABASE narrow ENCODING 'LATIN1' TEMPLATE template0");
    let narrow = database.flag().replace("/postgres", "/narrow");
    let (_words, server) = (site.word_server(""), site.game_server(&narrow));
    assert_status(
        Api::of(&server).play_as("a", "otter", "").await,
        Code::FailedPrecondition,
        "LATIN1",
    );

    let server = site.serve("game-server", &database.flag());
    let _vacuum = database.session("BEGIN; LOCK wordle_totals IN SHARE UPDATE EXCLUSIVE MODE;");
    assert!(Api::of(&server).play_as("a", "otter", "spoon").await.unwrap().ranked);
}
