//! Belonging to a server's group: which key goes there, and the one way to join.

use wordle_proto::{LINK_CODE_ALPHABET, MAX_NAME_CHARS};

use super::day::ServerDay;
use super::error::{Error, Result};
use super::handle::Player;
use super::notice::Notice;
use super::profile::{Membership, Profile};
use super::server::ChosenBy;

/// Any of these, or several.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Join {
    pub name: Option<String>,
    pub key: Option<String>,
    pub link_code: Option<String>,
    pub invite: Option<String>,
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

    /// A code that makes another device this player.
    pub async fn link_code(&self) -> Result<String> {
        self.connection().link_code(self.key()?).await
    }

    /// What is typed at the door. An invite code may look like a link code or a key, so it is
    /// tried as both.
    pub async fn enter(&self, code: &str) -> Result<()> {
        let member = Join::typed(code);
        if member.name.is_none() && self.join(member).await.is_ok() {
            return Ok(());
        }
        self.join(Join { invite: Some(code.trim().into()), ..Join::default() }).await.map(drop)
    }

    /// Returns the player's name, which an invite code alone does not give them. After a failure,
    /// they are who they were.
    pub async fn join(&self, how: Join) -> Result<Option<String>> {
        let takes_key = how.name.is_some() || how.key.is_some() || how.link_code.is_some();
        if takes_key && self.is_guest() {
            return Err(Error::Guest);
        }
        if self.server.is_exposed {
            self.notify(Notice::KeyExposed);
        }
        let present = self.membership();
        let invite = how.invite.clone().or(present.invite);
        let mut door = Membership {
            invite: how.link_code.clone().or(invite.clone()),
            // A member needs no invite. But one that is given alone is what is being tried.
            key: how.key.clone().or(present.key).filter(|_| takes_key),
            ..Membership::default()
        };
        let day;
        (day, door.name) = self.knock_as(door.clone()).await.map_err(|error| match error {
            Error::NeedsInvite if how.link_code.is_some() => Error::UnknownLinkCode,
            error => error,
        })?;
        let is_hosted = self.server.chosen_by == ChosenBy::Host;
        let mut stored = self.storage.memberships().await.into_iter();
        let mut membership = Membership {
            addresses: if is_hosted { vec![] } else { self.server.addresses.clone() },
            installation: day.installation.clone(),
            invite,
            ..stored.find(|it| self.server.takes(it, Some(&day.installation))).unwrap_or_default()
        };
        if takes_key {
            membership = self.take_key(membership, how, door).await?;
        }
        let (kept, server) = (membership.clone(), self.server.clone());
        self.storage.change_memberships(|all| kept.put_first(all)).await?;
        if !is_hosted {
            let save =
                move |it: &Profile| it.save_server(&server.addresses, server.ca.clone()).err();
            self.storage.in_folder(save).await.map_or(Ok(()), Err)?;
        }
        self.become_member(membership);
        self.set_day(day);
        if takes_key {
            // The name is taken by now, and opening a game brings it along as well.
            self.bring_games().await.unwrap_or_else(|error| self.notify(Notice::Warning(error)));
        }
        Ok(self.name())
    }

    async fn knock_as(&self, membership: Membership) -> Result<(ServerDay, Option<String>)> {
        self.connection_as(membership).check_in().await
    }

    /// The games that were played without a name become the player's own.
    async fn bring_games(&self) -> Result<()> {
        self.open_own(self.day().await?.today, false).await?.leave().await;
        self.remember_server().await;
        self.fetch_history().await.map(drop)
    }

    /// A new key is stored before it is sent, or a crash could leave a name that nobody has the
    /// key to. If the server refuses it, it is taken back.
    async fn take_key(
        &self,
        before: Membership,
        how: Join,
        door: Membership,
    ) -> Result<Membership> {
        // A key that is a player's cannot be linked to another.
        let is_spent = how.link_code.is_some() && door.name.is_some();
        let key = how.key.or(before.key.clone().filter(|_| !is_spent));
        let mut membership = Membership { key: key.clone(), name: None, ..before.clone() };
        if key.is_none() {
            let wanted = Membership { key: Some(new_key()), ..membership };
            let store = move |all: &mut Vec<Membership>| {
                // Another process may have stored one just now.
                let other = all.iter().find(|it| it.is_at_same_server(&wanted) && it.key.is_some());
                other.filter(|_| !is_spent).cloned().unwrap_or_else(|| {
                    wanted.clone().put_first(all);
                    wanted
                })
            };
            membership = self.storage.change_memberships(store).await?;
        }
        let sent = membership.key.clone().unwrap_or_default();
        let named = self.connection_as(door).join(sent, how.name, how.link_code).await;
        if key.is_none() && named.as_ref().is_err_and(|error| !error.is_outage()) {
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
        Ok(Membership { name: Some(named?), ..membership })
    }
}

pub fn new_key() -> String {
    format!("{:032x}", rand::random::<u128>())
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
