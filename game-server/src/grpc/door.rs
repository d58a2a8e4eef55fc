//! Who may call, on a server with an invite code: its bearers, and whoever is a member already.

use std::path::Path;

use tonic::Status;
use wordle_platform::{Failure, read_secret};
use wordle_proto::InviteNeeded;
use wordle_proto::v1::PlayRequest;
use wordle_proto::v1::play_request::Action;
use wordle_transport::{BearerError, BearerToken};

use crate::play::Backends;
use crate::players::{CodeHash, JoinError, KeyHash, Lookup};

/// Digests have one length, and blake3 compares them in constant time.
pub struct Invite {
    digest: blake3::Hash,
    /// It is of the form that `wordled host` makes, which people type.
    is_forgiving: bool,
}

/// How far a Play call is let in.
#[derive(Clone, Copy)]
pub enum Admission {
    Full,
    /// Its bearer token is a used link code, so it may only start as the key that this let in.
    OnlyAs(KeyHash),
}

impl Admission {
    pub async fn check(self, first: &PlayRequest, backends: &Backends) -> Result<(), Status> {
        let Self::OnlyAs(key) = self else { return Ok(()) };
        if let Some(Action::Start(start)) = &first.action
            && start.player.as_ref().is_some_and(|player| KeyHash::of(&player.key) == Ok(key))
        {
            return Ok(());
        }
        Err(not_invited(BearerError::Wrong, backends).await)
    }
}

impl Invite {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        BearerToken::read(path, "--invite-file")?;
        let code = String::from_utf8_lossy(&read_secret(path, "--invite-file")?).trim().to_owned();
        let is_group =
            |group: &str| group.len() == 4 && group.chars().all(|it| it.is_ascii_hexdigit());
        let is_forgiving = code.split('-').map(is_group).eq([true; 3]);
        Ok(Self { digest: digest(&code, is_forgiving), is_forgiving })
    }

    pub async fn admit_play(
        &self,
        bearer: Result<&str, BearerError>,
        backends: &Backends,
    ) -> Result<Admission, Status> {
        let admission = match bearer {
            Ok(token) if digest(token, self.is_forgiving) == self.digest => Some(Admission::Full),
            Ok(token) => admit_member(token, backends).await?,
            Err(_) => None,
        };
        match admission {
            Some(admission) => Ok(admission),
            None => Err(not_invited(bearer.err().unwrap_or(BearerError::Wrong), backends).await),
        }
    }

    /// A member's `player_key` is enough, whatever the bearer token.
    pub async fn admit_get_stats(
        &self,
        bearer: Result<&str, BearerError>,
        player_key: &str,
        backends: &Backends,
    ) -> Result<(), Status> {
        if bearer.is_ok_and(|token| digest(token, self.is_forgiving) == self.digest) {
            return Ok(());
        }
        if let Ok(key) = KeyHash::of(player_key)
            && backends.players.find(Lookup::Key(key)).await?.is_some()
        {
            return Ok(());
        }
        match self.admit_play(bearer, backends).await? {
            Admission::Full => Ok(()),
            Admission::OnlyAs(_) => Err(not_invited(BearerError::Wrong, backends).await),
        }
    }
}

/// `None` unless the token is a player's key or a link code.
async fn admit_member(token: &str, backends: &Backends) -> Result<Option<Admission>, JoinError> {
    let Ok(key) = KeyHash::of(token) else {
        let calendar = backends.words.last_seen().map(|word| word.server_time);
        let code = backends.players.link_code(CodeHash::of(token), calendar).await?;
        return Ok(code.map(|code| code.used_by.map_or(Admission::Full, Admission::OnlyAs)));
    };
    Ok(backends.players.find(Lookup::Key(key)).await?.map(|_| Admission::Full))
}

async fn not_invited(error: BearerError, backends: &Backends) -> Status {
    let word = match backends.words.last_seen() {
        Some(word) => Some(word),
        None => backends.words.today().await.ok(),
    };
    let door = word.map(|word| InviteNeeded {
        installation: word.installation.name(),
        language: word.language.as_ref().map_or("en", |language| &language.code).into(),
    });
    door.unwrap_or_default().status(error.to_string())
}

fn digest(code: &str, is_forgiving: bool) -> blake3::Hash {
    let plain = if is_forgiving { &code.replace(['-', ' '], "").to_lowercase() } else { code };
    blake3::hash(plain.as_bytes())
}
