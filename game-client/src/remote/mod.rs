//! The game server, as the client sees it.

pub mod board;
pub mod connection;
pub mod game;
