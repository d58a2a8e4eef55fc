//! Link codes, each of which makes one more device the same player.

use std::time::SystemTime;

use wordle_platform::Failure;
use wordle_proto::LINK_CODE_ALPHABET;

use super::database::{Access, Database};
use super::identity::{JoinError, KeyHash, Player, PlayerId};
use super::transaction::Transaction;

const MAX_KEYS: u32 = 20;
/// Of one player at a time. A further one takes the place of the oldest.
const MAX_CODES: i64 = 5;
const DAY: i64 = 24 * 60 * 60 * 1_000_000;

/// All that is kept of a link code.
#[derive(Clone, Copy)]
pub struct CodeHash([u8; 32]);

impl CodeHash {
    /// In any case, and with or without its dashes.
    pub fn of(code: &str) -> Self {
        let code = code.replace(|it: char| it == '-' || it.is_whitespace(), "").to_uppercase();
        Self(blake3::derive_key("wordled link code v1", code.as_bytes()))
    }
}

impl Database {
    /// `calendar` is the time at the word server.
    pub async fn make_link_code(
        &self,
        player: PlayerId,
        calendar: Option<SystemTime>,
    ) -> Result<String, Failure> {
        let (code, now) = (new_code(), now());
        let hash = hex::encode(CodeHash::of(&code).0);
        let by_calendar = calendar.map_or(i64::MAX, |time| micros(time) + DAY);
        let mut db = self.begin(Access::Write).await?;
        let insert = "
            INSERT INTO wordle_link_codes (code_hash, player, ends, ends_by_calendar)
            SELECT $1, id, $3, $4 FROM wordle_players WHERE id = $2";
        db.execute(insert, &[&hash, &player.0, &(now + DAY), &by_calendar]).await?;
        let prune = "
            DELETE FROM wordle_link_codes WHERE ends <= $1 OR player = $2 AND code_hash NOT IN
            (SELECT code_hash FROM wordle_link_codes WHERE player = $2 ORDER BY ends DESC LIMIT $3)";
        db.execute(prune, &[&now, &player.0, &MAX_CODES]).await?;
        db.commit().await.map(|()| code)
    }

    /// Uses the code up, unless it is refused.
    pub(super) async fn link(
        &self,
        key: KeyHash,
        code: CodeHash,
        calendar: Option<SystemTime>,
    ) -> Result<Result<Player, JoinError>, Failure> {
        let mut db = self.begin(Access::Write).await?;
        let Some(player) = db.player_of(code, calendar).await? else {
            return Ok(Err(JoinError::UnknownCode));
        };
        let devices = "SELECT count(*) AS count FROM wordle_devices WHERE player = $1";
        match db.player_with(key).await? {
            Some(owner) if owner.id != player.id => return Ok(Err(JoinError::KeyTaken)),
            Some(_) => {}
            None if db.count(devices, &[&player.id.0]).await? >= MAX_KEYS => {
                return Ok(Err(JoinError::TooManyKeys));
            }
            None => db.add_device(player.id, key).await?,
        }
        let delete = "DELETE FROM wordle_link_codes WHERE code_hash = $1";
        db.execute(delete, &[&hex::encode(code.0)]).await?;
        db.commit().await.map(|()| Ok(player))
    }
}

impl Transaction<'_> {
    pub(super) async fn add_device(
        &mut self,
        player: PlayerId,
        key: KeyHash,
    ) -> Result<(), Failure> {
        let insert = "INSERT INTO wordle_devices (player, key_hash) VALUES ($1, $2)";
        self.execute(insert, &[&player.0, &hex::encode(key.0)]).await
    }

    pub(super) async fn player_of(
        &mut self,
        code: CodeHash,
        calendar: Option<SystemTime>,
    ) -> Result<Option<Player>, Failure> {
        let select = "
            SELECT * FROM wordle_link_codes JOIN wordle_players ON id = player
            WHERE code_hash = $1 AND ends > $2 AND ends_by_calendar > $3 AND NOT is_blocked";
        let (hash, calendar) = (hex::encode(code.0), calendar.map_or(0, micros));
        Ok(self.fetch(select, &[&hash, &now(), &calendar], Player::read).await?.pop())
    }
}

/// It has a digit, so that it is not taken for a name where either may be typed.
fn new_code() -> String {
    let symbol = |_| {
        char::from(LINK_CODE_ALPHABET.as_bytes()[rand::random_range(..LINK_CODE_ALPHABET.len())])
    };
    loop {
        let code = [(); 3].map(|()| (0..4).map(symbol).collect::<String>()).join("-");
        if code.contains(char::is_numeric) {
            return code;
        }
    }
}

#[expect(clippy::disallowed_methods, reason = "it decides no date")]
fn now() -> i64 {
    micros(SystemTime::now())
}

fn micros(time: SystemTime) -> i64 {
    chrono::DateTime::<chrono::Utc>::from(time).timestamp_micros()
}
