//! The group's own row: its name, its door, and the codes that open it.

use std::collections::HashMap;

use wordle_platform::Failure;

use super::database::{Access, Database};
use super::transaction::{Row, Transaction};
use super::{GroupName, JoinError, Player};

#[derive(Clone, Default)]
pub struct Group {
    pub name: String,
    pub is_door_closed: bool,
    claim_code: Option<String>,
    announcer_code: Option<String>,
    /// The codes that a host has made, by the digest of the file's code that each replaces.
    invites: HashMap<String, String>,
}

/// What newcomers present. It has no `Debug`, so that it is not logged.
#[derive(Clone)]
pub struct InviteCode(String);

impl InviteCode {
    pub fn new(text: &str) -> Self {
        Self(text.trim().into())
    }

    fn random() -> Self {
        Self([(); 3].map(|()| format!("{:04x}", rand::random::<u16>())).join("-"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn matches(&self, text: &str) -> bool {
        self.digest_of(text) == self.digest_of(&self.0)
    }

    fn key(&self) -> String {
        self.digest_of(&self.0).to_string()
    }

    /// Digests have one length, and blake3 compares them in constant time. People type a code such
    /// as `1f2e-3d4c-5b6a`, so with one of that form neither case nor dashes matter.
    fn digest_of(&self, text: &str) -> blake3::Hash {
        let is_part = |it: &str| it.len() == 4 && it.chars().all(|it| it.is_ascii_hexdigit());
        let is_typed = self.0.split('-').map(is_part).eq([true; 3]);
        let plain = if is_typed { &text.replace(['-', ' '], "").to_lowercase() } else { text };
        blake3::hash(plain.as_bytes())
    }
}

impl Group {
    /// The code that is good on a server whose invite file has `in_file`.
    pub fn invite(&self, in_file: &InviteCode) -> InviteCode {
        self.invites.get(&in_file.key()).map_or_else(|| in_file.clone(), |it| InviteCode::new(it))
    }

    pub fn is_claim_code(&self, text: &str) -> bool {
        is_same_secret(self.claim_code.as_deref(), text)
    }

    pub fn is_announcer_code(&self, text: &str) -> bool {
        is_same_secret(self.announcer_code.as_deref(), text)
    }
}

impl Database {
    pub async fn group(&self) -> Result<Group, Failure> {
        self.glance().await?.group().await
    }

    /// It is the same until it is used. `None` if the group has a host who is not blocked.
    pub async fn claim_code(&self) -> Result<Option<String>, Failure> {
        let mut db = self.begin(Access::Create).await?;
        let make = "
            UPDATE wordle_group SET claim_code = $1 WHERE claim_code IS NULL
            AND NOT EXISTS (SELECT 1 FROM wordle_players WHERE is_host AND NOT is_blocked)";
        db.execute(make, &[&new_secret()]).await?;
        let code = db.group().await?.claim_code;
        db.commit().await.map(|()| code)
    }

    /// The announcer cannot go by the invite code, which a host may end at any time.
    pub async fn announcer_code(&self) -> Result<String, Failure> {
        let mut db = self.begin(Access::Create).await?;
        let make = "UPDATE wordle_group SET announcer_code = $1 WHERE announcer_code IS NULL";
        db.execute(make, &[&new_secret()]).await?;
        let code = db.group().await?.announcer_code.unwrap_or_default();
        db.commit().await.map(|()| code)
    }
}

impl Transaction<'_> {
    pub(super) async fn group(&mut self) -> Result<Group, Failure> {
        let select = "
            SELECT *, (SELECT string_agg(replaces || '=' || code, ',') FROM wordle_invites) AS invites
            FROM wordle_group";
        let read = |row: &Row| {
            let invite = |text: &str| text.split_once('=').map(|(key, it)| (key.into(), it.into()));
            Ok(Group {
                name: row.get("name")?,
                is_door_closed: row.get("is_door_closed")?,
                claim_code: row.get("claim_code")?,
                announcer_code: row.get("announcer_code")?,
                invites: row.list("invites", invite)?,
            })
        };
        Ok(self.fetch(select, &[], read).await?.pop().unwrap_or_default())
    }

    /// Returns the code that is good afterwards. Only `old` is ended, so a repeat does not end the
    /// code that the host has just sent out.
    pub(super) async fn replace_invite(
        &mut self,
        in_file: &InviteCode,
        old: &str,
    ) -> Result<InviteCode, Failure> {
        let present = self.group().await?.invite(in_file);
        if !present.matches(old) {
            return Ok(present);
        }
        let upsert = "
            INSERT INTO wordle_invites (replaces, code) VALUES ($1, $2)
            ON CONFLICT (replaces) DO UPDATE SET code = $2";
        let new = InviteCode::random();
        self.execute(upsert, &[&in_file.key(), &new.as_str()]).await?;
        Ok(new)
    }

    pub(super) async fn set_door(&mut self, is_closed: bool) -> Result<(), Failure> {
        self.execute("UPDATE wordle_group SET is_door_closed = $1", &[&is_closed]).await
    }

    pub(super) async fn set_group_name(&mut self, name: &GroupName) -> Result<(), Failure> {
        self.execute("UPDATE wordle_group SET name = $1", &[&name.as_str()]).await
    }

    pub(super) async fn claim_host(
        &mut self,
        player: &Player,
        code: &str,
    ) -> Result<Result<(), JoinError>, Failure> {
        if !player.is_host && !self.group().await?.is_claim_code(code) {
            return Ok(Err(JoinError::UnknownClaimCode));
        }
        self.set_host(player.id, true).await.map(Ok)
    }

    /// Call it whenever the group may have gained a host, so that no old link makes another.
    pub(super) async fn end_claim_if_hosted(&mut self) -> Result<(), Failure> {
        let end = "
            UPDATE wordle_group SET claim_code = NULL
            WHERE EXISTS (SELECT 1 FROM wordle_players WHERE is_host AND NOT is_blocked)";
        self.execute(end, &[]).await
    }
}

fn new_secret() -> String {
    hex::encode(rand::random::<[u8; 16]>())
}

/// In constant time.
fn is_same_secret(secret: Option<&str>, text: &str) -> bool {
    secret.is_some_and(|it| blake3::hash(it.as_bytes()) == blake3::hash(text.as_bytes()))
}
