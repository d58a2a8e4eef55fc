//! Each player's own midnight, through gRPC: up to three dates are live at once.

use tonic::{Code, Status};
use wordle_proto::v1::daily_wordle_client::DailyWordleClient;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{
    ErrorReason, GetStatsRequest, GetStatsResponse, GetWordRequest, GetWordResponse, Period,
    PlayRequest, PlayResponse, RecordRequest, Start, WinnersRequest, get_word_request, start,
};
use wordle_tests::{Api, Browser, Process, Site, TODAY, TOMORROW, WordApi, YESTERDAY};

use crate::assert_status;
use crate::device_keys::{chore, player, reason};
use crate::stores::{Stage, against_both_stores};
use crate::web::web;

against_both_stores!(
    three_live_dates_each_keep_their_statistics,
    a_streak_goes_by_its_players_own_midnight,
    a_date_that_a_new_zone_skips_is_not_missed,
    a_traveller_has_one_game_a_date_and_loses_none,
    a_crown_waits_for_every_day_and_game_that_can_move_it,
    a_crown_that_was_called_final_never_moves,
    a_game_that_cannot_win_goes_west_and_the_crown_stays_final,
    a_crown_waits_for_a_named_game_that_is_not_an_own_one,
    a_first_guess_after_midnight_moves_no_final_crown,
    a_stream_that_is_held_open_turns_late_at_its_deadline
);

const PAGO_PAGO: &str = "Pacific/Pago_Pago";
const KIRITIMATI: &str = "Pacific/Kiritimati";
const MEXICO: &str = "America/Mexico_City";
/// It is the 27th in Pago Pago, the 28th in UTC and the 29th on Kiritimati.
const THREE_DATES: &str = "2026-03-28T10:30:00Z";

fn at(instant: &str, zone: &str) -> String {
    format!("{} --timezone {zone}", Site::at(instant))
}

async fn word(
    server: &Process,
    timezone: &str,
    date: Option<&str>,
) -> Result<GetWordResponse, Status> {
    let puzzle = date.map(|date| get_word_request::Puzzle::Date(date.into()));
    let request = GetWordRequest { puzzle, timezone: timezone.into(), ..Default::default() };
    WordApi::of(server).ask(request).await
}

/// Plays the own game of today in that zone, as the player whose key and name this is.
pub async fn play_in(api: &Api, name: &str, timezone: &str, words: &str) -> PlayResponse {
    let start = Start { own_game: true, timezone: timezone.into(), ..Api::as_player(name, name) };
    api.play_from(start, words).await.unwrap().1
}

fn asking(key: &str, timezone: &str) -> GetStatsRequest {
    GetStatsRequest { player_key: player(key).key, timezone: timezone.into(), ..Default::default() }
}

#[tokio::test]
async fn every_zone_has_its_own_date_wherever_the_server_is() {
    let site = Site::new();
    let mut words = std::collections::BTreeSet::new();
    for (own_zone, own_date) in [(PAGO_PAGO, YESTERDAY), (KIRITIMATI, TOMORROW)] {
        let server = site.word_server(&at(THREE_DATES, own_zone));
        assert_eq!(word(&server, "", None).await.unwrap().date, own_date);
        for hours in -11..=14 {
            let expected = match hours {
                -11 => YESTERDAY,
                14 => TOMORROW,
                _ => TODAY,
            };
            let told = word(&server, &format!("{hours:+03}:00"), None).await.unwrap();
            assert_eq!(
                [&*told.date, &told.today, &told.server_today],
                [expected, expected, own_date]
            );
            assert_eq!([told.earliest_today, told.latest_today], [YESTERDAY, TOMORROW]);
            words.insert((told.date, told.word));
        }
        assert_eq!(word(&server, "", Some(TODAY)).await.is_ok(), own_date == TOMORROW);
        assert_eq!(reason(word(&server, "UTC", Some(TOMORROW)).await), ErrorReason::FutureDay);
        assert_eq!(
            reason(word(&server, KIRITIMATI, Some("2026-03-30")).await),
            ErrorReason::FutureDay
        );
    }
    assert_eq!(words.len(), 3, "{words:?}");
}

