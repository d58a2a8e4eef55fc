//! Named players: their games, and a leaderboard over years of results.

use std::path::Path;
use std::time::{Duration, Instant};

use chrono::{Datelike, NaiveDate};
use futures_util::future::join_all;
use sqlx::{Connection, SqliteConnection, query};
use wordle_proto::v1::Period;
use wordle_tests::{Api, Site, TODAY, YESTERDAY};

use crate::contender::{Contender, Setup};
use crate::load::{compare, rate};
use crate::table::{Table, median, millis};

pub async fn run(table: &mut Table) {
    let with = async |players, days, is_named| {
        let site = Site::for_benchmark();
        fill(&site, players, days).await;
        Contender::at(site, Setup { is_named, ..Setup::default() }).await
    };
    let nobody = Contender::real(Setup::default()).await;
    let (named, anonymous) = (with(100_000, 1, true).await, with(100_000, 1, false).await);
    let rates = async |pair| compare(pair, 512).await.map(|run| run.games_a_second);
    table.add(
        "anonymous games a second, beside 100,000 names",
        "no names",
        rates([&anonymous, &nobody]).await,
    );
    table.add(
        "named games a second, each a first of the day",
        "anonymous",
        rates([&named, &anonymous]).await,
    );

    let site = Site::for_benchmark();
    fill(&site, 100_000, 1).await;
    let own =
        Contender::at(site, Setup { is_named: true, has_own_games: true, ..Setup::default() })
            .await;
    table.add(
        "own games a second, each guess stored",
        "anonymous",
        rates([&own, &anonymous]).await,
    );

    let year = with(1_000, 365, false).await;
    let crowd = with(10_000, 365, true).await;
    let years = with(1_000, 4 * 365, false).await;
    for (name, other) in [("10,000 players", &crowd), ("four years", &years)] {
        let mut add = |measure: &str, pair| {
            table.add(&format!("{name}: {measure}"), "1,000 for a year", pair);
        };
        add("opening an own game (ms)", [opening_time(other).await, opening_time(&year).await]);
        add("start-up (ms)", [other, &year].map(|it| millis(it.start_up)));
        for (label, period) in [
            ("day", Period::Day),
            ("week", Period::Week),
            ("month", Period::Month),
            ("all", Period::All),
        ] {
            add(
                &format!("leaderboard {label} (ms)"),
                [ranking_time(other, period).await, ranking_time(&year, period).await],
            );
        }
        add(
            "memory (MiB)",
            [other, &year].map(|it| f64::from(it.game_servers[0].resident_kib()) / 1024.0),
        );
    }

    let api = Api::of(&crowd.game_servers[0]);
    let alone = opening_time(&crowd).await;
    let keys: Vec<_> = (1..=300).map(|number| number.to_string()).collect();
    let began = Instant::now();
    let rush = async {
        join_all(keys.iter().map(|key| api.leaderboard(Period::All, TODAY, key))).await;
        millis(began.elapsed())
    };
    let other = Api::of(&crowd.game_servers[0]);
    let starts = async {
        let mut slowest = Duration::ZERO;
        for key in &keys {
            let began = Instant::now();
            other.own(key).await;
            slowest = slowest.max(began.elapsed());
        }
        millis(slowest)
    };
    let (rush, slowest) = tokio::join!(rush, starts);
    table.add_alone("10,000 players: 300 leaderboards at once, until all are answered (ms)", rush);
    table.add(
        "10,000 players: the slowest start meanwhile (ms)",
        "a start alone",
        [slowest, alone],
    );

    let asking = join_all((0..8).map(|_| async {
        loop {
            api.leaderboard(Period::All, TODAY, "").await;
        }
    }));
    tokio::select! {
        rate = rate(&crowd, 2) => table.add_alone("named games a second, 2 players, beside 8 leaderboard loops", rate),
        _ = asking => {}
    }
}

async fn opening_time(contender: &Contender) -> f64 {
    let (api, mut times) = (Api::of(&contender.game_servers[0]), Vec::new());
    for number in 1..200 {
        let began = Instant::now();
        assert!(api.own(&number.to_string()).await.1.own_game);
        times.push(began.elapsed());
    }
    millis(median(times))
}

async fn ranking_time(contender: &Contender, period: Period) -> f64 {
    let (api, mut times) = (Api::of(&contender.game_servers[0]), Vec::new());
    for _ in 0..21 {
        let began = Instant::now();
        assert_eq!(api.leaderboard(period, YESTERDAY, "1").await.standings[0].rank, 1);
        times.push(began.elapsed());
    }
    millis(median(times))
}

/// Players with the keys `1`, `2` and so on, who won on each of so many days up to yesterday.
/// Through the server that would take hours, so it only makes the tables.
pub async fn fill(site: &Site, players: u32, days: u32) {
    let servers = site.servers();
    Api::of(&servers.1).play_as("0", "first", "").await.unwrap();
    drop(servers);
    write_rows(&site.path("state/players.sqlite"), players, days).await.unwrap();
}

async fn write_rows(path: &Path, players: u32, days: u32) -> sqlx::Result<()> {
    let mut db = SqliteConnection::connect(&format!("sqlite:{}", path.display())).await?;
    query("PRAGMA cache_size = -1000000; DELETE FROM wordle_players; BEGIN")
        .execute(&mut db)
        .await?;
    for number in 1..=players {
        let key = Api::as_player(&number.to_string(), "").player.unwrap().key;
        let id = i64::from(number).wrapping_mul(0x2545_f491_4f6c_dd1d) & i64::MAX;
        let insert = query(
            "INSERT INTO wordle_players (id, name, folded) VALUES ($1, $2, CAST($2 AS blob));
             INSERT INTO wordle_devices (player, key_hash) VALUES ($1, $3)",
        );
        let hash = blake3::hash(key.as_bytes()).to_string();
        insert.bind(id).bind(format!("player {number}")).bind(hash).execute(&mut db).await?;
    }
    let last = YESTERDAY.parse::<NaiveDate>().unwrap().num_days_from_ce();
    // 1721424.5 turns a day's number into SQLite's Julian day.
    let sql = "
        WITH RECURSIVE days (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM days WHERE n < $2)
        INSERT INTO wordle_games (day, player, game, language, hard_mode, board, is_ranked, points)
        SELECT $1 - $2 + n, id, lower(hex(randomblob(16))), 'en', false, 'spoon:*****', true, 1 + abs(random() % 6)
        FROM days CROSS JOIN wordle_players;

        WITH dated AS (SELECT DISTINCT day, day + 1721424.5 AS d FROM wordle_games), keys AS (
            SELECT day, date(d, 'weekday 0', '-6 days') || '/' || date(d, 'weekday 0') AS key FROM dated
            UNION ALL SELECT day, date(d, 'start of month') || '/' || date(d, 'start of month', '+1 month', '-1 day') FROM dated
            UNION ALL SELECT day, 'all' FROM dated
        )
        INSERT INTO wordle_totals
        SELECT key, player, sum(points), count(*), count(*) FROM keys JOIN wordle_games USING (day) GROUP BY key, player;

        COMMIT";
    query(sql).bind(last).bind(days).execute(&mut db).await?;
    db.close().await
}
