//! The benchmark: the real programs against their baselines, in rounds. Run it with
//! `scripts/bench.sh [ROUNDS] [SCENARIO...]`. Any error, or a wrong total, ends it with a panic.
#![allow(clippy::unwrap_used, reason = "a panic is how it fails")]

mod calls;
mod contender;
mod games;
mod group;
mod idle;
mod load;
mod pages;
mod reviews;
mod seeds;
mod ssh;
mod table;
mod web;

use std::process::ExitCode;
use std::time::Instant;

use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, join_all};

use crate::seeds::Seeds;
use crate::table::Table;

// The load shares the machine with the servers, so it is kept light: one thread, and this.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Scenario = (&'static str, for<'a> fn(&'a Table, &'a Seeds) -> LocalBoxFuture<'a, ()>);

/// Each has the machine to itself.
const BUSY: [Scenario; 15] = [
    ("speed", |table, _| games::speed(table).boxed_local()),
    ("own", |table, seeds| games::own(table, seeds).boxed_local()),
    ("web", |table, seeds| web::guesses(table, seeds).boxed_local()),
    ("first-visit", |table, seeds| web::first_visit(table, seeds).boxed_local()),
    ("years", |table, seeds| pages::years(table, seeds).boxed_local()),
    ("calls", |table, seeds| calls::run(table, seeds).boxed_local()),
    ("results", |table, seeds| pages::results(table, seeds).boxed_local()),
    ("rush", |table, seeds| pages::rush(table, seeds).boxed_local()),
    ("reviews", |table, _| reviews::cost(table).boxed_local()),
    ("memory", |table, _| games::memory(table).boxed_local()),
    ("full-day", |table, _| games::full_day(table).boxed_local()),
    ("variants", |table, _| games::variants(table).boxed_local()),
    ("mass-drop", |table, _| games::mass_drop(table).boxed_local()),
    ("visitors", |table, seeds| web::visitors(table, seeds).boxed_local()),
    ("ssh", |table, _| ssh::run(table).boxed_local()),
];

/// These mostly wait, so they share their minute.
const WAITING: [Scenario; 2] = [
    ("review-wait", |table, seeds| reviews::wait(table, seeds).boxed_local()),
    ("idle", |table, _| idle::run(table).boxed_local()),
];

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let mut names: Vec<String> = std::env::args().skip(1).collect();
    let rounds = names.first().and_then(|first| first.parse::<usize>().ok());
    names.drain(..usize::from(rounds.is_some()));
    let known: Vec<_> = BUSY.iter().chain(&WAITING).map(|&(name, _)| name).collect();
    if rounds == Some(0) || names.iter().any(|name| !known.contains(&name.as_str())) {
        eprintln!("usage: scripts/bench.sh [ROUNDS] [SCENARIO...]\nscenarios: {}", known.join(" "));
        return ExitCode::from(2);
    }

    let is_chosen = |(name, _): &&Scenario| names.is_empty() || names.iter().any(|it| it == name);
    let (table, seeds) = (Table::default(), Seeds::default());
    for round in 1..=rounds.unwrap_or(3) {
        let run = async |(name, scenario): &Scenario| {
            let began = Instant::now();
            scenario(&table, &seeds).await;
            eprintln!("round {round}: {name} took {:.0?}", began.elapsed());
        };
        for scenario in BUSY.iter().filter(is_chosen) {
            run(scenario).await;
        }
        join_all(WAITING.iter().filter(is_chosen).map(|scenario| run(scenario))).await;
    }
    println!("{table}");
    ExitCode::SUCCESS
}
