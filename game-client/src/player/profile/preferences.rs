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
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Switch {
    HardMode,
    HighContrast,
    Shapes,
}

impl Switches {
    pub fn get_mut(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::HardMode => &mut self.hard_mode,
            Switch::HighContrast => &mut self.high_contrast,
            Switch::Shapes => &mut self.shapes,
        }
    }
}

impl Profile {
    pub fn preferences(&self) -> Preferences {
        self.path(FILE).and_then(|path| self.read(&path)).unwrap_or_default()
    }

    /// One switch alone, so that a flag given for this run is not saved with it.
    pub fn save_switch(&self, switch: Switch, is_on: bool) {
        let saved = self.change_preferences(|saved| *saved.switches.get_mut(switch) = is_on);
        saved.unwrap_or_else(|error| self.warn(error));
    }

    pub fn save_server(&self, server: Vec<String>, ca: Option<PathBuf>) -> Result<()> {
        self.change_preferences(|saved| (saved.server, saved.ca) = (server, ca))
    }

    fn change_preferences(&self, change: impl FnOnce(&mut Preferences)) -> Result<()> {
        let mut preferences = self.preferences();
        change(&mut preferences);
        self.path(FILE).map_or(Ok(()), |path| replace(&path, &preferences))
    }
}
