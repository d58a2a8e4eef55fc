//! All that a page may look at.

use std::time::SystemTime;

use chrono::NaiveDate;
use wordle_rules::{Mark, Word};

use super::answers::{Answer, Answers, Query};
use super::theme::Theme;
use super::typing::Typing;
use crate::catalogue::Catalogue;
use crate::player::{Leaderboard, Period, Snapshot, Switches};
use crate::terminal::Colours;
use crate::view::{Ending, Ranking};

pub struct Model {
    pub state: Snapshot,
    pub switches: Switches,
    pub colours: Colours,
    pub words: &'static Catalogue,
    pub typing: Typing,
    /// Marks of the last row that are still to be turned over.
    pub hidden_marks: usize,
    pub answers: Answers,
    /// When the frame is drawn.
    pub now: SystemTime,
}

impl Model {
    pub fn new(
        state: Snapshot,
        switches: Switches,
        colours: Colours,
        words: &'static Catalogue,
    ) -> Self {
        Self {
            state,
            switches,
            colours,
            words,
            typing: Typing::default(),
            hidden_marks: 0,
            answers: Answers::default(),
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

    pub fn ending(&self) -> Option<Ending> {
        Ending::of(&self.state.board, self.switches.high_contrast, self.words)
            .filter(|_| self.is_over())
    }

    pub fn ranking(&self, period: Period, date: NaiveDate) -> Result<Ranking, String> {
        Ok(Ranking::of(self.leaderboard(&Query::Leaderboard(period, date))?, self.words))
    }

    /// Or else why there is none.
    pub fn leaderboard(&self, query: &Query) -> Result<&Leaderboard, String> {
        match self.answers.get(query) {
            Some(Answer::Leaderboard(board)) => Ok(board),
            Some(Answer::Failed(failure)) => Err(failure.clone()),
            _ => Err(self.words.fetching()),
        }
    }

    pub fn theme(&self) -> Theme {
        Theme::new(self.colours, self.switches)
    }
}