#[tokio::test]
async fn midnight_is_true_in_half_hour_zones_and_on_both_clock_changes() {
    let site = Site::new();
    let game_server = site.game_server("");
    for (now, zone, date, midnight) in [
        ("2026-03-28T18:20:00Z", "Asia/Kolkata", "2026-03-28", "2026-03-28T18:30:00Z"),
        ("2026-03-28T18:30:00Z", "Asia/Calcutta", "2026-03-29", "2026-03-29T18:30:00Z"),
        ("2026-03-28T02:00:00Z", "America/St_Johns", "2026-03-27", "2026-03-28T02:30:00Z"),
        ("2026-03-29T00:00:00Z", "Europe/London", "2026-03-29", "2026-03-29T23:00:00Z"),
        ("2026-10-24T23:00:00Z", "Europe/London", "2026-10-25", "2026-10-26T00:00:00Z"),
        ("2026-04-04T13:00:00Z", "Australia/Lord_Howe", "2026-04-05", "2026-04-05T13:30:00Z"),
    ] {
        for own_zone in [PAGO_PAGO, KIRITIMATI] {
            let (_words, api) = (site.word_server(&at(now, own_zone)), Api::of(&game_server));
            let today = api
                .ask(GetStatsRequest { timezone: zone.into(), ..Default::default() })
                .await
                .unwrap();
            let (_, game) =
                api.start(Start { timezone: zone.into(), ..Start::default() }).await.unwrap();
            assert_eq!([today.date, game.date], [date; 2], "{zone}");
            let midnights = [today.today.unwrap().next_word_time, game.next_word_time];
            assert_eq!(midnights.map(|it| it.unwrap().to_string()), [midnight; 2], "{zone}");
        }
    }
}

#[tokio::test]
async fn an_unknown_zone_is_refused_by_name() {
    let site = Site::new();
    let (_words, server) = site.servers();
    let api = Api::of(&server);
    for zone in ["Mars/Olympus", "+15:00", "-13:00", "../UTC"] {
        let start = Start { timezone: zone.into(), ..Api::as_player("a", "otter") };
        assert_status(api.start(start).await, Code::InvalidArgument, zone);
        let request = GetStatsRequest { timezone: zone.into(), ..Default::default() };
        assert_eq!(reason(api.ask(request).await), ErrorReason::UnknownTimezone);
    }
    assert!(!site.path("state/players.sqlite").exists());
}

#[tokio::test]
async fn a_word_that_was_served_abroad_never_changes() {
    let site = Site::with_answers("spoon cloud photo");
    let set = |choice: &str| site.run("word-server", &format!("--set-word {TOMORROW}={choice}"));
    let server = site.word_server("");
    for choice in ["zzzzy", "zzzzz --note Hooray"] {
        set(choice).succeeded();
    }
    assert!(!WordApi::of(&server).is_valid("zzzzz").await.unwrap());
    let abroad = word(&server, KIRITIMATI, None).await.unwrap();
    assert_eq!([abroad.word, abroad.definition], ["zzzzz", "Hooray"]);
    set("zzzzy").failed(1, &["has its word already"]);
    server.kill();
    assert!(WordApi::of(&site.word_server("")).is_valid("zzzzz").await.unwrap());

    let site = Site::with_answers("spoon");
    word(&site.word_server(""), KIRITIMATI, None).await.unwrap();
    site.run("word-server", &format!("--set-word {TOMORROW}=party"))
        .failed(1, &["has its word already"]);
    site.write("answers.txt", "cloud");
    assert_eq!(word(&site.word_server(&Site::on(TOMORROW)), "", None).await.unwrap().word, "spoon");
}

