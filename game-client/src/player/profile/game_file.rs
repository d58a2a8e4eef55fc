//! A finished game, as it is stored. A file may have only `won` and `guesses`.

use std::num::NonZeroU32;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use wordle_platform::printable;
use wordle_rules::{Finish, Guesses, Mark, Row, Terms, Word};

use crate::player::board::{Board, Kind};
use crate::player::challenges::Challenge;
use crate::player::language::Language;

const SIGNS: [(Mark, char); 3] = [(Mark::Absent, 'x'), (Mark::Present, '?'), (Mark::Correct, '*')];

#[derive(Serialize, Deserialize)]
pub(super) struct GameFile {
    won: bool,
    guesses: usize,
    board: Option<StoredBoard>,
}

#[derive(Serialize, Deserialize)]
struct StoredBoard {
    date: Option<NaiveDate>,
    practice: Option<NonZeroU32>,
    /// Its id, its setter, and whether its word is in the dictionary.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    challenge: Option<(String, String, bool)>,
    counts: bool,
    #[serde(default)]
    kind: Kind,
    hard_mode: bool,
    /// Such as `photo ?x*x?`.
    rows: Vec<String>,
    token: String,
    answer: Option<String>,
    definition: String,
    #[serde(default)]
    spelling: String,
    #[serde(default)]
    language: String,
}

impl GameFile {
    pub(super) fn of(board: &Board) -> Self {
        let row = |row: &Row| {
            format!(
                "{} {}",
                row.word,
                String::from_iter(row.marks.map(|mark| SIGNS[mark as usize].1))
            )
        };
        let stored = StoredBoard {
            date: board.date(),
            practice: if let Terms::Sequence { number, .. } = board.terms {
                Some(number)
            } else {
                None
            },
            challenge: board
                .challenge
                .as_ref()
                .map(|it| (it.id.to_string(), it.setter.clone(), it.in_dictionary)),
            counts: board.terms.counts_on().is_some(),
            kind: board.kind,
            hard_mode: board.hard_mode,
            rows: board.rows.iter().map(row).collect(),
            token: board.token.clone(),
            answer: board.answer.map(|answer| answer.to_string()),
            definition: board.definition.clone(),
            spelling: board.spelling.clone(),
            language: board.language.code.clone(),
        };
        Self {
            won: matches!(board.finish(), Some(Finish::Won(_))),
            guesses: board.rows.len(),
            board: Some(stored),
        }
    }

    /// `None` if it is damaged.
    pub(super) fn checked(self) -> Option<(Finish, Option<Board>)> {
        let finish = if self.won {
            Finish::Won(Guesses::new(self.guesses.try_into().ok()?)?)
        } else {
            Finish::Lost
        };
        match self.board {
            Some(stored) => Some((
                finish,
                Some(stored.checked().filter(|board| board.finish() == Some(finish))?),
            )),
            None => Some((finish, None)),
        }
    }
}

impl StoredBoard {
    fn checked(self) -> Option<Board> {
        let row = |text: &String| {
            let (word, signs) = text.split_once(' ')?;
            let marks = signs
                .chars()
                .map(|sign| SIGNS.iter().find(|known| known.1 == sign).map(|known| known.0));
            Some(Row {
                word: Word::from_tiles(word)?,
                marks: marks.collect::<Option<Vec<_>>>()?.try_into().ok()?,
            })
        };
        let challenge = match self.challenge {
            Some((id, setter, in_dictionary)) => Some(Box::new(Challenge {
                id: id.parse().ok()?,
                setter: printable(&setter),
                hint: String::new(),
                in_dictionary,
                language: printable(&self.language),
            })),
            None => None,
        };
        Some(Board {
            terms: match (&challenge, self.practice) {
                (Some(challenge), _) => Terms::Challenge(challenge.id),
                (None, Some(number)) => Terms::Sequence { number, any_letters: false },
                (None, None) => Terms::Day { date: self.date?, counts: self.counts },
            },
            challenge,
            kind: self.kind,
            hard_mode: self.hard_mode,
            is_hosts_word: false,
            rows: self.rows.iter().map(row).collect::<Option<_>>()?,
            token: self.token,
            answer: self.answer.and_then(|answer| Word::from_tiles(&answer)),
            definition: printable(&self.definition),
            spelling: printable(&self.spelling),
            language: Language::named(&self.language),
        })
    }
}
