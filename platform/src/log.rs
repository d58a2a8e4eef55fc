use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// Sends this project's log to stderr, at the level in `RUST_LOG` or else `info`.
pub fn start_logging() {
    let level = std::env::var("RUST_LOG").ok().filter(|level| !level.is_empty());
    let level = level.and_then(|level| level.parse().ok()).unwrap_or(LevelFilter::INFO);
    // Libraries stay silent at any level: they would log headers and database URLs.
    let ours = ["word_server", "game_server", "wordle_transport"].map(|target| (target, level));
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_target(false)
        // Reporting that the log's disk is full would itself panic.
        .log_internal_errors(false);
    tracing_subscriber::registry().with(lines).with(Targets::new().with_targets(ours)).init();
}
