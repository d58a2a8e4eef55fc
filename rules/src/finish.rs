//! How a game ends, and what it scores.

use crate::{MAX_GUESSES, Row};

/// The result of a finished game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    /// The word was found.
    Won(Guesses),
    /// Six guesses missed it.
    Lost,
}

/// A number of guesses, from one to six.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Guesses(u8);

/// What a ranked win in so many guesses scores: six for one, down to one for six.
pub fn points_for(guesses: usize) -> u32 {
    (MAX_GUESSES + 1).saturating_sub(guesses).try_into().unwrap_or(0)
}

impl Finish {
    /// The result that these rows show, or `None` if the game goes on.
    pub fn of(rows: &[Row]) -> Option<Self> {
        if rows.last()?.is_correct() {
            Guesses::new(rows.len().try_into().ok()?).map(Self::Won)
        } else {
            (rows.len() == MAX_GUESSES).then_some(Self::Lost)
        }
    }

    /// What it scores, if it is ranked.
    pub fn points(self) -> u32 {
        self.won_in().map_or(0, |guesses| points_for(guesses.into()))
    }

    /// The guesses that a win took.
    pub fn won_in(self) -> Option<u8> {
        match self {
            Self::Won(guesses) => Some(guesses.get()),
            Self::Lost => None,
        }
    }
}

impl Guesses {
    /// `None` outside one to six.
    pub fn new(count: u8) -> Option<Self> {
        (1..=MAX_GUESSES).contains(&count.into()).then_some(Self(count))
    }

    /// The number itself.
    pub fn get(self) -> u8 {
        self.0
    }
}
