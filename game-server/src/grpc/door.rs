//! Who may call. With an invite code: its bearers while the door is open, and every member.

use tonic::Status;
use wordle_proto::InviteNeeded;
use wordle_proto::v1::PlayRequest;
use wordle_proto::v1::play_request::Action;
use wordle_transport::BearerError;

use super::Shared;
use crate::play::{Backends, Play};
use crate::players::{CodeHash, JoinError, KeyHash, Lookup};

pub type Bearer<'a> = Result<&'a str, BearerError>;

/// How far a call is let in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Admission {
    Full,
    /// Its bearer token is the claim code, so it may take a name even at a closed door.
    Claimant,
    /// It has the invite code, but the door is closed.
    MembersOnly,
    /// Its bearer token is a used link code, so it may only start as the key that this let in.
    OnlyAs(KeyHash),
    /// Its bearer token is the announcer's code.
    ReadOnly,
}

impl Admission {
    /// Judges the first request of a Play call.
    pub async fn check(self, first: &PlayRequest, backends: &Backends) -> Result<(), Status> {
        let is_admitted = match (self, &first.action) {
            // A change, guesses and a start check their own keys, and joining checks the door.
            (Self::Full | Self::Claimant, _)
            | (Self::MembersOnly, Some(Action::Change(_) | Action::Guesses(_))) => true,
            (Self::MembersOnly, Some(Action::Start(start))) => start.player.is_some(),
            (Self::MembersOnly, Some(Action::Resume(token))) => {
                Box::pin(Play::has_player(token, backends)).await?
            }
            (Self::OnlyAs(key), Some(Action::Start(start))) => {
                start.player.as_ref().is_some_and(|player| KeyHash::of(&player.key) == Ok(key))
            }
            _ => false,
        };
        if is_admitted { Ok(()) } else { Err(Box::pin(self.refusal(backends)).await) }
    }

    async fn refusal(self, backends: &Backends) -> Status {
        match self {
            Self::MembersOnly => door_closed(backends).await,
            _ => not_invited(BearerError::Wrong, backends).await,
        }
    }
}

impl Shared {
    pub async fn admit_play(&self, bearer: Bearer<'_>) -> Result<Admission, Status> {
        let admission = match bearer {
            Ok(token) => Box::pin(self.admission_by(token)).await?,
            Err(_) => self.invite.is_none().then_some(Admission::Full),
        };
        if let Some(admission) = admission {
            return Ok(admission);
        }
        let error = bearer.err().unwrap_or(BearerError::Wrong);
        Err(Box::pin(not_invited(error, &self.backends)).await)
    }

    /// For a `GetStats` with no member's `player_key`, which would be enough.
    pub async fn admit_guest(&self, bearer: Bearer<'_>) -> Result<(), Status> {
        match self.admit_play(bearer).await? {
            Admission::Full | Admission::Claimant | Admission::ReadOnly => Ok(()),
            limited => Err(limited.refusal(&self.backends).await),
        }
    }

    /// The codes are read for each call, so that one that a host ends is ended on every replica.
    async fn admission_by(&self, token: &str) -> Result<Option<Admission>, JoinError> {
        let group = self.backends.players.group().await;
        if group.as_ref().is_ok_and(|group| group.is_claim_code(token)) {
            return Ok(Some(Admission::Claimant));
        }
        let Some(in_file) = &self.invite else { return Ok(Some(Admission::Full)) };
        let group = group?;
        if group.invite(in_file).matches(token) {
            Ok(Some(if group.is_door_closed { Admission::MembersOnly } else { Admission::Full }))
        } else if group.is_announcer_code(token) {
            Ok(Some(Admission::ReadOnly))
        } else {
            admit_member(token, &self.backends).await
        }
    }
}

/// `None` unless the token is a player's key or a link code.
async fn admit_member(token: &str, backends: &Backends) -> Result<Option<Admission>, JoinError> {
    let Ok(key) = KeyHash::of(token) else {
        let calendar = backends.words.last_seen().map(|word| word.server_time);
        let code = Box::pin(backends.players.link_code(CodeHash::of(token), calendar)).await?;
        return Ok(code.map(|code| code.used_by.map_or(Admission::Full, Admission::OnlyAs)));
    };
    Ok(backends.players.find(Lookup::Key(key)).await?.map(|_| Admission::Full))
}

pub async fn door_closed(backends: &Backends) -> Status {
    let details = InviteNeeded { door_is_closed: true, ..details(backends).await };
    details.status(JoinError::DoorClosed.to_string())
}

async fn not_invited(error: BearerError, backends: &Backends) -> Status {
    details(backends).await.status(error.to_string())
}

async fn details(backends: &Backends) -> InviteNeeded {
    let word = match backends.words.last_seen() {
        Some(word) => Some(word),
        None => backends.words.today().await.ok(),
    };
    let mut details =
        InviteNeeded { group_name: backends.players.group_name().await, ..InviteNeeded::default() };
    if let Some(word) = word {
        details.installation = word.installation.name();
        details.language = word.first_language().to_string();
    }
    details
}
