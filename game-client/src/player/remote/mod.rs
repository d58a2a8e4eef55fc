//! The game server, as the client sees it. Its messages are checked here, and go no further.

mod connection;
mod game;
mod guesses;
mod queries;
mod status;

pub use self::connection::{Connection, Group, PlayStream};
pub use self::guesses::WaitingGuesses;
pub use self::queries::Caller;
