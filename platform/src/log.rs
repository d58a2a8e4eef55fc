//! The servers' log.

use std::fmt::Display;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::format::FmtSpan;
use tracing_subscriber::prelude::*;

use crate::lock;

/// Libraries stay silent at any level: they would log headers and database URLs.
const OUR_CRATES: [&str; 5] = ["word_server", "game_server", "game_client", "wordled", "wordle_"];

/// Sends this project's log to stderr, filtered by `RUST_LOG` or else at `info`.
pub fn start_logging() {
    let asked = std::env::var("RUST_LOG").ok().filter(|filter| !filter.is_empty());
    let asked = asked.and_then(|filter| filter.parse().ok());
    let asked = asked.unwrap_or_else(|| Targets::new().with_default(Level::INFO));
    // A filter that names one program must not hide another's errors.
    let for_the_rest = asked.default_level().unwrap_or(Level::WARN.into());
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_target(false)
        .with_span_events(FmtSpan::CLOSE)
        // Reporting that the log's disk is full would itself panic.
        .log_internal_errors(false);
    tracing_subscriber::registry()
        .with(lines)
        .with(asked.with_default(for_the_rest))
        .with(Targets::new().with_targets(OUR_CRATES.map(|name| (name, Level::TRACE))))
        .init();
}

/// A warning that callers can set off thousands of times a second. It is logged once a minute.
#[derive(Debug, Default)]
pub struct RareWarning(Mutex<Option<Instant>>);

impl RareWarning {
    /// One that has not been logged yet.
    pub const fn new() -> Self {
        Self(Mutex::new(None))
    }

    /// Logs it, unless that was done within the last minute.
    pub fn log(&self, message: impl Display) {
        let mut logged = lock(&self.0);
        if logged.is_none_or(|then| then.elapsed() >= Duration::from_mins(1)) {
            *logged = Some(Instant::now());
            tracing::warn!("{message}");
        }
    }
}
