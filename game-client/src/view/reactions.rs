//! Who has put which emoji on a board.

use chrono::NaiveDate;

use super::leaderboard::names;
use crate::catalogue::Catalogue;
use crate::player::{BoardReactions, Period, Reaction};

/// Such as `👏2 😮`, where there is no room for names.
pub fn reaction_counts(reactions: &[Reaction]) -> String {
    let counted = |it: &Reaction| match it.count {
        1 => it.emoji.to_string(),
        count => format!("{}{count}", it.emoji),
    };
    reactions.iter().map(counted).collect::<Vec<_>>().join(" ")
}

/// Such as `👏 heron, vole 😮 wren`.
pub fn who_reacted(reactions: &[Reaction]) -> String {
    let named = |it: &Reaction| match (it.count as usize).saturating_sub(it.names.len()) {
        0 => format!("{} {}", it.emoji, names(&it.names)),
        more => format!("{} {}, +{more}", it.emoji, names(&it.names)),
    };
    reactions.iter().map(named).collect::<Vec<_>>().join(" ")
}

/// What a player is told of their own boards, newest first. Empty if nobody has reacted.
pub fn recent_reactions(boards: &[BoardReactions], today: NaiveDate, words: &Catalogue) -> String {
    let told = |BoardReactions { date, reactions }: &BoardReactions| {
        if *date == today {
            words.reacted_today(who_reacted(reactions))
        } else {
            words.reacted_on(who_reacted(reactions), words.period(Period::Day, *date))
        }
    };
    boards.iter().map(told).collect::<Vec<_>>().join(" · ")
}
