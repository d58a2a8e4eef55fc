//! One handler for each page.

pub mod challenges;
pub mod chores;
pub mod devices;
pub mod game;
pub mod guess;
pub mod history;
pub mod host;
pub mod import;
pub mod join;
pub mod leaderboard;
pub mod players;
pub mod reactions;
pub mod reminder;
mod results;
pub mod review;
pub mod settings;
pub mod winners;
