//! Making one more device the same player, by a link code or a saved key.

use std::time::SystemTime;

use wordle_platform::Failure;
use wordle_proto::{LINK_CODE_ALPHABET, is_unlike_a_name};

use super::database::{Access, Database};
use super::devices::{Arrival, DeviceId};
use super::identity::{Actor, JoinError, KeyHash, Player, PlayerId};
use super::transaction::{Row, Transaction};

/// Unused ones, of one player at a time. A further one takes the place of the oldest.
const MAX_CODES: i64 = 5;
const DAY: i64 = 24 * 60 * 60 * 1_000_000;

/// All that is kept of a link code.
#[derive(Clone, Copy)]
pub struct CodeHash([u8; 32]);

/// What shows that a new device is a player's.
#[derive(Clone, Copy)]
pub enum Proof {
    LinkCode(CodeHash),
    SavedKey(KeyHash),
}

/// A link code that has not expired.
pub struct LinkCode {
    player: PlayerId,
    made_by: Option<DeviceId>,
    /// The key that it has let in, which alone may send it again.
    pub used_by: Option<KeyHash>,
}

impl CodeHash {
    /// In any case, and with or without its dashes.
    pub fn of(code: &str) -> Self {
        let code = code.replace(|it: char| it == '-' || it.is_whitespace(), "").to_uppercase();
        Self(blake3::derive_key("wordled link code v1", code.as_bytes()))
    }
}

impl Database {
    /// `calendar` is the time at the word server.
    pub(super) async fn make_link_code(
        &self,
        maker: Actor,
        calendar: SystemTime,
    ) -> Result<String, Failure> {
        let mut db = self.begin(Access::Write).await?;
        let code = db.add_link_code(maker, Some(calendar)).await?;
        db.commit().await.map(|()| code)
    }

    /// Uses a code up, unless it is refused.
    pub(super) async fn link(
        &self,
        arrival: &Arrival,
        proof: Proof,
        calendar: SystemTime,
    ) -> Result<Result<(), JoinError>, Failure> {
        let mut db = self.begin(Access::Write).await?;
        let (player, sponsor) = match proof {
            Proof::LinkCode(code) => match db.link_code(code, Some(calendar)).await? {
                Some(code) if code.used_by.is_none_or(|key| key == arrival.key) => {
                    (code.player, code.made_by)
                }
                _ => return Ok(Err(JoinError::UnknownCode)),
            },
            Proof::SavedKey(key) => match db.player_with(key).await? {
                Some(Player { is_blocked: true, .. }) => return Ok(Err(JoinError::Blocked)),
                Some(player) => (player.id, player.actor().device),
                None => return Ok(Err(JoinError::UnknownKey)),
            },
        };
        match db.player_with(arrival.key).await? {
            Some(owner) if owner.id != player => return Ok(Err(JoinError::KeyTaken)),
            Some(_) => {}
            None => db.add_device(player, arrival, sponsor).await?,
        }
        if let Proof::LinkCode(code) = proof {
            let spend = "
                UPDATE wordle_link_codes
                SET made_by = NULL, used_by = (SELECT id FROM wordle_devices WHERE key_hash = $2)
                WHERE code_hash = $1";
            db.execute(spend, &[&hex::encode(code.0), &hex::encode(arrival.key.0)]).await?;
        }
        db.commit().await.map(Ok)
    }
}

impl Transaction<'_> {
    /// The code is for `player`, and lasts only as long as `device`.
    pub(super) async fn add_link_code(
        &mut self,
        Actor { player, device }: Actor,
        calendar: Option<SystemTime>,
    ) -> Result<String, Failure> {
        let (code, now) = (new_code(), now());
        let hash = hex::encode(CodeHash::of(&code).0);
        let by_calendar = calendar.map_or(i64::MAX, |time| micros(time) + DAY);
        let insert = "
            INSERT INTO wordle_link_codes (code_hash, player, ends, ends_by_calendar, made_by)
            SELECT $1, id, $3, $4, $5 FROM wordle_players WHERE id = $2
            AND ($5 IS NULL OR EXISTS (SELECT 1 FROM wordle_devices WHERE id = $5))";
        let device = device.map(|device| device.0);
        self.execute(insert, &[&hash, &player.0, &(now + DAY), &by_calendar, &device]).await?;
        let prune = "
            DELETE FROM wordle_link_codes WHERE ends <= $1
            OR player = $2 AND used_by IS NULL AND code_hash NOT IN (
                SELECT code_hash FROM wordle_link_codes WHERE player = $2 AND used_by IS NULL
                ORDER BY ends DESC LIMIT $3)";
        self.execute(prune, &[&now, &player.0, &MAX_CODES]).await.map(|()| code)
    }

    pub(super) async fn link_code(
        &mut self,
        code: CodeHash,
        calendar: Option<SystemTime>,
    ) -> Result<Option<LinkCode>, Failure> {
        let select = "
            SELECT player, made_by, (SELECT key_hash FROM wordle_devices WHERE id = used_by) AS key_hash
            FROM wordle_link_codes JOIN wordle_players ON id = player
            WHERE code_hash = $1 AND ends > $2 AND ends_by_calendar > $3 AND NOT is_blocked";
        let read = |row: &Row| {
            let made_by = row.get::<Option<i64>>("made_by")?.map(DeviceId);
            Ok(LinkCode { player: PlayerId::read(row)?, made_by, used_by: KeyHash::read(row)? })
        };
        let (hash, calendar) = (hex::encode(code.0), calendar.map_or(0, micros));
        Ok(self.fetch(select, &[&hash, &now(), &calendar], read).await?.pop())
    }
}

fn new_code() -> String {
    let symbol = |_| {
        char::from(LINK_CODE_ALPHABET.as_bytes()[rand::random_range(..LINK_CODE_ALPHABET.len())])
    };
    loop {
        let code = [(); 3].map(|()| (0..4).map(symbol).collect::<String>()).join("-");
        if is_unlike_a_name(&code) {
            return code;
        }
    }
}

#[expect(clippy::disallowed_methods, reason = "it decides no date")]
pub(super) fn now() -> i64 {
    micros(SystemTime::now())
}

fn micros(time: SystemTime) -> i64 {
    chrono::DateTime::<chrono::Utc>::from(time).timestamp_micros()
}
