//! What the server counts about itself, and the page that shows it to Prometheus.

use std::sync::Arc;

use axum::http::header::CONTENT_TYPE;
use prometheus::core::Collector;
use prometheus::{
    Histogram, HistogramOpts, IntCounter, IntCounterVec, IntGauge, Opts, Registry, TEXT_FORMAT,
    TextEncoder,
};
use tonic::service::Routes;
use wordle_rules::{Finish, MalformedWord, Rejection};

use crate::grpc::Health;
use crate::play::Backends;

const BUCKETS: [f64; 14] =
    [0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5];
const REASONS: [&str; 4] = ["wrong_length", "not_letters", "not_a_word", "hard_mode"];
const VALID: &str = "the names are valid and distinct";

pub struct Metrics {
    registry: Registry,
    won_games: IntCounter,
    lost_games: IntCounter,
    pub abandoned_games: IntCounter,
    guesses: IntCounter,
    rejections: [IntCounter; REASONS.len()],
    pub word_server_errors: IntCounter,
    pub store_errors: IntCounter,
    pub open_games: IntGauge,
    players: IntGauge,
    serving: IntGauge,
    pub guess_seconds: Histogram,
    pub commit_seconds: Histogram,
}

impl Metrics {
    pub fn new() -> Self {
        let registry = Registry::new();
        let counter = |name, help| register(&registry, IntCounter::new(name, help));
        let gauge = |name, help| register(&registry, IntGauge::new(name, help));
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
            won_games: games.with_label_values(&["won"]),
            lost_games: games.with_label_values(&["lost"]),
            abandoned_games: games.with_label_values(&["abandoned"]),
            guesses: counter("wordle_guesses_total", "Guesses accepted."),
            rejections: REASONS.map(|reason| rejections.with_label_values(&[reason])),
            word_server_errors: counter(
                "wordle_word_server_errors_total",
                "Calls that no word server answered.",
            ),
            store_errors: counter(
                "wordle_store_errors_total",
                "Failed reads and writes of the statistics.",
            ),
            open_games: gauge("wordle_open_games", "Play streams open now."),
            players: gauge("wordle_players", "Players who have a name."),
            serving: gauge("wordle_serving", "1 if a game could be played now, and else 0."),
            guess_seconds: seconds("wordle_guess_duration_seconds", "Time to answer a guess."),
            commit_seconds: seconds(
                "wordle_commit_duration_seconds",
                "Time to store a batch of results.",
            ),
            registry,
        }
    }

    /// An accepted guess, and the finish that it led to, if any.
    pub fn count_guess(&self, finish: Option<Finish>) {
        self.guesses.inc();
        match finish {
            Some(Finish::Won(_)) => self.won_games.inc(),
            Some(Finish::Lost) => self.lost_games.inc(),
            None => {}
        }
    }

    pub fn count_rejection(&self, rejection: Rejection) {
        let [wrong_length, not_letters, not_a_word, hard_mode] = &self.rejections;
        match rejection {
            Rejection::Malformed(MalformedWord::WrongLength) => wrong_length.inc(),
            Rejection::Malformed(MalformedWord::NotLetters) => not_letters.inc(),
            Rejection::NotAWord => not_a_word.inc(),
            Rejection::HardMode(_) => hard_mode.inc(),
            Rejection::GameOver => {}
        }
    }
}

pub fn routes(backends: Arc<Backends>, health: Health) -> Routes {
    let page = move || async move {
        let Backends { players, metrics, .. } = &*backends;
        // Other servers add players too, so they are counted when somebody looks.
        let (count, is_serving) = tokio::join!(players.count(), health.check());
        metrics.serving.set(is_serving.into());
        if let Ok(count) = count {
            metrics.players.set(count);
        }
        let text = TextEncoder::new().encode_to_string(&metrics.registry.gather()).expect(VALID);
        ([(CONTENT_TYPE, TEXT_FORMAT)], text)
    };
    axum::Router::new().route("/metrics", axum::routing::get(page)).into()
}

fn register<M: Collector + Clone + 'static>(
    registry: &Registry,
    metric: prometheus::Result<M>,
) -> M {
    let metric = metric.expect(VALID);
    registry.register(Box::new(metric.clone())).expect(VALID);
    metric
}
