//! Figures about many games: a day's, as the server counts them, and one player's.

use chrono::NaiveDate;
use serde::Serialize;
use wordle_proto::parse_date;
use wordle_proto::v1::GetStatsResponse;
use wordle_rules::{AsOf, Finish, ImportedRecord, MAX_GUESSES, Record, RecordKeeper, percent};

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
    /// Of `played`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub imported_games: Option<u32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub streak_is_imported: bool,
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
    pub(super) fn of(record: Record, imported: Option<ImportedRecord>) -> Self {
        Self {
            played: record.played,
            won: record.won,
            current_streak: record.streak,
            longest_streak: record.longest_streak,
            guess_distribution: Distribution(record.guess_distribution),
            imported_games: imported.map(|it| it.figures().played),
            streak_is_imported: record.streak_is_imported,
        }
    }

    /// Of games that follow one another, as if on days in a row.
    pub fn of_run(games: impl Iterator<Item = Finish>) -> Self {
        let first = NaiveDate::default();
        let as_of = AsOf { today: first, latest: NaiveDate::MAX };
        Self::of(RecordKeeper::default().record(first.iter_days().zip(games), as_of), None)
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
}
