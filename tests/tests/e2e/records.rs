//! A record that is true, through gRPC: imports, days off, a guest's games, and a wrong clock.

use std::fs;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use wordle_proto::parse_date;
use wordle_proto::v1::change::Change;
use wordle_proto::v1::{
    ErrorReason, Figures, GetStatsRequest, ImportRecord, Period, Record, RecordRequest,
    RemoveRecord, Start,
};
use wordle_rules::{AsOf, Finish, RecordKeeper};
use wordle_tests::{Api, Postgres, Process, Site, TODAY, YESTERDAY, eventually};

use crate::device_keys::{change, chore, player, reason};
use crate::own_games::own_on;
use crate::stores::{Stage, against_both_stores};
use crate::timezones::play_in;

against_both_stores!(
    a_record_is_brought_along_corrected_and_removed,
    a_later_correction_keeps_the_day_that_the_figures_run_to,
    days_off_hold_for_the_group_or_for_one_player,
    a_guests_past_days_were_on_time,
    whoever_has_finished_a_day_sees_its_letters,
    a_result_from_the_future_counts_nowhere,
    stored_tallies_never_differ_from_the_rule
);

const LOSS: &str = "cloud cloud cloud cloud cloud cloud";

fn march(day: u32) -> String {
    format!("2026-03-{day:02}")
}

/// A guest's, if nobody has that key.
fn asking(key: &str) -> GetStatsRequest {
    GetStatsRequest {
        player_key: player(key).key,
        key_may_be_unknown: true,
        skip_statistics: true,
        record: Some(RecordRequest::default()),
        ..GetStatsRequest::default()
    }
}

async fn record(api: &Api, key: &str) -> Record {
    api.ask(asking(key)).await.unwrap().record.unwrap()
}

async fn figures(api: &Api, key: &str) -> [u32; 4] {
    let record = record(api, key).await;
    [record.played, record.won, record.streak, record.longest_streak]
}

fn import(streak: u32, longest_streak: u32, includes_today: bool) -> Change {
    let figures = Some(Figures {
        played: 700,
        win_percent: 98,
        streak,
        longest_streak,
        ..Figures::default()
    });
    Change::ImportRecord(ImportRecord { figures, includes_today, ..ImportRecord::default() })
}

async fn a_record_is_brought_along_corrected_and_removed(stage: &Stage) {
    let (_server, api) = stage.server();
    for (name, includes_today, streak) in [("otter", false, 613), ("wren", true, 612)] {
        play_in(&api, name, "", "").await;
        change(&api, name, import(612, 612, includes_today)).await.unwrap();
        assert_eq!(figures(&api, name).await, [700, 686, 612, 612]);
        play_in(&api, name, "", "spoon").await;
        assert_eq!(figures(&api, name).await, [701, 687, streak, streak]);
    }
    stage.move_to(&march(29));
    play_in(&api, "otter", "", "spoon").await;
    for _ in 0..2 {
        change(&api, "otter", import(621, 621, false)).await.unwrap();
    }
    assert_eq!(
        reason(change(&api, "otter", import(9, 8, false)).await),
        ErrorReason::ImpossibleRecord
    );
    let own = record(&api, "otter").await;
    assert_eq!((own.streak, own.longest_streak, own.guess_distribution[0]), (623, 623, 2));
    assert_eq!([own.imported.unwrap().entered_date, own.began_date], [TODAY; 2]);
    let best = api.leaderboard(Period::All, "", "").await.standings.remove(0);
    assert_eq!(
        (best.points, best.played, best.streak, best.streak_is_imported),
        (12, 2, 623, true)
    );

    change(&api, "otter", Change::RemoveRecord(RemoveRecord {})).await.unwrap();
    assert_eq!(figures(&api, "otter").await, [2; 4]);
    stage.move_to(&march(30));
    let ended = record(&api, "wren").await;
    assert_eq!((ended.streak, ended.streak_is_imported, ended.longest_streak), (0, false, 612));
}

async fn a_later_correction_keeps_the_day_that_the_figures_run_to(stage: &Stage) {
    let (_server, api) = stage.server();
    for name in ["otter", "wren"] {
        play_in(&api, name, "", "").await;
        change(&api, name, import(612, 612, true)).await.unwrap();
    }
    change(&api, "wren", import(612, 612, false)).await.unwrap();
    stage.move_to(&march(29));
    for (name, streak) in [("otter", 613), ("wren", 1)] {
        play_in(&api, name, "", "spoon").await;
        change(&api, name, import(612, 612, false)).await.unwrap();
        assert_eq!(record(&api, name).await.streak, streak, "{name}");
    }
}

