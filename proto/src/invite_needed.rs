//! What a server with an invite code tells a caller who is not in yet.

use std::collections::HashMap;

use tonic::Status;
use tonic_types::StatusExt;

use crate::v1::ErrorReason;

/// The metadata of `INVITE_NEEDED` and `DOOR_CLOSED`. The first two are empty until the server has reached a word server.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct InviteNeeded {
    /// As in `PlayResponse`.
    pub installation: String,
    /// The code of the words' language, such as `en`.
    pub language: String,
    /// Empty if the group has none.
    pub group_name: String,
    /// The reason is `DOOR_CLOSED`, so no invite code would help.
    pub door_is_closed: bool,
}

impl InviteNeeded {
    /// `None` for a status with any other reason.
    pub fn of(status: &Status) -> Option<Self> {
        let door_is_closed = match ErrorReason::of(status)? {
            ErrorReason::InviteNeeded => false,
            ErrorReason::DoorClosed => true,
            _ => return None,
        };
        let mut metadata = status.get_details_error_info()?.metadata;
        let mut take = |key| metadata.remove(key).unwrap_or_default();
        Some(Self {
            installation: take("installation"),
            language: take("language"),
            group_name: take("group_name"),
            door_is_closed,
        })
    }

    /// The status that carries it.
    pub fn status(self, message: impl Into<String>) -> Status {
        let metadata = HashMap::from([
            ("installation".into(), self.installation),
            ("language".into(), self.language),
            ("group_name".into(), self.group_name),
        ]);
        let reason =
            if self.door_is_closed { ErrorReason::DoorClosed } else { ErrorReason::InviteNeeded };
        reason.status_with(message, metadata)
    }
}
