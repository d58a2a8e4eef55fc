//! The game server, as the client sees it.

mod board;
mod connection;
mod day;
mod error;
mod game;
mod queries;
#[cfg(test)]
mod tests;

pub use self::board::Board;
#[cfg(test)]
pub use self::board::example;
pub use self::connection::{Connection, Credentials};
pub use self::day::{ServerDay, wall_clock};
pub use self::error::{ErrorKind, RemoteError};
pub use self::game::{RemoteGame, Verdict};
