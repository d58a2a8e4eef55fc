//! `game-client announce`: yesterday's results, posted to a chat.

mod post;
mod posted;
mod run;
mod webhook;

pub use self::run::run;
