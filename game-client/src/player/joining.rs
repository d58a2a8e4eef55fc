//! Belonging to a server's group: which key goes there, and the one way to join.

use super::error::{Error, Result};
use super::handle::Player;
use super::notice::Notice;
use super::profile::{Membership, Profile, Unfinished};
use super::server::Server;

/// Any of these, or several.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Join {
    pub name: Option<String>,
    pub key: Option<String>,
    pub invite: Option<String>,
}

pub struct Joined {
    /// `None` if only an invite code was given.
    pub name: Option<String>,
    /// Today's game was begun without a name.
    pub leaves_game_anonymous: bool,
}

impl Player {
    /// Takes up this server's key and invite code, if the profile has them.
    ///
    /// Any server can claim an installation, so a key goes only to the addresses that it was
    /// joined at. A server that the profile's host chose is believed, since its address may change.
    pub async fn sign_in(&self) -> Result<()> {
        let (memberships, server) = (self.on_disk(Profile::memberships).await, &self.server);
        let mut installation = String::new();
        if server.is_trusted && !memberships.is_empty() {
            let mut own = memberships.iter().filter(|membership| membership.addresses.is_empty());
            let invite = own.find_map(|own| own.invite.clone());
            self.become_member(Membership { invite, ..Membership::default() });
            installation = self.connection().day().await?.installation;
        }
        let membership = membership_at(server, &memberships, &installation);
        let is_joined = |address| memberships.iter().any(|it| it.addresses.contains(address));
        if membership.is_none() && server.addresses.iter().any(is_joined) {
            self.notify(Notice::NotJoinedEverywhere);
        }
        self.become_member(membership.unwrap_or_default());
        Ok(())
    }

    /// Fails if the server wants an invite code that the player lacks.
    pub async fn knock(&self) -> Result<()> {
        self.connection().day().await.map(drop)
    }

    /// They could keep a name, and have neither taken one nor played without one.
    pub async fn is_newcomer(&self) -> bool {
        self.key().is_err() && self.on_disk(Profile::is_new).await
    }

    /// After a failure, the player is who they were.
    pub async fn join(&self, Join { name, key, invite }: Join) -> Result<Joined> {
        let takes_key = name.is_some() || key.is_some();
        if takes_key && self.is_guest() {
            return Err(Error::Guest);
        }
        if self.server.is_exposed && !self.server.is_trusted {
            self.notify(Notice::KeyExposed);
        }
        let was_anonymous = self.live_key().is_none();
        let invite = invite.or(self.membership().invite);
        let at_the_door = Membership { invite, ..Membership::default() };
        let day = self.connection_as(&at_the_door).day().await?;
        let memberships = self.on_disk(Profile::memberships).await;
        let known = membership_at(&self.server, &memberships, &day.installation);
        let mut membership = Membership {
            addresses: if self.server.is_trusted { vec![] } else { self.server.addresses.clone() },
            installation: day.installation.clone(),
            invite: at_the_door.invite,
            ..known.clone().unwrap_or_default()
        };
        if takes_key {
            membership.filled_on = None;
            membership.key = key.or(membership.key);
            membership.name = Some(self.take_name(&mut membership, name, known).await?);
        }
        let (kept, server) = (membership.clone(), self.server.clone());
        self.on_disk(move |profile| {
            profile.save_membership(kept)?;
            if server.is_trusted {
                return Ok(());
            }
            profile.save_server(server.addresses.clone(), server.ca.clone())
        })
        .await?;
        let name = membership.name.clone();
        self.become_member(membership);
        if name.is_none() {
            return Ok(Joined { name, leaves_game_anonymous: false });
        }
        // So that the history is here, even if the server is down when it is first wanted.
        self.fill_history(&day.installation, day.today).await;
        let addresses = self.server.addresses.clone();
        let has_game = self.on_disk(move |profile| {
            profile.remember_server(&addresses, &day);
            Unfinished::new(profile, &day.installation)
                .claim(Some(&day.today.to_string()), 0)
                .is_some()
        });
        Ok(Joined { name, leaves_game_anonymous: has_game.await && was_anonymous })
    }

    /// A new key is stored before it is sent, or a crash could leave a name that nobody has the
    /// key to. If the server refuses it, `before` takes its place again.
    async fn take_name(
        &self,
        membership: &mut Membership,
        name: Option<String>,
        before: Option<Membership>,
    ) -> Result<String> {
        let is_new_key = membership.key.is_none();
        if is_new_key {
            let wanted = membership.clone();
            membership.key =
                self.on_disk(move |profile| profile.key_for(wanted, new_key())).await?;
        }
        let (key, refused) =
            (membership.key.get_or_insert_with(new_key).clone(), membership.clone());
        let named = self.connection_as(membership).join(key, name).await;
        if is_new_key && named.as_ref().is_err_and(|error| !error.is_outage()) {
            let take_back = move |all: &mut Vec<Membership>| {
                // Unless a join at the same time has had it confirmed.
                if all.contains(&refused) {
                    all.retain(|other| *other != refused);
                    all.splice(..0, before);
                }
            };
            self.on_disk(move |profile| profile.change_memberships(take_back)).await?;
        }
        named
    }
}

/// `installation` matters only for a trusted server.
fn membership_at(server: &Server, all: &[Membership], installation: &str) -> Option<Membership> {
    let is_for_server = |it: &&Membership| {
        if server.is_trusted {
            it.installation == installation && (it.addresses.is_empty() || !installation.is_empty())
        } else {
            server.addresses.iter().all(|address| it.addresses.contains(address))
        }
    };
    all.iter().find(is_for_server).cloned()
}

fn new_key() -> String {
    format!("{:032x}", rand::random::<u128>())
}
