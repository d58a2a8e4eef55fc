//! Words that players set for each other. The field names are those of `challenges --json`.

use std::fmt::Display;

use serde::{Serialize, Serializer};
use wordle_platform::printable;
use wordle_proto::v1::change::Change;
use wordle_proto::v1::{self, DeleteChallenge, SetChallenge, challenge_status};
use wordle_rules::{ChallengeId, Finish, MAX_GUESSES, Row, Word};

use super::error::{Error, Result};
use super::handle::Player;
use super::leaderboard::SeenRow;
use super::overview::{Challenges, Parts};

/// What anyone may know before playing it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Challenge {
    #[serde(serialize_with = "as_text")]
    pub id: ChallengeId,
    pub setter: String,
    pub hint: String,
    pub in_dictionary: bool,
    pub language: String,
}

/// A challenge as it stands for this player.
#[derive(Serialize)]
pub struct ChallengeStatus {
    #[serde(flatten)]
    pub challenge: Challenge,
    pub progress: Progress,
    pub may_delete: bool,
    /// Those who have finished it.
    pub players: u32,
    /// These two are only for its setter and those who have finished. A list has no boards.
    pub word: Option<String>,
    pub boards: Vec<ChallengeBoard>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    NotBegun,
    UnderWay,
    Finished,
    Setter,
}

#[derive(Serialize)]
pub struct ChallengeBoard {
    pub name: String,
    pub is_caller: bool,
    pub hard_mode: bool,
    #[serde(skip)]
    pub finish: Finish,
    pub rows: Vec<SeenRow>,
}

impl Player {
    /// In the language of their words.
    pub async fn set_challenge(&self, word: String, hint: String) -> Result<Challenge> {
        self.need_name().await?;
        let set = SetChallenge { word, hint, language: self.language().await? };
        let changed = self.connection().change(Change::SetChallenge(set)).await?;
        changed.challenge.as_ref().and_then(Challenge::checked).ok_or(Error::Malformed)
    }

    pub async fn delete_challenge(&self, id: ChallengeId) -> Result<()> {
        self.need_name().await?;
        let delete = Change::DeleteChallenge(DeleteChallenge { id: id.to_string() });
        self.connection().change(delete).await.map(drop)
    }

    /// Newest first.
    pub async fn open_challenges(&self) -> Result<Vec<ChallengeStatus>> {
        Ok(self.overview(Parts::challenges(Challenges::Open)).await?.challenges)
    }

    pub async fn challenge(&self, id: ChallengeId) -> Result<ChallengeStatus> {
        let mut seen = self.overview(Parts::challenges(Challenges::One(id))).await?;
        seen.challenges.pop().ok_or(Error::Malformed)
    }
}

impl Challenge {
    /// `None` if it breaks the contract.
    pub(super) fn checked(challenge: &v1::Challenge) -> Option<Self> {
        Some(Self {
            id: challenge.id.parse().ok()?,
            setter: printable(&challenge.setter),
            hint: printable(&challenge.hint),
            in_dictionary: challenge.in_dictionary,
            language: printable(&challenge.language),
        })
    }
}

impl ChallengeStatus {
    /// This player can still play it.
    pub fn is_waiting(&self) -> bool {
        matches!(self.progress, Progress::NotBegun | Progress::UnderWay)
    }

    /// `None` if it breaks the contract.
    pub(super) fn checked(status: &v1::ChallengeStatus) -> Option<Self> {
        let board = |board: &v1::ChallengeBoard| {
            let rows = board.rows.iter().take(MAX_GUESSES).map(v1::Row::checked);
            let rows: Vec<Row> = rows.collect::<Option<_>>()?;
            Some(ChallengeBoard {
                name: printable(&board.name),
                is_caller: board.is_caller,
                hard_mode: board.hard_mode,
                finish: Finish::of(&rows)?,
                rows: rows.iter().map(SeenRow::from).collect(),
            })
        };
        Some(Self {
            challenge: Challenge::checked(status.challenge.as_ref()?)?,
            progress: match status.progress() {
                challenge_status::Progress::Unspecified => return None,
                challenge_status::Progress::NotBegun => Progress::NotBegun,
                challenge_status::Progress::UnderWay => Progress::UnderWay,
                challenge_status::Progress::Finished => Progress::Finished,
                challenge_status::Progress::Setter => Progress::Setter,
            },
            may_delete: status.may_delete,
            players: status.players,
            word: Word::from_tiles(&status.word).map(|word| word.to_string()),
            boards: status.boards.iter().map(board).collect::<Option<_>>()?,
        })
    }
}

pub(super) fn as_text<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(value)
}
