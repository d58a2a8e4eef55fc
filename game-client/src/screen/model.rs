//! All that a page may look at.

use std::time::SystemTime;

use chrono::NaiveDate;
use wordle_rules::{Mark, Word};

use super::answers::{Answer, Answers, Query};
use super::theme::Theme;
use super::typing::Typing;
use crate::player::{Crown, Period, Snapshot, Switches};
use crate::terminal::Colours;

pub struct Model {
    pub state: Snapshot,
    pub switches: Switches,
    pub colours: Colours,
    pub typing: Typing,
    /// Marks of the last row that are still to be turned over.
    pub hidden_marks: usize,
    pub answers: Answers,
    /// When the frame is drawn.
    pub now: SystemTime,
}

impl Model {
    pub fn new(state: Snapshot, switches: Switches, colours: Colours) -> Self {
        let (typing, answers) = Default::default();
        Self {
            state,
            switches,
            colours,
            typing,
            hidden_marks: 0,
            answers,
            now: SystemTime::UNIX_EPOCH,
        }
    }

    /// The game has ended, and its last row has been turned over.
    pub fn is_over(&self) -> bool {
        self.state.board.finish().is_some() && self.hidden_marks == 0
    }

    /// The board's day, or today for a practice word.
    pub fn date(&self) -> NaiveDate {
        self.state.board.date().unwrap_or(self.state.day.today)
    }

    /// Every letter on the board in reading order, with its mark once that is turned over.
    pub fn tiles(&self) -> impl Iterator<Item = (char, Option<Mark>)> {
        let rows = &self.state.board.rows;
        let shown = rows.len() * Word::LENGTH - self.hidden_marks;
        let tiles = rows.iter().flat_map(|row| row.tiles());
        tiles.enumerate().map(move |(at, (letter, mark))| (letter, (at < shown).then_some(mark)))
    }

    pub fn last_week(&self) -> Query {
        Query::Leaderboard(Period::Week, self.state.day.today - chrono::TimeDelta::weeks(1))
    }

    /// Once a page has asked for [`Self::last_week`].
    pub fn last_weeks_winners(&self) -> Option<String> {
        let Answer::Leaderboard(board) = self.answers.get(&self.last_week())? else { return None };
        Some(format!("Last week: {}", crate::text::leaderboard::holders(&Crown::of(board)?)))
    }

    pub fn theme(&self) -> Theme {
        Theme::new(self.colours, self.switches)
    }
}
