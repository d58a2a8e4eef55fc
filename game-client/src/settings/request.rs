//! A player's command line, checked.

use wordle_rules::{ChallengeId, Figures};

use crate::player::{Choice, Join, Period, Setting};
use crate::text::Format;

pub struct Request {
    pub task: Task,
    pub format: Format,
    /// What flags and variables have set. It goes before the saved preferences.
    pub settings: Vec<Setting>,
}

pub enum Task {
    Play(PlayOptions),
    Werdle,
    Stats(Option<Choice>),
    History,
    Csv,
    Share(Choice),
    Review(Choice),
    Leaderboard(Period, Choice),
    Summary(Period, Choice),
    Winners(Period),
    SetChallenge {
        word: String,
        hint: String,
        language: Option<String>,
    },
    /// That one, or else those that are open.
    Challenges(Option<ChallengeId>),
    DeleteChallenge(ChallengeId),
    /// With the answer to whether this device's games are the player's.
    Join(Join, Option<bool>),
    Devices(Option<Removal>),
    /// With whether they include today. `None` removes what was imported.
    Import(Option<(Figures, bool)>),
    /// With the player's name.
    Leave(String),
    Key,
    Link,
}

#[derive(Clone, Copy)]
pub enum Removal {
    One(i64),
    Others,
    /// Another takes its place.
    OwnKey,
}

#[expect(clippy::struct_excessive_bools, reason = "they are flags")]
pub struct PlayOptions {
    pub choice: Choice,
    pub language: Option<String>,
    pub is_fresh: bool,
    pub is_plain: bool,
    pub then_review: bool,
    pub then_share: bool,
}

impl Task {
    /// These work without the server, or bring what opens its door.
    pub fn works_signed_out(&self) -> bool {
        match self {
            Self::Join(how, _) => how.invite.is_some() || how.is_link(),
            task => matches!(task, Self::History | Self::Share(_)),
        }
    }
}