async fn days_off_hold_for_the_group_or_for_one_player(stage: &Stage) {
    let (_server, api) = stage.server();
    // Thursday and Friday, and then from Wednesday on.
    for day in [19, 20, 25, 26] {
        stage.move_to(&march(day));
        for name in ["otter", "wren"] {
            play_in(&api, name, "", "spoon").await;
        }
    }
    for (command, said, expected) in [
        ("rest-days sat,Sunday", "rest days: Sat, Sun", [2, 2, 2]),
        (
            "excuse 2026-03-23..2026-03-24 --player OTTER",
            "2026-03-23 to 2026-03-24 are excused for otter",
            [4, 2, 2],
        ),
        ("excuse 2026-03-23..2026-03-25", "2026-03-23 to 2026-03-25 are excused", [3, 3, 3]),
        ("excuse 2026-03-25 --undo", "2026-03-25 is no longer excused", [4, 4, 4]),
        ("excuse 2026-03-24 --undo", "2026-03-24 is no longer excused", [4, 2, 2]),
    ] {
        assert_eq!(chore(stage, command).trim_end(), said);
        let board = api.leaderboard(Period::Day, "", "").await;
        assert_eq!(
            [board.standings[0].streak, board.standings[1].streak, board.group_streak],
            expected,
            "{command}"
        );
    }
    for (key, excused) in [("otter", vec![march(23), march(24)]), ("guest", vec![march(23)])] {
        let days_off = record(&api, key).await.days_off.unwrap();
        assert_eq!((days_off.excused_dates, days_off.rest_days), (excused, vec![6, 7]));
    }
    chore(stage, "rest-days none");
    assert_eq!(figures(&api, "otter").await, [4, 4, 2, 2]);
}

#[test]
fn a_mistaken_day_off_is_refused_with_its_remedy() {
    let site = Site::new();
    std::fs::create_dir_all(site.path("state/stats")).unwrap();
    for (command, code, remedy) in [
        ("excuse 2026-03-02..2026-03-01", 2, "earlier day first"),
        ("excuse 2026-03-01..2062-03-01", 2, "at most 366"),
        ("excuse 2026-03-01..", 2, "YYYY-MM-DD"),
        ("excuse 2026-03-01 --player otter", 1, "no player has the name otter"),
        ("rest-days caturday", 2, "sat,sun"),
        ("rest-days mon,tue,wed,thu,fri,sat,sun", 2, "at least one day"),
    ] {
        site.run("game-server", command).failed(code, &[remedy]);
    }
}

async fn a_guests_past_days_were_on_time(stage: &Stage) {
    let (_server, api) = stage.server();
    let (mut tokens, mut left) = (Vec::new(), Vec::new());
    for day in 24..=28 {
        stage.move_to(&march(day));
        tokens.push((march(day), api.play("spoon").await.1.resume_token));
        left.push(api.play("cloud").await.1.resume_token);
    }
    let resumed = api.resume(&tokens[0].1).await.unwrap().1;
    assert_eq!((resumed.late, resumed.counts), (false, false));
    tokens[0].1 = resumed.resume_token;
    let slow = api.continue_with(&left[0], "spoon").await.unwrap();
    assert!(slow.late && api.resume(&slow.resume_token).await.unwrap().1.late);

    play_in(&api, "otter", "", "").await;
    for (date, token) in tokens.iter().rev().chain(&tokens) {
        let adopted = api
            .start(Start { adopt_token: token.clone(), ..own_on(date, "otter") })
            .await
            .unwrap()
            .1;
        assert_eq!((adopted.late, adopted.ranked), (false, date.as_str() >= YESTERDAY), "{date}");
    }
    let own = record(&api, "otter").await;
    assert_eq!(
        (own.streak, own.results.iter().filter(|it| !it.late).count(), own.began_date),
        (5, 5, march(24))
    );
    let standing = api.leaderboard(Period::All, "", "").await.standings.remove(0);
    assert_eq!((standing.points, standing.streak), (12, 5));
    assert_eq!(api.totals(&march(25)).await.1, [1, 0, 0, 0, 0, 0]);

    play_in(&api, "wren", "", "").await;
    api.start(Start { adopt_token: slow.resume_token, ..own_on(&march(24), "wren") })
        .await
        .unwrap();
    let own = record(&api, "wren").await;
    assert_eq!(
        (own.played, own.results[0].late, &*own.began_date, own.earliest_date),
        (0, true, "", march(24))
    );
}

