//! What a host sees and does. The server decides who is one.

use chrono::{NaiveDate, WeekdaySet};
use wordle_platform::printable;
use wordle_proto::v1::change::Change;
use wordle_proto::v1::{self, chore};
use wordle_proto::{parse_date, weekday_numbers, weekdays_of};

use super::devices::Device;
use super::error::Result;
use super::handle::Player;
use super::leaderboard::DayResult;

pub struct Hosting {
    /// `None` on a server that anyone may call.
    pub invite: Option<String>,
    pub is_closed: bool,
    pub rest_days: WeekdaySet,
    /// Latest first.
    pub excused: Vec<Excused>,
    /// A page of them, newest first.
    pub members: Vec<Member>,
    pub member_count: u32,
}

#[derive(Clone)]
pub struct Excused {
    pub first: NaiveDate,
    pub last: NaiveDate,
    /// Empty for the whole group.
    pub member: String,
}

pub struct Member {
    pub id: String,
    pub name: String,
    pub joined: Option<NaiveDate>,
    pub last_played: Option<NaiveDate>,
    pub is_blocked: bool,
    pub is_host: bool,
    pub is_name_held: bool,
    /// What a host's rename can be undone to.
    pub previous_name: Option<String>,
    pub devices: Vec<Device>,
    /// Of the last days, each with its game's id.
    pub results: Vec<(String, DayResult)>,
}

/// A member is named by their id.
pub enum Chore {
    /// With the code that it ends, so that sending it twice does not end the new one too.
    NewInvite(String),
    Door {
        is_closed: bool,
    },
    GroupName(String),
    Link(String),
    SignOut(String),
    Rename {
        member: String,
        name: String,
    },
    FreeName(String),
    Block {
        member: String,
        is_blocked: bool,
    },
    Remove(Vec<String>),
    Host {
        member: String,
        is_host: bool,
    },
    Strike {
        member: String,
        date: NaiveDate,
        game: String,
    },
    Excuse {
        days: Excused,
        is_excused: bool,
    },
    RestDays(WeekdaySet),
}

impl Player {
    /// Returns the link code, if it made one.
    pub async fn do_chore(&self, chore: Chore) -> Result<String> {
        let chore = Change::Chore(v1::Chore { chore: Some(chore.into()) });
        Ok(printable(&self.connection().change(chore).await?.link_code))
    }

    pub async fn claim_host(&self, code: String) -> Result<()> {
        self.connection().change(Change::ClaimHost(v1::ClaimHost { code })).await.map(drop)
    }
}

impl Hosting {
    pub(super) fn checked(hosting: &v1::Hosting) -> Option<Self> {
        let excused = |days: &v1::ExcusedDays| {
            let (first, last) =
                (parse_date(&days.first_date).ok()?, parse_date(&days.last_date).ok()?);
            Some(Excused { first, last, member: days.player_id.clone() })
        };
        Some(Self {
            invite: text(&hosting.invite_code),
            is_closed: hosting.door_is_closed,
            rest_days: weekdays_of(&hosting.rest_days)?,
            excused: hosting.excused_days.iter().map(excused).collect::<Option<_>>()?,
            members: hosting.members.iter().map(Member::checked).collect::<Option<_>>()?,
            member_count: hosting.member_count,
        })
    }
}

impl Member {
    fn checked(member: &v1::Member) -> Option<Self> {
        let result = |it: &v1::MemberResult| {
            Some((it.game_id.clone(), DayResult::checked(it.result.as_ref()?)?))
        };
        Some(Self {
            id: member.id.clone(),
            name: printable(&member.name),
            joined: parse_date(&member.joined_date).ok(),
            last_played: parse_date(&member.last_played_date).ok(),
            is_blocked: member.is_blocked,
            is_host: member.is_host,
            is_name_held: member.name_is_held,
            previous_name: text(&member.previous_name),
            devices: member.devices.iter().map(Device::checked).collect(),
            results: member.results.iter().map(result).collect::<Option<_>>()?,
        })
    }
}

fn text(field: &str) -> Option<String> {
    Some(printable(field)).filter(|it| !it.is_empty())
}

impl From<Chore> for chore::Chore {
    fn from(chore: Chore) -> Self {
        match chore {
            Chore::NewInvite(old_code) => Self::NewInvite(v1::NewInvite { old_code }),
            Chore::Door { is_closed } => Self::SetDoor(v1::SetDoor { closed: is_closed }),
            Chore::GroupName(name) => Self::SetGroupName(v1::SetGroupName { name }),
            Chore::Link(player_id) => Self::LinkPlayer(v1::LinkPlayer { player_id }),
            Chore::SignOut(player_id) => Self::SignOutPlayer(v1::SignOutPlayer { player_id }),
            Chore::Rename { member, name } => {
                Self::RenamePlayer(v1::RenamePlayer { player_id: member, name })
            }
            Chore::FreeName(player_id) => Self::FreeName(v1::FreeName { player_id }),
            Chore::Block { member, is_blocked } => {
                Self::SetBlocked(v1::SetBlocked { player_id: member, blocked: is_blocked })
            }
            Chore::Remove(player_ids) => Self::RemovePlayers(v1::RemovePlayers { player_ids }),
            Chore::Host { member, is_host } => {
                Self::SetHost(v1::SetHost { player_id: member, host: is_host })
            }
            Chore::Strike { member, date, game } => Self::StrikeResult(v1::StrikeResult {
                player_id: member,
                date: date.to_string(),
                game_id: game,
            }),
            Chore::Excuse { days: Excused { first, last, member }, is_excused } => {
                let (first_date, last_date) = (first.to_string(), last.to_string());
                let days = Some(v1::ExcusedDays { first_date, last_date, player_id: member });
                Self::SetExcused(v1::SetExcused { days, excused: is_excused })
            }
            Chore::RestDays(days) => {
                Self::SetRestDays(v1::SetRestDays { rest_days: weekday_numbers(days) })
            }
        }
    }
}
