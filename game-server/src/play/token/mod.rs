//! The resume token: a whole game in the player's hands, so that no server has to keep it.
//!
//! It is unpadded URL-safe base64 of a version byte, a [`Signed`] message, and the CRC-32 of both.
//! The checksum tells a damaged token from another installation's.

mod version_1;

use std::num::NonZeroU32;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use chrono::{Datelike, NaiveDate};
use prost::Message;
use wordle_rules::{ChallengeId, Deadline, LanguageCode, Row, Terms};

use crate::installation::Installation;
use crate::players::{Actor, DeviceId, PlayerId};
use crate::stats::GameId;

const VERSION: u8 = 2;

/// What a token claims. Its rows mean nothing until they are replayed.
#[derive(Debug, PartialEq, Eq)]
pub struct ResumeToken {
    pub id: GameId,
    /// Its `counts` says that the game is on time, also once its day is closed.
    pub terms: Terms,
    /// `None` for the first.
    pub language: Option<LanguageCode>,
    pub deadline: Deadline,
    pub hard_mode: bool,
    pub rows: Vec<Row>,
    pub actor: Option<Actor>,
    /// The store has this game's rows, and goes before the token.
    pub is_own: bool,
}

/// Who vouches for a token.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Signer {
    ThisInstallation,
    Another,
    /// Anyone can make such a token.
    Nobody,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TokenError {
    #[error("the resume token is damaged")]
    Damaged,
    #[error("the resume token has format version {0}, from a newer release")]
    Newer(u8),
}

#[derive(PartialEq, Eq, Message)]
pub struct Signed {
    /// An encoded [`Body`], so that the signature covers fields that this release does not know.
    #[prost(bytes, tag = 1)]
    body: Vec<u8>,
    /// Empty in an unsigned token, which is read but never made.
    #[prost(bytes, tag = 2)]
    signature: Vec<u8>,
}

#[derive(Message)]
#[expect(clippy::struct_excessive_bools, reason = "it is a message")]
struct Body {
    #[prost(bytes, tag = 1)]
    id: Vec<u8>,
    /// Counted from 0001-01-01 as 1. Unset for any other word.
    #[prost(int32, tag = 2)]
    day: i32,
    #[prost(bool, tag = 3)]
    counts: bool,
    #[prost(uint32, tag = 4)]
    sequence: u32,
    #[prost(bool, tag = 5)]
    any_letters: bool,
    #[prost(bool, tag = 6)]
    hard_mode: bool,
    /// As in `Row::to_bytes`.
    #[prost(bytes, tag = 7)]
    rows: Vec<u8>,
    #[prost(sfixed64, optional, tag = 8)]
    player: Option<i64>,
    #[prost(bool, tag = 9)]
    is_own: bool,
    #[prost(int64, optional, tag = 10)]
    device: Option<i64>,
    /// In seconds since 1970. Unset for a game with no time zone.
    #[prost(int64, optional, tag = 11)]
    deadline: Option<i64>,
    /// Unset for the first language.
    #[prost(string, optional, tag = 12)]
    language: Option<String>,
    #[prost(fixed32, optional, tag = 13)]
    challenge: Option<u32>,
}

impl ResumeToken {
    /// The first language is left out, so that a game has one token however it names that.
    pub fn encode(&self, signer: &Installation, first_language: LanguageCode) -> String {
        let rows = self.rows.iter().flat_map(|row| row.to_bytes()).collect();
        let mut body = Body {
            id: self.id.0.into(),
            hard_mode: self.hard_mode,
            rows,
            player: self.actor.map(|actor| actor.player.0),
            device: self.actor.and_then(|actor| actor.device).map(|device| device.0),
            is_own: self.is_own,
            deadline: self.deadline.seconds(),
            language: self.language.filter(|&it| it != first_language).map(|it| it.to_string()),
            ..Body::default()
        };
        match self.terms {
            Terms::Day { date, counts } => {
                (body.day, body.counts) = (date.num_days_from_ce(), counts);
            }
            Terms::Sequence { number, any_letters } => {
                (body.sequence, body.any_letters) = (number.get(), any_letters);
            }
            Terms::Challenge(id) => body.challenge = Some(id.0),
        }
        let body = body.encode_to_vec();
        let signature = signer.sign(&body).into();
        seal(VERSION, &Signed { body, signature }.encode_to_vec())
    }

    /// The signature is checked later, since the key comes with the word that the token names.
    pub fn decode(text: &str) -> Result<(Self, Signed), TokenError> {
        let bytes = URL_SAFE_NO_PAD.decode(text).map_err(|_| TokenError::Damaged)?;
        let (sealed, checksum) = bytes.split_last_chunk().ok_or(TokenError::Damaged)?;
        let (body, signed) = match sealed {
            _ if crc32fast::hash(sealed) != u32::from_be_bytes(*checksum) => {
                return Err(TokenError::Damaged);
            }
            [1, fields @ ..] => (version_1::read(fields), Signed::default()),
            [VERSION, message @ ..] => {
                let signed = Signed::decode(message).unwrap_or_default();
                (Body::decode(&signed.body[..]).ok(), signed)
            }
            [version, ..] if *version > VERSION => return Err(TokenError::Newer(*version)),
            _ => return Err(TokenError::Damaged),
        };
        Ok((body.and_then(Self::checked).ok_or(TokenError::Damaged)?, signed))
    }

