//! A host's chores. A host's key and the command line both come to [`Transaction::do_chore`].

use chrono::{NaiveDate, Weekday};
use wordle_platform::Failure;

use super::database::{Access, Database};
use super::transaction::Transaction;
use super::{Actor, DayRange, DeviceId, GroupName, InviteCode, JoinError, Name, Player, RestDays};
use crate::stats::GameId;

/// Players are named by their opaque ids.
pub enum Chore {
    /// `in_file` is `None` on a server that anyone may call.
    NewInvite {
        in_file: Option<InviteCode>,
        old: String,
    },
    SetDoor {
        is_closed: bool,
    },
    SetGroupName(GroupName),
    SetRestDays(RestDays),
    ExcuseAll {
        days: DayRange,
        is_excused: bool,
    },
    Remove(Vec<String>),
    ForPlayer(String, PlayerChore),
}

pub enum PlayerChore {
    Link,
    SignOut,
    Rename(Name),
    FreeName,
    SetBlocked(bool),
    SetHost(bool),
    /// With no `game`, whichever they have of that day.
    Strike {
        date: NaiveDate,
        game: Option<GameId>,
    },
    Excuse {
        days: DayRange,
        is_excused: bool,
    },
}

#[derive(Default)]
pub struct Done {
    /// A sentence for the log, with no secret in it.
    pub summary: String,
    pub invite_code: Option<String>,
    pub link_code: Option<String>,
    pub(super) has_forgotten: bool,
}

type Outcome = Result<Result<Done, JoinError>, Failure>;

impl Database {
    /// For the command line. It may leave the group with no host, since it can always make another.
    pub async fn do_chore(&self, chore: Chore) -> Outcome {
        let lookalikes = self.lookalikes_for(&chore).await?;
        let mut db = self.begin(Access::Create).await?;
        let outcome = db.do_chore(chore, None, &lookalikes).await?;
        if let Ok(done) = &outcome {
            self.commit(db, done.has_forgotten).await?;
            tracing::info!("by the command line: {}", done.summary);
            self.update_tallies().await?;
        }
        Ok(outcome)
    }

    pub(super) async fn lookalikes_for(&self, chore: &Chore) -> Result<Vec<Option<i64>>, Failure> {
        match chore {
            Chore::ForPlayer(_, PlayerChore::Rename(name)) => self.lookalikes(name).await,
            _ => Ok(Vec::new()),
        }
    }
}

impl Transaction<'_> {
    /// `device` is the host's.
    pub(super) async fn do_chore(
        &mut self,
        chore: Chore,
        device: Option<DeviceId>,
        lookalikes: &[Option<i64>],
    ) -> Outcome {
        let mut done = Done::default();
        done.summary = match chore {
            Chore::NewInvite { in_file: None, .. } => return Ok(Err(JoinError::NoInvite)),
            Chore::NewInvite { in_file: Some(in_file), old } => {
                done.invite_code = Some(self.replace_invite(&in_file, &old).await?.as_str().into());
                "the old invite code is ended".into()
            }
            Chore::SetDoor { is_closed } => {
                self.set_door(is_closed).await?;
                format!("the door is {}", if is_closed { "closed" } else { "open" })
            }
            Chore::SetGroupName(name) => {
                self.set_group_name(&name).await?;
                match name.as_str() {
                    "" => "the group has no name".into(),
                    name => format!("the group is now {name}"),
                }
            }
            Chore::SetRestDays(days) => {
                self.set_rest_days(days).await?;
                let names: Vec<_> =
                    days.get().iter(Weekday::Mon).map(|it| it.to_string()).collect();
                let names = if names.is_empty() { "none".into() } else { names.join(", ") };
                format!("rest days: {names}")
            }
            Chore::ExcuseAll { days, is_excused } => {
                self.set_excused(days, None, is_excused).await?;
                excuse_summary(days, is_excused)
            }
            Chore::Remove(ids) => {
                let (mut names, mut results) = (Vec::new(), 0);
                for player in self.players_by_id(&ids).await? {
                    results += self.forget(player.id).await?;
                    names.push(player.name);
                }
                done.has_forgotten = !names.is_empty();
                let verb = if names.len() > 1 { "are" } else { "is" };
                let names = if names.is_empty() { "nobody".into() } else { names.join(", ") };
                format!("{names} {verb} forgotten; results removed: {results}")
            }
            Chore::ForPlayer(id, chore) => {
                return match self.players_by_id(&[id]).await?.pop() {
                    Some(player) => self.do_for(&player, chore, device, lookalikes).await,
                    None => Ok(Err(JoinError::UnknownPlayer)),
                };
            }
        };
        Ok(Ok(done))
    }

    async fn do_for(
        &mut self,
        player: &Player,
        chore: PlayerChore,
        device: Option<DeviceId>,
        lookalikes: &[Option<i64>],
    ) -> Outcome {
        let (id, name, mut done) = (player.id, &player.name, Done::default());
        done.summary = match chore {
            PlayerChore::Link | PlayerChore::SetHost(true) if player.is_blocked => {
                return Ok(Err(JoinError::PlayerBlocked(name.clone())));
            }
            PlayerChore::Link => {
                // As made by the host's device, so that it ends if that is stolen and removed.
                done.link_code =
                    Some(self.add_link_code(Actor { player: id, device }, None).await?);
                format!("{name} has a new link code")
            }
            PlayerChore::SignOut => {
                let count = self.devices(id).await?.len();
                self.remove_devices_except(id, None).await?;
                format!("{name} is signed out; devices removed: {count}")
            }
            PlayerChore::Rename(new) => {
                if !self.rename(player, &new, lookalikes).await? {
                    return Ok(Err(JoinError::NameTaken));
                }
                format!("{name} is now {}", new.as_str())
            }
            PlayerChore::FreeName => {
                self.free_name(id).await?;
                format!("{name} may choose their name again")
            }
            PlayerChore::SetBlocked(is_blocked) => {
                self.set_blocked(id, is_blocked).await?;
                format!("{name} is {}", if is_blocked { "blocked" } else { "unblocked" })
            }
            PlayerChore::SetHost(is_host) => {
                self.set_host(id, is_host).await?;
                format!("{name} is {}", if is_host { "a host" } else { "no longer a host" })
            }
            PlayerChore::Strike { date, game } => {
                if self.strike(id, date, game).await? {
                    format!("the game of {name} on {date} is struck out")
                } else {
                    format!("{name} has no such game on {date}")
                }
            }
            PlayerChore::Excuse { days, is_excused } => {
                self.set_excused(days, Some(id), is_excused).await?;
                format!("{} for {name}", excuse_summary(days, is_excused))
            }
        };
        Ok(Ok(done))
    }
}

fn excuse_summary(days: DayRange, is_excused: bool) -> String {
    let (first, last) = days.ends();
    let days = if first == last { format!("{first} is") } else { format!("{first} to {last} are") };
    format!("{days} {}excused", if is_excused { "" } else { "no longer " })
}
