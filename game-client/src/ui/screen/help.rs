use ratatui::style::Stylize;
use ratatui::text::Line;

use super::theme::Theme;
use super::tile::{self, Height, Tile};
use crate::remote::board::Mark::{self, Absent, Correct, Present};

pub fn lines(theme: Theme) -> Vec<Line<'static>> {
    let example = |word: &str, marks: &[Mark], meaning: &'static str| {
        let tiles = word.chars().zip(marks).map(|(letter, &mark)| Tile::Marked(letter, mark));
        let mut line = tile::row(tiles, Height::OneLine, theme).remove(0);
        line.push_span(meaning);
        line
    };
    let key = |name: &str, meaning: &'static str| {
        Line::from_iter([format!("{name:<11}").bold(), meaning.into()])
    };
    vec![
        Line::raw("Guess the word in six tries.").bold(),
        Line::default(),
        example("a", &[Correct], " is in the word, in this place"),
        example("b", &[Present], " is in the word, in another place"),
        example("c", &[Absent], " is not in the word"),
        Line::default(),
        Line::raw("A repeated letter is marked only as"),
        Line::raw("often as the word has it. For APPLE:"),
        example("speed", &[Absent, Correct, Present, Absent, Absent], ""),
        Line::raw("It has one E, so the second is absent."),
        Line::default(),
        Line::raw("In hard mode, every hint must be used."),
        Line::default(),
        key("a-z", "type (or paste) a word"),
        key("Enter", "guess it"),
        key("Backspace", "erase; Ctrl-U erases all"),
        key("Esc", "quit; --resume continues"),
    ]
}