async fn whoever_has_finished_a_day_sees_its_letters(stage: &Stage) {
    let (_server, api) = stage.server();
    stage.move_to(&march(26));
    for name in ["otter", "vole", "wren"] {
        play_in(&api, name, "", "spoon").await;
    }
    let another_days = api.play("spoon").await.1.resume_token;
    stage.move_to(YESTERDAY);
    play_in(&api, "otter", "", "cloud spoon").await;
    let (guests, unfinished) =
        (api.play(LOSS).await.1.resume_token, api.play("photo").await.1.resume_token);
    stage.move_to(TODAY);
    play_in(&api, "otter", "", LOSS).await;
    api.start(own_on(YESTERDAY, "wren")).await.unwrap().0.guess("spoon").await.unwrap();

    let no_proof = vec![another_days, unfinished, "nonsense".into()];
    for (key, finished_tokens, word, own, yet_to_play) in [
        ("guest", no_proof, "", None, vec!["vole"]),
        ("guest", vec![guests.clone()], "cloud", Some((6, false)), vec!["vole"]),
        ("vole", vec![guests], "cloud", Some((6, false)), vec![]),
        ("wren", vec![], "cloud", Some((1, true)), vec!["vole"]),
    ] {
        let request = GetStatsRequest {
            date: YESTERDAY.into(),
            leaderboard: Period::Day.into(),
            finished_tokens,
            ..asking(key)
        };
        let board = api.ask(request).await.unwrap().leaderboard.unwrap();
        assert_eq!(board.standings[0].result.as_ref().unwrap().rows[0].word, word, "{key}");
        assert_eq!(board.own_result.map(|it| (it.rows.len(), it.late)), own, "{key}");
        assert_eq!(board.yet_to_play, yet_to_play, "{key}");
        assert_eq!((board.standings[0].streak, board.earliest_date), (2, march(26)));
    }
}

async fn a_result_from_the_future_counts_nowhere(stage: &Stage) {
    let (_server, api) = stage.server();
    for date in [YESTERDAY, TODAY] {
        stage.move_to(date);
        play_in(&api, "otter", "", "spoon").await;
    }
    let before = (
        chore(stage, "players"),
        api.leaderboard(Period::All, "", "").await,
        record(&api, "otter").await,
    );
    for date in ["2026-03-31", "2027-03-28"] {
        stage.move_to(date);
        assert!(play_in(&api, "otter", "", "spoon").await.ranked);
    }
    eventually(true, async || chore(stage, "players").contains("2027-03-28")).await;
    stage.move_to(TODAY);
    eventually(before.0, async || chore(stage, "players")).await;
    assert_eq!(
        (api.leaderboard(Period::All, "", "").await, record(&api, "otter").await),
        (before.1, before.2)
    );
    assert_eq!(api.leaderboard(Period::Month, "", "").await.standings[0].points, 12);
    assert_eq!(api.leaderboard(Period::Day, "2027-03-28", "").await.players, 0);
    assert_eq!(api.own_results(YESTERDAY, "otter").await.len(), 2);
}

