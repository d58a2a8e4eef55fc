use std::fmt::{self, Display};
use std::io::{self, Write};

use wordle_platform::Failure;

/// News beside the game, which each interface tells in its own way.
#[derive(Debug, Clone)]
pub enum Notice {
    Reconnecting,
    Reconnected,
    NothingToResume,
    Saved,
    /// Something failed that the game can do without.
    Warning(Failure),
}

pub type Notify<'a> = &'a dyn Fn(Notice);

/// On stderr, so that stdout holds the game's screen and nothing else.
#[expect(clippy::needless_pass_by_value, reason = "it is a `Notify`")]
pub fn print(notice: Notice) {
    let _ = writeln!(io::stderr(), "{notice}");
}

impl Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Reconnecting => f.write_str("Connection lost; reconnecting..."),
            Self::Reconnected => f.write_str("Reconnected."),
            Self::NothingToResume => f.write_str("No game to resume; starting today's."),
            Self::Saved => f.write_str("Your game is saved: continue it with --resume."),
            Self::Warning(failure) => write!(f, "warning: {failure}"),
        }
    }
}
