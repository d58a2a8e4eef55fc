//! The player's own record: a file for each day, written once.
//!
//! So the first finish of a day stands without a lock, nothing is ever overwritten, and damage
//! costs one day.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use wordle_platform::{Failure, Unusable, create_once, files_in, read_versioned_json};
use wordle_proto::{MAX_GUESSES, parse_date};

use crate::notice::{Notice, Notify};
use crate::remote::board::Score;
use crate::statistics::OwnStats;

const VERSION: u64 = 1;

pub struct Record {
    folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct DayFile {
    version: u64,
    won: bool,
    guesses: usize,
}

impl Record {
    pub fn in_state_dir(state_dir: &Path) -> Self {
        Self { folder: state_dir.join("client/record") }
    }

    pub fn add(&self, date: NaiveDate, score: Score) -> Result<(), Failure> {
        let path = self.folder.join(format!("{date}.json"));
        let (won, guesses) = match score {
            Score::WonIn(guesses) => (true, guesses),
            Score::Lost => (false, MAX_GUESSES),
        };
        let write = || -> io::Result<()> {
            let json = serde_json::to_string(&DayFile { version: VERSION, won, guesses })?;
            create_once(&path, format!("{json}\n").as_bytes())
        };
        write().map_err(|error| {
            Failure::new(
                format!(
                    "cannot add this game to your record in {}: {error}",
                    self.folder.display()
                ),
                "Make that folder writable, or choose another --state-dir.",
            )
        })?;
        read_day(&path).map(drop).map_err(|problem| problem.at(&path))
    }

    /// If the server cannot say what day it is, the latest day in the record stands in.
    pub fn read(&self, today: Option<NaiveDate>, notify: Notify<'_>) -> OwnStats {
        let warn = |problem: Unusable, path: &Path| notify(Notice::Warning(problem.at(path)));
        let files = files_in(&self.folder, "json")
            .map_err(|error| warn(Unusable::Unreadable(error), &self.folder));
        let day = |(name, path): (String, PathBuf)| {
            Some((
                parse_date(&name).ok()?,
                read_day(&path).map_err(|problem| warn(problem, &path)).ok()?,
            ))
        };
        let days: BTreeMap<_, _> = files.unwrap_or_default().into_iter().filter_map(day).collect();
        today
            .or(days.keys().next_back().copied())
            .map(|today| derive(&days, today))
            .unwrap_or_default()
    }
}

fn read_day(path: &Path) -> Result<Score, Unusable> {
    match read_versioned_json(path, VERSION)? {
        Some(DayFile { won: true, guesses: guesses @ 1..=MAX_GUESSES, .. }) => {
            Ok(Score::WonIn(guesses))
        }
        Some(DayFile { won: false, .. }) => Ok(Score::Lost),
        _ => Err(Unusable::Damaged),
    }
}

/// A missed day ends a streak. Today is not missed until it is over.
fn derive(days: &BTreeMap<NaiveDate, Score>, today: NaiveDate) -> OwnStats {
    let mut stats = OwnStats::default();
    let mut previous = NaiveDate::MIN;
    for (&date, &score) in days.range(..=today) {
        if (date - previous).num_days() > 1 {
            stats.current_streak = 0;
        }
        stats.add(score);
        previous = date;
    }
    if (today - previous).num_days() > 1 {
        stats.current_streak = 0;
    }
    stats
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A character a day: `W` won, `L` lost, `.` missed. Today is the one before `|`.
    #[track_caller]
    fn check(history: &str, played_current_longest: [u32; 3]) {
        let dates = || parse_date("2025-12-29").unwrap().iter_days();
        let today = dates().nth(history.find('|').unwrap() - 1).unwrap();
        let days =
            dates().zip(history.chars().filter(|&day| day != '|')).filter(|&(_, day)| day != '.');
        let days =
            days.map(|(date, day)| (date, if day == 'W' { Score::WonIn(3) } else { Score::Lost }));
        let stats = derive(&days.collect(), today);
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
