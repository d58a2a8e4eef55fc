//! Own games and link codes, through gRPC. Each story runs on both stores, with two game servers.

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tonic::{Code, Status};
use wordle_proto::v1::rejection::Reason;
use wordle_proto::v1::{GetStatsRequest, Period, PlayResponse, Start, start};
use wordle_tests::{Api, TODAY, TOMORROW, YESTERDAY};

use crate::assert_status;
use crate::stores::{Stage, against_both_stores};

against_both_stores!(
    a_device_that_is_behind_catches_up,
    a_game_without_a_name_is_adopted_and_counts_once,
    late_and_unfinished_games_are_listed,
    devices_that_guess_drop_and_resend_make_one_board,
    a_link_code_works_once_within_a_day
);

pub fn words(response: &PlayResponse) -> Vec<&str> {
    response.earlier_rows.iter().map(|row| &*row.word).collect()
}

fn has_moved_on(response: &PlayResponse) -> bool {
    response.rejection.as_ref().is_some_and(|it| it.reason() == Reason::MovedOn)
}

pub fn own_on(date: &str, key: &str) -> Start {
    Start {
        own_game: true,
        puzzle: Some(start::Puzzle::Date(date.into())),
        ..Api::as_player(key, "")
    }
}

async fn a_device_that_is_behind_catches_up(stage: &Stage) {
    let ((server, one), (_other, other)) = (stage.server(), stage.server());
    one.play_as("a", "otter", "").await.unwrap();
    let ((mut laptop, blank), (mut phone, _)) = (one.own("a").await, other.own("a").await);
    assert!(blank.own_game);
    let first = laptop.guess("cloud").await.unwrap();
    laptop.guess("photo").await.unwrap();
    server.kill();

    let again = phone.guess("cloud").await.unwrap();
    assert_eq!((&again.row, &again.resume_token), (&first.row, &first.resume_token));
    let behind = phone.guess("zzzzz").await.unwrap();
    assert!(has_moved_on(&behind));
    assert_eq!((words(&behind), behind.guesses_left), (vec!["cloud", "photo"], 4));
    assert!(phone.guess("spoon").await.unwrap().ranked);

    let over = other.continue_with(&blank.resume_token, "spoon").await.unwrap();
    assert!(has_moved_on(&over) && over.game_over && over.ranked);
    assert_eq!(words(&other.own("a").await.1), ["cloud", "photo", "spoon"]);
    assert_eq!(other.totals(TODAY).await, (1, [0, 0, 1, 0, 0, 0]));

    other.play_as("b", "wren", "cloud spoon").await.unwrap();
    assert_eq!(words(&other.own("b").await.1), ["cloud", "spoon"]);
    for start in [
        Start { own_game: true, ..Start::default() },
        Start { make_link_code: true, ..Start::default() },
        Start { puzzle: Some(start::Puzzle::Sequence(1)), ..own_on(TODAY, "a") },
    ] {
        assert_status(other.start(start).await, Code::InvalidArgument, "own_game");
    }
}

async fn a_game_without_a_name_is_adopted_and_counts_once(stage: &Stage) {
    let ((_one, one), (_other, other)) = (stage.server(), stage.server());
    let adopt = async |key, date, token: &str| {
        other.start(Start { adopt_token: token.into(), ..own_on(date, key) }).await
    };
    let (finished, (begun, under_way)) = (one.play("cloud spoon").await.1, one.play("photo").await);
    begun.close().await;
    let otters = one.play_as("a", "otter", "").await.unwrap().resume_token;
    one.play_as("b", "wren", "").await.unwrap();
    assert_status(
        adopt("a", YESTERDAY, &finished.resume_token).await,
        Code::InvalidArgument,
        "adopt",
    );
    assert_status(adopt("b", TODAY, &otters).await, Code::InvalidArgument, "adopt");

    assert!(adopt("a", TODAY, &finished.resume_token).await.unwrap().1.ranked);
    assert_eq!(
        words(&adopt("a", TODAY, &under_way.resume_token).await.unwrap().1),
        ["cloud", "spoon"]
    );
    let (mut game, _) = adopt("b", TODAY, &under_way.resume_token).await.unwrap();
    assert!(game.guess("spoon").await.unwrap().ranked);
    assert_eq!(one.totals(TODAY).await, (2, [0, 2, 0, 0, 0, 0]));
}

