//! A player's devices, and the games that a device has played without a name.

use crate::catalogue::Catalogue;
use crate::player::{Board, Device, LooseGames, Period};

/// Of the days that another game counts for.
const MAX_LINES: usize = 3;

pub struct Whose {
    /// A line for each of the latest days, on which game counts.
    pub outranked: Vec<String>,
    /// Its heading and its explanation, if there are games that can come along.
    pub question: Option<[String; 2]>,
}

impl Whose {
    pub fn of(games: &LooseGames, name: &str, words: &Catalogue) -> Self {
        let line = |date| words.other_game_counts(name, words.period(Period::Day, date));
        let latest = games.outranked.iter().rev().take(MAX_LINES);
        let free = Some(games.free.len()).filter(|&count| count > 0);
        Self {
            outranked: latest.filter_map(Board::date).map(line).collect(),
            question: free.map(|it| [words.is_it_yours(it), words.played_as_guest(it, name)]),
        }
    }
}

pub fn device_name(device: &Device, words: &Catalogue) -> String {
    match device.label.as_str() {
        _ if device.is_saved_key => words.device_saved_key(),
        "" => words.device_unnamed(),
        label => label.into(),
    }
}

pub fn device_use(device: &Device, words: &Catalogue) -> String {
    match device.last_used {
        _ if device.is_this => words.device_this(),
        day => day.map(|day| words.device_used(words.date(day))).unwrap_or_default(),
    }
}
