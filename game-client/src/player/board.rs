//! What the server has said about a game, checked once so that the interfaces can draw it as it is.

use std::num::NonZeroU32;

use chrono::NaiveDate;
use wordle_platform::printable;
use wordle_proto::parse_date;
use wordle_proto::v1::PlayResponse;
use wordle_rules::{Finish, MAX_GUESSES, Puzzle, Row, Terms, Word};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    pub terms: Terms,
    pub hard_mode: bool,
    pub rows: Vec<Row>,
    pub token: String,
    /// Known once the game is over.
    pub answer: Option<Word>,
    pub definition: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    /// With the server's sentence for the player.
    Rejected(String),
}

impl Board {
    /// The board after `response`, which follows `rows`. `None` if it breaks the contract.
    pub(super) fn after(rows: &[Row], response: &PlayResponse) -> Option<Self> {
        let mut rows = rows.to_vec();
        for row in response.earlier_rows.iter().chain(&response.row) {
            rows.push(row.checked()?);
        }
        if rows.len() > MAX_GUESSES || response.game_over != Finish::of(&rows).is_some() {
            return None;
        }
        let terms = match NonZeroU32::new(response.sequence) {
            None => Terms::Day { date: parse_date(&response.date).ok()?, counts: response.counts },
            Some(number) => Terms::Sequence { number, any_letters: false },
        };
        Some(Self {
            terms,
            hard_mode: response.hard_mode,
            rows,
            token: response.resume_token.clone(),
            answer: if response.game_over { Some(response.answer.parse().ok()?) } else { None },
            definition: printable(&response.definition),
        })
    }

    pub fn finish(&self) -> Option<Finish> {
        Finish::of(&self.rows)
    }

    /// `None` for a practice word.
    pub fn date(&self) -> Option<NaiveDate> {
        match self.terms {
            Terms::Day { date, .. } => Some(date),
            Terms::Sequence { .. } => None,
        }
    }

    /// Such as `2026-03-28` or `practice 7`.
    pub fn name(&self) -> String {
        name_of(self.terms.puzzle())
    }
}

/// As a saved game's file has it.
pub(super) fn name_of(puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::Today => "today".into(),
        Puzzle::Date(date) => date.to_string(),
        Puzzle::Sequence(number) => format!("practice {number}"),
    }
}

/// These guesses at `spoon`, the word of 2026-03-28.
#[cfg(test)]
pub fn example(guesses: &str) -> Board {
    let answer = "spoon".parse().unwrap();
    let rows: Vec<Row> =
        guesses.split_whitespace().map(|word| Row::mark(word.parse().unwrap(), answer)).collect();
    Board {
        terms: Terms::Day { date: parse_date("2026-03-28").unwrap(), counts: true },
        hard_mode: false,
        token: guesses.into(),
        answer: Finish::of(&rows).map(|_| answer),
        definition: "a piece of cutlery".into(),
        rows,
    }
}
