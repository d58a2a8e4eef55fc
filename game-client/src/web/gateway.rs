//! What all requests share.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use crate::catalogue::Catalogue;
use crate::limits::Rate;
use crate::player::{Server, ServerDay};

pub struct Gateway {
    pub server: Arc<Server>,
    pub is_behind_proxy: bool,
    pub has_tls: bool,
    /// It names the cookies, since those of two groups on one machine would otherwise be one.
    /// The game server tells it only to someone who may come in.
    pub installation: OnceLock<String>,
    /// The code of the words' language, which it tells with that.
    pub language: OnceLock<String>,
    pub wrong_codes: Rate,
    pub new_names: Rate,
    pub reviews: Rate,
}

impl Gateway {
    pub fn new(server: Arc<Server>, is_behind_proxy: bool, has_tls: bool) -> Self {
        Self {
            server,
            is_behind_proxy,
            has_tls,
            installation: OnceLock::new(),
            language: OnceLock::new(),
            wrong_codes: Rate::new(20, Duration::from_mins(10)),
            new_names: Rate::new(60, Duration::from_hours(1)),
            reviews: Rate::new(30, Duration::from_mins(1)),
        }
    }

    pub fn learn(&self, day: &ServerDay) {
        self.installation.get_or_init(|| day.installation.clone());
        self.language.get_or_init(|| day.language.code.clone());
    }

    /// The first of these languages that there is a catalogue for, or else the game's.
    pub fn words(&self, wishes: &str) -> &'static Catalogue {
        Catalogue::preferred(&format!(
            "{wishes},{}",
            self.language.get().map_or("", String::as_str)
        ))
    }
}
