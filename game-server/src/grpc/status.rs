//! The status that each failure gets.

use tonic::{Code, Status};

use crate::outages::StoreError;
use crate::play::PlayError;
use crate::players::{IdentityError, JoinError, RankingError};
use crate::word_client::WordError;

impl From<PlayError> for Status {
    fn from(error: PlayError) -> Self {
        let code = match error {
            PlayError::Token(_) | PlayError::CannotAdopt => Code::InvalidArgument,
            PlayError::AnotherWord | PlayError::AnotherInstallation => Code::FailedPrecondition,
            PlayError::Store(_) => Code::Unavailable,
            PlayError::Words(error) => return error.into(),
            PlayError::Join(error) => return error.into(),
        };
        Self::new(code, error.to_string())
    }
}

impl From<WordError> for Status {
    fn from(error: WordError) -> Self {
        let code = match error {
            WordError::NoWordYet(_) => Code::OutOfRange,
            WordError::Refused(_) => Code::InvalidArgument,
            WordError::Unavailable(_) => Code::Unavailable,
            WordError::Busy => Code::ResourceExhausted,
            WordError::TooOld => Code::Unimplemented,
        };
        Self::new(code, error.to_string())
    }
}

impl From<JoinError> for Status {
    fn from(error: JoinError) -> Self {
        let code = match error {
            JoinError::NameTaken | JoinError::KeyTaken => Code::AlreadyExists,
            JoinError::Blocked => Code::PermissionDenied,
            JoinError::Encoding(_) => Code::FailedPrecondition,
            JoinError::Full | JoinError::TooManyKeys => Code::ResourceExhausted,
            JoinError::UnknownKey | JoinError::UnknownCode => Code::NotFound,
            JoinError::Store(_) => Code::Unavailable,
        };
        Self::new(code, error.to_string())
    }
}

impl From<RankingError> for Status {
    fn from(error: RankingError) -> Self {
        match error {
            RankingError::Busy => Self::resource_exhausted("too many leaderboards are waiting"),
            RankingError::Store(error) => cannot_read(error),
        }
    }
}

impl From<IdentityError> for Status {
    fn from(error: IdentityError) -> Self {
        Self::invalid_argument(error.to_string())
    }
}

pub fn cannot_read(_: StoreError) -> Status {
    Status::unavailable("the game server cannot read the statistics now")
}

pub fn full() -> Status {
    Status::resource_exhausted("the game server has as many open games as it allows")
}

pub fn idle() -> Status {
    Status::deadline_exceeded("the game was idle for too long; resume it with its token")
}

pub fn shutting_down() -> Status {
    Status::unavailable("the game server is shutting down")
}
