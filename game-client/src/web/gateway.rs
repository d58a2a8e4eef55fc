//! What all requests share.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use wordle_platform::lock;

use crate::catalogue::Catalogue;
use crate::limits::Rate;
use crate::player::{Group, Player, Result, Server, group_title};

const WRONG_CODES_KEPT: usize = 64;

pub struct Gateway {
    pub server: Arc<Server>,
    pub is_behind_proxy: bool,
    pub has_tls: bool,
    /// As the server told it last. Its installation names the cookies.
    group: Mutex<Group>,
    /// Those that somebody has just entered.
    pub wrong_codes: Rate,
    /// Those that a cookie brought. Without a limit, made-up cookies could try every code.
    pub stale_codes: Rate,
    /// The invite code that let a guest in last, which no limit holds back.
    right_code: Mutex<Option<blake3::Hash>>,
    /// The latest of the wrong ones. Trying one again tells nothing new, so it does not count.
    known_wrong: Mutex<VecDeque<blake3::Hash>>,
    pub new_names: Rate,
    pub reviews: Rate,
}

impl Gateway {
    pub fn new(server: Arc<Server>, is_behind_proxy: bool, has_tls: bool) -> Self {
        Self {
            server,
            is_behind_proxy,
            has_tls,
            group: Mutex::default(),
            wrong_codes: Rate::new(20, Duration::from_mins(10)),
            stale_codes: Rate::new(60, Duration::from_mins(10)),
            right_code: Mutex::default(),
            known_wrong: Mutex::default(),
            new_names: Rate::new(60, Duration::from_hours(1)),
            reviews: Rate::new(30, Duration::from_mins(1)),
        }
    }

    pub async fn installation(&self) -> Result<String> {
        if lock(&self.group).installation.is_empty() {
            Box::pin(self.ask_for_group()).await?;
        }
        Ok(lock(&self.group).installation.clone())
    }

    pub async fn ask_for_group(&self) -> Result<()> {
        let group =
            Player::visiting(Arc::clone(&self.server), None, Arc::new(drop)).group().await?;
        *lock(&self.group) = group;
        Ok(())
    }

    pub fn note_name(&self, name: &str) {
        name.clone_into(&mut lock(&self.group).name);
    }

    /// What the pages are called.
    pub fn title(&self) -> String {
        group_title(&lock(&self.group).name).into()
    }

    /// The first of these languages that there is a catalogue for, or else the game's.
    pub fn words(&self, wishes: &str) -> &'static Catalogue {
        Catalogue::preferred(&format!("{wishes},{}", lock(&self.group).language))
    }

    /// Whether the invite code in a cookie is passed on to the server.
    pub fn may_try_kept(&self, code: &str, address: IpAddr) -> bool {
        self.stale_codes.is_left(address) || *lock(&self.right_code) == Some(digest(code))
    }

    pub fn note_wrong(&self, code: &str, address: IpAddr) {
        let mut known = lock(&self.known_wrong);
        if !known.contains(&digest(code)) {
            self.wrong_codes.take(address);
            known.truncate(WRONG_CODES_KEPT - 1);
            known.push_front(digest(code));
        }
    }

    pub fn note_right(&self, code: &str) {
        *lock(&self.right_code) = Some(digest(code));
    }
}

/// Hashes are compared in constant time.
fn digest(code: &str) -> blake3::Hash {
    blake3::hash(code.as_bytes())
}
