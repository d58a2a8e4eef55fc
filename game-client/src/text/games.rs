//! Finished games: one in a line, one as a grid, or all as a list.

use wordle_rules::{Finish, MAX_GUESSES, Mark, Word};

use super::format::{Format, count, json};
use super::keyboard::capital;
use crate::player::{Board, History, Kind};

/// Such as `You won in 3! The word was SPOON.`
pub fn verdict(board: &Board) -> String {
    let result = board
        .finish()
        .and_then(Finish::won_in)
        .map_or("You lost.".into(), |guesses| format!("You won in {guesses}!"));
    let answer = board.written().map(|answer| {
        format!(" The word was {}.", answer.chars().map(capital).collect::<String>())
    });
    result + &answer.unwrap_or_default()
}

/// A finished game without its letters, to show to those who have yet to play.
pub fn share(board: &Board, high_contrast: bool, format: Format) -> String {
    let (name, finish) = (board.name(), board.finish().unwrap_or(Finish::Lost));
    let rows = board.rows.iter().map(|row| row.marks);
    let note = note(board).map(|note| format!(" ({note})")).unwrap_or_default();
    if format == Format::Sentences {
        let rows = (1..).zip(rows).map(|(number, marks): (u8, _)| {
            format!("\nRow {number}: {}.", marks.map(mark_name).join(", "))
        });
        return format!("Wordled {name}: {}{note}.", in_words(finish, board.hard_mode))
            + &rows.collect::<String>();
    }
    let rows: Vec<String> = rows.map(|marks| squares(marks, high_contrast)).collect();
    format!("Wordled {name} {}{note}\n\n{}", score(finish, board.hard_mode), rows.join("\n"))
}

/// What a game is, if it is less than it seems.
pub fn note(board: &Board) -> Option<&'static str> {
    if board.kind == Kind::Replay { Some("replay") } else { board.is_late().then_some("late") }
}

pub fn history(history: &History, format: Format) -> String {
    if format == Format::Json {
        return json(history);
    }
    if history.is_empty() {
        return "You have no finished games on this server yet.".into();
    }
    let lines = history.days().map(|(date, played)| {
        let (finish, hard_mode, words) = (played.finish, played.is_hard_mode(), played.words());
        if format == Format::Sentences {
            let with = if words.is_empty() { "" } else { ", with " };
            let late = if played.is_late { " Played late." } else { "" };
            format!("{date}: {}{with}{}.{late}", in_words(finish, hard_mode), words.join(", "))
        } else {
            let late = if played.is_late { "  (played late)" } else { "" };
            let line = format!("{date}  {:4}  {}{late}", score(finish, hard_mode), words.join(" "));
            line.trim_end().into()
        }
    });
    let gap = if format == Format::Sentences { ":" } else { " " };
    let unfinished = history.unfinished.iter().map(|date| format!("{date}{gap} unfinished"));
    let mut lines: Vec<String> = lines.chain(unfinished).collect();
    lines.sort();
    lines.join("\n")
}

pub fn mark_name(mark: Mark) -> &'static str {
    match mark {
        Mark::Absent => "absent",
        Mark::Present => "elsewhere",
        Mark::Correct => "correct",
    }
}

/// Such as `3/6`, `X/6`, or in hard mode `3/6*`.
pub fn score(finish: Finish, hard_mode: bool) -> String {
    let guesses = finish.won_in().map_or("X".into(), |guesses| guesses.to_string());
    format!("{guesses}/{MAX_GUESSES}{}", if hard_mode { "*" } else { "" })
}

pub(super) fn in_words(finish: Finish, hard_mode: bool) -> String {
    let result = finish
        .won_in()
        .map_or("lost".into(), |guesses| format!("won in {}", count(guesses, "guess", "guesses")));
    result + if hard_mode { " in hard mode" } else { "" }
}

pub(super) fn squares(marks: [Mark; Word::LENGTH], high_contrast: bool) -> String {
    let square = |mark| match (mark, high_contrast) {
        (Mark::Absent, _) => '⬛',
        (Mark::Present, false) => '🟨',
        (Mark::Present, true) => '🟦',
        (Mark::Correct, false) => '🟩',
        (Mark::Correct, true) => '🟧',
    };
    marks.map(square).iter().collect()
}
