//! All that a page shows, in one call: it names the parts that it wants.

use chrono::NaiveDate;
use wordle_rules::ChallengeId;

use super::challenges::ChallengeStatus;
use super::devices::Device;
use super::error::Result;
use super::handle::Player;
use super::history::History;
use super::hosting::Hosting;
use super::leaderboard::{Leaderboard, Period};
use super::reactions::BoardReactions;
use super::winners::Crown;

#[derive(Clone, Copy, Default)]
pub struct Parts {
    /// The day that the leaderboard and the record are about. `None` is today.
    pub date: Option<NaiveDate>,
    pub leaderboard: Option<Period>,
    /// The winners of so many past weeks, and months.
    pub weeks: u32,
    pub months: u32,
    /// No leaderboard and no winners, unless the player has finished that day.
    pub rank_once_finished: bool,
    pub record: Option<Days>,
    pub reactions: bool,
    pub challenges: Option<Challenges>,
    pub devices: bool,
    /// Without so many of the newest members.
    pub hosting: Option<u32>,
}

/// Those whose games come with a record. Its figures are always of all time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Days {
    Month,
    /// Those that can be under way beside the day itself.
    Near,
}

#[derive(Clone, Copy)]
pub enum Challenges {
    /// The week's, without their boards.
    Open,
    One(ChallengeId),
}

/// A part that was not asked for is empty.
#[derive(Default)]
pub struct Overview {
    pub leaderboard: Option<Leaderboard>,
    /// These four are newest first.
    pub weeks: Vec<Crown>,
    pub months: Vec<Crown>,
    pub reactions: Vec<BoardReactions>,
    pub challenges: Vec<ChallengeStatus>,
    pub history: Option<History>,
    pub devices: Vec<Device>,
    pub hosting: Option<Hosting>,
}

impl Parts {
    /// A leaderboard, with what is told beside it.
    pub fn ranking(period: Period, date: Option<NaiveDate>) -> Self {
        let reactions = period == Period::Day;
        Self { date, leaderboard: Some(period), weeks: 1, reactions, ..Self::default() }
    }

    pub fn challenges(which: Challenges) -> Self {
        Self { challenges: Some(which), ..Self::default() }
    }

    pub fn record(days: Days, date: Option<NaiveDate>) -> Self {
        Self { date, record: Some(days), ..Self::default() }
    }
}

impl Player {
    /// It is a check-in too.
    pub async fn overview(&self, parts: Parts) -> Result<Overview> {
        let finished = match parts.leaderboard {
            Some(Period::Day) => {
                self.storage.finished_tokens(self.installation(), parts.date).await
            }
            _ => Vec::new(),
        };
        let (day, caller, mut overview, record) =
            self.connection().overview(parts, finished).await?;
        let latest = day.as_of().latest;
        self.checked_in(day, caller);
        if let Some(record) = record {
            overview.history = Some(self.history_here().await?.with_servers(record, latest));
        }
        Ok(overview)
    }
}
