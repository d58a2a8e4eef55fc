//! What a player changes that is no game.

use wordle_platform::Failure;
use wordle_rules::ImportedRecord;

use super::database::{Access, Database};
use super::{DeviceId, JoinError, KeyHash, Player};

pub enum Change {
    RemoveDevice(DeviceId),
    RemoveOtherDevices,
    SignOut,
    Leave,
    Import(ImportedRecord),
    RemoveImport,
}

#[derive(Default)]
pub struct Changed {
    pub key_is_saved: bool,
}

impl Database {
    /// The key is checked under the writers' lock, so two devices cannot remove each other.
    pub(super) async fn change(
        &self,
        key: KeyHash,
        change: Change,
    ) -> Result<Result<Changed, JoinError>, Failure> {
        let mut db = self.begin(Access::Write).await?;
        let (player, device) = match db.player_with(key).await? {
            Some(Player { is_blocked: true, .. }) => return Ok(Err(JoinError::Blocked)),
            Some(Player { id, device: Some(device), .. }) => (id, device),
            _ => return Ok(Err(JoinError::UnknownKey)),
        };
        let mut changed = Changed::default();
        match change {
            Change::RemoveDevice(id) if id != device.id => db.remove_device(player, id).await?,
            Change::RemoveDevice(_) | Change::SignOut => {
                db.sign_out(&device).await?;
                changed.key_is_saved = true;
            }
            Change::RemoveOtherDevices => db.remove_devices_except(player, Some(device.id)).await?,
            Change::Import(record) => db.import(player, record).await?,
            Change::RemoveImport => db.remove_import(player).await?,
            Change::Leave => {
                self.forget_in(db, player).await?;
                tracing::info!("a player has left");
                return Ok(Ok(changed));
            }
        }
        db.commit().await.map(|()| Ok(changed))
    }
}
