//! What each error of the game server means for the player. It goes by the error's reason.

use tonic::{Code, Status};
use wordle_proto::v1::ErrorReason;
use wordle_transport::{Address, CallError, Miss};

use crate::player::error::{Attempt, ChallengeError, Denial, Error, Refusal, Trouble};

pub fn error_of(error: CallError) -> Error {
    let misses = match error {
        CallError::Refused(status) => {
            let refused = || Error::Refused(refusal(&status), status.message().into());
            return about_the_player(&status).unwrap_or_else(refused);
        }
        CallError::Unanswered(misses) => misses,
    };
    let personal = misses.iter().find_map(|(_, miss)| match miss {
        Miss::Declined(status) => about_the_player(status),
        _ => None,
    });
    personal.unwrap_or_else(|| Error::Unreachable(misses.iter().map(attempt).collect()))
}

pub fn no_review(status: &Status) -> Error {
    // A status that tonic made here, and not the server, may hold an address.
    let is_local = std::error::Error::source(status).is_some();
    let cause = if is_local { "the connection broke" } else { status.message() };
    Error::NoReview(refusal(status), cause.into())
}

/// A refusal that is no fault of the server's.
pub fn about_the_player(status: &Status) -> Option<Error> {
    Some(match ErrorReason::of(status)? {
        ErrorReason::InviteNeeded => Error::NeedsInvite,
        ErrorReason::Blocked => Error::Blocked,
        ErrorReason::UnknownLinkCode => Error::UnknownLinkCode,
        ErrorReason::KeyTaken => Error::KeyTaken,
        ErrorReason::UnknownKey => Error::UnknownKey,
        ErrorReason::NameTaken => Error::NameTaken,
        ErrorReason::GroupFull => Error::NoRoomToJoin,
        ErrorReason::DoorClosed => Error::DoorClosed,
        ErrorReason::NotHost => Error::Denied(Denial::NotHost),
        ErrorReason::LastHost => Error::Denied(Denial::LastHost),
        ErrorReason::NameHeld => Error::Denied(Denial::NameHeld),
        ErrorReason::UnknownPlayer => Error::Denied(Denial::UnknownPlayer),
        ErrorReason::PlayerBlocked => Error::Denied(Denial::PlayerBlocked),
        ErrorReason::UnknownClaimCode => Error::Denied(Denial::UnknownClaim),
        ErrorReason::DayNotFinished => Error::Denied(Denial::DayNotFinished),
        ErrorReason::UnknownBoard => Error::Denied(Denial::UnknownBoard),
        ErrorReason::NoInvite => Error::Denied(Denial::NoInvite),
        ErrorReason::UnknownChallenge => Error::Challenge(ChallengeError::Unknown),
        ErrorReason::OwnChallenge => Error::Challenge(ChallengeError::Own),
        ErrorReason::NotSetter => Error::Challenge(ChallengeError::NotSetter),
        ErrorReason::TooManyChallenges => Error::Challenge(ChallengeError::TooMany),
        ErrorReason::BadChallengeWord => Error::Challenge(ChallengeError::BadWord),
        ErrorReason::HintTooLong => Error::Challenge(ChallengeError::HintTooLong),
        ErrorReason::HintHasWord => Error::Challenge(ChallengeError::HintHasWord),
        _ => return None,
    })
}

fn refusal(status: &Status) -> Refusal {
    match ErrorReason::of(status) {
        Some(ErrorReason::FutureDay) => Refusal::FutureDay,
        Some(ErrorReason::UnknownTimezone) => Refusal::UnknownZone,
        Some(ErrorReason::UnknownLanguage) => Refusal::UnknownLanguage,
        Some(ErrorReason::AnotherWord | ErrorReason::AnotherInstallation) => {
            Refusal::AnotherServers
        }
        _ if status.code() == Code::InvalidArgument => Refusal::Invalid,
        _ => Refusal::NotNow,
    }
}

fn attempt((address, miss): &(Address, Miss)) -> Attempt {
    let trouble = match miss {
        Miss::Declined(status) => match ErrorReason::of(status) {
            Some(ErrorReason::ServerFull | ErrorReason::Busy) => Trouble::Full,
            Some(ErrorReason::NoWordServer) => Trouble::NoWordServer,
            None if status.code() == Code::Unimplemented => Trouble::AnotherService,
            _ => Trouble::Failing,
        },
        Miss::Tls(_) => Trouble::Tls,
        _ if miss.is_silence() => Trouble::Silent,
        _ => Trouble::Down,
    };
    Attempt { address: address.to_string(), trouble, cause: miss.to_string() }
}
