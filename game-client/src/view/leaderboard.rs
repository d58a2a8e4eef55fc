//! Who won: the day's boards, or the figures of a longer period.

use unicode_bidi::{BidiClass, bidi_class};

use super::results::score;
use crate::catalogue::Catalogue;
use crate::player::{Crown, Leaderboard, SeenRow, Standing};

pub struct Ranking {
    pub title: String,
    pub players: String,
    /// The player's own place.
    pub standing: Option<String>,
    /// Who has yet to play, the group's streak, and who won last week.
    pub notes: Vec<String>,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub rank: u32,
    pub name: String,
    pub is_own: bool,
    pub is_first: bool,
    /// These two are empty unless the period is a day.
    pub score: String,
    pub rows: Vec<SeenRow>,
    /// Points, days played, average and streak.
    pub figures: [String; 4],
}

impl Ranking {
    pub fn of(board: &Leaderboard, last_week: Option<&Leaderboard>, words: &Catalogue) -> Self {
        let crown = last_week.and_then(Crown::of).filter(|it| it.last_date < board.last_date);
        let notes = [
            (!board.yet_to_play.is_empty()).then(|| words.yet_to_play(names(&board.yet_to_play))),
            (board.group_streak > 0).then(|| words.group_streak(board.group_streak)),
            crown.map(|crown| words.last_week(names(&crown.names))),
        ];
        let own = board.standings.iter().find(|standing| standing.is_caller);
        Self {
            title: words.period(board.period, board.first_date),
            players: words.players(board.players),
            standing: own.map(|own| words.standing(own.rank, board.players)),
            notes: notes.into_iter().flatten().collect(),
            entries: board.standings.iter().map(|standing| Entry::of(standing, words)).collect(),
        }
    }
}

impl Entry {
    pub fn of(it: &Standing, words: &Catalogue) -> Self {
        let average = if it.won == 0 { "-".into() } else { words.decimal(it.average_guesses, 1) };
        let result = it.result.as_ref();
        Self {
            rank: it.rank,
            name: it.name.clone(),
            is_own: it.is_caller,
            is_first: it.has_won(),
            score: result.map(|day| score(day.finish(), day.hard_mode)).unwrap_or_default(),
            rows: result.map(|day| day.rows.clone()).unwrap_or_default(),
            figures: [it.points.to_string(), it.played.to_string(), average, it.streak.to_string()],
        }
    }
}

pub(super) fn names(names: &[String]) -> String {
    names.iter().map(|name| in_place(name)).collect::<Vec<_>>().join(", ")
}

/// Marks of left-to-right around a right-to-left name, or the figures after it would join it.
pub fn in_place(name: &str) -> String {
    let turns = |it| matches!(bidi_class(it), BidiClass::R | BidiClass::AL | BidiClass::AN);
    if name.contains(turns) { format!("\u{200e}{name}\u{200e}") } else { name.into() }
}
