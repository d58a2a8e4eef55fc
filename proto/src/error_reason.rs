//! Errors on the wire: a code for gRPC, a reason for programs, and a message for people.

use std::collections::HashMap;

use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};

use crate::v1::ErrorReason;

const DOMAIN: &str = "wordled";

impl ErrorReason {
    /// `None` for a status that no Wordled server made, or whose reason this program does not know.
    pub fn of(status: &Status) -> Option<Self> {
        let info = status.get_details_error_info().filter(|info| info.domain == DOMAIN)?;
        Self::from_str_name(&info.reason)
    }

    /// A status with this reason's code, and the reason as a `google.rpc.ErrorInfo`.
    pub fn status(self, message: impl Into<String>) -> Status {
        self.status_with(message, HashMap::new())
    }

    pub(crate) fn status_with(
        self,
        message: impl Into<String>,
        metadata: HashMap<String, String>,
    ) -> Status {
        let details = ErrorDetails::with_error_info(self.as_str_name(), DOMAIN, metadata);
        Status::with_error_details(self.code(), message, details)
    }

    /// Gives a reason to tonic's own refusal of a message. Any other status is left as it is.
    pub fn add_to(status: Status) -> Status {
        let refusals = [Self::MessageTooLarge, Self::UnreadableMessage];
        match refusals.into_iter().find(|reason| reason.code() == status.code()) {
            Some(reason) if status.details().is_empty() => reason.status(status.message()),
            _ => status,
        }
    }

    fn code(self) -> Code {
        match self {
            Self::Unspecified => Code::Unknown,
            Self::BadRequest
            | Self::BadName
            | Self::BadToken
            | Self::CannotAdopt
            | Self::UnknownTimezone
            | Self::UnknownLanguage
            | Self::BadChallengeWord
            | Self::HintTooLong
            | Self::HintHasWord
            | Self::ImpossibleRecord => Code::InvalidArgument,
            Self::FutureDay | Self::MessageTooLarge => Code::OutOfRange,
            Self::UnreadableMessage => Code::Internal,
            Self::AnotherWord
            | Self::AnotherInstallation
            | Self::DatabaseEncoding
            | Self::DayNotFinished
            | Self::LastHost
            | Self::PlayerBlocked
            | Self::OwnChallenge
            | Self::TooManyChallenges
            | Self::NoInvite => Code::FailedPrecondition,
            Self::InviteNeeded | Self::WordServerTokenNeeded => Code::Unauthenticated,
            Self::Blocked | Self::DoorClosed | Self::NotHost | Self::NameHeld | Self::NotSetter => {
                Code::PermissionDenied
            }
            Self::UnknownKey
            | Self::UnknownLinkCode
            | Self::UnknownBoard
            | Self::UnknownPlayer
            | Self::UnknownChallenge
            | Self::UnknownClaimCode => Code::NotFound,
            Self::NameTaken | Self::KeyTaken => Code::AlreadyExists,
            Self::GroupFull | Self::ServerFull | Self::Busy => Code::ResourceExhausted,
            Self::Idle => Code::DeadlineExceeded,
            Self::NoWordServer
            | Self::WordServerFailed
            | Self::StoreUnavailable
            | Self::ShuttingDown => Code::Unavailable,
        }
    }
}
