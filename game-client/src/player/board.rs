//! What the server has said about a game, checked once so that the interfaces can draw it as it is.

use std::num::NonZeroU32;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use wordle_platform::printable;
use wordle_proto::parse_date;
use wordle_proto::v1::PlayResponse;
use wordle_proto::v1::rejection::Reason;
use wordle_rules::{
    Finish, IgnoredHint, Letters, MAX_GUESSES, MalformedWord, Puzzle, Rejection, Row, Terms, Word,
};

use super::challenges::Challenge;
use super::language::Language;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    pub terms: Terms,
    pub kind: Kind,
    pub hard_mode: bool,
    /// The host chose the word, and it is not in the dictionary.
    pub is_hosts_word: bool,
    /// `Some` if the terms are a challenge's.
    pub challenge: Option<Box<Challenge>>,
    pub rows: Vec<Row>,
    pub token: String,
    /// Known once the game is over.
    pub answer: Option<Word>,
    pub definition: String,
    /// The answer with its accents, if it has any.
    pub spelling: String,
    /// A finished game from a file or a list has only its code, and an old one not even that.
    pub language: Language,
}

/// What a game is to its player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Only its token has it: a practice game, or one without a name.
    #[default]
    Loose,
    /// A named player's one game of its day or challenge, which the server keeps.
    Own,
    /// Any other game of a day that a named player has begun.
    Replay,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    /// With the server's sentence for the player, and its reason if that is known here.
    Rejected(String, Option<Rejection>),
    /// Another device has played on. The guess was not made, and the board has caught up.
    MovedOn,
}

impl Board {
    /// The board after `response`, which follows `before`. `None` if it breaks the contract.
    pub(super) fn after(before: Option<&Self>, response: &PlayResponse) -> Option<Self> {
        let before = before.filter(|_| !has_moved_on(response));
        let language = match before {
            Some(board) => board.language.clone(),
            None => Language::checked(response.language.as_ref())?,
        };
        let mut rows = before.map(|board| board.rows.clone()).unwrap_or_default();
        for row in response.earlier_rows.iter().chain(&response.row) {
            rows.push(row.checked()?);
        }
        if rows.len() > MAX_GUESSES || response.game_over != Finish::of(&rows).is_some() {
            return None;
        }
        let challenge = match &response.challenge {
            Some(told) => Some(Box::new(Challenge::checked(told)?)),
            None => None,
        };
        let terms = match (&challenge, NonZeroU32::new(response.sequence)) {
            (Some(challenge), _) => Terms::Challenge(challenge.id),
            (None, None) => {
                Terms::Day { date: parse_date(&response.date).ok()?, counts: !response.late }
            }
            (None, Some(number)) => Terms::Sequence {
                number,
                any_letters: before.is_some_and(|board| board.terms.takes_any_letters()),
            },
        };
        Some(Self {
            terms,
            kind: if response.own_game || response.ranked {
                Kind::Own
            } else {
                before.map(|it| it.kind).unwrap_or_default()
            },
            hard_mode: response.hard_mode,
            is_hosts_word: response.chosen_by_host,
            challenge,
            rows,
            token: response.resume_token.clone(),
            answer: if response.game_over {
                Some(Word::from_tiles(&response.answer)?)
            } else {
                None
            },
            definition: printable(&response.definition),
            spelling: printable(&response.spelling),
            language,
        })
    }

    pub fn finish(&self) -> Option<Finish> {
        Finish::of(&self.rows)
    }

    /// The answer as it is written.
    pub fn written(&self) -> Option<String> {
        let answer = self.answer?;
        Some(if self.spelling.is_empty() { answer.to_string() } else { self.spelling.clone() })
    }

    pub fn letters(&self) -> Letters {
        Letters::within(&self.language.alphabet, &self.rows)
    }

    pub fn is_under_way(&self) -> bool {
        !self.rows.is_empty() && self.finish().is_none()
    }

    /// A game of a day that was over when it began, unless it is a replay.
    pub fn is_late(&self) -> bool {
        self.kind != Kind::Replay && matches!(self.terms, Terms::Day { counts: false, .. })
    }

    /// `None` unless it is a day's word.
    pub fn date(&self) -> Option<NaiveDate> {
        match self.terms {
            Terms::Day { date, .. } => Some(date),
            Terms::Sequence { .. } | Terms::Challenge(_) => None,
        }
    }

    /// Such as `2026-03-28` or `practice 7`.
    pub fn name(&self) -> String {
        name_of(self.terms.puzzle())
    }
}

/// The board after a guess, and what became of that guess. `None` as for [`Board::after`].
pub(super) fn outcome_of(
    before: Option<&Board>,
    response: &PlayResponse,
    guess: &str,
) -> Option<(Board, Verdict)> {
    let board = Board::after(before, response)?;
    let verdict = verdict_of(response, &board, guess);
    Some((board, verdict))
}

fn verdict_of(response: &PlayResponse, board: &Board, guess: &str) -> Verdict {
    let Some(rejection) = &response.rejection else { return Verdict::Accepted };
    let hint = || IgnoredHint::of(*board.rows.last()?, board.language.alphabet.word(guess).ok()?);
    let reason = match rejection.reason() {
        Reason::MovedOn => return Verdict::MovedOn,
        Reason::WrongLength => Some(MalformedWord::WrongLength.into()),
        Reason::NotLetters => Some(MalformedWord::NotLetters.into()),
        Reason::NotAWord => Some(Rejection::NotAWord),
        Reason::HardMode => hint().map(Rejection::HardMode),
        Reason::Unspecified => None,
    };
    Verdict::Rejected(printable(&rejection.message), reason)
}

fn has_moved_on(response: &PlayResponse) -> bool {
    response.rejection.as_ref().is_some_and(|rejection| rejection.reason() == Reason::MovedOn)
}

/// As a saved game's file has it.
pub fn name_of(puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::Today => "today".into(),
        Puzzle::Date(date) => date.to_string(),
        Puzzle::Sequence(number) => format!("practice {number}"),
        Puzzle::Challenge(id) => format!("challenge {id}"),
    }
}

pub fn puzzle_named(name: &str) -> Option<Puzzle> {
    match name.split_once(' ') {
        Some(("practice", number)) => number.parse().ok().map(Puzzle::Sequence),
        Some(("challenge", id)) => id.parse().ok().map(Puzzle::Challenge),
        _ => parse_date(name).ok().map(Puzzle::Date),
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
        kind: Kind::Loose,
        hard_mode: false,
        is_hosts_word: false,
        challenge: None,
        token: guesses.into(),
        answer: Finish::of(&rows).map(|_| answer),
        definition: "a piece of cutlery".into(),
        spelling: String::new(),
        language: Language::default(),
        rows,
    }
}
