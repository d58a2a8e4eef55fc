//! Dates, as the contract writes them.

use chrono::{Datelike, NaiveDate};

/// Text that is not a day between 0001-01-01 and 9999-12-31.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a date must be a real day, written as YYYY-MM-DD")]
pub struct MalformedDate;

impl From<MalformedDate> for tonic::Status {
    fn from(error: MalformedDate) -> Self {
        crate::v1::ErrorReason::BadRequest.status(error.to_string())
    }
}

/// Reads `YYYY-MM-DD` and nothing looser, so that a day has one spelling and one file name.
pub fn parse_date(text: &str) -> Result<NaiveDate, MalformedDate> {
    let in_place = |(at, byte): (usize, u8)| {
        if at == 4 || at == 7 { byte == b'-' } else { byte.is_ascii_digit() }
    };
    if text.len() != "YYYY-MM-DD".len() || !text.bytes().enumerate().all(in_place) {
        return Err(MalformedDate);
    }
    text.parse().ok().filter(|date: &NaiveDate| date.year() >= 1).ok_or(MalformedDate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_has_one_spelling() {
        for text in ["0001-01-01", "2024-02-29", "9999-12-31"] {
            assert_eq!(parse_date(text).unwrap().to_string(), text);
        }
        for text in ["", "2026-3-28", "2026-02-29", "0000-01-01", "+026-03-28", "../../../x"] {
            assert_eq!(parse_date(text), Err(MalformedDate), "{text}");
        }
    }
}
