//! Reactions on the wire: the change that makes one, and the parts of `GetStats` that show them.

use std::cmp::Reverse;

use chrono::NaiveDate;
use tonic::Status;
use wordle_proto::{parse_date, v1};
use wordle_rules::Emoji;

use super::status::{bad_request, cannot_read};
use super::stream::given;
use crate::play::Backends;
use crate::players::{PlayerId, React, Reaction};

const MAX_NAMES: usize = 100;
const MAX_RECENT_BOARDS: usize = 7;

pub fn react(request: v1::React) -> Result<React, Status> {
    let emoji = given(&request.emoji).map(str::parse::<Emoji>).transpose();
    let emoji = emoji.map_err(|unknown| bad_request(&unknown.to_string()))?;
    Ok(React { date: parse_date(&request.date)?, owner: request.name, emoji })
}

pub async fn recent(
    caller: PlayerId,
    today: NaiveDate,
    backends: &Backends,
) -> Result<Vec<v1::BoardReactions>, Status> {
    let boards = backends.players.recent_reactions(caller, today).await.map_err(cannot_read)?;
    let board = |(Reverse(date), reactions): (Reverse<NaiveDate>, Vec<_>)| v1::BoardReactions {
        date: date.to_string(),
        reactions: by_emoji(&reactions, Some(caller)),
    };
    Ok(boards.into_iter().take(MAX_RECENT_BOARDS).map(board).collect())
}

pub fn by_emoji(reactions: &[Reaction], caller: Option<PlayerId>) -> Vec<v1::Reaction> {
    let with = |emoji| {
        let all: Vec<_> = reactions.iter().filter(|it| it.emoji == emoji).collect();
        (!all.is_empty()).then(|| v1::Reaction {
            emoji: emoji.to_string(),
            count: all.len().try_into().unwrap_or(u32::MAX),
            names: all.iter().take(MAX_NAMES).map(|it| it.name.clone()).collect(),
            is_callers: all.iter().any(|it| Some(it.reactor) == caller),
        })
    };
    Emoji::ALL.into_iter().filter_map(with).collect()
}
