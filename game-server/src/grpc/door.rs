//! Who may call, on a server with an invite code: its bearers, and whoever is a member already.

use std::path::Path;

use tonic::Status;
use wordle_platform::{Failure, read_secret};
use wordle_transport::{BearerError, BearerToken};

use super::status::not_invited;
use crate::play::Backends;
use crate::players::{CodeHash, JoinError, KeyHash, Lookup};

/// Digests have one length, and blake3 compares them in constant time.
pub struct Invite {
    digest: blake3::Hash,
    /// It is of the form that `scripts/host.sh` makes, which people type.
    is_forgiving: bool,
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

    /// `player_key` is the key that the request itself names, if it does.
    pub async fn admit(
        &self,
        bearer: Result<&str, BearerError>,
        player_key: Option<&str>,
        backends: &Backends,
    ) -> Result<(), Status> {
        if bearer.is_ok_and(|token| digest(token, self.is_forgiving) == self.digest) {
            return Ok(());
        }
        if let Some(Ok(key)) = player_key.map(KeyHash::of)
            && backends.players.find(Lookup::Key(key)).await?.is_some()
        {
            return Ok(());
        }
        let is_member = is_members(bearer.map_err(not_invited)?, backends).await?;
        if is_member { Ok(()) } else { Err(not_invited(BearerError::Wrong)) }
    }
}

/// Whether the token is a player's key, or a live link code.
async fn is_members(token: &str, backends: &Backends) -> Result<bool, JoinError> {
    let Ok(key) = KeyHash::of(token) else {
        let calendar = backends.words.last_seen().map(|word| word.server_time);
        return Ok(backends.players.is_live(CodeHash::of(token), calendar).await?);
    };
    Ok(backends.players.find(Lookup::Key(key)).await?.is_some())
}

fn digest(code: &str, is_forgiving: bool) -> blake3::Hash {
    let plain = if is_forgiving { &code.replace(['-', ' '], "").to_lowercase() } else { code };
    blake3::hash(plain.as_bytes())
}
