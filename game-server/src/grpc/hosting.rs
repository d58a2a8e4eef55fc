//! The host's messages: a chore, and the part of `GetStats` that only a host gets.

use chrono::NaiveDate;
use tonic::Status;
use wordle_proto::v1::{self, chore};
use wordle_proto::{MAX_MEMBERS_AT_ONCE, parse_date, weekday_numbers, weekdays_of};
use wordle_rules::Finish;

use super::Shared;
use super::get_stats::device;
use super::record::own_result;
use super::status::{bad_request, cannot_read};
use crate::players::{
    Actor, Chore, DayRange, ExcusedRun, GroupName, InviteCode, JoinError, MemberDetails, Name,
    OwnGame, Player, PlayerChore, PlayerId, RestDays,
};
use crate::stats::GameId;
use crate::word_client::Fetched;

/// `in_file` is this server's invite file.
pub fn chore(request: v1::Chore, in_file: Option<&InviteCode>) -> Result<Chore, Status> {
    use chore::Chore as Asked;

    let asked =
        request.chore.ok_or_else(|| bad_request("chore names nothing that is known here"))?;
    Ok(match asked {
        Asked::NewInvite(it) if it.old_code.is_empty() && in_file.is_some() => {
            return Err(bad_request("new_invite needs old_code, from GetStats with hosting"));
        }
        Asked::NewInvite(it) => Chore::NewInvite { in_file: in_file.cloned(), old: it.old_code },
        Asked::SetDoor(it) => Chore::SetDoor { is_closed: it.closed },
        Asked::SetGroupName(it) => Chore::SetGroupName(GroupName::parse(&it.name)?),
        Asked::LinkPlayer(it) => Chore::ForPlayer(it.player_id, PlayerChore::Link),
        Asked::SignOutPlayer(it) => Chore::ForPlayer(it.player_id, PlayerChore::SignOut),
        Asked::RenamePlayer(it) => {
            Chore::ForPlayer(it.player_id, PlayerChore::Rename(Name::parse(&it.name)?))
        }
        Asked::FreeName(it) => Chore::ForPlayer(it.player_id, PlayerChore::FreeName),
        Asked::SetBlocked(it) => {
            Chore::ForPlayer(it.player_id, PlayerChore::SetBlocked(it.blocked))
        }
        Asked::RemovePlayers(it) if it.player_ids.len() > MAX_MEMBERS_AT_ONCE => {
            return Err(bad_request(&format!("player_ids holds at most {MAX_MEMBERS_AT_ONCE}")));
        }
        Asked::RemovePlayers(it) => Chore::Remove(it.player_ids),
        Asked::SetHost(it) => Chore::ForPlayer(it.player_id, PlayerChore::SetHost(it.host)),
        Asked::StrikeResult(it) => {
            let game = hex::FromHex::from_hex(&it.game_id)
                .map_err(|_| bad_request("game_id must be that of a MemberResult"))?;
            let (date, game) = (parse_date(&it.date)?, Some(GameId(game)));
            Chore::ForPlayer(it.player_id, PlayerChore::Strike { date, game })
        }
        Asked::SetExcused(v1::SetExcused { days, excused: is_excused }) => {
            let v1::ExcusedDays { first_date, last_date, player_id } = days.unwrap_or_default();
            let days = DayRange::new(parse_date(&first_date)?, parse_date(&last_date)?)?;
            if player_id.is_empty() {
                Chore::ExcuseAll { days, is_excused }
            } else {
                Chore::ForPlayer(player_id, PlayerChore::Excuse { days, is_excused })
            }
        }
        Asked::SetRestDays(v1::SetRestDays { rest_days }) => {
            let days = weekdays_of(&rest_days);
            let days = days.ok_or_else(|| bad_request("rest_days are 1 to 7, from Monday"))?;
            Chore::SetRestDays(RestDays::new(days)?)
        }
    })
}

pub async fn hosting(
    asked: v1::HostingRequest,
    caller: Option<&Player>,
    word: &Fetched,
    Shared { invite, backends, .. }: &Shared,
) -> Result<v1::Hosting, Status> {
    let host = caller.filter(|caller| caller.is_host).ok_or(JoinError::NotHost)?.actor();
    let found = backends.players.hosting(asked.skip_members, word.as_of());
    let found = found.await.map_err(cannot_read)?;
    let invite = invite.as_ref().map(|in_file| found.group.invite(in_file));
    Ok(v1::Hosting {
        invite_code: invite.map(|code| code.as_str().into()).unwrap_or_default(),
        door_is_closed: found.group.is_door_closed,
        rest_days: weekday_numbers(found.rest_days),
        excused_days: found.excused.iter().map(excused_days).collect(),
        members: found.members.into_iter().map(|it| member(it, host, word)).collect(),
        member_count: found.member_count,
    })
}

fn excused_days(run: &ExcusedRun) -> v1::ExcusedDays {
    v1::ExcusedDays {
        first_date: run.first.to_string(),
        last_date: run.last.to_string(),
        player_id: run.player.map(PlayerId::opaque).unwrap_or_default(),
    }
}

fn member(details: MemberDetails, host: Actor, word: &Fetched) -> v1::Member {
    let MemberDetails { player, joined_on, last_played, devices, games } = details;
    let text = |date: Option<NaiveDate>| date.map(|it| it.to_string()).unwrap_or_default();
    v1::Member {
        id: player.id.opaque(),
        name: player.name,
        joined_date: text(joined_on),
        last_played_date: text(last_played),
        is_blocked: player.is_blocked,
        is_host: player.is_host,
        name_is_held: player.is_name_held,
        previous_name: player.previous_name.unwrap_or_default(),
        devices: devices.into_iter().map(|it| device(it, host)).collect(),
        results: games.iter().filter_map(|it| member_result(it, word)).collect(),
    }
}

/// `None` for a game under way. A host plays too, so the words are left out.
fn member_result(game: &OwnGame, word: &Fetched) -> Option<v1::MemberResult> {
    Finish::of(&game.played.rows)?;
    let mut result = own_result(game, Some(word.first_language()));
    result.rows.iter_mut().for_each(|row| row.word.clear());
    Some(v1::MemberResult { game_id: hex::encode(game.played.game.0), result: Some(result) })
}