/// Games, days off and imports come in any order, and each makes some stored tallies wrong.
async fn stored_tallies_never_differ_from_the_rule(stage: &Stage) {
    let (_server, api) = stage.server();
    let (mut random, mut guests) = (StdRng::seed_from_u64(1), Vec::new());
    for day in 1..=31 {
        stage.move_to(&march(day));
        match random.random_range(0..12) {
            0 => drop(play_in(&api, "otter", "", LOSS).await),
            1 | 2 => guests.push((march(day), api.play("spoon").await.1.resume_token)),
            _ => drop(play_in(&api, "otter", "", "spoon").await),
        }
        if day == 12 {
            change(&api, "otter", import(40, 41, false)).await.unwrap();
        }
    }
    let check = async |step: &str| {
        let own = record(&api, "otter").await;
        let imported = own.imported.as_ref().map(|it| it.checked().unwrap());
        let keeper =
            RecordKeeper { days_off: own.days_off.as_ref().unwrap().checked().unwrap(), imported };
        let results = own.results.iter().map(|result| {
            let rows: Vec<_> = result.rows.iter().map(|row| row.checked().unwrap()).collect();
            (parse_date(&result.date).unwrap(), Finish::of(&rows).unwrap())
        });
        let today = parse_date(&march(31)).unwrap();
        let now = AsOf { today, latest: today };
        assert_eq!(own.checked().unwrap(), keeper.record(results.clone(), now), "{step}");
        let sunday = parse_date(&march(22)).unwrap();
        let then = api.leaderboard(Period::Week, &march(22), "").await.standings[0].streak;
        assert_eq!(then, keeper.record(results, now.no_later_than(sunday)).streak, "{step}");
    };
    assert!(guests.len() > 1);
    for (date, adopt_token) in guests {
        check(&date).await;
        chore(stage, "excuse 2026-01-01");
        api.start(Start { adopt_token, ..own_on(&date, "otter") }).await.unwrap();
        check(&date).await;
    }
    for command in [
        "rest-days sun",
        "excuse 2026-03-03..2026-03-19 --player otter",
        "excuse 2026-03-20..2026-03-27",
        "excuse 2026-03-24 --undo",
    ] {
        chore(stage, command);
        check(command).await;
    }
    for step in [import(50, 51, true), Change::RemoveRecord(RemoveRecord {})] {
        change(&api, "otter", step).await.unwrap();
        check("an import").await;
    }
}

#[tokio::test]
async fn a_record_of_thirty_years_reads_only_its_last_days() {
    let site = Site::with_answers("spoon");
    let (words, server) = site.servers();
    play_in(&Api::of(&server), "otter", "", "spoon").await;
    server.terminate().succeeded();
    let sql = |statements: &str| {
        Process::run(
            site.command("sqlite3").args([
                "-bail",
                "-cmd",
                ".timeout 5000",
                "state/players.sqlite",
            ]),
            statements,
        )
        .succeeded()
    };
    sql("INSERT INTO wordle_games (day, player, game, hard_mode, board, is_ranked, points)
         SELECT day - value, player, game, false, board, true, 6 FROM wordle_games, generate_series(1, 11000)");
    let server = site.game_server("");
    assert_eq!(figures(&Api::of(&server), "otter").await, [11_001; 4]);
    eventually("1375\n".to_owned(), async || sql("SELECT count(*) FROM wordle_tallies")).await;

    // Reading any of these would fail.
    sql(
        "UPDATE wordle_games SET board = 'damaged' WHERE day < (SELECT max(day) - 40 FROM wordle_games)",
    );
    assert_eq!(figures(&Api::of(&server), "otter").await, [11_001; 4]);
    assert_eq!(Api::of(&server).leaderboard(Period::Day, "", "").await.standings[0].streak, 11_001);
    words.kill();
    let dated = GetStatsRequest { date: TODAY.into(), ..asking("otter") };
    assert_eq!(reason(Api::of(&server).ask(dated).await), ErrorReason::NoWordServer);
}

#[tokio::test]
async fn a_record_that_cannot_be_read_is_an_error_also_for_a_guest() {
    let (site, mut postgres) = (Site::new(), Postgres::start());
    site.write(
        "state/players.sqlite",
        "not a database, though it is long enough to have a header".repeat(9),
    );
    let _words = site.word_server("");
    let servers = [site.serve("game-server", ""), site.serve("game-server", &postgres.flag())];
    postgres.crash();
    for server in &servers {
        let request = GetStatsRequest { player_key: String::new(), ..asking("") };
        assert_eq!(reason(Api::of(server).ask(request).await), ErrorReason::StoreUnavailable);
    }
    fs::remove_file(site.path("state/players.sqlite")).unwrap();
    for (first, last) in [(TODAY, YESTERDAY), ("2020-01-01", TODAY), (TODAY, "")] {
        let record = Some(RecordRequest {
            first_date: first.into(),
            last_date: last.into(),
            near_date: false,
        });
        let request = GetStatsRequest { record, ..GetStatsRequest::default() };
        assert_eq!(reason(Api::of(&servers[0]).ask(request).await), ErrorReason::BadRequest);
    }
}
