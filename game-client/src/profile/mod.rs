//! What is kept of one player.

pub mod record;
pub mod unfinished;
