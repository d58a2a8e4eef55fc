//! Finished games: one as a grid, or all as a list.

use wordle_rules::{Finish, Mark};

use super::format::{Format, count, json};
use crate::catalogue::Catalogue;
use crate::player::{Board, History};
use crate::view::{Ending, note, score};

pub fn share(board: &Board, high_contrast: bool, format: Format) -> String {
    let english = Catalogue::english();
    if format != Format::Sentences {
        return Ending::of(board, high_contrast, english).map(|it| it.grid).unwrap_or_default();
    }
    let result = in_words(board.finish().unwrap_or(Finish::Lost), board.hard_mode);
    let mut lines = vec![format!("Wordled {}: {result}{}.", board.name(), note(board, english))];
    for (number, row) in (1..).zip(&board.rows) {
        lines.push(format!("Row {number}: {}.", row.marks.map(mark_name).join(", ")));
    }
    lines.join("\n")
}

pub fn history(history: &History, format: Format) -> String {
    if format == Format::Json {
        return json(history);
    }
    if history.is_empty() {
        return "You have no finished games on this server yet.".into();
    }
    let has_several = history.has_several_languages();
    let lines = history.days().map(|(date, played)| {
        let (finish, hard_mode, words) = (played.finish, played.is_hard_mode(), played.words());
        if format == Format::Sentences {
            let with = if words.is_empty() { "" } else { ", with " };
            let late = if played.is_late { " Played late." } else { "" };
            format!("{date}: {}{with}{}.{late}", in_words(finish, hard_mode), words.join(", "))
        } else {
            let late = if played.is_late { "  (played late)" } else { "" };
            let language =
                played.language().filter(|_| has_several).map(|code| format!("  ({code})"));
            let late = language.unwrap_or_default() + late;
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

/// No cell needs quotes or can be a formula: they hold only digits, dates and letters.
pub fn csv(history: &History) -> String {
    let rows = history.days().map(|(date, played)| {
        let (won_in, words) = (played.finish.won_in(), played.words().join(" "));
        let guesses = won_in.map(|guesses| guesses.to_string()).unwrap_or_default();
        let (won, hard_mode, late) = (won_in.is_some(), played.is_hard_mode(), played.is_late);
        let language: String = played
            .language()
            .unwrap_or_default()
            .chars()
            .filter(char::is_ascii_alphabetic)
            .collect();
        format!("\r\n{date},{won},{guesses},{hard_mode},{late},{words},{language}")
    });
    "date,won,guesses,hard_mode,late,words,language".to_owned() + &rows.collect::<String>()
}

pub fn mark_name(mark: Mark) -> &'static str {
    match mark {
        Mark::Absent => "absent",
        Mark::Present => "elsewhere",
        Mark::Correct => "correct",
    }
}

pub(super) fn in_words(finish: Finish, hard_mode: bool) -> String {
    let result = finish
        .won_in()
        .map_or("lost".into(), |guesses| format!("won in {}", count(guesses, "guess", "guesses")));
    result + if hard_mode { " in hard mode" } else { "" }
}