async fn late_and_unfinished_games_are_listed(stage: &Stage) {
    let ((_one, one), (_other, other)) = (stage.server(), stage.server());
    one.play_as("a", "otter", "").await.unwrap();
    let late = one.start(own_on(YESTERDAY, "a")).await.unwrap().0.guess("spoon").await.unwrap();
    assert!(late.own_game && !late.ranked && !late.counts);
    one.own("a").await.0.guess("cloud").await.unwrap();
    stage.move_to(TOMORROW);
    let player_key = Api::as_player("a", "").player.unwrap().key;
    let request = GetStatsRequest {
        player_key,
        own_results_since: "2026-01-01".into(),
        ..Default::default()
    };
    let record = other.ask(request).await.unwrap();
    assert_eq!(
        (&*record.late_results[0].date, &record.unfinished_dates[..]),
        (YESTERDAY, &[TODAY.to_owned()][..])
    );
    assert!(record.own_results.is_empty());

    assert!(other.start(own_on(TODAY, "a")).await.unwrap().0.guess("spoon").await.unwrap().ranked);
    assert_eq!(one.leaderboard(Period::All, "", "").await.standings[0].points, 5);
}

async fn devices_that_guess_drop_and_resend_make_one_board(stage: &Stage) {
    let ((_one, one), (_other, other)) = (stage.server(), stage.server());
    for seed in 0..8 {
        let key = &format!("p{seed}");
        one.play_as(key, key, "").await.unwrap();
        let device = async |number: u64, api: &Api| {
            let mut random = StdRng::seed_from_u64(10 * seed + number);
            let (mut game, mut last) = api.own(key).await;
            let mut accepted = Vec::new();
            while !last.game_over {
                let word = ["cloud", "photo", "swoop", "crane", "zzzzz"][random.random_range(0..5)];
                if random.random_bool(0.3) {
                    game.send(Some(wordle_proto::v1::play_request::Action::Guess(word.into())));
                    game = api.resume(&last.resume_token).await.unwrap().0;
                }
                last = game.guess(word).await.unwrap();
                accepted.extend(last.row.as_ref().map(|_| (5 - last.guesses_left as usize, word)));
            }
            accepted
        };
        let devices =
            (0..).zip([&one, &other, &one, &other]).map(|(number, api)| device(number, api));
        let accepted = join_all(devices).await.concat();
        let board = other.own(key).await.1;
        assert!(words(&board).len() == 6 && !accepted.is_empty(), "seed {seed}");
        assert!(accepted.iter().all(|&(at, word)| words(&board)[at] == word), "seed {seed}");
    }
    assert_eq!(one.totals(TODAY).await.0, 8);
}

async fn a_link_code_works_once_within_a_day(stage: &Stage) {
    let ((_one, one), (_other, other)) = (stage.server(), stage.server());
    let code = async || {
        one.start(Start { make_link_code: true, ..Api::as_player("a", "") })
            .await
            .unwrap()
            .1
            .link_code
    };
    let link = async |key: &str, code: &str| {
        let mut start = Api::as_player(key, "");
        start.player.as_mut().unwrap().link_code = code.into();
        Ok::<_, Status>(other.start(start).await?.1.player_name)
    };
    one.play_as("a", "otter", "").await.unwrap();
    one.play_as("w", "wren", "").await.unwrap();
    let first = code().await;
    assert_eq!(first.split('-').map(str::len).collect::<Vec<_>>(), [4; 3]);
    assert_status(link("w", &first).await, Code::AlreadyExists, "another player's");
    assert_eq!(link("b", &first.replace('-', "").to_lowercase()).await.unwrap(), "otter");
    assert_status(link("c", &first).await, Code::NotFound, "link code");
    other.play_as("b", "heron", "").await.unwrap();
    assert_eq!(one.play_as("a", "", "").await.unwrap().player_name, "heron");

    let (oldest, mut newest) = (code().await, String::new());
    for _ in 0..5 {
        newest = code().await;
    }
    assert_status(link("c", &oldest).await, Code::NotFound, "link code");
    stage.move_to("2026-03-30");
    assert_status(link("c", &newest).await, Code::NotFound, "link code");
}
