//! A finished game, held against the best play that the solver finds. Pure: the same lists and game
//! give the same review on any machine.
//!
//! The search counts in totals: the guesses needed for every answer that still fits, added up. A
//! total divided by the number of those answers is the mean that a review shows.

mod allowed;
mod ranking;
mod search;
mod table;
#[cfg(test)]
mod tests;

use std::fmt::Write;

use wordle_rules::{MAX_GUESSES, Row, Word};

use self::allowed::Allowed;
use self::search::{Advice, Search};
pub use self::search::{Solved, Stopped};
pub use self::table::Table;

const MAX_WORDS_LEFT: usize = 500;

/// One guess of a review. `review.proto` defines the figures.
#[derive(Debug, PartialEq)]
pub struct Turn {
    pub word: Word,
    pub words_before: usize,
    pub words_after: usize,
    pub words_left: Vec<Word>,
    pub could_win: bool,
    /// `None` if the lists are too long to search.
    pub rating: Option<Rating>,
}

#[derive(Debug, PartialEq)]
pub struct Rating {
    pub best_word: Word,
    pub best_expected: f64,
    pub cost: f64,
    pub luck: f64,
    pub familiar_word: Word,
    pub familiar_cost: f64,
}

/// Keeps what has been solved. Short of its limit of work, a search depends on nothing but its
/// question, so what is kept changes only the time that a review takes.
pub trait Memory {
    fn recall(&self, question: &str) -> Option<Solved>;
    /// `is_opening` marks the dearest questions, which are about the empty board.
    fn remember(&self, question: String, solved: Solved, is_opening: bool);
}

pub struct Solver<'a> {
    pub table: &'a Table,
    pub memory: &'a dyn Memory,
    pub should_stop: &'a dyn Fn() -> bool,
}

/// A board, as the search sees it.
struct Position {
    fitting: Vec<u16>,
    allowed: Allowed,
    rows: usize,
    name: String,
}

/// The counts and the words left alone. `answers` are in alphabetical order.
pub fn count(answers: &[Word], rows: &[Row]) -> Vec<Turn> {
    let mut fitting = answers.to_vec();
    let turn = |row: &Row| {
        let (words_before, could_win) = (fitting.len(), fitting.contains(&row.word));
        fitting.retain(|&answer| Row::mark(row.word, answer) == *row);

        Turn {
            word: row.word,
            words_before,
            words_after: fitting.len(),
            words_left: fitting.iter().copied().take(MAX_WORDS_LEFT).collect(),
            could_win,
            rating: None,
        }
    };
    rows.iter().map(turn).collect()
}

/// 100, halved for each whole guess that the choices cost. `None` without a search.
pub fn skill(turns: &[Turn]) -> Option<u32> {
    let cost: f64 = turns.iter().map(|turn| Some(turn.rating.as_ref()?.cost)).sum::<Option<_>>()?;
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "0 to 100")]
    Some((100.0 * (-cost).exp2()).round() as u32)
}

impl Solver<'_> {
    /// The game's answer must be among the table's. Of an unfinished game, it also solves the
    /// position that the next guess will meet.
    pub fn review(&self, rows: &[Row], hard_mode: bool) -> Result<Vec<Turn>, Stopped> {
        let mut turns = count(self.table.answers(), rows);
        let name = format!("{} {}", self.table.name(), if hard_mode { "hard" } else { "normal" });
        let mut position = Position {
            fitting: self.table.every_answer(),
            allowed: Allowed::at_start(hard_mode),
            rows: 0,
            name,
        };
        // One search serves every row: a poor guess leaves what the row before has just solved.
        let search = &mut Search::new(self.table, self.should_stop);
        let mut rated = Vec::new();
        for (&row, turn) in rows.iter().zip(&turns) {
            rated.push(self.rate(search, &position, row.word, turn.could_win)?);
            position = position.after(row, self.table);
        }
        let is_won = rows.last().is_some_and(|row| row.is_correct());
        let mut next_value = if is_won {
            0.0
        } else {
            position.mean(self.advice(search, &position, false)?.best.total)
        };
        for (turn, mut rating) in turns.iter_mut().zip(rated).rev() {
            rating.luck = rating.best_expected + rating.cost - 1.0 - next_value;
            next_value = rating.best_expected;
            turn.rating = Some(rating);
        }
        Ok(turns)
    }

    /// All but its luck, which needs the next row.
    fn rate(
        &self,
        search: &mut Search<'_>,
        position: &Position,
        word: Word,
        could_win: bool,
    ) -> Result<Rating, Stopped> {
        let played = self.played(search, position, word)?;
        let is_last = position.rows + 1 == MAX_GUESSES;
        let free = self.advice(search, position, false)?;
        let advice = if is_last { self.advice(search, position, true)? } else { free };
        let or_played = |advised: Solved| {
            if (could_win || !is_last) && played.total <= advised.total { played } else { advised }
        };
        let (least, familiar) = (free.best.total.min(played.total), or_played(advice.familiar));
        let cost = |solved: Solved| position.mean(solved.total.max(least)) - position.mean(least);
        Ok(Rating {
            best_word: or_played(advice.best).word,
            best_expected: position.mean(least),
            cost: cost(played),
            luck: 0.0,
            familiar_word: familiar.word,
            familiar_cost: cost(familiar),
        })
    }

    fn played(
        &self,
        search: &mut Search<'_>,
        position: &Position,
        word: Word,
    ) -> Result<Solved, Stopped> {
        let question = format!("{}: {word}", position.name);
        if let Some(solved) = self.memory.recall(&question) {
            return Ok(solved);
        }
        let solved = search.played(word, &position.fitting, position.allowed)?;
        self.memory.remember(question, solved, position.rows == 0);
        Ok(solved)
    }

    fn advice(
        &self,
        search: &mut Search<'_>,
        position: &Position,
        must_win: bool,
    ) -> Result<Advice, Stopped> {
        let condition = if must_win { " that can win" } else { "" };
        let questions =
            ["best", "familiar"].map(|kind| format!("{}: {kind}{condition}", position.name));
        if let [Some(best), Some(familiar)] = questions.each_ref().map(|it| self.memory.recall(it))
        {
            return Ok(Advice { best, familiar });
        }
        let advice = search.advice(&position.fitting, position.allowed, must_win)?;
        for (question, solved) in questions.into_iter().zip([advice.best, advice.familiar]) {
            self.memory.remember(question, solved, position.rows == 0);
        }
        Ok(advice)
    }
}

impl Position {
    fn after(mut self, row: Row, table: &Table) -> Self {
        self.fitting.retain(|&answer| Row::mark(row.word, table.word(answer)) == row);
        let _ = write!(self.name, " {}{}", row.word, table::code(row));
        Self { allowed: self.allowed.after(row), rows: self.rows + 1, ..self }
    }

    fn mean(&self, total: u32) -> f64 {
        f64::from(total) / f64::from(search::size(&self.fitting))
    }
}
