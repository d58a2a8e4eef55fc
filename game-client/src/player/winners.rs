//! Who won the weeks and months that are over, or leads one that somebody can still change.

use chrono::NaiveDate;
use serde::Serialize;
use wordle_proto::{parse_date, v1};

use super::error::Result;
use super::handle::Player;
use super::leaderboard::{Leaderboard, Period, disarmed};
use super::opening::Choice;
use super::overview::Parts;

/// The field names are those of `winners --json`.
#[derive(Debug, Clone, Serialize)]
pub struct Crown {
    #[serde(skip)]
    pub period: Period,
    pub first_date: NaiveDate,
    pub last_date: NaiveDate,
    /// Ties share it.
    pub names: Vec<String>,
    pub points: u32,
    /// Until it is, the names are only the leaders'.
    #[serde(skip)]
    pub is_final: bool,
    #[serde(skip)]
    pub can_still_finish: Vec<String>,
}

impl Crown {
    /// The weeks, and the months, that a page looks back over.
    pub const SHOWN: u32 = 12;
    /// The most that a server tells.
    pub const MOST: u32 = 120;

    /// `None` if nobody scored.
    pub fn of(board: &Leaderboard) -> Option<Self> {
        let leaders = board.standings.iter().filter(|standing| standing.leads());
        Some(Self {
            period: board.period,
            first_date: board.first_date,
            last_date: board.last_date,
            points: leaders.clone().next()?.points,
            names: leaders.map(|standing| standing.name.clone()).collect(),
            is_final: board.is_final,
            can_still_finish: board.can_still_finish.clone(),
        })
    }

    /// `None` if it breaks the contract.
    pub(super) fn checked(crown: &v1::Crown, period: Period) -> Option<Self> {
        Some(Self {
            period,
            first_date: parse_date(&crown.first_date).ok()?,
            last_date: parse_date(&crown.last_date).ok()?,
            names: disarmed(&crown.names),
            points: crown.points,
            is_final: crown.is_final,
            can_still_finish: disarmed(&crown.can_still_finish),
        })
    }
}

impl Player {
    /// Of the last `periods` weeks or months, newest first.
    pub async fn winners(&self, period: Period, periods: u32) -> Result<Vec<Crown>> {
        self.day().await?;
        let (weeks, months) = if period == Period::Week { (periods, 0) } else { (0, periods) };
        let seen = self.overview(Parts { weeks, months, ..Parts::default() }).await?;
        Ok(if period == Period::Week { seen.weeks } else { seen.months })
    }

    /// Of the week and the month that this day was the last of.
    pub async fn crowns_ending_on(&self, date: NaiveDate) -> Result<Vec<Crown>> {
        let mut crowns = Vec::new();
        for period in [Period::Week, Period::Month] {
            if date.succ_opt().and_then(|next| period.before(next)) == Some(date) {
                crowns.extend(Crown::of(&self.leaderboard(period, Choice::Date(date)).await?));
            }
        }
        Ok(crowns)
    }
}
