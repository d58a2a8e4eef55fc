//! Why a call to the game server failed, and what to tell the player.

use tonic::{Code, Status};
use wordle_platform::Failure;
use wordle_proto::{NO_ROOM_TO_JOIN, NO_WORD_SERVER};
use wordle_transport::{Address, CallError, Miss};

#[derive(Debug, Clone)]
pub struct RemoteError {
    pub kind: ErrorKind,
    pub failure: Failure,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ErrorKind {
    /// Trying again may help.
    Outage,
    /// The server closed a stream that was quiet for too long, which is no news for the player.
    Idle,
    NeedsInvite,
    UnknownKey,
    Refused,
}

impl RemoteError {
    pub(super) fn new(kind: ErrorKind, cause: impl std::fmt::Display, remedy: &str) -> Self {
        Self { kind, failure: Failure::new(cause, remedy) }
    }

    pub fn malformed() -> Self {
        let remedy = "Check that --server names a Wordled game server.";
        Self::new(ErrorKind::Refused, "the game server's answer breaks the contract", remedy)
    }

    /// A field that the server does not know comes back empty.
    pub(super) fn too_old(feature: &str) -> Self {
        Self::new(
            ErrorKind::Refused,
            format!("the game server is too old to {feature}"),
            "Ask its host to upgrade `game-server`.",
        )
    }

    pub(super) fn no_review(status: &Status) -> Self {
        let remedy = match status.code() {
            Code::Unimplemented => "Ask its host to upgrade `word-server`.",
            Code::FailedPrecondition | Code::InvalidArgument => {
                "Review it on the server where it was played."
            }
            _ => "Try again in a moment.",
        };
        // A status that tonic made here, and not the server, may hold an address.
        let cause = if std::error::Error::source(status).is_some() {
            "the connection broke"
        } else {
            status.message()
        };
        Self::new(ErrorKind::Refused, format!("there is no review: {cause}"), remedy)
    }

    pub(super) fn of_call(error: CallError) -> Self {
        let misses = match error {
            CallError::Refused(status) => return Self::refused(&status),
            CallError::Unanswered(misses) => misses,
        };
        if let Some(error) = misses.iter().find_map(|(_, miss)| about_the_player(miss)) {
            return error;
        }
        let (causes, remedies): (Vec<_>, Vec<_>) =
            misses.iter().map(|(at, miss)| explain(at, miss)).unzip();
        Self::new(ErrorKind::Outage, causes.join("; "), remedies.first().unwrap_or(&""))
    }

    fn refused(status: &Status) -> Self {
        let remedy = match status.code() {
            Code::OutOfRange => "Choose today or an earlier day.",
            Code::FailedPrecondition => "Resume it on the server where it began.",
            _ => "Correct that, or start a new game.",
        };
        Self::new(ErrorKind::Refused, status.message(), remedy)
    }
}

impl From<RemoteError> for Failure {
    fn from(error: RemoteError) -> Self {
        error.failure
    }
}

/// Joining also writes the player's files.
impl From<Failure> for RemoteError {
    fn from(failure: Failure) -> Self {
        Self { kind: ErrorKind::Refused, failure }
    }
}

/// A refusal that is no fault of the server's.
fn about_the_player(miss: &Miss) -> Option<RemoteError> {
    let Miss::Declined(status) = miss else { return None };
    let (kind, cause, remedy) = match status.code() {
        Code::Unauthenticated => (
            ErrorKind::NeedsInvite,
            "this server needs its invite code, which is missing or wrong",
            "Ask its host for the code, and give it with `join --invite CODE`.",
        ),
        Code::NotFound => (
            ErrorKind::UnknownKey,
            status.message(),
            "Check the key, or take a name with `join --name NAME`.",
        ),
        Code::AlreadyExists => (
            ErrorKind::Refused,
            status.message(),
            "Choose another; if it is yours, use `join --key KEY`.",
        ),
        Code::ResourceExhausted if status.message() == NO_ROOM_TO_JOIN => (
            ErrorKind::Refused,
            NO_ROOM_TO_JOIN,
            "Play without a name, or ask its host to make room with --forget-player.",
        ),
        _ => return None,
    };
    Some(RemoteError::new(kind, cause, remedy))
}

fn explain(address: &Address, miss: &Miss) -> (String, &'static str) {
    let Miss::Declined(status) = miss else {
        let remedy = match miss {
            Miss::Tls(_) => {
                "For TLS, give --server an https:// address and --ca its CA certificate; for plain text, http://."
            }
            _ if miss.is_silence() => {
                "It may be starting or stopped: check its log, and the network on the way to it."
            }
            _ => "Start it with `game-server`, or choose another with --server.",
        };
        return (format!("cannot reach the game server at {address} ({miss})"), remedy);
    };
    let remedy = match status.code() {
        Code::Unimplemented => "Give --server the address of `game-server`.",
        Code::ResourceExhausted => {
            "Try again later, or start `game-server` with a higher --max-games."
        }
        _ if status.message() == NO_WORD_SERVER => {
            "Start it with `word-server`, or give the game server another with --word-server."
        }
        _ => "The game server's log has the details.",
    };
    (format!("cannot play at {address}: {miss}"), remedy)
}
