//! What a player changes that is no game.

use std::time::SystemTime;

use wordle_platform::Failure;
use wordle_rules::{ChallengeId, ImportedRecord};

use super::database::{Access, Database};
use super::transaction::{Row, Transaction};
use super::{Challenge, Chore, DeviceId, Done, JoinError, KeyHash, React, Riddle};

pub enum Change {
    RemoveDevice(DeviceId),
    RemoveOtherDevices,
    SignOut,
    Leave,
    Import(ImportedRecord),
    RemoveImport,
    React(React),
    ClaimHost {
        code: String,
    },
    Chore(Chore),
    /// With the time at the word server.
    SetChallenge(Riddle, SystemTime),
    DeleteChallenge(ChallengeId),
}

/// What a change has made.
pub enum Changed {
    Nothing,
    Chore(Done),
    Challenge(Challenge),
}

/// How near a group is to having no host, from the worst to the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum HostAccess {
    Nobody,
    BySavedKey,
    SignedIn,
}

impl Database {
    /// The key is checked under the writers' lock, so two devices cannot remove each other, and two
    /// hosts cannot unmake each other.
    pub(super) async fn change(
        &self,
        key: KeyHash,
        change: Change,
    ) -> Result<Result<Changed, JoinError>, Failure> {
        let lookalikes = match &change {
            Change::Chore(chore) => self.lookalikes_for(chore).await?,
            _ => Vec::new(),
        };
        let mut db = self.begin(Access::Write).await?;
        let caller = db.player_with(key).await?;
        let Some((caller, device)) = caller.as_ref().and_then(|it| Some((it, it.device.as_ref()?)))
        else {
            return Ok(Err(JoinError::UnknownKey));
        };
        if caller.is_blocked {
            return Ok(Err(JoinError::Blocked));
        }
        let access_before = if caller.is_host { Some(db.host_access().await?) } else { None };
        let (player, mut changed) = (caller.id, Changed::Nothing);
        let (mut has_forgotten, mut news) = (false, None);
        match change {
            Change::RemoveDevice(id) if id != device.id => db.remove_device(player, id).await?,
            Change::RemoveDevice(_) | Change::SignOut => db.sign_out(device).await?,
            Change::RemoveOtherDevices => db.remove_devices_except(player, Some(device.id)).await?,
            Change::Import(record) => db.import(player, record).await?,
            Change::RemoveImport => db.remove_import(player).await?,
            Change::React(react) => {
                if let Err(refusal) = db.react(player, react).await? {
                    return Ok(Err(refusal));
                }
            }
            Change::Leave => {
                db.forget(player).await?;
                (has_forgotten, news) = (true, Some("a player has left".into()));
            }
            Change::ClaimHost { code } => match db.claim_host(caller, &code).await? {
                Ok(()) => news = Some(format!("{} has claimed the group as its host", caller.name)),
                Err(refusal) => return Ok(Err(refusal)),
            },
            Change::SetChallenge(riddle, now) => match db.set_challenge(caller, riddle, now).await?
            {
                Ok(challenge) => changed = Changed::Challenge(challenge),
                Err(refusal) => return Ok(Err(refusal)),
            },
            Change::DeleteChallenge(id) => {
                if let Err(refusal) = db.delete_challenge(caller, id).await? {
                    return Ok(Err(refusal));
                }
            }
            Change::Chore(_) if !caller.is_host => return Ok(Err(JoinError::NotHost)),
            Change::Chore(chore) => match db.do_chore(chore, Some(device.id), &lookalikes).await? {
                Ok(done) => {
                    news = Some(format!("by the host {}: {}", caller.name, done.summary));
                    has_forgotten = done.has_forgotten;
                    changed = Changed::Chore(done);
                }
                Err(refusal) => return Ok(Err(refusal)),
            },
        }
        // Judged by its outcome, so that no way of shutting the last host out is missed.
        if let Some(before) = access_before
            && db.host_access().await? < before
        {
            return Ok(Err(JoinError::LastHost));
        }
        self.commit(db, has_forgotten).await?;
        if let Some(news) = news {
            tracing::info!("{news}");
        }
        Ok(Ok(changed))
    }
}

impl Transaction<'_> {
    async fn host_access(&mut self) -> Result<HostAccess, Failure> {
        let select = "
            SELECT is_saved_key FROM wordle_players AS known JOIN wordle_devices ON player = known.id
            WHERE is_host AND NOT is_blocked";
        let read = |row: &Row| {
            Ok(if row.get("is_saved_key")? { HostAccess::BySavedKey } else { HostAccess::SignedIn })
        };
        Ok(self.fetch(select, &[], read).await?.into_iter().max().unwrap_or(HostAccess::Nobody))
    }
}
