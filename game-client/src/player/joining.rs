//! Belonging to a server's group: which key goes there, and the one way to join.

use wordle_proto::{LINK_CODE_ALPHABET, MAX_NAME_CHARS};
use wordle_rules::Puzzle;

use super::board::Kind;
use super::error::{Error, Result};
use super::game::Game;
use super::handle::Player;
use super::notice::Notice;
use super::profile::{Membership, Profile, Unfinished};
use super::remote::Connection;
use super::server::Server;

/// Any of these, or several.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Join {
    pub name: Option<String>,
    pub key: Option<String>,
    pub link_code: Option<String>,
    pub invite: Option<String>,
}

pub struct Joined {
    /// `None` if only an invite code was given.
    pub name: Option<String>,
    /// Today's game was begun without a name, and the server is too old to take it over.
    pub leaves_game_anonymous: bool,
}

impl Join {
    /// Wherever a name is asked for, a link code or a key may be typed.
    pub fn typed(text: &str) -> Self {
        let (text, symbols) = (text.trim(), text.replace(['-', ' '], "").to_uppercase());
        let has_groups = text.split(['-', ' ']).map(str::len).eq([4; 3]);
        let is_code = symbols.len() == 12
            && symbols.contains(|it: char| it.is_ascii_digit())
            && (has_groups || symbols.chars().all(|it| LINK_CODE_ALPHABET.contains(it)));
        let is_key = text.len() > MAX_NAME_CHARS && text.bytes().all(|it| it.is_ascii_graphic());
        let given = |is_so: bool| is_so.then(|| text.to_owned());
        Self {
            name: given(!is_code && !is_key),
            key: given(is_key),
            link_code: given(is_code),
            invite: None,
        }
    }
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
            let invite = own.clone().find_map(|own| own.invite.clone());
            let key = own.find_map(|own| own.key.clone());
            let day = self
                .connection_as(&Membership { invite, key, ..Membership::default() })
                .day()
                .await;
            installation = day?.installation;
        }
        let membership = membership_at(server, &memberships, &installation);
        let is_joined = |address| memberships.iter().any(|it| it.addresses.contains(address));
        if membership.is_none() && server.addresses.iter().any(is_joined) {
            self.notify(Notice::NotJoinedEverywhere);
        }
        self.become_member(membership.unwrap_or_default());
        Ok(())
    }

    /// Fails if the server's door opens neither to this code nor, without one, to the player.
    pub async fn knock(&self, code: Option<String>) -> Result<()> {
        let with_code = code.map(|code| Membership { invite: Some(code), ..Membership::default() });
        self.connection_as(&with_code.unwrap_or_else(|| self.membership())).day().await.map(drop)
    }

    /// They could keep a name, and have neither taken one nor played without one.
    pub async fn is_newcomer(&self) -> bool {
        self.key().is_err() && self.on_disk(Profile::is_new).await
    }

    /// A code that makes another device this player.
    pub async fn link_code(&self) -> Result<String> {
        self.connection().link_code(self.key()?).await
    }

    /// After a failure, the player is who they were. Today's first game comes along.
    pub async fn join(&self, how: Join) -> Result<Joined> {
        let takes_key = how.name.is_some() || how.key.is_some() || how.link_code.is_some();
        if takes_key && self.is_guest() {
            return Err(Error::Guest);
        }
        if self.server.is_exposed && !self.server.is_trusted {
            self.notify(Notice::KeyExposed);
        }
        let (was_anonymous, present) = (self.live_key().is_none(), self.membership());
        let invite = how.invite.clone().or(present.invite);
        // A member needs no invite. But one that is given alone is what is being tried.
        let proof = how.link_code.clone().or(how.key.clone()).or(present.key).filter(|_| takes_key);
        let door = self.connection_as(&Membership {
            invite: invite.clone(),
            key: proof,
            ..Membership::default()
        });
        let day = door.day().await.map_err(|error| match error {
            Error::NeedsInvite if how.link_code.is_some() => Error::UnknownLinkCode,
            error => error,
        })?;
        let memberships = self.on_disk(Profile::memberships).await;
        let mut membership = Membership {
            addresses: if self.server.is_trusted { vec![] } else { self.server.addresses.clone() },
            installation: day.installation.clone(),
            invite,
            ..membership_at(&self.server, &memberships, &day.installation).unwrap_or_default()
        };
        if takes_key {
            membership = self.take_key(membership, how, &door).await?;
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
        // Without a profile there is nothing to bring along, or to fill.
        if name.is_none() || self.profile_is_absent() {
            return Ok(Joined { name, leaves_game_anonymous: false });
        }
        let opened = self.start(Puzzle::Date(day.today), false, "").await?;
        let mut game = Game::new(self, opened.board, Some(opened.stream));
        let has_own_games = game.board.kind == Kind::Own;
        if has_own_games {
            self.settle(&mut game, day.today, &day).await?;
        }
        game.leave().await;
        // So that the history is here, even if the server is down when it is first wanted.
        self.history_at(&day.installation, Some(day.today)).await;
        let addresses = self.server.addresses.clone();
        let has_game = self.on_disk(move |profile| {
            profile.remember_server(&addresses, &day);
            Unfinished::new(profile, &day.installation)
                .claims(Some(day.today.to_string()))
                .next()
                .is_some()
        });
        Ok(Joined {
            name,
            leaves_game_anonymous: has_game.await && was_anonymous && !has_own_games,
        })
    }

    /// A new key is stored before it is sent, or a crash could leave a name that nobody has the
    /// key to. If the server refuses it, it is taken back.
    async fn take_key(
        &self,
        before: Membership,
        how: Join,
        door: &Connection,
    ) -> Result<Membership> {
        let is_link = how.link_code.is_some();
        let key = how.key.or(before.key.clone().filter(|_| !is_link));
        let mut membership = Membership { key: key.clone(), name: None, ..before.clone() };
        if key.is_none() {
            let (wanted, new_key) = (membership.clone(), new_key());
            membership.key = Some(
                self.on_disk(move |profile| profile.key_for(wanted, new_key, !is_link)).await?,
            );
        }
        let named =
            door.join(membership.key.clone().unwrap_or_default(), how.name, how.link_code).await;
        if key.is_none() && named.as_ref().is_err_and(|error| !error.is_outage()) {
            let refused = membership.clone();
            let take_back = move |all: &mut Vec<Membership>| {
                // Unless a join at the same time has had it confirmed.
                if let Some(at) = all.iter().position(|it| *it == refused) {
                    let had_invite_only = before.key.is_none() && before.invite.is_some();
                    all.splice(at..=at, had_invite_only.then_some(before));
                }
            };
            self.on_disk(move |profile| profile.change_memberships(take_back)).await?;
        }
        Ok(Membership { name: Some(named?), ..membership })
    }
}

pub fn new_key() -> String {
    format!("{:032x}", rand::random::<u128>())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_or_a_key_is_told_from_a_name() {
        let kind = |text| {
            let Join { name, key, link_code, .. } = Join::typed(text);
            [name, link_code, key].iter().position(Option::is_some).unwrap()
        };
        assert_eq!(["otter", "Anne-Lise-Mary", "KATHARYNMACK", "sea otter 22"].map(kind), [0; 4]);
        assert_eq!(["AC34-DE67-FG9H", " ac34de67fg9h", "AC30-DE67-FGOH"].map(kind), [1; 3]);
        assert_eq!(kind("0123456789abcdef0123456789abcdef"), 2);
    }
}
