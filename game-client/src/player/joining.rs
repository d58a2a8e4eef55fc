//! Belonging to a server's group: which key goes there, and the one way to join.

use super::day::ServerDay;
use super::error::{Error, Result};
use super::handle::Player;
use super::notice::Notice;
use super::profile::{Membership, Profile, Record};
use super::remote::Caller;
use super::server::ChosenBy;
use super::typed::invite_in;

/// Any of these, or several.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Join {
    pub name: Option<String>,
    /// The name is a new player's, so it renames nobody.
    pub is_new: bool,
    /// Any key of a player. This device gets one of its own.
    pub key: Option<String>,
    pub link_code: Option<String>,
    pub invite: Option<String>,
    /// A link may put another player in the place of the present one.
    pub may_replace: bool,
    /// For a device that cannot store a new key before it asks, if its present one is taken.
    pub spare_key: Option<String>,
}

impl Join {
    /// It leads to a player who exists already.
    pub fn is_link(&self) -> bool {
        self.key.is_some() || self.link_code.is_some()
    }

    fn takes_key(&self) -> bool {
        self.name.is_some() || self.is_link()
    }
}

impl Player {
    /// Takes up this server's key and invite code, if the player's storage has them.
    pub async fn sign_in(&self) -> Result<()> {
        let all = self.storage.memberships().await;
        let mut membership = all.iter().find(|it| self.server.takes(it, None));
        if self.server.chosen_by == ChosenBy::Host && !all.is_empty() {
            let (day, _) = self.knock_as(membership.cloned().unwrap_or_default()).await?;
            membership = all.iter().find(|it| self.server.takes(it, Some(&day.installation)));
        }
        let is_joined = |address| all.iter().any(|it| it.addresses.contains(address));
        if membership.is_none() && self.server.addresses.iter().any(is_joined) {
            self.notify(Notice::NotJoinedEverywhere);
        }
        self.become_member(membership.cloned().unwrap_or_default());
        Ok(())
    }

    /// Fails if the server's door opens neither to this code nor, without one, to the player.
    pub async fn knock(&self, code: Option<String>) -> Result<()> {
        let with_code = code.map(|code| Membership { invite: Some(code), ..Membership::default() });
        self.knock_as(with_code.unwrap_or_else(|| self.membership())).await.map(drop)
    }

    /// They could keep a name, and have neither taken one nor played without one.
    pub async fn is_newcomer(&self) -> bool {
        self.key().is_err() && self.storage.in_folder(Profile::is_new).await
    }

    /// What is typed at the door. An invite code may look like a link code or a key, so it is
    /// tried as both. Returns whether it made this device a player.
    pub async fn enter(&self, text: &str) -> Result<bool> {
        if let Some(proof) = Join::proof(text) {
            match self.join(proof).await {
                Err(Error::UnknownLinkCode | Error::UnknownKey | Error::Guest) => {}
                joined => return joined.map(|()| true),
            }
        }
        self.join(Join { invite: Some(text.into()), ..Join::default() }).await.map(|()| false)
    }

