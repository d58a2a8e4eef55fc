//! Figures about many games: a day's, as the server counts them, and one player's.

use std::fmt::{self, Display};

use chrono::NaiveDate;
use wordle_proto::v1::GetStatsResponse;
use wordle_proto::{MAX_GUESSES, parse_date, percent};

use crate::remote::board::Score;

#[derive(Debug, Clone, Copy)]
pub struct DayStats {
    pub date: NaiveDate,
    pub players: u32,
    pub win_percent: u32,
    pub distribution: Distribution,
}

/// The wins in one guess, in two, and so on. It displays as six lines.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Distribution(pub [u32; MAX_GUESSES]);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct OwnStats {
    pub played: u32,
    pub distribution: Distribution,
    pub current_streak: u32,
    pub longest_streak: u32,
}

impl DayStats {
    /// `None` if the response breaks the contract.
    pub fn checked(response: GetStatsResponse) -> Option<Self> {
        Some(Self {
            date: parse_date(&response.date).ok()?,
            players: response.players,
            win_percent: response.win_percent,
            distribution: Distribution(response.guess_distribution.try_into().ok()?),
        })
    }

    /// The percentage of the other players who did not win or needed more guesses, if there are
    /// others. `counted` says whether this player is among the day's.
    pub fn share_behind(&self, score: Score, counted: bool) -> Option<u32> {
        let others = self.players.saturating_sub(counted.into());
        let level_or_ahead = match score {
            Score::WonIn(guesses) => {
                self.distribution.wins_within(guesses).saturating_sub(counted.into())
            }
            Score::Lost => self.distribution.wins_within(MAX_GUESSES),
        };
        (others > 0).then(|| percent(others.saturating_sub(level_or_ahead), others))
    }
}

impl Distribution {
    fn wins_within(self, guesses: usize) -> u32 {
        self.0.into_iter().take(guesses).fold(0, u32::saturating_add)
    }
}

impl Display for Distribution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> =
            (1..).zip(self.0).map(|(guesses, wins)| format!("{guesses}: {wins}")).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl OwnStats {
    pub fn add(&mut self, score: Score) {
        self.played += 1;
        match score {
            Score::WonIn(guesses) => {
                self.distribution.0[guesses - 1] += 1;
                self.current_streak += 1;
                self.longest_streak = self.longest_streak.max(self.current_streak);
            }
            Score::Lost => self.current_streak = 0,
        }
    }

    pub fn win_percent(&self) -> u32 {
        percent(self.distribution.wins_within(MAX_GUESSES), self.played)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_is_compared_with_the_others_only() {
        let day = |players, wins| DayStats {
            date: NaiveDate::MIN,
            players,
            win_percent: 0,
            distribution: Distribution(wins),
        };
        let busy = day(5, [0, 2, 0, 0, 1, 0]);
        assert_eq!(busy.share_behind(Score::WonIn(2), true), Some(75));
        assert_eq!(busy.share_behind(Score::WonIn(5), true), Some(50));
        assert_eq!(busy.share_behind(Score::Lost, true), Some(25));
        assert_eq!(busy.share_behind(Score::WonIn(2), false), Some(60));
        assert_eq!(day(1, [1, 0, 0, 0, 0, 0]).share_behind(Score::WonIn(1), true), None);
    }
}
