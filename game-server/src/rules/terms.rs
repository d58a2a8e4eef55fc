use std::num::NonZeroU32;

use chrono::NaiveDate;
use wordle_proto::Puzzle;

/// Which word a game is about, and what follows from that. A game that takes any letters cannot
/// count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Terms {
    Day { date: NaiveDate, counts: bool },
    Sequence { number: NonZeroU32, any_letters: bool },
}

impl Terms {
    /// A game counts if its word is today's when it starts, asked for by date or not.
    pub fn at_start(puzzle: Puzzle, any_letters: bool, today: NaiveDate) -> Self {
        match puzzle {
            Puzzle::Today => Self::Day { date: today, counts: true },
            Puzzle::Date(date) => Self::Day { date, counts: date == today },
            Puzzle::Sequence(number) => Self::Sequence { number, any_letters },
        }
    }

    /// A game resumed after the next day has ended counts nowhere: those days are closed.
    pub fn at_resume(self, today: NaiveDate) -> Self {
        match self {
            Self::Day { date, .. } if (today - date).num_days() > 1 => {
                Self::Day { date, counts: false }
            }
            terms => terms,
        }
    }

    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::Day { date, .. } => Puzzle::Date(date),
            Self::Sequence { number, .. } => Puzzle::Sequence(number),
        }
    }

    pub fn counts_on(self) -> Option<NaiveDate> {
        match self {
            Self::Day { date, counts: true } => Some(date),
            _ => None,
        }
    }

    pub fn takes_any_letters(self) -> bool {
        matches!(self, Self::Sequence { any_letters: true, .. })
    }
}
