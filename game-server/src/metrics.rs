//! What the server counts about itself, and the page that shows it to Prometheus.

use std::sync::Arc;

use axum::http::header::CONTENT_TYPE;
use prometheus::core::Collector;
use prometheus::{
    Histogram, HistogramOpts, IntCounter, IntCounterVec, IntGauge, Opts, Registry, TEXT_FORMAT,
    TextEncoder,
};
use tonic::service::Routes;
use wordle_proto::v1::Rejection;
use wordle_proto::v1::rejection::Reason;

use crate::stats::Outcome;
use wordle_rules::Finish;

const BUCKETS: [f64; 14] =
    [0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5];
const OUTCOMES: [&str; 3] = ["won", "lost", "abandoned"];
const REASONS: [(Reason, &str); 4] = [
    (Reason::WrongLength, "wrong_length"),
    (Reason::NotLetters, "not_letters"),
    (Reason::NotAWord, "not_a_word"),
    (Reason::HardMode, "hard_mode"),
];
const VALID: &str = "the names are valid and distinct";

pub struct Metrics {
    registry: Registry,
    games: [IntCounter; OUTCOMES.len()],
    guesses: IntCounter,
    rejections: [(Reason, IntCounter); REASONS.len()],
    pub word_server_errors: IntCounter,
    pub store_errors: IntCounter,
    pub open_games: IntGauge,
    pub guess_seconds: Histogram,
    pub commit_seconds: Histogram,
}

impl Metrics {
    pub fn new() -> Self {
        let registry = Registry::new();
        let counter = |name, help| register(&registry, IntCounter::new(name, help));
        let by = |label, name, help| {
            register(&registry, IntCounterVec::new(Opts::new(name, help), &[label]))
        };
        let seconds = |name, help| {
            register(
                &registry,
                Histogram::with_opts(HistogramOpts::new(name, help).buckets(BUCKETS.into())),
            )
        };
        let games = by("outcome", "wordle_games_total", "Games won, lost, or left after a guess.");
        let rejections = by("reason", "wordle_rejections_total", "Guesses refused.");
        Self {
            games: OUTCOMES.map(|outcome| games.with_label_values(&[outcome])),
            guesses: counter("wordle_guesses_total", "Guesses accepted."),
            rejections: REASONS
                .map(|(reason, label)| (reason, rejections.with_label_values(&[label]))),
            word_server_errors: counter(
                "wordle_word_server_errors_total",
                "Calls that no word server answered.",
            ),
            store_errors: counter(
                "wordle_store_errors_total",
                "Failed reads and writes of the statistics.",
            ),
            open_games: register(
                &registry,
                IntGauge::new("wordle_open_games", "Play streams open now."),
            ),
            guess_seconds: seconds("wordle_guess_duration_seconds", "Time to answer a guess."),
            commit_seconds: seconds(
                "wordle_commit_duration_seconds",
                "Time to store a batch of results.",
            ),
            registry,
        }
    }

    pub fn count_game(&self, outcome: Outcome) {
        let [won, lost, abandoned] = &self.games;
        match outcome {
            Outcome::Finished(Finish::Won(_)) => won.inc(),
            Outcome::Finished(Finish::Lost) => lost.inc(),
            Outcome::Unfinished => abandoned.inc(),
        }
    }

    pub fn count_guess(&self, rejection: Option<&Rejection>) {
        let Some(rejection) = rejection else { return self.guesses.inc() };
        if let Some((_, counter)) =
            self.rejections.iter().find(|(reason, _)| *reason == rejection.reason())
        {
            counter.inc();
        }
    }

    pub fn routes(self: Arc<Self>) -> Routes {
        let page = async move || {
            let text = TextEncoder::new().encode_to_string(&self.registry.gather()).expect(VALID);
            ([(CONTENT_TYPE, TEXT_FORMAT)], text)
        };
        axum::Router::new().route("/metrics", axum::routing::get(page)).into()
    }
}

fn register<M: Collector + Clone + 'static>(
    registry: &Registry,
    metric: prometheus::Result<M>,
) -> M {
    let metric = metric.expect(VALID);
    registry.register(Box::new(metric.clone())).expect(VALID);
    metric
}
