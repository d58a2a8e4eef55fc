//! Who may call, on a server with an invite code: its bearers, and whoever is a member already.

use std::path::Path;

use tonic::{Request, Status};
use wordle_platform::{Failure, read_secret};
use wordle_transport::BearerToken;

use crate::play::Backends;
use crate::players::{CodeHash, JoinError, KeyHash};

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

    /// The token is taken from the request first, since a request cannot be shared among threads.
    pub fn admit<'a, T>(
        &'a self,
        request: &Request<T>,
        backends: &'a Backends,
    ) -> impl Future<Output = Result<(), Status>> + use<'a, T> {
        let token = BearerToken::presented(request).map(String::from);
        async move {
            let token = token?;
            let is_known = digest(&token, self.is_forgiving) == self.digest
                || Box::pin(is_members(&token, backends)).await?;
            if is_known {
                Ok(())
            } else {
                Err(Status::unauthenticated("the bearer token is wrong"))
            }
        }
    }
}

async fn is_members(token: &str, backends: &Backends) -> Result<bool, JoinError> {
    let Ok(key) = KeyHash::of(token) else {
        let calendar = backends.words.last_seen().and_then(|word| word.server_time);
        return Ok(backends.players.is_live(CodeHash::of(token), calendar).await?);
    };
    match backends.players.with_key(key).await {
        Err(JoinError::UnknownKey) => Ok(false),
        found => found.map(|_| true),
    }
}

fn digest(code: &str, is_forgiving: bool) -> blake3::Hash {
    let plain = if is_forgiving { &code.replace(['-', ' '], "").to_lowercase() } else { code };
    blake3::hash(plain.as_bytes())
}
