//! A review, as a table or in sentences.

use super::format::{Format, count, json};
use crate::catalogue::Catalogue;
use crate::player::{self, Board};
use crate::view::{Review, Turn};

pub fn review(review: &player::Review, board: &Board, format: Format) -> String {
    let Review { turns, sum, skill_line, definition, .. } =
        Review::of(review, board, Catalogue::english());
    let closing =
        turns.iter().filter_map(|turn| turn.remark.clone()).chain([sum]).chain(definition);
    let lines: Vec<String> = match format {
        Format::Json => return json(review),
        Format::Sentences => {
            let skill_line = skill_line.map(|line| line.replace(" ·", ","));
            (1..).zip(&turns).map(sentences).chain(closing).chain(skill_line).collect()
        }
        Format::Text => {
            let closing = closing.map(|text| textwrap::fill(&text, 72));
            turns.iter().map(row).chain([String::new()]).chain(closing).chain(skill_line).collect()
        }
    };
    lines.join("\n")
}

fn row(turn: &Turn) -> String {
    let rating = turn
        .rating
        .as_ref()
        .map(|it| format!("  {:6}  cost {}  {:18}  {}", it.grade, it.cost, it.advice, it.luck));
    format!("{}  {:>13}{}", turn.word.to_uppercase(), turn.counts, rating.unwrap_or_default())
}

fn sentences((number, turn): (u8, &Turn)) -> String {
    let rating = turn.rating.as_ref().map(|it| {
        let comma = if it.advice.is_empty() { "" } else { ", " };
        format!(
            " Your choice: {}, cost {}{comma}{}. {}.",
            it.grade,
            it.cost,
            it.advice.to_lowercase(),
            it.luck
        )
    });
    let (before, after) = (count(turn.words_before, "word", "words"), turn.words_after);
    format!(
        "Guess {number}, {}: {before} before it, {after} after.{}",
        turn.word,
        rating.unwrap_or_default()
    )
}
