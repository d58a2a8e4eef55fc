//! A record that a player brings along from elsewhere, and which figures can be true.

use chrono::NaiveDate;

use crate::{MAX_GUESSES, percent};

/// The most games that can be brought along: over 27 years of them.
pub const MAX_IMPORTED_GAMES: u32 = 10_000;

/// What another game's statistics screen shows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Figures {
    /// Games played.
    pub played: u32,
    /// The share of them that was won.
    pub win_percent: u32,
    /// The current streak.
    pub streak: u32,
    /// The longest streak.
    pub longest_streak: u32,
    /// The wins in one guess, in two, and so on.
    pub guess_distribution: Option<[u32; MAX_GUESSES]>,
}

/// Why figures cannot be true.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ImpossibleRecord {
    /// `played` is 0, or above [`MAX_IMPORTED_GAMES`].
    #[error("the games played must be from 1 to {MAX_IMPORTED_GAMES}")]
    Played,
    /// No number of wins gives `win_percent`, as with 101, or 50 of three games.
    #[error("no number of wins gives that percentage of the games played")]
    WinPercent,
    /// The six counts do not add up to the wins.
    #[error("the six counts do not add up to that percentage of the games played")]
    Distribution,
    /// `streak` is above `longest_streak`.
    #[error("the streak is longer than the longest streak")]
    StreakAboveLongest,
    /// `longest_streak` is above the wins.
    #[error("the longest streak is longer than the number of wins")]
    LongestAboveWins,
    /// There are wins but no longest streak, or too few wins for two different streaks.
    #[error("the streak and the longest streak do not fit the number of wins")]
    Streaks,
}

/// Figures that can be true, and the day that they run to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ImportedRecord {
    figures: Figures,
    won: u32,
    /// The player's date when they first entered it.
    pub entered_on: NaiveDate,
    /// The figures include that day's game. Otherwise they are as of the day before.
    pub includes_that_day: bool,
}

impl Figures {
    /// The number of wins that fits the figures best.
    pub fn wins(&self) -> Result<u32, ImpossibleRecord> {
        let Self { played, win_percent, streak, longest_streak, guess_distribution } = *self;
        if !(1..=MAX_IMPORTED_GAMES).contains(&played) {
            return Err(ImpossibleRecord::Played);
        }
        // Some screens round their percentage, and others cut it off.
        let fits = |&won: &u32| [percent(won, played), 100 * won / played].contains(&win_percent);
        let mut wins: Vec<u32> = (0..=played).filter(fits).collect();
        if wins.is_empty() {
            return Err(ImpossibleRecord::WinPercent);
        }
        if let Some(counts) = guess_distribution {
            let sum = counts.into_iter().fold(0, u32::saturating_add);
            wins = vec![wins.contains(&sum).then_some(sum).ok_or(ImpossibleRecord::Distribution)?];
        }
        if streak > longest_streak {
            return Err(ImpossibleRecord::StreakAboveLongest);
        }
        wins.retain(|&won| won >= longest_streak);
        if wins.is_empty() {
            return Err(ImpossibleRecord::LongestAboveWins);
        }
        // Any win is a streak of one, and a streak below the longest shares no win with it. Losses
        // set no limit, since a missed day ends a streak too.
        let in_streaks = longest_streak + if streak < longest_streak { streak } else { 0 };
        wins.retain(|&won| won >= in_streaks && (won == 0 || longest_streak > 0));
        let nearest = wins.into_iter().min_by_key(|won| (100 * won).abs_diff(win_percent * played));
        nearest.ok_or(ImpossibleRecord::Streaks)
    }
}

impl ImportedRecord {
    /// Checks the figures.
    pub fn new(
        figures: Figures,
        entered_on: NaiveDate,
        includes_that_day: bool,
    ) -> Result<Self, ImpossibleRecord> {
        Ok(Self { figures, won: figures.wins()?, entered_on, includes_that_day })
    }

    /// As they were entered.
    pub fn figures(&self) -> Figures {
        self.figures
    }

    /// See [`Figures::wins`].
    pub fn won(&self) -> u32 {
        self.won
    }

    /// The last day that the figures cover. After it, the streak goes by the games here.
    pub fn last_date(&self) -> NaiveDate {
        self.entered_on.pred_opt().filter(|_| !self.includes_that_day).unwrap_or(self.entered_on)
    }
}

#[cfg(test)]
mod tests {
    use super::ImpossibleRecord::{
        Distribution, LongestAboveWins, Played, StreakAboveLongest, Streaks, WinPercent,
    };
    use super::*;

    #[test]
    fn figures_give_their_wins_or_the_reason_that_they_cannot() {
        for ([played, win_percent, streak, longest_streak], guess_distribution, expected) in [
            ([700, 98, 612, 612], None, Ok(686)),
            ([700, 98, 0, 689], None, Ok(689)),
            ([3, 67, 1, 1], None, Ok(2)),
            ([3, 66, 1, 1], None, Ok(2)),
            ([1, 0, 0, 0], None, Ok(0)),
            ([700, 98, 1, 1], Some([0, 84, 200, 200, 100, 100]), Ok(684)),
            ([0, 0, 0, 0], None, Err(Played)),
            ([u32::MAX, 100, 0, 0], None, Err(Played)),
            ([3, 50, 1, 1], None, Err(WinPercent)),
            ([700, u32::MAX, 1, 1], None, Err(WinPercent)),
            ([10, 90, 1, 1], Some([0, 0, 8, 0, 0, 0]), Err(Distribution)),
            ([10, 90, 1, 1], Some([u32::MAX, 10, 0, 0, 0, 0]), Err(Distribution)),
            ([10, 90, 3, 2], None, Err(StreakAboveLongest)),
            ([10, 90, 1, 10], None, Err(LongestAboveWins)),
            ([10, 90, 0, 0], None, Err(Streaks)),
            ([10, 90, 5, 8], None, Err(Streaks)),
            ([10, 90, 2, 8], None, Err(Streaks)),
            ([10, 90, 1, 8], None, Ok(9)),
            ([100, 99, 1, 1], None, Ok(99)),
            ([700, 98, 89, 600], None, Ok(689)),
        ] {
            let figures =
                Figures { played, win_percent, streak, longest_streak, guess_distribution };
            assert_eq!(figures.wins(), expected, "{figures:?}");
        }
    }
}
