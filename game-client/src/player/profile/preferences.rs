//! What the player has chosen for every run.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::folder::{Profile, replace};
use crate::player::error::Result;

const FILE: &str = "preferences.json";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    #[serde(flatten)]
    pub switches: Switches,
    /// Of the words, where the group has it. Empty for the group's first.
    pub language: String,
    /// The server that was joined last, and the CA certificate that it needs.
    pub server: Vec<String>,
    pub ca: Option<PathBuf>,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Switches {
    pub hard_mode: bool,
    pub high_contrast: bool,
    pub shapes: bool,
    /// `None` for the language's usual one.
    pub keyboard: Option<Keyboard>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Keyboard {
    Qwerty,
    Azerty,
    Qwertz,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    HardMode(bool),
    HighContrast(bool),
    Shapes(bool),
    Keyboard(Option<Keyboard>),
}

impl Keyboard {
    pub const ALL: [Self; 3] = [Self::Qwerty, Self::Azerty, Self::Qwertz];

    pub fn name(self) -> &'static str {
        ["qwerty", "azerty", "qwertz"][self as usize]
    }
}

impl Switches {
    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::HardMode(is_on) => self.hard_mode = is_on,
            Setting::HighContrast(is_on) => self.high_contrast = is_on,
            Setting::Shapes(is_on) => self.shapes = is_on,
            Setting::Keyboard(keyboard) => self.keyboard = keyboard,
        }
    }
}

impl Profile {
    pub fn preferences(&self) -> Preferences {
        self.read(&self.folder.join(FILE)).unwrap_or_default()
    }

    /// One setting alone, so that a flag given for this run is not saved with it.
    pub fn save_setting(&self, setting: Setting) {
        let saved = self.change_preferences(|saved| saved.switches.set(setting));
        saved.unwrap_or_else(|error| self.warn(error));
    }

    pub fn save_language(&self, code: String) {
        self.change_preferences(|saved| saved.language = code)
            .unwrap_or_else(|error| self.warn(error));
    }

    pub fn save_server(&self, server: &[String], ca: Option<PathBuf>) -> Result<()> {
        self.change_preferences(|saved| (saved.server, saved.ca) = (server.into(), ca))
    }

    fn change_preferences(&self, change: impl FnOnce(&mut Preferences)) -> Result<()> {
        let mut preferences = self.preferences();
        change(&mut preferences);
        replace(&self.folder.join(FILE), &preferences)
    }
}