    /// After a failure, the player is who they were. It brings no game along.
    pub async fn join(&self, how: Join) -> Result<()> {
        if how.takes_key() && self.is_guest() {
            return Err(Error::Guest);
        }
        // On the leaderboard, anybody could use it.
        if how.name.as_deref().and_then(Join::proof).is_some() {
            return Err(Error::CodeAsName);
        }
        if self.server.is_exposed {
            self.notify(Notice::KeyExposed);
        }
        let present = self.membership();
        let invite = how.invite.as_deref().map(invite_in).or(present.invite);
        let mut door = Membership {
            invite: how.link_code.clone().or(how.key.clone()).or(invite.clone()),
            // A member needs no invite. But one that is given alone is what is being tried.
            key: present.key.filter(|_| how.takes_key()),
            ..Membership::default()
        };
        let (day, caller) = self.knock_as(door.clone()).await.map_err(|error| match error {
            _ if error.is_shut_out() && how.link_code.is_some() => Error::UnknownLinkCode,
            _ if error.is_shut_out() && how.key.is_some() => Error::UnknownKey,
            error => error,
        })?;
        door.name = caller.map(|caller| caller.name);
        let is_hosted = self.server.chosen_by == ChosenBy::Host;
        let mut stored = self.storage.memberships().await.into_iter();
        let mut membership = Membership {
            addresses: if is_hosted { vec![] } else { self.server.addresses.clone() },
            installation: day.installation.clone(),
            invite,
            ..stored.find(|it| self.server.takes(it, Some(&day.installation))).unwrap_or_default()
        };
        if how.takes_key() {
            membership = self.take_key(membership, &how, door).await?;
        }
        let (kept, server) = (membership.clone(), self.server.clone());
        self.storage.change_memberships(|all| kept.put_first(all)).await?;
        if !is_hosted {
            let save =
                move |it: &Profile| it.save_server(&server.addresses, server.ca.clone()).err();
            self.storage.in_folder(save).await.map_or(Ok(()), Err)?;
        }
        if how.is_link() && present.name.is_some() && present.name != membership.name {
            let installation = day.installation.clone();
            self.storage
                .in_folder(move |it| Record::new(it, &installation).forget_own_games())
                .await;
        }
        self.become_member(membership);
        self.set_day(day);
        if how.takes_key() {
            // A player with a name has a day of their own. They have joined, even if this fails.
            let _ = self.check_in().await;
            self.remember_server().await;
        }
        Ok(())
    }

    async fn knock_as(&self, membership: Membership) -> Result<(ServerDay, Option<Caller>)> {
        self.connection_as(membership).check_in().await
    }

    /// The present key is used where it can be, so that a join that is sent again changes nothing.
    async fn take_key(
        &self,
        before: Membership,
        how: &Join,
        door: Membership,
    ) -> Result<Membership> {
        // A key that the server has forgotten must never come to mean somebody else.
        let is_forgotten = before.name.is_some() && door.name.is_none();
        let door = self.connection_as(door);
        for key in before.key.iter().filter(|_| !is_forgotten).chain(&how.spare_key) {
            match door.join(key, how).await {
                Err(Error::KeyTaken) if how.is_link() && !how.may_replace => {
                    before.name.clone().map_or(Ok(()), |name| Err(Error::WouldReplace(name)))?;
                }
                Err(Error::KeyTaken) => {}
                name => {
                    return Ok(Membership { key: Some(key.clone()), name: Some(name?), ..before });
                }
            }
        }
        // A new key is stored before it is sent, or a crash could leave a name without its key.
        let wanted = Membership { key: Some(new_key()), name: None, ..before.clone() };
        let spent = before.key.clone();
        let store = move |all: &mut Vec<Membership>| {
            // Another process may have stored one just now.
            let other = all.iter().find(|it| it.is_at_same_server(&wanted));
            other.filter(|it| it.key.is_some() && it.key != spent).cloned().unwrap_or_else(|| {
                wanted.clone().put_first(all);
                wanted
            })
        };
        let membership = self.storage.change_memberships(store).await?;
        let name = door.join(membership.key.as_deref().unwrap_or_default(), how).await;
        if name.as_ref().is_err_and(|error| !error.is_outage()) {
            let refused = membership.clone();
            let take_back = move |all: &mut Vec<Membership>| {
                // Unless a join at the same time has had it confirmed.
                if let Some(at) = all.iter().position(|it| *it == refused) {
                    let had_invite_only = before.key.is_none() && before.invite.is_some();
                    all.splice(at..=at, had_invite_only.then_some(before));
                }
            };
            self.storage.change_memberships(take_back).await?;
        }
        Ok(Membership { name: Some(name?), ..membership })
    }
}

pub fn new_key() -> String {
    format!("{:032x}", rand::random::<u128>())
}
