//! What a server with an invite code tells a caller who is not in yet.

use std::collections::HashMap;

use tonic::Status;
use tonic_types::StatusExt;

use crate::v1::ErrorReason;

/// The metadata of `INVITE_NEEDED`. Both are empty until the server has reached a word server.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct InviteNeeded {
    /// As in `PlayResponse`.
    pub installation: String,
    /// The code of the words' language, such as `en`.
    pub language: String,
}

impl InviteNeeded {
    /// `None` for a status with any other reason.
    pub fn of(status: &Status) -> Option<Self> {
        ErrorReason::of(status).filter(|&reason| reason == ErrorReason::InviteNeeded)?;
        let mut metadata = status.get_details_error_info()?.metadata;
        let mut take = |key| metadata.remove(key).unwrap_or_default();
        Some(Self { installation: take("installation"), language: take("language") })
    }

    /// The status that carries it.
    pub fn status(self, message: impl Into<String>) -> Status {
        let metadata = HashMap::from([
            ("installation".into(), self.installation),
            ("language".into(), self.language),
        ]);
        ErrorReason::InviteNeeded.status_with(message, metadata)
    }
}
