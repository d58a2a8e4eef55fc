//! A Play call that is one change, and no game.

use tonic::Status;
use wordle_proto::parse_challenge_id;
use wordle_proto::v1::{self, ErrorReason, PlayResponse, change};
use wordle_rules::ImportedRecord;

use super::status::bad_request;
use super::{Shared, challenges, hosting, reactions};
use crate::play::Backends;
use crate::players::{Change, Changed, DeviceId, KeyHash};

pub async fn answer(request: v1::Change, shared: &Shared) -> Result<PlayResponse, Status> {
    let Shared { backends, invite, .. } = shared;
    let key = KeyHash::of(&request.player_key)?;
    let change = match request.change {
        Some(change::Change::RemoveDevice(device)) => Change::RemoveDevice(DeviceId(device.id)),
        Some(change::Change::RemoveOtherDevices(_)) => Change::RemoveOtherDevices,
        Some(change::Change::SignOut(_)) => Change::SignOut,
        Some(change::Change::Leave(_)) => Change::Leave,
        Some(change::Change::ImportRecord(import)) => {
            Change::Import(imported(import, backends).await?)
        }
        Some(change::Change::RemoveRecord(_)) => Change::RemoveImport,
        Some(change::Change::React(react)) => Change::React(reactions::react(react)?),
        Some(change::Change::ClaimHost(claim)) => Change::ClaimHost { code: claim.code },
        Some(change::Change::Chore(chore)) => {
            Change::Chore(hosting::chore(chore, invite.as_ref())?)
        }
        Some(change::Change::SetChallenge(set)) => challenges::set(&set, backends).await?,
        Some(change::Change::DeleteChallenge(it)) => {
            Change::DeleteChallenge(parse_challenge_id(&it.id)?)
        }
        None => return Err(bad_request("change names nothing that this server can change")),
    };
    let mut changed = v1::Changed::default();
    match backends.players.change(key, change).await? {
        Changed::Nothing => {}
        Changed::Chore(done) => {
            changed.invite_code = done.invite_code.unwrap_or_default();
            changed.link_code = done.link_code.unwrap_or_default();
        }
        Changed::Challenge(challenge) => changed.challenge = Some(challenges::message(&challenge)),
    }
    Ok(PlayResponse { changed: Some(changed), ..PlayResponse::default() })
}

async fn imported(import: v1::ImportRecord, backends: &Backends) -> Result<ImportedRecord, Status> {
    let figures = import.figures.unwrap_or_default().try_into()?;
    let today = backends.words.today_in(&import.timezone).await?.today;
    ImportedRecord::new(figures, today, import.includes_today)
        .map_err(|reason| ErrorReason::ImpossibleRecord.status(reason.to_string()))
}
