//! Coming in, within the limits on trying: with an invite code, as a new player, or as one who
//! plays here already.

use std::sync::Arc;

use super::cookies::Entry;
use super::layout::challenge_in;
use super::problem::{Answer, Problem};
use super::session::Session;
use crate::player::{Error, Join, Player, Refusal, invite_in, wall_clock};

impl Session {
    /// With whatever was given at the door. `next` is the page that was asked for.
    pub async fn enter(&self, text: &str, key: Option<String>, next: &str) -> Answer {
        let (limit, address) = (&self.gateway.wrong_codes, self.origin.address);
        if !limit.is_left(address) {
            return Err(Problem::TooOften);
        }
        if let Some(link) = Join::proof(text).filter(|_| self.jar().is_full()) {
            match self.link_again(link, next).await {
                // It may be an invite code that looks like a link.
                Err(Problem::Core(Error::UnknownLinkCode | Error::UnknownKey)) => {}
                answer => return answer,
            }
        }
        let newcomer = self.newcomer(key);
        match newcomer.enter(text).await {
            Ok(true) => self.welcome(&newcomer, false, next).await,
            Ok(false) => {
                self.jar().browser.invite = Some(invite_in(text));
                Ok(self.go_to(&self.with_cookie_check(next)))
            }
            Err(error) if error.is_shut_out() => {
                self.gateway.note_wrong(text, address);
                let is_closed = matches!(error, Error::DoorClosed);
                Err(if is_closed { error.into() } else { Problem::WrongCode(next.into()) })
            }
            Err(error) => Err(error.into()),
        }
    }

    /// With an invite's link. An old one does no harm to someone who is in.
    pub async fn follow_invite(&self, code: &str, next: &str) -> Answer {
        if self.admit().await.is_err() {
            return self.enter(code, None, next).await;
        }
        // A member's other players may need it.
        if self.player.knock(Some(code.into())).await.is_ok() {
            self.jar().browser.invite = Some(code.trim().into());
        }
        Ok(self.go_to(&self.with_cookie_check(next)))
    }

    /// Adds a player to this device. It never touches one who is there.
    pub async fn join(&self, how: Join, key: Option<String>, next: &str) -> Answer {
        if self.jar().is_full() {
            return self.link_again(how, next).await;
        }
        let is_new = !how.is_link();
        // The page with the form has set cookies, and without them the name would be lost.
        if is_new && key.is_some() && !self.has_cookies {
            return Err(Problem::NoCookies);
        }
        let newcomer = self.newcomer(key);
        // An old tab's key may have gone to another player. The guest's is in the cookies already,
        // so it outlasts a response that is lost.
        let spare_key = Some(self.jar().guest.identity.key.clone());
        self.within_limits(&newcomer, Join { is_new, spare_key, ..how }).await?;
        self.welcome(&newcomer, is_new, next).await
    }

    /// A full device still takes the link of one of its own players. Only the server knows whose
    /// a link is, and it uses none up for the wrong player's key.
    async fn link_again(&self, how: Join, next: &str) -> Answer {
        if !how.is_link() {
            return Err(Problem::DeviceFull);
        }
        let players = self.jar().players.clone();
        for Entry { identity, .. } in players.clone() {
            let player = self.player_with(identity.key, identity.name, Arc::default());
            match self.within_limits(&player, how.clone()).await {
                Ok(()) => {
                    let (key, id) = (player.key()?, player.id());
                    if players.iter().any(|it| it.identity.is_player(&key, id.as_deref())) {
                        return self.welcome(&player, false, next).await;
                    }
                    // A key that the server has dropped fits any link, and this one was a stranger's.
                    let _ = player.sign_out().await;
                    break;
                }
                Err(Problem::Core(Error::WouldReplace(_) | Error::Blocked)) => {}
                Err(problem) => return Err(problem),
            }
        }
        Err(Problem::DeviceFull)
    }

    /// Only names that were taken count, and only codes that were wrong.
    pub async fn within_limits(&self, player: &Player, how: Join) -> Result<(), Problem> {
        let (gateway, address, is_link) = (&self.gateway, self.origin.address, how.is_link());
        let limit = if is_link { &gateway.wrong_codes } else { &gateway.new_names };
        if !limit.is_left(address) {
            return Err(Problem::TooOften);
        }
        let joined = player.join(how).await;
        let is_wrong = matches!(joined, Err(Error::UnknownLinkCode | Error::UnknownKey));
        if if is_link { is_wrong } else { joined.is_ok() } {
            limit.take(address);
        }
        joined.map_err(|error| match error {
            Error::Refused(Refusal::Invalid, _) if is_link => Error::UnknownKey.into(),
            Error::Refused(Refusal::Invalid, _) => Problem::BadName,
            Error::NeedsInvite => Problem::Door,
            error => error.into(),
        })
    }

    /// Whoever is playing, with the games of this device's guest.
    pub fn with_guests_games(&self) -> Player {
        let (identity, games) = {
            let mut jar = self.jar();
            (jar.current().identity.clone(), Arc::clone(&jar.guest.memory))
        };
        self.player_with(identity.key, identity.name, games)
    }

    /// A form brings the key that it was drawn with, so that it is the same device however often
    /// it is sent.
    pub fn newcomer(&self, key: Option<String>) -> Player {
        let key = key.unwrap_or_else(|| self.jar().guest.identity.key.clone());
        self.player_with(key, None, Arc::default())
    }

    /// The guest's games go to a new player unasked, unless they could be somebody else's.
    async fn welcome(&self, newcomer: &Player, is_new: bool, next: &str) -> Answer {
        let (key, name) = (newcomer.key()?, newcomer.name().unwrap_or_default());
        // The player is in by now. Without their id, they are at worst listed twice.
        let id = newcomer.check_in().await.ok().and_then(|_| newcomer.id());
        let (is_alone, old_key) = {
            let mut jar = self.jar();
            let is_alone = !jar.browser.has_had_player;
            let old_key = jar.add(key, id, name.clone(), is_new);
            jar.current().identity.is_new = is_new;
            jar.mark_used(wall_clock());
            (is_alone, old_key)
        };
        if let Some(key) = old_key {
            // Or it would count as another device. It may have been removed already.
            let _ = self.player_with(key, Some(name.clone()), Arc::default()).sign_out().await;
        }
        let player = self.with_guests_games();
        let mut games = player.loose_games().await?;
        if is_new && is_alone {
            player.bring(&std::mem::take(&mut games.free)).await?;
        }
        if !games.free.is_empty() || !games.outranked.is_empty() {
            return Ok(match challenge_in(next) {
                "" => self.go_to("join?games"),
                next => self.go_to(&format!("join?games&next={next}")),
            });
        }
        let note = self.layout(true).you_are(name);
        Ok(self.go_with_note(&self.with_cookie_check(next), note))
    }
}
