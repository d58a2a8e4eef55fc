//! What the commands print: text, sentences or JSON. Each is a pure function.

mod games;
pub mod leaderboard;
pub mod review;
mod stats;

pub use self::games::{history, score, share, verdict};
pub use self::stats::{day_sentences, day_table, stats};

fn json(document: &impl serde::Serialize) -> String {
    serde_json::to_string_pretty(document).expect("it is plain values")
}
