//! What a player can put on a board. There is no free text, so there is nothing to moderate.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

/// One of six. Each is one character, and two columns wide in every terminal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Emoji(char);

/// The text is none of the six.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a reaction is one of {}", String::from_iter(Emoji::ALL.map(Emoji::as_char)))]
pub struct UnknownEmoji;

impl Emoji {
    /// In the order that they are shown.
    pub const ALL: [Self; 6] =
        [Self('👏'), Self('🎉'), Self('😮'), Self('😂'), Self('😢'), Self('🍀')];

    /// The character itself.
    pub fn as_char(self) -> char {
        self.0
    }
}

impl FromStr for Emoji {
    type Err = UnknownEmoji;

    fn from_str(text: &str) -> Result<Self, UnknownEmoji> {
        text.parse().ok().map(Self).filter(|it| Self::ALL.contains(it)).ok_or(UnknownEmoji)
    }
}

impl Display for Emoji {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.0)
    }
}
