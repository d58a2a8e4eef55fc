use wordle_proto::MAX_GUESSES;

use crate::remote::board::{Board, Ending, Mark, Row, Score, Source};

/// A finished game without its letters, to show to those who have yet to play.
pub fn grid(board: &Board, high_contrast: bool) -> String {
    let puzzle = match board.source {
        Source::Day { date, .. } => date.to_string(),
        Source::Practice(number) => format!("practice {number}"),
    };
    let score = match board.ending {
        Some(Ending { score: Score::WonIn(guesses), .. }) => guesses.to_string(),
        _ => "X".into(),
    };
    let square = |mark| match (mark, high_contrast) {
        (Mark::Absent, _) => '⬛',
        (Mark::Present, false) => '🟨',
        (Mark::Present, true) => '🟦',
        (Mark::Correct, false) => '🟩',
        (Mark::Correct, true) => '🟧',
    };
    let rows: Vec<String> =
        board.rows.iter().map(|row: &Row| row.marks.map(square).iter().collect()).collect();
    let hard = if board.hard_mode { "*" } else { "" };
    format!("Wordled {puzzle} {score}/{MAX_GUESSES}{hard}\n\n{}", rows.join("\n"))
}
