//! Names, results and the leaderboard, through gRPC. Each story runs on SQLite and on PostgreSQL.

use futures_util::future::join_all;
use tokio::sync::mpsc;
use tonic::Code;
use wordle_proto::v1::{GetStatsRequest, Leaderboard, Period, Player, Start};
use wordle_tests::{Api, Site, TODAY, YESTERDAY};

use crate::assert_status;
use crate::stores::{Stage, against_both_stores};

against_both_stores!(
    a_name_is_one_players,
    the_first_finish_of_a_day_is_the_result,
    points_add_up_over_each_period,
    a_players_results_are_found_across_days_that_nobody_played,
    the_caller_follows_the_first_hundred,
    ranked_results_outlive_kill_9
);

const LOSS: &str = "cloud cloud cloud cloud cloud cloud";

/// Rank, name, points, played, won, average and streak.
fn lines(board: &Leaderboard) -> Vec<String> {
    let line = |it: &wordle_proto::v1::Standing| {
        format!(
            "{} {} {} {} {} {:.1} {}",
            it.rank, it.name, it.points, it.played, it.won, it.average_guesses, it.streak
        )
    };
    board.standings.iter().map(line).collect()
}

async fn a_name_is_one_players(stage: &Stage) {
    let ((server, one), (_other, other)) = (stage.server(), stage.server());
    assert_status(one.play_as("a", "", "").await, Code::NotFound, "key");
    let racers = [(&one, "a", "Zoë"), (&other, "b", "ZOE\u{308}")]
        .map(|(api, key, name)| api.play_as(key, name, ""));
    let outcomes = join_all(racers).await;
    assert_eq!(
        outcomes
            .iter()
            .filter_map(|outcome| outcome.as_ref().err())
            .map(tonic::Status::code)
            .collect::<Vec<_>>(),
        [Code::AlreadyExists]
    );

    assert_eq!(one.play_as("c", " otter ", "").await.unwrap().player_name, "otter");
    other.play_as("c", "Heron", "").await.unwrap();
    assert_eq!(one.play_as("c", "", "").await.unwrap().player_name, "Heron");
    one.play_as("d", "otter", "").await.unwrap();
    assert_status(one.play_as("e", "a\u{202e}b", "").await, Code::InvalidArgument, "U+202E");
    let short = Start {
        player: Some(Player { key: "short".into(), name: "wren".into(), ..Player::default() }),
        ..Start::default()
    };
    assert_status(one.start(short).await, Code::InvalidArgument, "22 to 128");
    for request in [
        GetStatsRequest { leaderboard: 9, ..Default::default() },
        GetStatsRequest { own_results_since: TODAY.into(), ..Default::default() },
    ] {
        assert_status(one.ask(request).await, Code::InvalidArgument, "");
    }

    one.play_as("c", "", "spoon").await.unwrap();
    let unfinished = one.play_as("c", "", "cloud").await.unwrap().resume_token;
    let forget =
        || stage.site.run("game-server", &format!("players forget heron {}", stage.store_flag()));
    assert_eq!(forget().succeeded(), "Heron is forgotten; results removed: 1\n");
    forget().failed(1, &["no player has the name heron"]);
    assert_status(one.play_as("c", "", "").await, Code::NotFound, "key");
    assert_status(one.resume(&unfinished).await, Code::NotFound, "key");
    one.play_as("c", "Heron", LOSS).await.unwrap();
    assert_eq!(lines(&one.leaderboard(Period::All, "", "").await), ["1 Heron 0 1 0 0.0 0"]);
    assert!(!server.log().contains("-----"));
}

async fn the_first_finish_of_a_day_is_the_result(stage: &Stage) {
    let ((_one, one), (_other, other)) = (stage.server(), stage.server());
    let begun = one.play_as("a", "otter", "cloud").await.unwrap().resume_token;
    one.play_as("b", "wren", "").await.unwrap();
    let first = other.continue_with(&begun, "spoon").await.unwrap();
    assert!(first.ranked && one.resume(&first.resume_token).await.unwrap().1.ranked);
    assert!(!one.play_as("a", "", "spoon").await.unwrap().ranked);
    assert_eq!(one.totals(TODAY).await.0, 2);

    let words_for = async |key| {
        let result =
            one.leaderboard(Period::Day, "", key).await.standings.remove(0).result.unwrap();
        assert_eq!((result.rows[0].marks.len(), &*result.resume_token), (5, ""));
        result.rows[0].word.clone()
    };
    assert_eq!(
        [words_for("").await, words_for("b").await, words_for("a").await],
        ["", "", "cloud"]
    );

    let racers = [&one, &other].repeat(8).into_iter().map(|api| api.play_as("b", "", LOSS));
    assert_eq!(
        join_all(racers).await.iter().filter(|last| last.as_ref().unwrap().ranked).count(),
        1
    );
    assert_eq!(words_for("b").await, "cloud");
    assert_eq!(
        lines(&one.leaderboard(Period::Week, "", "").await),
        ["1 otter 5 1 1 2.0 1", "2 wren 0 1 0 0.0 0"]
    );

    assert_eq!(one.own_results(YESTERDAY, "a").await[0].resume_token, first.resume_token);
}

