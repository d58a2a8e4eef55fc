//! The resume token: a whole game in the player's hands, so that no server has to keep it.
//!
//! Unpadded URL-safe base64 of these bytes, with numbers big-endian:
//!
//! | bytes | what |
//! |---|---|
//! | 1 | version |
//! | 16 | game id |
//! | 1 | kind: 0 a day, 1 a day that counts, 2 a sequence word, 3 the same with any letters |
//! | 1 | hard mode: 0 or 1 |
//! | 4 | the day, counted from 0001-01-01 as 1; or the sequence number |
//! | 6 a row | five letters, and their marks as a number in base 3, first mark lowest |
//! | 4 | CRC-32 of all the above |

use std::num::NonZeroU32;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use chrono::{Datelike, NaiveDate};

use crate::stats::GameId;
use wordle_rules::{Row, Terms};

const VERSION: u8 = 1;

/// What a token claims. Anyone can make one, so its rows mean nothing until they are replayed.
#[derive(Debug, PartialEq, Eq)]
pub struct ResumeToken {
    pub id: GameId,
    pub terms: Terms,
    pub hard_mode: bool,
    pub rows: Vec<Row>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TokenError {
    #[error("the resume token is damaged")]
    Damaged,
    #[error("the resume token has format version {0}, from a newer release")]
    Newer(u8),
}

impl ResumeToken {
    pub fn encode(&self) -> String {
        let (kind, puzzle) = match self.terms {
            Terms::Day { date, counts } => {
                (u8::from(counts), date.num_days_from_ce().to_be_bytes())
            }
            Terms::Sequence { number, any_letters } => {
                (2 + u8::from(any_letters), number.get().to_be_bytes())
            }
        };
        let mut bytes = Vec::with_capacity(64);
        bytes.push(VERSION);
        bytes.extend(self.id.0);
        bytes.extend([kind, self.hard_mode.into()]);
        bytes.extend(puzzle);
        for row in &self.rows {
            bytes.extend(row.to_bytes());
        }
        seal(bytes)
    }

    pub fn decode(text: &str) -> Result<Self, TokenError> {
        let bytes = URL_SAFE_NO_PAD.decode(text).map_err(|_| TokenError::Damaged)?;
        let (body, checksum) = bytes.split_last_chunk().ok_or(TokenError::Damaged)?;
        match body {
            _ if crc32fast::hash(body) != u32::from_be_bytes(*checksum) => Err(TokenError::Damaged),
            [VERSION, fields @ ..] => Self::from_fields(fields).ok_or(TokenError::Damaged),
            [version, ..] if *version > VERSION => Err(TokenError::Newer(*version)),
            _ => Err(TokenError::Damaged),
        }
    }

    fn from_fields(bytes: &[u8]) -> Option<Self> {
        let (&id, bytes) = bytes.split_first_chunk()?;
        let (&[kind, hard_mode], bytes) = bytes.split_first_chunk()?;
        let (&puzzle, bytes) = bytes.split_first_chunk()?;
        if hard_mode > 1 {
            return None;
        }
        let terms = match kind {
            0 | 1 => Terms::Day {
                date: NaiveDate::from_num_days_from_ce_opt(i32::from_be_bytes(puzzle))
                    .filter(|date| (1..=9999).contains(&date.year()))?,
                counts: kind == 1,
            },
            2 | 3 => Terms::Sequence {
                number: NonZeroU32::new(u32::from_be_bytes(puzzle))?,
                any_letters: kind == 3,
            },
            _ => return None,
        };
        let rows = Row::all_from_bytes(bytes)?;
        Some(Self { id: GameId(id), terms, hard_mode: hard_mode == 1, rows })
    }
}

fn seal(mut bytes: Vec<u8>) -> String {
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    URL_SAFE_NO_PAD.encode(bytes)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;
    use proptest::test_runner::RngSeed;

    use super::*;

    prop_compose! {
        fn tokens()(
            id in any::<[u8; 16]>(),
            (daily, flag, hard_mode) in any::<(bool, bool, bool)>(),
            number in 1..3_000_000_u32,
            guesses in prop::collection::vec("[n-s]{5}", 0..=6),
        ) -> ResumeToken {
            let date = NaiveDate::from_num_days_from_ce_opt(number.cast_signed()).unwrap();
            let sequence = Terms::Sequence { number: number.try_into().unwrap(), any_letters: flag };
            let terms = if daily { Terms::Day { date, counts: flag } } else { sequence };
            let rows = guesses.iter().map(|guess| Row::mark(guess.parse().unwrap(), "spoon".parse().unwrap())).collect();
            ResumeToken { id: GameId(id), terms, hard_mode, rows }
        }
    }

    #[test]
    fn a_newer_version_is_named() {
        assert_eq!(ResumeToken::decode(&seal(vec![2, 0, 0])), Err(TokenError::Newer(2)));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_token_reads_back_and_no_prefix_of_it_does(token in tokens()) {
            let text = token.encode();
            prop_assert_eq!(ResumeToken::decode(&text), Ok(token));
            for length in 0..text.len() {
                prop_assert_eq!(ResumeToken::decode(&text[..length]), Err(TokenError::Damaged));
            }
        }

        #[test]
        fn a_changed_character_is_noticed(token in tokens(), at: Index, other in "[A-Za-z0-9_é-]") {
            let mut text = token.encode();
            let at = at.index(text.len());
            prop_assume!(text[at..=at] != other);
            text.replace_range(at..=at, &other);
            prop_assert_eq!(ResumeToken::decode(&text), Err(TokenError::Damaged));
        }

        #[test]
        fn a_forgery_is_refused_or_well_formed(token in tokens(), at: Index, byte: u8) {
            let mut bytes = URL_SAFE_NO_PAD.decode(token.encode()).unwrap();
            bytes.truncate(bytes.len() - 4);
            *at.get_mut(&mut bytes) = byte;
            if let Ok(forged) = ResumeToken::decode(&seal(bytes)) {
                prop_assert_eq!(ResumeToken::decode(&forged.encode()), Ok(forged));
            }
        }
    }
}
