//! The emoji that players put on each other's boards.

use chrono::NaiveDate;
use serde::Serialize;
use wordle_proto::v1::change::Change;
use wordle_proto::{parse_date, v1};
use wordle_rules::Emoji;

use super::challenges::as_text;
use super::error::Result;
use super::handle::Player;
use super::leaderboard::disarmed;

/// One emoji on one board. The field names are those of `leaderboard --json`.
#[derive(Debug, Clone, Serialize)]
pub struct Reaction {
    #[serde(serialize_with = "as_text")]
    pub emoji: Emoji,
    pub count: u32,
    /// The first 100.
    pub names: Vec<String>,
    pub is_callers: bool,
}

/// What others have lately put on the player's board of one day.
#[derive(Debug, Clone)]
pub struct BoardReactions {
    pub date: NaiveDate,
    pub reactions: Vec<Reaction>,
}

impl Reaction {
    /// Without any whose emoji this program does not know.
    pub(super) fn all_checked(reactions: &[v1::Reaction]) -> Vec<Self> {
        let checked = |it: &v1::Reaction| {
            let (emoji, names) = (it.emoji.parse().ok()?, disarmed(&it.names));
            Some(Self { emoji, count: it.count, names, is_callers: it.is_callers })
        };
        reactions.iter().filter_map(checked).collect()
    }
}

impl BoardReactions {
    pub(super) fn all_checked(boards: &[v1::BoardReactions]) -> Vec<Self> {
        let checked = |it: &v1::BoardReactions| {
            let (date, reactions) =
                (parse_date(&it.date).ok()?, Reaction::all_checked(&it.reactions));
            (!reactions.is_empty()).then_some(Self { date, reactions })
        };
        boards.iter().filter_map(checked).collect()
    }
}

impl Player {
    /// On the board of the player of that name. `None` takes it back.
    pub async fn react(&self, date: NaiveDate, name: String, emoji: Option<Emoji>) -> Result<()> {
        let emoji = emoji.map(|it| it.to_string()).unwrap_or_default();
        let react = v1::React { date: date.to_string(), name, emoji };
        self.connection().change(Change::React(react)).await.map(drop)
    }
}