async fn three_live_dates_each_keep_their_statistics(stage: &Stage) {
    stage.restart_words(&at(THREE_DATES, "UTC"));
    let (server, api) = stage.server();
    let mut tokens = Vec::new();
    for timezone in [PAGO_PAGO, "", KIRITIMATI, PAGO_PAGO, KIRITIMATI, KIRITIMATI] {
        let (mut game, _) =
            api.start(Start { timezone: timezone.into(), ..Start::default() }).await.unwrap();
        tokens.push(game.guess("cloud").await.unwrap().resume_token);
        game.close().await;
    }
    for token in tokens[..5].iter().chain(&tokens[..5]) {
        assert!(api.continue_with(token, "spoon").await.unwrap().counts);
    }
    server.kill();
    let (_server, api) = stage.server();
    for (date, players, winners) in [(YESTERDAY, 2, 2), (TODAY, 1, 1), (TOMORROW, 3, 2)] {
        assert_eq!(api.totals(date).await, (players, [0, winners, 0, 0, 0, 0]), "{date}");
    }
    let finished = api.continue_with(&tokens[2], "spoon").await.unwrap();
    assert_eq!(api.review(&finished.resume_token).await.unwrap().guesses.len(), 2);

    let resume = PlayRequest {
        action: Some(Action::Resume(tokens[0].clone())),
        resume_timezone: PAGO_PAGO.into(),
    };
    let mut client = DailyWordleClient::new(api.0);
    let resumed =
        client.play(tokio_stream::once(resume)).await.unwrap().into_inner().message().await;
    assert_eq!(
        resumed.unwrap().unwrap().next_word_time.unwrap().to_string(),
        "2026-03-28T11:00:00Z"
    );
}

async fn a_streak_goes_by_its_players_own_midnight(stage: &Stage) {
    let (_server, api) = stage.server();
    // Wednesday at 09:00 and Thursday at 19:00 there, when it is Friday in London.
    for (now, date) in
        [("2026-03-25T15:00:00Z", "2026-03-25"), ("2026-03-27T01:00:00Z", "2026-03-26")]
    {
        stage.restart_words(&at(now, "Europe/London"));
        let game = play_in(&api, "otter", MEXICO, "spoon").await;
        assert_eq!((&*game.date, game.ranked), (date, true));
    }
    let streaks = async || {
        let record = Some(RecordRequest::default());
        let own = api.ask(GetStatsRequest { record, ..asking("otter", MEXICO) }).await.unwrap();
        assert_eq!(own.caller.unwrap().timezone, MEXICO);
        let group = api.leaderboard(Period::Day, "", "").await.group_streak;
        [
            own.record.unwrap().streak,
            api.leaderboard(Period::All, "", "").await.standings[0].streak,
            group,
        ]
    };
    // Friday ends there at 06:00 on Saturday in London.
    stage.restart_words(&at("2026-03-28T05:50:00Z", "Europe/London"));
    assert_eq!(streaks().await, [2; 3]);
    play_in(&api, "wren", "", "spoon").await;
    assert!(chore(stage, "players").contains("2026-03-26        2       2     1  otter"));
    stage.restart_words(&at("2026-03-28T06:00:00Z", "Europe/London"));
    assert_eq!(streaks().await, [0, 0, 1]);
}

async fn a_date_that_a_new_zone_skips_is_not_missed(stage: &Stage) {
    const TOKYO: &str = "Asia/Tokyo";
    let (_server, api) = stage.server();
    let streak = async |name| {
        let record = Some(RecordRequest::default());
        let own = api.ask(GetStatsRequest { record, ..asking(name, TOKYO) }).await.unwrap();
        let record = own.record.unwrap();
        (record.streak, record.days_off.unwrap().skipped_dates.contains(&"2026-03-26".into()))
    };
    stage.restart_words(&at("2026-03-25T10:00:00Z", "Europe/London"));
    for (name, zone) in [("no zone", ""), ("flies", MEXICO), ("plays", ""), ("stays", TOKYO)] {
        play_in(&api, name, zone, "spoon").await;
    }
    // It is the morning of the 27th in Tokyo.
    stage.restart_words(&at("2026-03-26T22:00:00Z", "Europe/London"));
    play_in(&api, "plays", "", "spoon").await;
    for (name, before) in [("no zone", 1), ("flies", 1), ("plays", 2), ("stays", 0)] {
        assert_eq!(streak(name).await, (before, name != "stays"), "{name}");
        play_in(&api, name, TOKYO, "spoon").await;
        assert_eq!(streak(name).await, (before + 1, name != "stays"), "{name}");
    }
}

