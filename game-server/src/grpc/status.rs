//! The reason that each failure gets, which decides its status.

use tonic::Status;
use wordle_proto::v1::ErrorReason;

use crate::outages::StoreError;
use crate::play::PlayError;
use crate::players::{DaysOffError, IdentityError, JoinError, RankingError};
use crate::word_client::WordError;

impl From<PlayError> for Status {
    fn from(error: PlayError) -> Self {
        let reason = match error {
            PlayError::Token(_) => ErrorReason::BadToken,
            PlayError::CannotAdopt => ErrorReason::CannotAdopt,
            PlayError::FutureDay(..) => ErrorReason::FutureDay,
            PlayError::Language(_) => ErrorReason::UnknownLanguage,
            PlayError::AnotherWord => ErrorReason::AnotherWord,
            PlayError::AnotherInstallation => ErrorReason::AnotherInstallation,
            PlayError::Store(_) => ErrorReason::StoreUnavailable,
            PlayError::Words(error) => return error.into(),
            PlayError::Join(error) => return error.into(),
        };
        reason.status(error.to_string())
    }
}

impl From<WordError> for Status {
    fn from(error: WordError) -> Self {
        let reason = match error {
            WordError::Refused(reason, _) => reason,
            WordError::Unreachable => ErrorReason::NoWordServer,
            WordError::Failed(_) => ErrorReason::WordServerFailed,
        };
        reason.status(error.to_string())
    }
}

impl From<JoinError> for Status {
    fn from(error: JoinError) -> Self {
        let reason = match error {
            JoinError::NameTaken => ErrorReason::NameTaken,
            JoinError::KeyTaken => ErrorReason::KeyTaken,
            JoinError::Blocked => ErrorReason::Blocked,
            JoinError::Encoding(_) => ErrorReason::DatabaseEncoding,
            JoinError::Full => ErrorReason::GroupFull,
            JoinError::UnknownKey => ErrorReason::UnknownKey,
            JoinError::UnknownCode => ErrorReason::UnknownLinkCode,
            JoinError::DoorClosed => ErrorReason::DoorClosed,
            JoinError::NameHeld => ErrorReason::NameHeld,
            JoinError::NotHost => ErrorReason::NotHost,
            JoinError::LastHost => ErrorReason::LastHost,
            JoinError::UnknownPlayer => ErrorReason::UnknownPlayer,
            JoinError::PlayerBlocked(_) => ErrorReason::PlayerBlocked,
            JoinError::UnknownClaimCode => ErrorReason::UnknownClaimCode,
            JoinError::DayNotFinished => ErrorReason::DayNotFinished,
            JoinError::UnknownBoard => ErrorReason::UnknownBoard,
            JoinError::NoInvite => ErrorReason::NoInvite,
            JoinError::UnknownChallenge => ErrorReason::UnknownChallenge,
            JoinError::OwnChallenge => ErrorReason::OwnChallenge,
            JoinError::NotSetter => ErrorReason::NotSetter,
            JoinError::TooManyChallenges => ErrorReason::TooManyChallenges,
            JoinError::Store(_) => ErrorReason::StoreUnavailable,
        };
        reason.status(error.to_string())
    }
}

impl From<RankingError> for Status {
    fn from(error: RankingError) -> Self {
        match error {
            RankingError::Busy => ErrorReason::Busy.status("too many leaderboards are waiting"),
            RankingError::Store(error) => cannot_read(error),
        }
    }
}

impl From<IdentityError> for Status {
    fn from(error: IdentityError) -> Self {
        let reason = match error {
            IdentityError::Key => ErrorReason::BadRequest,
            IdentityError::NameLength
            | IdentityError::NameCharacter(_)
            | IdentityError::GroupNameLength => ErrorReason::BadName,
        };
        reason.status(error.to_string())
    }
}

impl From<DaysOffError> for Status {
    fn from(error: DaysOffError) -> Self {
        bad_request(&error.to_string())
    }
}

pub fn bad_request(message: &str) -> Status {
    ErrorReason::BadRequest.status(message)
}

pub fn cannot_read(_: StoreError) -> Status {
    ErrorReason::StoreUnavailable.status("the game server cannot read the statistics now")
}

pub fn shutting_down() -> Status {
    ErrorReason::ShuttingDown.status("the game server is shutting down")
}