async fn points_add_up_over_each_period(stage: &Stage) {
    let (_server, api) = stage.server();
    let mut left_for_later = String::new();
    // Saturday to Wednesday, across the ends of a week and of a month.
    for (date, otter, heron, wren) in [
        ("2026-03-28", "spoon", "cloud spoon", ""),
        ("2026-03-29", "cloud spoon", LOSS, ""),
        ("2026-03-30", "cloud spoon", "spoon", "spoon"),
        ("2026-03-31", "cloud", "cloud cloud spoon", "cloud spoon"),
        ("2026-04-01", "cloud cloud spoon", "", "cloud cloud cloud spoon"),
    ] {
        stage.move_to(date);
        let last = api.play_as("a", "otter", otter).await.unwrap();
        if !last.game_over {
            left_for_later = last.resume_token;
        }
        api.play_as("b", "heron", heron).await.unwrap();
        api.play_as("c", "Wren", wren).await.unwrap();
    }
    assert_eq!(lines(&api.leaderboard(Period::Day, "", "").await)[0], "1 otter 4 1 1 3.0 1");
    assert!(api.continue_with(&left_for_later, "spoon").await.unwrap().ranked);

    for (period, date, span, expected) in [
        (
            Period::Week,
            "",
            "2026-03-30 2026-04-05",
            ["1 otter 14 3 3 2.3 5", "1 Wren 14 3 3 2.3 3", "3 heron 10 2 2 2.0 2"],
        ),
        (
            Period::Month,
            "2026-03-05",
            "2026-03-01 2026-03-31",
            ["1 otter 21 4 4 1.8 4", "2 heron 15 4 3 2.0 2", "3 Wren 11 2 2 1.5 2"],
        ),
        (
            Period::All,
            "",
            "2026-03-28 2026-04-01",
            ["1 otter 25 5 5 2.0 5", "2 heron 15 4 3 2.0 2", "3 Wren 14 3 3 2.3 3"],
        ),
    ] {
        let board = api.leaderboard(period, date, "").await;
        assert_eq!(
            (format!("{} {}", board.first_date, board.last_date), lines(&board)),
            (span.into(), expected.map(String::from).into())
        );
    }
}

async fn a_players_results_are_found_across_days_that_nobody_played(stage: &Stage) {
    let (_server, api) = stage.server();
    for date in ["2026-03-28", "2026-03-29", "2026-04-02", "2027-01-01"] {
        stage.move_to(date);
        api.play_as("a", "otter", "spoon").await.unwrap();
    }
    api.play_as("b", "wren", "cloud spoon").await.unwrap();

    let own = api.own_results("2026-03-29", "a").await;
    assert_eq!(
        own.iter().map(|result| &result.date).collect::<Vec<_>>(),
        ["2026-03-29", "2026-04-02", "2027-01-01"]
    );

    let flags = format!("players forget otter {}", stage.store_flag());
    assert_eq!(
        stage.site.run("game-server", &flags).succeeded(),
        "otter is forgotten; results removed: 4\n"
    );
    let all = api.leaderboard(Period::All, "", "").await;
    assert_eq!((&*all.first_date, lines(&all)), ("2027-01-01", vec!["1 wren 5 1 1 2.0 1".into()]));
}

async fn the_caller_follows_the_first_hundred(stage: &Stage) {
    let (_server, api) = stage.server();
    for number in 0..103 {
        api.play_as(&number.to_string(), &format!("p{number:03}"), "spoon").await.unwrap();
    }
    let board = api.leaderboard(Period::Month, "", "102").await;
    let last: Vec<_> = board.standings[99..]
        .iter()
        .map(|standing| (&*standing.name, standing.rank, standing.is_caller))
        .collect();
    assert_eq!((board.players, last), (103, vec![("p099", 1, false), ("p102", 1, true)]));
}

async fn ranked_results_outlive_kill_9(stage: &Stage) {
    let mut expected = 0;
    for (round, announced_before_the_kill) in [1, 5, 12].into_iter().enumerate() {
        let (server, api) = stage.server();
        let mut games = Vec::new();
        for number in 0..24 {
            let name = format!("p{round}-{number}");
            games.push(api.start(Api::as_player(&name, &name)).await.unwrap());
        }
        let (announce, mut announcements) = mpsc::unbounded_channel();
        let finish = |(mut game, started): (wordle_tests::Game, wordle_proto::v1::PlayResponse)| {
            let announce = announce.clone();
            tokio::spawn(async move {
                let is_ranked = game.guess("spoon").await.is_ok_and(|last| last.ranked);
                announce.send(()).unwrap();
                (started, is_ranked)
            })
        };
        let finishing: Vec<_> = games.into_iter().map(finish).collect();
        for _ in 0..announced_before_the_kill {
            announcements.recv().await;
        }
        server.kill();

        let (_server, api) = stage.server();
        let stored = api.leaderboard(Period::Day, "", "").await.standings;
        for (started, is_ranked) in join_all(finishing).await.into_iter().map(Result::unwrap) {
            assert!(
                !is_ranked || stored.iter().any(|standing| standing.name == started.player_name)
            );
            assert!(api.continue_with(&started.resume_token, "spoon").await.unwrap().ranked);
            expected += 1;
        }
        let all = api.leaderboard(Period::All, "", "").await;
        assert_eq!((all.players, api.totals(TODAY).await.0), (expected, expected));
        assert!(all.standings.iter().all(|standing| (standing.points, standing.played) == (6, 1)));
    }
}

#[tokio::test]
async fn anonymous_play_makes_no_database_and_a_deleted_one_is_not_written_to() {
    let site = Site::with_answers("spoon");
    let (_words, server) = site.servers();
    let api = Api::of(&server);
    assert!(!api.play("spoon").await.1.ranked);
    assert_eq!(api.leaderboard(Period::Day, "", "").await.players, 0);
    assert!(!site.path("state/players.sqlite").exists());

    let begun = api.play_as("a", "otter", "cloud").await.unwrap().resume_token;
    std::fs::rename(site.path("state"), site.path("deleted")).unwrap();
    assert_status(api.resume(&begun).await, Code::NotFound, "key");
    server.expect_log("players.sqlite was deleted");
    assert!(api.play_as("a", "otter", "spoon").await.unwrap().ranked);
}