async fn a_traveller_has_one_game_a_date_and_loses_none(stage: &Stage) {
    stage.restart_words(&at(THREE_DATES, KIRITIMATI));
    let (_server, api) = stage.server();
    let on = async |name, date: &str, timezone: &str| {
        let puzzle = Some(start::Puzzle::Date(date.into()));
        api.start(Start {
            puzzle,
            own_game: true,
            timezone: timezone.into(),
            ..Api::as_player(name, "")
        })
        .await
    };
    play_in(&api, "west", KIRITIMATI, "cloud").await;
    assert!(on("west", TOMORROW, PAGO_PAGO).await.unwrap().0.guess("spoon").await.unwrap().ranked);
    assert_eq!(reason(on("west", TODAY, PAGO_PAGO).await), ErrorReason::FutureDay);
    play_in(&api, "east", PAGO_PAGO, "cloud").await;
    let too_slow = play_in(&api, "slow", PAGO_PAGO, "cloud").await.resume_token;

    // The 27th ended in Pago Pago 23 hours ago, and it is the 30th at the server.
    stage.restart_words(&at("2026-03-29T10:00:00Z", KIRITIMATI));
    assert!(
        on("east", YESTERDAY, KIRITIMATI).await.unwrap().0.guess("spoon").await.unwrap().ranked
    );
    stage.restart_words(&at("2026-03-29T11:00:00Z", KIRITIMATI));
    let late = api.continue_with(&too_slow, "spoon").await.unwrap();
    assert_eq!((late.late, late.ranked, late.counts), (true, false, false));
    let again = play_in(&api, "west", PAGO_PAGO, "").await;
    assert_eq!((&*again.date, again.game_over), (TOMORROW, true));
    assert_eq!(api.totals(TOMORROW).await, (1, [0, 1, 0, 0, 0, 0]));
}

