//! The terminal's words: reports, the grid, and what a notice or an error says. All of it is pure
//! functions of what the player's core gives.

mod format;
mod games;
mod keyboard;
pub mod leaderboard;
mod link;
mod messages;
mod qr;
pub mod review;
mod stats;

pub use self::format::{Format, count};
pub use self::games::{history, mark_name, note, score, share, verdict};
pub use self::keyboard::{capital, key_rows};
pub use self::link::{link, link_url};
pub use self::messages::Audience;
pub use self::qr::{qr_code, qr_modules};
pub use self::stats::{day_sentences, day_table, distribution, stats};
