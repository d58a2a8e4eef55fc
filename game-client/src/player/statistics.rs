//! Figures about many games: a day's, as the server counts them, and one player's.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::Serialize;
use wordle_proto::parse_date;
use wordle_proto::v1::GetStatsResponse;
use wordle_rules::{Finish, MAX_GUESSES, percent};

/// The field names are those of `stats --json`.
#[derive(Debug, Clone, Serialize)]
pub struct DayStats {
    pub date: NaiveDate,
    pub players: u32,
    pub winners: u32,
    pub win_percent: u32,
    pub guess_distribution: Distribution,
}

/// The wins in one guess, in two, and so on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Distribution(pub [u32; MAX_GUESSES]);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct OwnStats {
    pub played: u32,
    pub won: u32,
    pub current_streak: u32,
    pub longest_streak: u32,
    pub guess_distribution: Distribution,
}

/// Percentages of the other players.
#[derive(Debug, PartialEq, Eq)]
pub struct Comparison {
    pub beaten: u32,
    pub tied: u32,
}

impl DayStats {
    /// `None` if the response breaks the contract.
    pub(super) fn checked(response: GetStatsResponse) -> Option<Self> {
        Some(Self {
            date: parse_date(&response.date).ok()?,
            players: response.players,
            winners: response.winners,
            win_percent: response.win_percent,
            guess_distribution: Distribution(response.guess_distribution.try_into().ok()?),
        })
    }

    /// `None` if there are no others. `counted` says whether this game is among the day's.
    pub fn compare(&self, finish: Finish, counted: bool) -> Option<Comparison> {
        let wins = self.guess_distribution.0.into_iter();
        let place = finish.won_in().map_or(MAX_GUESSES, |guesses| usize::from(guesses) - 1);
        let ahead = wins.clone().take(place).fold(0, u32::saturating_add);
        let level = wins.clone().nth(place).unwrap_or(self.players.saturating_sub(ahead));
        let (others, level) =
            (self.players.saturating_sub(counted.into()), level.saturating_sub(counted.into()));
        let behind = others.saturating_sub(ahead).saturating_sub(level);
        let beaten = percent(behind, others);
        (others > 0).then(|| Comparison { beaten, tied: percent(level, others).min(100 - beaten) })
    }
}

impl Distribution {
    /// What the longest bar stands for.
    pub fn most(self) -> u32 {
        self.0.into_iter().max().unwrap_or(0).max(1)
    }
}

impl OwnStats {
    /// From results in order of date. A missed day ends a streak; today is not missed until it is
    /// over; and an excused day does nothing to one, however it went.
    pub fn over(
        days: impl Iterator<Item = (NaiveDate, Finish)>,
        today: NaiveDate,
        excused: &BTreeSet<NaiveDate>,
    ) -> Self {
        let is_gap = |from: NaiveDate, to| {
            from.iter_days().skip(1).take_while(|&day| day < to).any(|day| !excused.contains(&day))
        };
        let (mut stats, mut previous) = (Self::default(), NaiveDate::MIN);
        for (date, finish) in days.filter(|&(date, _)| date <= today) {
            if is_gap(previous, date) {
                stats.current_streak = 0;
            }
            let Self { current_streak, longest_streak, .. } = stats;
            stats.add(finish);
            if excused.contains(&date) {
                stats = Self { current_streak, longest_streak, ..stats };
            }
            previous = date;
        }
        if is_gap(previous, today) {
            stats.current_streak = 0;
        }
        stats
    }

    pub fn add(&mut self, finish: Finish) {
        self.played += 1;
        let Some(guesses) = finish.won_in() else {
            self.current_streak = 0;
            return;
        };
        self.guess_distribution.0[usize::from(guesses) - 1] += 1;
        self.won += 1;
        self.current_streak += 1;
        self.longest_streak = self.longest_streak.max(self.current_streak);
    }

    pub fn win_percent(&self) -> u32 {
        percent(self.won, self.played)
    }
}

#[cfg(test)]
mod tests {
    use wordle_rules::Guesses;

    use super::*;

    fn won(guesses: u8) -> Finish {
        Finish::Won(Guesses::new(guesses).unwrap())
    }

    #[test]
    fn a_player_is_compared_with_the_others_only_and_ties_are_counted() {
        let compare = |players, wins: [u32; 6], finish, counted| {
            let response = GetStatsResponse {
                date: "2026-03-28".into(),
                players,
                guess_distribution: wins.into(),
                ..Default::default()
            };
            DayStats::checked(response)
                .unwrap()
                .compare(finish, counted)
                .map(|found| [found.beaten, found.tied])
        };
        let busy = [0, 2, 0, 0, 1, 0];
        assert_eq!(compare(5, busy, won(2), true), Some([75, 25]));
        assert_eq!(compare(5, busy, won(5), true), Some([50, 0]));
        assert_eq!(compare(5, busy, Finish::Lost, true), Some([0, 25]));
        assert_eq!(compare(5, busy, won(2), false), Some([60, 40]));
        assert_eq!(compare(1, [1, 0, 0, 0, 0, 0], won(1), true), None);
    }

    /// A character a day: `W` won, `L` lost, `.` missed. Today is the one before `|`.
    #[track_caller]
    fn check(history: &str, played_current_longest: [u32; 3]) {
        let dates = || parse_date("2025-12-29").unwrap().iter_days();
        let today = dates().nth(history.find('|').unwrap() - 1).unwrap();
        let days =
            dates().zip(history.chars().filter(|&day| day != '|')).filter(|&(_, day)| day != '.');
        let days = days.map(|(date, day)| (date, if day == 'W' { won(3) } else { Finish::Lost }));
        let stats = OwnStats::over(days, today, &BTreeSet::new());
        assert_eq!(
            [stats.played, stats.current_streak, stats.longest_streak],
            played_current_longest
        );
    }

    #[test]
    fn a_streak_is_wins_on_consecutive_dates() {
        check(".|", [0, 0, 0]);
        check("WWWWW|", [5, 5, 5]);
        check("WWLW|", [4, 1, 2]);
        check("WW.W|", [3, 1, 2]);
        check("WWL|", [3, 0, 2]);
    }

    #[test]
    fn today_is_not_missed_until_it_is_over() {
        check("WW.|", [2, 2, 2]);
        check("WW..|", [2, 0, 2]);
    }

    #[test]
    fn dates_after_today_are_ignored() {
        check("W|WW", [1, 1, 1]);
    }
}