async fn a_crown_waits_for_every_day_and_game_that_can_move_it(stage: &Stage) {
    let (_server, api) = stage.server();
    stage.move_to(TOMORROW);
    play_in(&api, "heron", "", "cloud cloud spoon").await;
    let begun = play_in(&api, "otter", "", "cloud").await.resume_token;
    play_in(&api, "hopeless", "", "cloud cloud cloud").await;
    play_in(&api, "gives up", "", "cloud").await;
    play_in(&api, "vole", MEXICO, "").await;
    let last_week = async || {
        let winners = Some(WinnersRequest { weeks: 12, months: 12 });
        let request = GetStatsRequest {
            winners,
            date: TOMORROW.into(),
            leaderboard: Period::Week.into(),
            ..Default::default()
        };
        let GetStatsResponse { crowns, leaderboard, .. } = api.ask(request).await.unwrap();
        let (crown, board) = (crowns.unwrap().weeks.pop(), leaderboard.unwrap());
        assert_eq!(crown.as_ref().is_some_and(|it| it.is_final), board.is_final);
        assert_eq!(crown.clone().unwrap_or_default().can_still_finish, board.can_still_finish);
        crown.map(|it| {
            format!("{:?} {} {} {:?}", it.names, it.points, it.is_final, it.can_still_finish)
        })
    };
    assert_eq!(last_week().await, None);
    stage.restart_words(&at("2026-03-30T05:00:00Z", "UTC"));
    assert_eq!(last_week().await.unwrap(), r#"["heron"] 4 false ["gives up", "otter", "vole"]"#);
    stage.restart_words(&at("2026-03-30T06:00:00Z", "UTC"));
    api.continue_with(&begun, "spoon").await.unwrap();
    assert_eq!(last_week().await.unwrap(), r#"["otter"] 5 false ["gives up"]"#);
    stage.restart_words(&at("2026-03-31T00:00:00Z", "UTC"));
    assert_eq!(last_week().await.unwrap(), r#"["otter"] 5 true []"#);

    stage.move_to("2026-04-09");
    let winners = |weeks| GetStatsRequest {
        winners: Some(WinnersRequest { weeks, months: 1 }),
        ..Default::default()
    };
    let crowns = api.ask(winners(1)).await.unwrap().crowns.unwrap();
    assert_eq!((crowns.weeks.len(), &*crowns.months[0].last_date), (0, "2026-03-31"));
    assert_eq!(reason(api.ask(winners(121)).await), ErrorReason::BadRequest);
}

async fn a_crown_that_was_called_final_never_moves(stage: &Stage) {
    let (server, api) = stage.server();
    // Of Sunday and of its week, as they are told to somebody for whom those are over.
    let crowns = async || {
        let mut told = Vec::new();
        for period in [Period::Day, Period::Week] {
            let (date, leaderboard) = (TOMORROW.into(), period.into());
            let request = GetStatsRequest { date, leaderboard, ..asking("heron", KIRITIMATI) };
            let board = api.ask(request).await.unwrap().leaderboard.unwrap();
            told.push(format!("{} {}", board.standings[0].name, board.is_final));
        }
        told.dedup();
        told
    };
    stage.move_to(TOMORROW);
    play_in(&api, "heron", "", "cloud cloud cloud spoon").await;
    assert_eq!(crowns().await, ["heron false"]);
    assert!(play_in(&api, "newcomer", "", "cloud cloud spoon").await.ranked);
    play_in(&api, "traveller", "", "").await;
    let finished = api.play("spoon").await.1.resume_token;
    let begun = api.play("cloud").await.1.resume_token;

    stage.restart_words(&at("2026-03-30T01:00:00Z", "UTC"));
    assert_eq!(crowns().await, ["newcomer true"]);
    play_in(&api, "heron", MEXICO, "").await;
    for (name, adopt_token) in [("finished", finished), ("begun", begun)] {
        let puzzle = Some(start::Puzzle::Date(TOMORROW.into()));
        let start = Start { own_game: true, adopt_token, puzzle, ..Api::as_player(name, name) };
        let (mut game, mut last) = api.start(start).await.unwrap();
        assert_eq!(crowns().await, ["newcomer true"], "{name}");
        if !last.game_over {
            last = game.guess("spoon").await.unwrap();
        }
        assert_eq!((last.game_over, last.late, last.ranked), (true, false, false), "{name}");
    }
    for name in ["traveller", "from the west"] {
        play_in(&api, name, MEXICO, "").await;
        assert_eq!(crowns().await, ["newcomer true"], "{name}");
        let won = play_in(&api, name, MEXICO, "spoon").await;
        assert_eq!((&*won.date, won.late, won.ranked), (TOMORROW, false, false), "{name}");
    }
    assert_eq!(crowns().await, ["newcomer true"]);
    let gateway = web(&stage.site, &format!("--server {}", server.address()));
    for (name, is_told) in [("from the west", true), ("heron", false)] {
        let mut browser = Browser::at(gateway.address());
        browser.submit("/join", &format!("code={}", player(name).key)).await;
        let page = browser.get(&format!("/leaderboard?date={TOMORROW}")).await.text;
        assert!(page.contains("newcomer"), "{name}: {page}");
        assert_eq!(page.contains("but gives no points."), is_told, "{name}");
    }
    for name in ["finished", "begun", "traveller"] {
        let request =
            GetStatsRequest { record: Some(RecordRequest::default()), ..asking(name, "") };
        assert_eq!(api.ask(request).await.unwrap().record.unwrap().streak, 1, "{name}");
    }
}

/// Who leads that day, whether that is final, and who can still finish.
async fn crown_of(api: &Api, date: &str) -> String {
    let board = api.leaderboard(Period::Day, date, "").await;
    format!("{} {} {:?}", board.standings[0].name, board.is_final, board.can_still_finish)
}

async fn a_game_that_cannot_win_goes_west_and_the_crown_stays_final(stage: &Stage) {
    let (_server, api) = stage.server();
    play_in(&api, "heron", "", "spoon").await;
    play_in(&api, "otter", "", "cloud").await;
    stage.restart_words(&at("2026-03-29T01:00:00Z", "UTC"));
    assert_eq!(crown_of(&api, TODAY).await, "heron true []");
    play_in(&api, "otter", MEXICO, "").await;
    assert_eq!(crown_of(&api, TODAY).await, "heron true []");
    assert!(play_in(&api, "otter", MEXICO, "spoon").await.ranked);
}

async fn a_crown_waits_for_a_named_game_that_is_not_an_own_one(stage: &Stage) {
    let (_server, api) = stage.server();
    play_in(&api, "heron", "", "cloud cloud spoon").await;
    let (mut game, _) = api.play_from(Api::as_player("otter", "otter"), "cloud").await.unwrap();
    api.play_from(Api::as_player("gives up", "gives up"), "cloud").await.unwrap();
    api.play_from(Api::as_player("struck", "struck"), "spoon").await.unwrap();
    chore(stage, &format!("players strike struck {TODAY}"));
    stage.move_to(TOMORROW);
    assert_eq!(crown_of(&api, TODAY).await, r#"heron false ["gives up", "otter"]"#);
    assert!(game.guess("spoon").await.unwrap().ranked);
    assert_eq!(crown_of(&api, TODAY).await, r#"otter false ["gives up"]"#);
    stage.move_to("2026-03-30");
    assert_eq!(crown_of(&api, TODAY).await, "otter true []");
}

async fn a_first_guess_after_midnight_moves_no_final_crown(stage: &Stage) {
    let (_server, api) = stage.server();
    play_in(&api, "heron", "", "cloud cloud spoon").await;
    let mut blank = Vec::new();
    for (name, own_game) in [("own", true), ("apart", false), ("alone", false)] {
        blank.push(api.start(Start { own_game, ..Api::as_player(name, name) }).await.unwrap());
    }
    // This one's own game cannot win, so no crown waits for it.
    play_in(&api, "apart", "", "cloud cloud cloud cloud").await;
    stage.move_to(TOMORROW);
    assert_eq!(crown_of(&api, TODAY).await, "heron true []");
    for (game, _) in &mut blank {
        game.guess("cloud").await.unwrap();
        assert_eq!(crown_of(&api, TODAY).await, "heron true []");
        let won = game.guess("spoon").await.unwrap();
        assert_eq!((&*won.date, won.correct, won.late, won.ranked), (TODAY, true, false, false));
    }
    assert_eq!(crown_of(&api, TODAY).await, "heron true []");
}

async fn a_stream_that_is_held_open_turns_late_at_its_deadline(stage: &Stage) {
    let (_server, api) = stage.server();
    play_in(&api, "heron", "", "cloud cloud spoon").await;
    let mut open = Vec::new();
    for (name, own_game) in [("own", true), ("apart", false)] {
        let start = Start { own_game, ..Api::as_player(name, name) };
        open.push(api.play_from(start, "cloud").await.unwrap().0);
    }
    stage.move_to("2026-03-30");
    assert_eq!(crown_of(&api, TODAY).await, "heron true []");
    for game in &mut open {
        let won = game.guess("spoon").await.unwrap();
        assert_eq!((won.correct, won.late, won.counts, won.ranked), (true, true, false, false));
    }
    assert_eq!(crown_of(&api, TODAY).await, "heron true []");
}
