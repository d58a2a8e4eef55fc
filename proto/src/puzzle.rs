use std::num::NonZeroU32;

use chrono::NaiveDate;
use tonic::Status;

use crate::parse_date;
use crate::v1::{GetWordRequest, Start, get_word_request, start};

/// Which word is asked for: the checked form of the `puzzle` in `GetWordRequest` and `Start`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Puzzle {
    /// The word of whatever day it is at the word server.
    Today,
    /// The word of this day.
    Date(NaiveDate),
    /// The nth answer in file order.
    Sequence(NonZeroU32),
}

impl Puzzle {
    fn date(text: &str) -> Result<Self, Status> {
        Ok(Self::Date(parse_date(text)?))
    }

    fn sequence(number: u32) -> Result<Self, Status> {
        let number = NonZeroU32::new(number);
        number.map(Self::Sequence).ok_or_else(|| Status::invalid_argument("sequence counts from 1"))
    }
}

impl TryFrom<GetWordRequest> for Puzzle {
    type Error = Status;

    fn try_from(request: GetWordRequest) -> Result<Self, Status> {
        match request.puzzle {
            None => Ok(Self::Today),
            Some(get_word_request::Puzzle::Date(date)) => Self::date(&date),
            Some(get_word_request::Puzzle::Sequence(number)) => Self::sequence(number),
        }
    }
}

impl TryFrom<&Start> for Puzzle {
    type Error = Status;

    fn try_from(request: &Start) -> Result<Self, Status> {
        match &request.puzzle {
            None => Ok(Self::Today),
            Some(start::Puzzle::Date(date)) => Self::date(date),
            Some(start::Puzzle::Sequence(number)) => Self::sequence(*number),
        }
    }
}

impl From<Puzzle> for GetWordRequest {
    fn from(puzzle: Puzzle) -> Self {
        let puzzle = match puzzle {
            Puzzle::Today => None,
            Puzzle::Date(date) => Some(get_word_request::Puzzle::Date(date.to_string())),
            Puzzle::Sequence(number) => Some(get_word_request::Puzzle::Sequence(number.get())),
        };
        Self { puzzle }
    }
}

impl From<Puzzle> for Start {
    fn from(puzzle: Puzzle) -> Self {
        let puzzle = match puzzle {
            Puzzle::Today => None,
            Puzzle::Date(date) => Some(start::Puzzle::Date(date.to_string())),
            Puzzle::Sequence(number) => Some(start::Puzzle::Sequence(number.get())),
        };
        Self { puzzle, ..Self::default() }
    }
}
