//! Finished games: one in a line, one as a grid, or all as a list.

use serde_json::json;
use wordle_rules::{Finish, MAX_GUESSES, Mark, Word};

use crate::profile::History;
use crate::remote::Board;
use crate::ui::spoken::mark_name;
use crate::ui::{Format, count};

/// Such as `You won in 3! The word was SPOON.`
pub fn verdict(board: &Board) -> String {
    let result = board
        .finish()
        .and_then(Finish::won_in)
        .map_or("You lost.".into(), |guesses| format!("You won in {guesses}!"));
    let answer =
        board.answer.map(|answer| format!(" The word was {}.", answer.as_str().to_uppercase()));
    result + &answer.unwrap_or_default()
}

/// A finished game without its letters, to show to those who have yet to play.
pub fn share(board: &Board, high_contrast: bool, format: Format) -> String {
    let (name, finish) = (board.name(), board.finish().unwrap_or(Finish::Lost));
    let rows = board.rows.iter().map(|row| row.marks);
    if format == Format::Sentences {
        let rows = (1..).zip(rows).map(|(number, marks): (u8, _)| {
            format!("\nRow {number}: {}.", marks.map(mark_name).join(", "))
        });
        return format!("Wordled {name}: {}.", in_words(finish, board.hard_mode))
            + &rows.collect::<String>();
    }
    let rows: Vec<String> = rows.map(|marks| squares(marks, high_contrast)).collect();
    format!("Wordled {name} {}\n\n{}", score(finish, board.hard_mode), rows.join("\n"))
}

pub fn history(history: &History, format: Format) -> String {
    let games = history.0.iter().map(|(date, played)| {
        let words: Vec<&str> = played
            .board
            .iter()
            .flat_map(|board| &board.rows)
            .map(|row| row.word.as_str())
            .collect();
        (date, played, played.board.as_ref().is_some_and(|board| board.hard_mode), words)
    });
    if format == Format::Json {
        let games = games.map(|(date, played, hard_mode, words)| {
            json!({"date": date, "won": played.finish != Finish::Lost, "guesses": words, "hard_mode": hard_mode})
        });
        return super::json(&games.collect::<Vec<_>>());
    }
    let lines = games.map(|(date, played, hard_mode, words)| match (format, played.is_late) {
        (Format::Sentences, is_late) => {
            let words = if words.is_empty() {
                String::new()
            } else {
                format!(", with {}", words.join(", "))
            };
            format!(
                "{date}: {}{words}.{}",
                in_words(played.finish, hard_mode),
                if is_late { " Played late." } else { "" }
            )
        }
        (_, is_late) => {
            let late = if is_late { "  (played late)" } else { "" };
            format!("{date}  {:4}  {}{late}", score(played.finish, hard_mode), words.join(" "))
                .trim_end()
                .into()
        }
    });
    let lines: Vec<String> = lines.collect();
    if lines.is_empty() {
        "You have no finished games on this server yet.".into()
    } else {
        lines.join("\n")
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
