//! Link codes, each of which makes one more device the same player.

use std::time::SystemTime;

use sqlx::{query, query_as, query_scalar};
use wordle_platform::Failure;
use wordle_proto::LINK_CODE_ALPHABET;

use super::database::{Access, Database, Engine, on_database};
use super::identity::{JoinError, KeyHash, Player, PlayerId};

const MAX_KEYS: i64 = 20;
/// Of one player at a time. A further one takes the place of the oldest.
const MAX_CODES: i64 = 5;
const DAY: i64 = 24 * 60 * 60 * 1_000_000;

const FIND_CODE: &str = "
    SELECT player, name FROM wordle_links JOIN wordle_names USING (player)
    WHERE code_hash = $1 AND ends > $2 AND ends_by_calendar > $3
    AND player NOT IN (SELECT player FROM wordle_blocks)";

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
        let hash = CodeHash::of(&code);
        on_database!(self, Access::Write, |db| {
            let insert =
                query("INSERT INTO wordle_links VALUES ($1, $2, $3, $4)").bind(&hash.0[..]);
            let by_calendar = calendar.map_or(i64::MAX, |time| micros(time) + DAY);
            insert.bind(player.0).bind(now + DAY).bind(by_calendar).execute(&mut *db).await?;
            let delete = query(
                "DELETE FROM wordle_links WHERE ends <= $1 OR player = $2 AND code_hash NOT IN
                 (SELECT code_hash FROM wordle_links WHERE player = $2 ORDER BY ends DESC LIMIT $3)",
            );
            delete.bind(now).bind(player.0).bind(MAX_CODES).execute(db).await?;
        })?;
        Ok(code)
    }

    pub(super) async fn is_live(
        &self,
        code: CodeHash,
        calendar: Option<SystemTime>,
    ) -> Result<bool, Failure> {
        on_database!(self, Access::Read, |db| {
            let find =
                query(FIND_CODE).bind(&code.0[..]).bind(now()).bind(calendar.map_or(0, micros));
            find.fetch_optional(db).await?.is_some()
        })
    }

    /// Uses the code up, unless it is refused. `None` if there is no such code.
    pub(super) async fn link(
        &self,
        key: KeyHash,
        code: CodeHash,
        calendar: Option<SystemTime>,
    ) -> Result<Option<Result<Player, JoinError>>, Failure> {
        on_database!(self, Access::Write, |db| {
            let find =
                query_as(FIND_CODE).bind(&code.0[..]).bind(now()).bind(calendar.map_or(0, micros));
            let found: Option<(i64, String)> = find.fetch_optional(&mut *db).await?;
            let Some((player, name)) = found else { return Ok(None) };
            let owner = query_scalar("SELECT player FROM wordle_all_keys WHERE key_hash = $1");
            let owner: Option<i64> = owner.bind(&key.0[..]).fetch_optional(&mut *db).await?;
            let keys = query_scalar("SELECT count(*) FROM wordle_all_keys WHERE player = $1");
            let keys: i64 = keys.bind(player).fetch_one(&mut *db).await?;
            match owner {
                Some(owner) if owner != player => return Ok(Some(Err(JoinError::KeyTaken))),
                Some(_) => {}
                None if keys >= MAX_KEYS => return Ok(Some(Err(JoinError::TooManyKeys))),
                None => {
                    // Release 1.1 forgets a player without their further keys.
                    let insert = query(
                        "INSERT INTO wordle_keys VALUES ($1, $2)
                         ON CONFLICT (key_hash) DO UPDATE SET player = excluded.player",
                    );
                    insert.bind(&key.0[..]).bind(player).execute(&mut *db).await?;
                }
            }
            query("DELETE FROM wordle_links WHERE code_hash = $1")
                .bind(&code.0[..])
                .execute(db)
                .await?;
            Some(Ok(Player { id: PlayerId(player), name, is_blocked: false }))
        })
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