    /// `None` unless this installation made it, whose rows can then be believed without a replay.
    pub fn signed_by(text: &str, ours: &Installation) -> Option<Self> {
        let (token, signed) = Self::decode(text).ok()?;
        (signed.by(ours) == Signer::ThisInstallation).then_some(token)
    }

    fn checked(body: Body) -> Option<Self> {
        let terms = if let Some(id) = body.challenge {
            Terms::Challenge(ChallengeId(id))
        } else if let Some(number) = NonZeroU32::new(body.sequence) {
            Terms::Sequence { number, any_letters: body.any_letters }
        } else {
            let date = NaiveDate::from_num_days_from_ce_opt(body.day);
            Terms::Day {
                date: date.filter(|date| (1..=9999).contains(&date.year()))?,
                counts: body.counts,
            }
        };
        let rows = Row::all_from_bytes(&body.rows)?;
        Some(Self {
            id: GameId(body.id.try_into().ok()?),
            terms,
            language: body.language.map(|it| it.parse()).transpose().ok()?,
            hard_mode: body.hard_mode,
            rows,
            actor: body
                .player
                .map(|id| Actor { player: PlayerId(id), device: body.device.map(DeviceId) }),
            is_own: body.is_own,
            deadline: Deadline::from_seconds(body.deadline),
        })
    }
}

impl Signed {
    /// Whether it has a signature at all, whoever's.
    pub fn is_present(&self) -> bool {
        !self.signature.is_empty()
    }

    pub fn by(&self, ours: &Installation) -> Signer {
        match &self.signature[..] {
            [] => Signer::Nobody,
            signature if ours.has_signed(&self.body, signature) => Signer::ThisInstallation,
            _ => Signer::Another,
        }
    }
}

fn seal(version: u8, message: &[u8]) -> String {
    let mut bytes = Vec::with_capacity(1 + message.len() + 4);
    bytes.push(version);
    bytes.extend(message);
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    URL_SAFE_NO_PAD.encode(bytes)
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use proptest::prelude::*;
    use proptest::sample::Index;
    use proptest::test_runner::RngSeed;

    use super::*;

    static OURS: LazyLock<Installation> = LazyLock::new(|| Installation::from_key(&[1; 32]));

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
            let actor = Actor { player: PlayerId(number.into()), device: hard_mode.then_some(DeviceId(7)) };
            ResumeToken { id: GameId(id), terms, language: hard_mode.then(|| "es".parse().unwrap()), deadline: Deadline::from_seconds(flag.then_some(number.into())), hard_mode, rows, actor: flag.then_some(actor), is_own: daily }
        }
    }

    #[test]
    fn a_newer_version_is_named() {
        assert_eq!(ResumeToken::decode(&seal(3, &[0, 0])), Err(TokenError::Newer(3)));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_token_reads_back_and_no_prefix_of_it_does(token in tokens()) {
            let text = token.encode(&OURS, LanguageCode::ENGLISH);
            prop_assert_eq!(ResumeToken::decode(&text).map(|(token, _)| token), Ok(token));
            for length in 0..text.len() {
                prop_assert_eq!(ResumeToken::decode(&text[..length]), Err(TokenError::Damaged));
            }
        }

        #[test]
        fn a_changed_character_is_noticed(token in tokens(), at: Index, other in "[A-Za-z0-9_é-]") {
            let mut text = token.encode(&OURS, LanguageCode::ENGLISH);
            let at = at.index(text.len());
            prop_assume!(text[at..=at] != other);
            text.replace_range(at..=at, &other);
            prop_assert_eq!(ResumeToken::decode(&text), Err(TokenError::Damaged));
        }

        #[test]
        fn a_changed_game_is_never_this_installations(token in tokens(), at: Index, byte: u8) {
            let text = token.encode(&OURS, LanguageCode::ENGLISH);
            let signed = ResumeToken::decode(&text).unwrap().1;
            prop_assert_eq!(signed.by(&OURS), Signer::ThisInstallation);
            prop_assert_eq!(signed.by(&Installation::from_key(&[2; 32])), Signer::Another);
            let unsigned = Signed { body: signed.body.clone(), signature: Vec::new() };
            let (read, unsigned) = ResumeToken::decode(&seal(VERSION, &unsigned.encode_to_vec())).unwrap();
            prop_assert_eq!((&read, unsigned.by(&OURS)), (&token, Signer::Nobody));

            let mut message = signed.encode_to_vec();
            *at.get_mut(&mut message) = byte;
            if let Ok((forged, signed)) = ResumeToken::decode(&seal(VERSION, &message)) {
                prop_assert!(forged == token || signed.by(&OURS) != Signer::ThisInstallation);
            }
        }
    }
}
