//! The benchmark: the real servers against the relay, in alternating rounds. Run it with
//! `scripts/bench.sh [ROUNDS [SCENARIO]]`. Any error, or a wrong total, ends it with a panic.
#![allow(clippy::unwrap_used, reason = "a panic is how it fails")]

mod browsers;
mod contender;
mod group;
mod load;
mod reviews;
mod scenarios;
mod table;
mod visitors;

use std::process::ExitCode;

use crate::scenarios::Scenario;
use crate::table::Table;

// The load shares the machine with the servers, so it is kept light: one thread, and this.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let rounds = arguments.next().map_or(Some(5), |rounds| rounds.parse().ok()).unwrap_or(0_usize);
    let only = arguments.next().unwrap_or_default();
    let chosen: Vec<_> =
        Scenario::ALL.into_iter().filter(|(name, _)| name.contains(&only)).collect();
    if rounds == 0 || chosen.is_empty() {
        eprintln!(
            "usage: scripts/bench.sh [ROUNDS [{}]]",
            Scenario::ALL.map(|(name, _)| name).join("|")
        );
        return ExitCode::from(2);
    }

    let mut table = Table::default();
    for round in 1..=rounds {
        for (name, scenario) in &chosen {
            eprintln!("round {round} of {rounds}: {name}");
            scenario.run(&mut table).await;
        }
    }
    println!("{table}");
    ExitCode::SUCCESS
}
