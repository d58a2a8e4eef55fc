//! Games over gRPC. Every measurement gets new servers and a new state folder.

use std::io::Write;
use std::time::{Duration, Instant};

use wordle_tests::{Postgres, Site, TODAY};

use crate::contender::{Contender, Setup};
use crate::load::{Players, compare, open_games};
use crate::seeds::Seeds;
use crate::table::{Table, median, micros, millis};

async fn real_and_relay() -> [Contender; 2] {
    [Contender::real(Setup::default()).await, Contender::relay()]
}

pub async fn speed(table: &Table) {
    let add = |name, pair| table.add(name, "relay", pair);
    let many = compare(real_and_relay().await.each_ref(), 512).await;
    let some = compare(real_and_relay().await.each_ref(), 64).await;
    let one = compare(real_and_relay().await.each_ref(), 1).await;
    add("games a second, 512 players", many.map(|run| run.games_a_second));
    add("games a second, 64 players", some.map(|run| run.games_a_second));
    add("CPU for a game, 512 players (µs)", many.map(|run| micros(run.cpu_for_a_game)));
    add("99th percentile of a guess, 512 players (ms)", many.map(|run| millis(run.p99_guess)));
    add("a whole game, one player (µs)", one.map(|run| 1e6 / run.games_a_second));
    disk(table);
}

pub async fn own(table: &Table, seeds: &Seeds) {
    let contenders = [Contender::with_own_games(seeds).await, Contender::relay()];
    let rates = compare(contenders.each_ref(), 512).await.map(|run| run.games_a_second);
    table.add("own games a second, each guess stored, 512 players", "relay", rates);
}

pub async fn memory(table: &Table) {
    for (name, games, connections) in [
        ("memory for a game, 10,000 on 100 connections (KiB)", 10_000, 100),
        ("memory for a game, 5,000 on a connection each (KiB)", 5_000, 5_000),
    ] {
        let for_a_game = async |contender: Contender| {
            // A first few, so that what is set up only once is not charged to the rest.
            let first = open_games(&contender.connections(8), 100).await;
            let before = contender.resident_kib();
            let open = open_games(&contender.connections(connections), games).await;
            let grown = contender.resident_kib() - before;
            drop((first, open));
            contender.expect_more(0, 100 + games).await;
            grown / f64::from(games)
        };
        let [real, relay] = real_and_relay().await;
        table.add(name, "relay", [for_a_game(real).await, for_a_game(relay).await]);
    }
}

pub async fn full_day(table: &Table) {
    let with = async |date, games| {
        Contender::real(Setup { history: Some((date, games)), ..Setup::default() }).await
    };
    let start_up = |contender: &Contender| millis(contender.start_up);
    let memory =
        |contender: &Contender| f64::from(contender.game_servers[0].resident_kib()) / 1024.0;
    let add = |name, pair| table.add(name, "empty day", pair);

    let empty = with(TODAY, 0).await;
    let (full, closed) = (with(TODAY, 1_000_000).await, with("2026-03-21", 1_000_000).await);
    // The allocator gives memory back four seconds after it is freed.
    tokio::time::sleep(Duration::from_secs(6)).await;
    add("a million games in the day: start-up (ms)", [&full, &empty].map(start_up));
    add("a million games in the day: memory (MiB)", [&full, &empty].map(memory));
    add("a million games a week ago: memory (MiB)", [&closed, &empty].map(memory));
}

pub async fn variants(table: &Table) {
    let database = Postgres::start();
    for (name, setup) in [
        ("games a second with PostgreSQL", Setup { flags: &database.flag(), ..Setup::default() }),
        (
            "games a second, two game servers on one folder",
            Setup { second_server: true, ..Setup::default() },
        ),
    ] {
        let contenders = [Contender::real(setup).await, Contender::real(Setup::default()).await];
        table.add(
            name,
            "defaults",
            compare(contenders.each_ref(), 512).await.map(|run| run.games_a_second),
        );
    }
}

pub async fn mass_drop(table: &Table) {
    const GAMES: u32 = 100_000;

    let contender =
        Contender::real(Setup { flags: "--max-games 200000", ..Setup::default() }).await;
    // On a thread of its own, so that its waits are the server's and not this program's.
    let thread =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
    let bystander = {
        let _entered = thread.enter();
        Players::start(&contender, &contender.connections(1), 1)
    };
    let open = open_games(&contender.connections(100), GAMES).await;
    table.add_alone("100,000 open games: memory (MiB)", contender.resident_kib() / 1024.0);

    let (api, dropped) = (&contender.connections(1)[0], Instant::now());
    drop(open);
    wordle_tests::eventually(GAMES, async || {
        let (players, wins) = api.totals(TODAY).await;
        players - wins[3]
    })
    .await;
    table.add_alone("all dropped at once: until counted (ms)", millis(dropped.elapsed()));
    let (won, times) = bystander.stop().await;
    thread.shutdown_background();
    table.add_alone(
        "another player's slowest guess meanwhile (ms)",
        millis(times.into_iter().max().unwrap()),
    );
    contender.expect_more(won, GAMES).await;
}

fn disk(table: &Table) {
    let site = Site::for_benchmark();
    let mut file = std::fs::File::create(site.path("probe")).unwrap();
    let append = |_| {
        let began = Instant::now();
        file.write_all(&[0; 44]).and_then(|()| file.sync_data()).unwrap();
        began.elapsed()
    };
    table.add_alone(
        "the disk's append and fsync (µs)",
        micros(median((0..200).map(append).collect())),
    );
}
