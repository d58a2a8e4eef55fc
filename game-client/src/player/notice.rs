//! News beside the game, which each interface tells in its own way.

use std::sync::Arc;

use super::error::Error;

#[derive(Debug, Clone)]
pub enum Notice {
    Reconnecting,
    Reconnected,
    NothingToResume,
    Saved,
    Guest,
    /// Today's word has a saved game, which may not be the newest.
    GameWaiting {
        is_newest: bool,
    },
    Replay,
    HostsWord,
    YesterdayUnfinished,
    Forgotten,
    NotJoinedEverywhere,
    KeyExposed,
    /// The history lacks whatever only the server has.
    OnlyThisDevice,
    /// Something failed that the game can do without.
    Warning(Error),
}

pub type Notify = Arc<dyn Fn(Notice) + Send + Sync>;
