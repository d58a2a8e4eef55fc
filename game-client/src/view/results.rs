//! What a game is called, and how it went.

use wordle_rules::{Finish, MAX_GUESSES, Mark, Terms, Word};

use super::leaderboard::in_place;
use crate::catalogue::Catalogue;
use crate::player::{Board, Comparison, DayStats, Kind, OwnStats};

/// What a finished board says by itself.
pub struct Ending {
    /// 0 for a loss.
    pub won_in: u8,
    pub praise: String,
    /// The answer as it is written, in capitals.
    pub word: String,
    /// Such as `You won in 3! The word was SPOON.`
    pub verdict: String,
    /// Without its letters, to show to those who have yet to play.
    pub grid: String,
}

impl Ending {
    pub fn of(board: &Board, high_contrast: bool, words: &Catalogue) -> Option<Self> {
        let (finish, word) = (board.finish()?, board.written().unwrap_or_default().to_uppercase());
        let (won_in, score) = (finish.won_in().unwrap_or(0), score(finish, board.hard_mode));
        let rows: Vec<_> = board.rows.iter().map(|row| squares(row.marks, high_contrast)).collect();
        let (name, note) = (game_name(board, words), note(board, words));
        Some(Self {
            won_in,
            praise: words.praise(won_in),
            verdict: words.verdict(won_in, &word),
            grid: format!("Wordled {name} {score}{note}\n\n{}", rows.join("\n")),
            word,
        })
    }
}

/// Such as `2026-03-28` or `practice 7`.
pub fn game_name(board: &Board, words: &Catalogue) -> String {
    match board.terms {
        Terms::Day { date, .. } => date.to_string(),
        Terms::Sequence { number, .. } => words.practice_number(number),
        Terms::Challenge(_) => {
            words.challenge_from(in_place(board.challenge.as_ref().map_or("", |it| &it.setter)))
        }
    }
}

/// Such as `2026-03-28 · late · hard`.
pub fn caption(name: String, board: &Board, words: &Catalogue) -> String {
    let language = foreign(&board.language.code, words).map(|code| words.in_language(code));
    let parts = [
        Some(name),
        language,
        caveat(board, words),
        board.hard_mode.then(|| words.hard()),
        board.is_hosts_word.then(|| words.hosts_word()),
        board.challenge.as_ref().filter(|it| !it.in_dictionary).map(|_| words.not_in_dictionary()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// This language's code, if the reader would expect words of another language.
pub fn foreign<'a>(code: &'a str, words: &Catalogue) -> Option<&'a str> {
    let readers = words.code.split('-').next();
    Some(code).filter(|&code| !code.is_empty() && Some(code) != readers)
}

/// Such as ` (late)`, to follow a score that is shared.
pub fn note(board: &Board, words: &Catalogue) -> String {
    caveat(board, words).map(|caveat| format!(" ({caveat})")).unwrap_or_default()
}

/// What a game is, if it is less than it seems.
fn caveat(board: &Board, words: &Catalogue) -> Option<String> {
    if board.kind == Kind::Replay {
        Some(words.replay())
    } else {
        board.is_late().then(|| words.late())
    }
}

/// With the others who played that day.
pub fn comparison(board: &Board, day: &DayStats, words: &Catalogue) -> Option<String> {
    if board.kind == Kind::Replay {
        return Some(words.replay_unranked());
    }
    let finish = board.finish()?;
    let Comparison { beaten, tied } = day.compare(finish, board.terms.counts_on().is_some())?;
    Some(match (finish, beaten, tied) {
        (Finish::Lost, ..) => words.others_lost(tied),
        (_, 0, 0) => words.others_ahead(),
        (_, _, 0) => words.others_beaten(beaten),
        (_, 0, _) => words.others_tied(tied),
        _ => words.others_beaten_and_tied(beaten, tied),
    })
}

/// What of a player's record is from another game.
pub fn brought_along(own: &OwnStats, words: &Catalogue) -> Option<String> {
    let games = words.games_brought_along(words.thousands(own.imported_games?));
    Some(if own.streak_is_imported {
        format!("{games} {}", words.streak_brought_along())
    } else {
        games
    })
}

/// Such as `3/6`, `X/6`, or in hard mode `3/6*`.
pub fn score(finish: Finish, hard_mode: bool) -> String {
    let guesses = finish.won_in().map_or("X".into(), |guesses| guesses.to_string());
    format!("{guesses}/{MAX_GUESSES}{}", if hard_mode { "*" } else { "" })
}

pub fn squares(marks: [Mark; Word::LENGTH], high_contrast: bool) -> String {
    let colours = if high_contrast { ['⬛', '🟦', '🟧'] } else { ['⬛', '🟨', '🟩'] };
    marks.iter().map(|&mark| colours[mark as usize]).collect()
}
