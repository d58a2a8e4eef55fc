//! Which word a game is about, and whether it counts.

use std::num::NonZeroU32;

use chrono::NaiveDate;

use crate::{ChallengeId, Word};

/// Which word a game is to be of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Puzzle {
    /// The word of whatever day it is for the player.
    Today,
    /// The word of this day.
    Date(NaiveDate),
    /// The nth answer in file order.
    Sequence(NonZeroU32),
    /// A word that a player has set.
    Challenge(ChallengeId),
}

/// What the word server is asked for. It knows no challenges, only their words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum WordSource {
    /// The word of whatever day it is for the player.
    Today,
    /// The word of this day.
    Date(NaiveDate),
    /// The nth answer in file order.
    Sequence(NonZeroU32),
    /// These letters, whether or not they are a word.
    Given(Word),
}

/// What was settled when a game started. A game that takes any letters cannot count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Terms {
    /// A day's word.
    Day {
        /// The day that the word belongs to.
        date: NaiveDate,
        /// Whether the game belongs in that day's statistics.
        counts: bool,
    },
    /// A practice word.
    Sequence {
        /// Its place among the answers.
        number: NonZeroU32,
        /// Whether any five letters are a guess, word or not.
        any_letters: bool,
    },
    /// A word that a player has set. It counts nowhere.
    Challenge(ChallengeId),
}

impl Terms {
    /// A game counts if its word is today's when it starts, asked for by date or not.
    pub fn at_start(puzzle: Puzzle, any_letters: bool, today: NaiveDate) -> Self {
        match puzzle {
            Puzzle::Today => Self::Day { date: today, counts: true },
            Puzzle::Date(date) => Self::Day { date, counts: date == today },
            Puzzle::Sequence(number) => Self::Sequence { number, any_letters },
            Puzzle::Challenge(id) => Self::Challenge(id),
        }
    }

    /// For a game whose day is closed, and which so counts nowhere.
    #[must_use]
    pub fn closed(self) -> Self {
        match self {
            Self::Day { date, .. } => Self::Day { date, counts: false },
            uncounted => uncounted,
        }
    }

    /// What to ask for, to get this game's word again.
    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::Day { date, .. } => Puzzle::Date(date),
            Self::Sequence { number, .. } => Puzzle::Sequence(number),
            Self::Challenge(id) => Puzzle::Challenge(id),
        }
    }

    /// The day whose statistics the game belongs in.
    pub fn counts_on(self) -> Option<NaiveDate> {
        match self {
            Self::Day { date, counts: true } => Some(date),
            _ => None,
        }
    }

    /// Whether the dictionary has no say.
    pub fn takes_any_letters(self) -> bool {
        matches!(self, Self::Sequence { any_letters: true, .. })
    }
}
