//! Conversions between the contract's messages and the rules' types.

use std::num::NonZeroU32;

use tonic::Status;
use wordle_rules::{ChallengeId, MalformedWord, Mark, Puzzle, Rejection, Row, Word, WordSource};

use crate::parse_date;
use crate::v1::rejection::Reason;
use crate::v1::{self, ErrorReason, GetWordRequest, Start, get_word_request, start};

fn sequence(number: u32) -> Result<NonZeroU32, Status> {
    NonZeroU32::new(number).ok_or_else(|| ErrorReason::BadRequest.status("sequence counts from 1"))
}

/// An id from a request.
pub fn parse_challenge_id(text: &str) -> Result<ChallengeId, Status> {
    text.parse::<ChallengeId>().map_err(|error| ErrorReason::BadRequest.status(error.to_string()))
}

impl TryFrom<&GetWordRequest> for WordSource {
    type Error = Status;

    fn try_from(request: &GetWordRequest) -> Result<Self, Status> {
        match &request.puzzle {
            None => Ok(Self::Today),
            Some(get_word_request::Puzzle::Date(date)) => Ok(Self::Date(parse_date(date)?)),
            Some(get_word_request::Puzzle::Sequence(number)) => {
                sequence(*number).map(Self::Sequence)
            }
            Some(get_word_request::Puzzle::Word(text)) => Word::from_tiles(text)
                .map(Self::Given)
                .ok_or_else(|| ErrorReason::BadRequest.status("word is not five letters")),
        }
    }
}

impl TryFrom<&Start> for Puzzle {
    type Error = Status;

    fn try_from(request: &Start) -> Result<Self, Status> {
        match &request.puzzle {
            None => Ok(Self::Today),
            Some(start::Puzzle::Date(date)) => Ok(Self::Date(parse_date(date)?)),
            Some(start::Puzzle::Sequence(number)) => sequence(*number).map(Self::Sequence),
            Some(start::Puzzle::Challenge(id)) => parse_challenge_id(id).map(Self::Challenge),
        }
    }
}

impl From<WordSource> for GetWordRequest {
    fn from(source: WordSource) -> Self {
        let puzzle = match source {
            WordSource::Today => None,
            WordSource::Date(date) => Some(get_word_request::Puzzle::Date(date.to_string())),
            WordSource::Sequence(number) => Some(get_word_request::Puzzle::Sequence(number.get())),
            WordSource::Given(word) => Some(get_word_request::Puzzle::Word(word.to_string())),
        };
        Self { puzzle, ..Self::default() }
    }
}

impl From<Puzzle> for Start {
    fn from(puzzle: Puzzle) -> Self {
        let puzzle = match puzzle {
            Puzzle::Today => None,
            Puzzle::Date(date) => Some(start::Puzzle::Date(date.to_string())),
            Puzzle::Sequence(number) => Some(start::Puzzle::Sequence(number.get())),
            Puzzle::Challenge(id) => Some(start::Puzzle::Challenge(id.to_string())),
        };
        Self { puzzle, ..Self::default() }
    }
}

impl From<Row> for v1::Row {
    fn from(row: Row) -> Self {
        let marks = row.marks.map(|mark| match mark {
            Mark::Absent => v1::Mark::Absent.into(),
            Mark::Present => v1::Mark::Present.into(),
            Mark::Correct => v1::Mark::Correct.into(),
        });
        Self { word: row.word.as_str().into(), marks: marks.into() }
    }
}

impl v1::Row {
    /// `None` unless it has a word and five marks.
    pub fn checked(&self) -> Option<Row> {
        Some(Row { word: Word::from_tiles(&self.word)?, marks: self.checked_marks()? })
    }

    /// `None` unless it has five marks.
    pub fn checked_marks(&self) -> Option<[Mark; 5]> {
        let numbers: [i32; 5] = self.marks[..].try_into().ok()?;
        let mut marks = [Mark::Absent; 5];
        for (mark, number) in marks.iter_mut().zip(numbers) {
            *mark = match number.try_into().ok()? {
                v1::Mark::Unspecified => return None,
                v1::Mark::Absent => Mark::Absent,
                v1::Mark::Present => Mark::Present,
                v1::Mark::Correct => Mark::Correct,
            };
        }
        Some(marks)
    }
}

impl From<Rejection> for v1::Rejection {
    fn from(rejection: Rejection) -> Self {
        let reason = match rejection {
            Rejection::Malformed(MalformedWord::WrongLength) => Reason::WrongLength,
            Rejection::Malformed(MalformedWord::NotLetters) => Reason::NotLetters,
            Rejection::NotAWord => Reason::NotAWord,
            Rejection::HardMode(_) => Reason::HardMode,
            Rejection::GameOver => Reason::Unspecified,
        };
        Self { reason: reason.into(), message: rejection.to_string() }
    }
}
