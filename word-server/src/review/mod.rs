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
use self::search::Search;
pub use self::search::{Solved, Stopped};
pub use self::table::Table;

const MAX_EXAMPLES: usize = 10;

/// One guess of a review. `review.proto` defines the figures.
#[derive(Debug, PartialEq)]
pub struct Turn {
    pub word: Word,
    pub words_before: usize,
    pub words_after: usize,
    pub examples: Vec<Word>,
    pub could_win: bool,
    /// `None` if the lists are too long to search.
    pub judgement: Option<Judgement>,
}

#[derive(Debug, PartialEq)]
pub struct Judgement {
    pub best_word: Word,
    pub best_expected: f64,
    pub cost: f64,
    pub luck: f64,
}

/// Keeps what has been solved. Each search depends on nothing but its question, so what is kept
/// changes only the time that a review takes.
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

/// The counts and the examples alone. `answers` are in alphabetical order.
pub fn count(answers: &[Word], rows: &[Row]) -> Vec<Turn> {
    let mut fitting = answers.to_vec();
    let turn = |row: &Row| {
        let (words_before, could_win) = (fitting.len(), fitting.contains(&row.word));
        fitting.retain(|&answer| Row::mark(row.word, answer) == *row);
        let examples = fitting.iter().copied().take(MAX_EXAMPLES).collect();
        Turn {
            word: row.word,
            words_before,
            words_after: fitting.len(),
            examples,
            could_win,
            judgement: None,
        }
    };
    rows.iter().map(turn).collect()
}

impl Solver<'_> {
    /// The game's answer must be among the table's.
    pub fn review(&self, rows: &[Row], hard_mode: bool) -> Result<Vec<Turn>, Stopped> {
        let mut turns = count(self.table.answers(), rows);
        let name = format!("{} {}", self.table.name(), if hard_mode { "hard" } else { "normal" });
        let mut position = Position {
            fitting: self.table.every_answer(),
            allowed: Allowed::at_start(hard_mode),
            rows: 0,
            name,
        };
        // For each turn: the position's value, the played word's, and the word to recommend.
        let mut values = Vec::new();
        for (&row, turn) in rows.iter().zip(&turns) {
            let played = self.solve(&position, row.word.as_str(), |search| {
                search.played(row.word, &position.fitting, position.allowed)
            })?;
            let best = self.best(&position, false)?;
            let advice =
                if position.rows + 1 == MAX_GUESSES { self.best(&position, true)? } else { best };
            let may_stand = turn.could_win || position.rows + 1 < MAX_GUESSES;
            let best_word =
                if may_stand && played.total <= advice.total { row.word } else { advice.word };
            values.push((
                position.mean(best.total.min(played.total)),
                position.mean(played.total),
                best_word,
            ));
            position = position.after(row, self.table);
        }
        let is_won = rows.last().is_some_and(|row| row.is_correct());
        let mut next_value =
            if is_won { 0.0 } else { position.mean(self.best(&position, false)?.total) };
        for (turn, (value, played, best_word)) in turns.iter_mut().zip(values).rev() {
            let (cost, luck) = (played - value, played - 1.0 - next_value);
            turn.judgement = Some(Judgement { best_word, best_expected: value, cost, luck });
            next_value = value;
        }
        Ok(turns)
    }

    fn best(&self, position: &Position, must_win: bool) -> Result<Solved, Stopped> {
        let question = if must_win { "best that can win" } else { "best" };
        self.solve(position, question, |search| {
            search.best_guess(&position.fitting, position.allowed, must_win)
        })
    }

    fn solve(
        &self,
        position: &Position,
        question: &str,
        work: impl FnOnce(&mut Search<'_>) -> Result<Solved, Stopped>,
    ) -> Result<Solved, Stopped> {
        let question = format!("{}: {question}", position.name);
        if let Some(solved) = self.memory.recall(&question) {
            return Ok(solved);
        }
        let solved = work(&mut Search::new(self.table, self.should_stop))?;
        self.memory.remember(question, solved, position.rows == 0);
        Ok(solved)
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
