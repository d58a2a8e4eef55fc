//! One handler for each page.

pub mod game;
pub mod history;
pub mod join;
pub mod leaderboard;
mod results;
pub mod review;
pub mod settings;
pub mod winners;
