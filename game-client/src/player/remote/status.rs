//! What each gRPC status means for the player.

use tonic::{Code, Status};
use wordle_proto::{NO_ROOM_TO_JOIN, NO_SUCH_LINK_CODE, NO_WORD_SERVER, TOO_MANY_KEYS};
use wordle_transport::{Address, CallError, Miss};

use crate::player::error::{Attempt, Error, Refusal, Trouble};

pub fn error_of(error: CallError) -> Error {
    match error {
        CallError::Refused(status) => Error::Refused(refusal(&status), status.message().into()),
        CallError::Unanswered(misses) => {
            (misses.iter().find_map(|(_, miss)| about_the_player(miss)))
                .unwrap_or_else(|| Error::Unreachable(misses.iter().map(attempt).collect()))
        }
    }
}

pub fn no_review(status: &Status) -> Error {
    // A status that tonic made here, and not the server, may hold an address.
    let is_local = std::error::Error::source(status).is_some();
    let cause = if is_local { "the connection broke" } else { status.message() };
    Error::NoReview(refusal(status), cause.into())
}

fn refusal(status: &Status) -> Refusal {
    match status.code() {
        Code::InvalidArgument => Refusal::Invalid,
        Code::OutOfRange => Refusal::FutureDay,
        Code::FailedPrecondition => Refusal::AnotherServers,
        Code::Unimplemented => Refusal::OldWordServer,
        _ => Refusal::NotNow,
    }
}

/// A refusal that is no fault of the server's.
fn about_the_player(miss: &Miss) -> Option<Error> {
    let Miss::Declined(status) = miss else { return None };
    Some(match status.code() {
        Code::Unauthenticated => Error::NeedsInvite,
        Code::PermissionDenied => Error::Blocked,
        Code::NotFound if status.message() == NO_SUCH_LINK_CODE => Error::UnknownLinkCode,
        Code::ResourceExhausted if status.message() == TOO_MANY_KEYS => Error::TooManyDevices,
        Code::NotFound => Error::UnknownKey,
        Code::AlreadyExists => Error::NameTaken,
        Code::ResourceExhausted if status.message() == NO_ROOM_TO_JOIN => Error::NoRoomToJoin,
        _ => return None,
    })
}

fn attempt((address, miss): &(Address, Miss)) -> Attempt {
    let trouble = match miss {
        Miss::Declined(status) => match status.code() {
            Code::Unimplemented => Trouble::AnotherService,
            Code::ResourceExhausted => Trouble::Full,
            _ if status.message() == NO_WORD_SERVER => Trouble::NoWordServer,
            _ => Trouble::Failing,
        },
        Miss::Tls(_) => Trouble::Tls,
        _ if miss.is_silence() => Trouble::Silent,
        _ => Trouble::Down,
    };
    Attempt { address: address.to_string(), trouble, cause: miss.to_string() }
}
