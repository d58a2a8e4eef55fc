//! The printed reports. Scripts read them, so they are English, and their form does not change.

mod challenges;
mod devices;
mod format;
mod games;
mod keyboard;
mod leaderboard;
mod link;
mod qr;
mod review;
mod stats;

pub use self::challenges::{challenge, challenge_url, challenges, introduction, new_challenge};
pub use self::devices::devices;
pub use self::format::{Format, count, padded};
pub use self::games::{csv, history, mark_name, share};
pub use self::keyboard::{capital, key_rows};
pub use self::leaderboard::{leaderboard, winners};
pub use self::link::{link, link_url};
pub use self::qr::{qr_code, qr_modules};
pub use self::review::review;
pub use self::stats::{day_sentences, day_table, distribution, record, stats};
