//! The ranking. Each figure has its label, so a chat may squeeze the columns; and no grid has letters.

use chrono::NaiveDate;
use serde_json::{Value, json};
use textwrap::core::display_width;
use wordle_proto::v1::{DayResult, Leaderboard, Period, Row, Standing};
use wordle_rules::{Finish, Guesses};

use super::games::{in_words, score, squares};
use crate::ui::{Format, count};

pub fn leaderboard(
    board: &Leaderboard,
    period: Period,
    high_contrast: bool,
    format: Format,
) -> String {
    if format == Format::Json {
        let standings: Vec<Value> = board.standings.iter().map(standing_json).collect();
        return super::json(
            &json!({"first_date": board.first_date, "last_date": board.last_date, "players": board.players, "standings": standings}),
        );
    }
    let heading =
        format!("Wordled, {}: {}", title(board, period), count(board.players, "player", "players"));
    let names =
        board.standings.iter().map(|standing| display_width(&standing.name)).max().unwrap_or(0);
    let line = |it: &Standing| {
        let (rank, name, you) =
            (ordinal(it.rank), &it.name, if it.is_caller { " (you)" } else { "" });
        let Standing { points, played, streak, .. } = it;
        match (format, &it.result) {
            (Format::Sentences, Some(result)) => {
                format!("{rank}: {name}{you} {}.", in_words(finish(result), result.hard_mode))
            }
            (Format::Sentences, None) => {
                format!(
                    "{rank}: {name}{you} has {} from {}, and a streak of {streak}.",
                    count(*points, "point", "points"),
                    count(*played, "game", "games")
                )
            }
            (_, Some(result)) => {
                let grid = result
                    .rows
                    .iter()
                    .filter_map(Row::checked_marks)
                    .map(|marks| squares(marks, high_contrast));
                format!(
                    "\n{rank:5} {}  {}{you}\n{}",
                    padded(name, names),
                    score(finish(result), result.hard_mode),
                    grid.collect::<Vec<_>>().join("\n")
                )
            }
            (_, None) => format!(
                "{rank:5} {}  {points:4} pts  {played:3} played  average {:>3}  streak {streak}{you}",
                padded(name, names),
                average(it)
            ),
        }
    };
    let end = if format == Format::Sentences { "." } else { "" };
    [heading + end]
        .into_iter()
        .chain(board.standings.iter().map(line))
        .collect::<Vec<_>>()
        .join("\n")
}

pub fn title(board: &Leaderboard, period: Period) -> String {
    let first = board.first_date.parse::<NaiveDate>().unwrap_or_default();
    match period {
        Period::Day | Period::Unspecified => board.first_date.clone(),
        Period::Week => format!("week of {first}"),
        Period::Month => first.format("%B %Y").to_string(),
        Period::All => "all time".into(),
    }
}

pub fn finish(result: &DayResult) -> Finish {
    let guesses = result.rows.len().try_into().ok().and_then(Guesses::new);
    guesses.filter(|_| result.won).map_or(Finish::Lost, Finish::Won)
}

pub fn average(standing: &Standing) -> String {
    if standing.won == 0 { "-".into() } else { format!("{:.1}", standing.average_guesses) }
}

pub fn ordinal(rank: u32) -> String {
    let ending = match (rank % 100, rank % 10) {
        (11..=13, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        _ => "rd",
    };
    format!("{rank}{ending}")
}

/// Exactly `width` columns, however wide its characters are.
pub fn padded(text: &str, width: usize) -> String {
    let mut text = text.to_owned();
    if display_width(&text) > width {
        while display_width(&text) >= width && text.pop().is_some() {}
        text.push('…');
    }
    let padding = " ".repeat(width.saturating_sub(display_width(&text)));
    text + &padding
}

fn standing_json(it: &Standing) -> Value {
    let row = |row: &Row| json!({"word": row.word, "marks": row.marks().map(|mark| mark.as_str_name()).collect::<Vec<_>>()});
    let result = it.result.as_ref().map(|result| {
        let rows: Vec<Value> = result.rows.iter().map(row).collect();
        json!({"date": result.date, "won": result.won, "hard_mode": result.hard_mode, "rows": rows, "resume_token": ""})
    });
    json!({
        "rank": it.rank, "name": it.name, "points": it.points, "played": it.played, "won": it.won,
        "average_guesses": it.average_guesses, "streak": it.streak, "is_caller": it.is_caller, "result": result,
    })
}
