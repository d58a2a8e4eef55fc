//! The harness for the end-to-end tests and the benchmark: real binaries, sockets, files,
//! terminals and PostgreSQL, all in scratch folders. Linux only.
#![allow(missing_docs, clippy::unwrap_used, reason = "unpublished, and a panic is how it reports")]

mod api;
mod browser;
mod build;
mod certificates;
mod counter;
mod faulty_disk;
mod postgres;
mod process;
mod site;
mod ssh;
mod terminal;

use std::time::{Duration, Instant};

pub use api::{Api, Game, Totals, WordApi, marks};
pub use browser::{Browser, Page};
pub use build::{Profile, build, programs, project_root};
pub use certificates::Certificates;
pub use counter::CallCounter;
pub use faulty_disk::{FaultyDisk, Verdict};
pub use postgres::{Postgres, reserve_port};
pub use process::{Ended, Process, resident_kib};
pub use rustix::process::Signal;
pub use site::{Site, TODAY, TOMORROW, YESTERDAY, journal_line};
pub use ssh::Ssh;
pub use terminal::Terminal;

/// Nothing that works takes this long. It only turns a hang into a failure.
pub const HANG: Duration = Duration::from_mins(1);

/// Asks until the answer is `expected`, for what no event announces.
pub async fn eventually<T: PartialEq + std::fmt::Debug>(
    expected: T,
    mut ask: impl AsyncFnMut() -> T,
) {
    let deadline = Instant::now() + HANG;
    loop {
        let answer = ask().await;
        if answer == expected || Instant::now() > deadline {
            return assert_eq!(answer, expected);
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}
