//! Who won the weeks and months that are over.

use chrono::NaiveDate;
use serde::Serialize;

use super::error::Result;
use super::handle::Player;
use super::leaderboard::{Leaderboard, Period};
use super::opening::Choice;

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
}

impl Crown {
    /// The weeks, and the months, that a page looks back over.
    pub const SHOWN: usize = 12;

    /// `None` if nobody scored.
    pub fn of(board: &Leaderboard) -> Option<Self> {
        let winners = board.standings.iter().filter(|standing| standing.has_won());
        Some(Self {
            period: board.period,
            first_date: board.first_date,
            last_date: board.last_date,
            points: winners.clone().next()?.points,
            names: winners.map(|standing| standing.name.clone()).collect(),
        })
    }
}

impl Player {
    /// Of the last `periods` weeks or months, newest first.
    pub async fn winners(&self, period: Period, periods: usize) -> Result<Vec<Crown>> {
        let first_ever = self.leaderboard(Period::All, Choice::Today).await?.first_date;
        let (mut board, mut crowns) = (self.leaderboard(period, Choice::Today).await?, Vec::new());
        for _ in 0..periods {
            let Some(earlier) = period.before(board.first_date).filter(|&date| date >= first_ever)
            else {
                break;
            };
            board = self.leaderboard(period, Choice::Date(earlier)).await?;
            crowns.extend(Crown::of(&board));
        }
        Ok(crowns)
    }

    /// Of the week and the month that this day was the last of.
    pub async fn crowns_ending_on(&self, date: NaiveDate) -> Result<Vec<Crown>> {
        let mut crowns = Vec::new();
        for period in [Period::Week, Period::Month] {
            let board = self.leaderboard(period, Choice::Date(date)).await?;
            crowns.extend(Crown::of(&board).filter(|crown| crown.last_date == date));
        }
        Ok(crowns)
    }
}
