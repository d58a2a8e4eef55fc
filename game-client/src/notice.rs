//! News beside the game, which each interface tells in its own way.

use std::fmt::{self, Display};
use std::sync::Arc;

use wordle_platform::Failure;

#[derive(Debug, Clone)]
pub enum Notice {
    Reconnecting,
    Reconnected,
    NothingToResume,
    Saved,
    GameWaiting,
    StaysAnonymous,
    Forgotten,
    NotJoinedEverywhere,
    /// Something failed that the game can do without.
    Warning(Failure),
}

pub type Notify = Arc<dyn Fn(Notice) + Send + Sync>;

impl Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Reconnecting => "Connection lost; reconnecting...",
            Self::Reconnected => "Reconnected.",
            Self::NothingToResume => "No game to resume; starting today's.",
            Self::Saved => "Your game is saved: continue it with --resume.",
            Self::GameWaiting => {
                "You have an unfinished game of today's word: --resume continues it."
            }
            Self::StaysAnonymous => "This game began before you joined, so it stays anonymous.",
            Self::Forgotten => {
                "This server has forgotten your name, so you play anonymously until you join again."
            }
            Self::NotJoinedEverywhere => {
                "You have not joined at all of these addresses, so you play anonymously."
            }
            Self::Warning(failure) => return write!(f, "warning: {failure}"),
        })
    }
}
