//! The ranking. Each figure has its label, so a chat may squeeze the columns; and no grid has letters.

use textwrap::core::display_width;
use unicode_bidi::{BidiClass, bidi_class};

use super::format::{Format, count, json};
use super::games::{in_words, score, squares};
use crate::player::{Crown, Leaderboard, Period, Standing};

pub fn leaderboard(board: &Leaderboard, high_contrast: bool, format: Format) -> String {
    if format == Format::Json {
        return json(board);
    }
    let heading =
        format!("Wordled, {}: {}", title(board), count(board.players, "player", "players"));
    let names =
        board.standings.iter().map(|standing| display_width(&standing.name)).max().unwrap_or(0);
    let line = |it: &Standing| {
        let (rank, name, you) =
            (ordinal(it.rank), &in_place(&it.name), if it.is_caller { " (you)" } else { "" });
        let Standing { points, played, streak, .. } = it;
        match (format, &it.result) {
            (Format::Sentences, Some(result)) => {
                format!("{rank}: {name}{you} {}.", in_words(result.finish(), result.hard_mode))
            }
            (Format::Sentences, None) => {
                format!(
                    "{rank}: {name}{you} has {} from {}, and a streak of {streak}.",
                    count(*points, "point", "points"),
                    count(*played, "game", "games")
                )
            }
            (_, Some(result)) => {
                let grid = result.rows.iter().map(|row| squares(row.marks, high_contrast));
                format!(
                    "\n{rank:5} {}  {}{you}\n{}",
                    padded(name, names),
                    score(result.finish(), result.hard_mode),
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

pub fn winners(crowns: &[Crown], format: Format) -> String {
    let line = |it: &Crown| format!("{}: {}", period_title(it.period, it.first_date), holders(it));
    match format {
        Format::Json => json(&crowns),
        _ if crowns.is_empty() => "Nobody has won one yet.".into(),
        _ => crowns.iter().map(line).collect::<Vec<_>>().join("\n"),
    }
}

/// Such as `heron, wren (24 points)`.
pub fn holders(crown: &Crown) -> String {
    format!("{} ({})", names(&crown.names), count(crown.points, "point", "points"))
}

pub fn names(names: &[String]) -> String {
    names.iter().map(|name| in_place(name)).collect::<Vec<_>>().join(", ")
}

pub fn title(board: &Leaderboard) -> String {
    period_title(board.period, board.first_date)
}

fn period_title(period: Period, first: chrono::NaiveDate) -> String {
    match period {
        Period::Day => first.to_string(),
        Period::Week => format!("week of {first}"),
        Period::Month => first.format("%B %Y").to_string(),
        Period::All => "all time".into(),
    }
}

/// Marks of left-to-right around a right-to-left name, or the figures after it would join it.
pub fn in_place(name: &str) -> String {
    let turns = |it| matches!(bidi_class(it), BidiClass::R | BidiClass::AL | BidiClass::AN);
    if name.contains(turns) { format!("\u{200e}{name}\u{200e}") } else { name.into() }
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
