//! One player's folder: preferences, saved games and history. No fault in it stops a game.

mod folder;
mod game_file;
mod keys;
mod preferences;
mod record;
mod servers;
mod unfinished;

pub use self::folder::Profile;
pub use self::keys::Membership;
pub use self::preferences::{Keyboard, Preferences, Setting, Switches};
pub use self::record::Record;
pub use self::unfinished::{GameLock, Unfinished};
