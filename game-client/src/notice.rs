//! News beside the game, which each interface tells in its own way.

use std::fmt::{self, Display};
use std::sync::Arc;

use wordle_platform::{Failure, RareWarning};

static CONCEALED: RareWarning = RareWarning::new();

#[derive(Debug, Clone)]
pub enum Notice {
    Reconnecting,
    Reconnected,
    NothingToResume,
    Saved,
    SavedForVisitor,
    Guest,
    GameWaiting,
    StaysAnonymous,
    Forgotten,
    NotJoinedEverywhere,
    /// Something failed that the game can do without.
    Warning(Failure),
}

pub type Notify = Arc<dyn Fn(Notice) + Send + Sync>;

/// Who reads the messages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// The person who started this process.
    Owner,
    /// Someone over SSH, who must learn no path or address of the host.
    Visitor,
}

impl Audience {
    /// A visitor is told only the summary, and the rest goes to the host's log.
    pub fn reveal(self, failure: Failure, summary: &str) -> Failure {
        if self == Self::Owner {
            return failure;
        }
        CONCEALED.log(failure);
        Failure::new(summary, "Try again later, or tell the host.")
    }

    pub fn saved(self) -> Notice {
        if self == Self::Owner { Notice::Saved } else { Notice::SavedForVisitor }
    }
}

impl Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Reconnecting => "Connection lost; reconnecting...",
            Self::Reconnected => "Reconnected.",
            Self::NothingToResume => "No game to resume; starting today's.",
            Self::Saved => "Your game is saved: continue it with --resume.",
            Self::SavedForVisitor => "Your game is saved for your next visit.",
            Self::Guest => "You are a guest. With a key from ssh-keygen you could keep a streak.",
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
