//! The rules and the keys.

use ratatui::style::Stylize;
use ratatui::text::Line;
use termina::event::KeyCode;
use wordle_rules::Mark::{self, Absent, Correct, Present};

use super::page::{Action, Page, Sheet, close_unless_scrolling};
use crate::screen::layout::Areas;
use crate::screen::model::Model;
use crate::screen::tile::{self, Height, Tile};

pub struct Help;

impl Page for Help {
    fn press(&mut self, key: KeyCode, _: &Model) -> Option<Action> {
        close_unless_scrolling(key)
    }

    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let example = |word: &str, marks: &[Mark], meaning: &'static str| {
            let tiles = word.chars().zip(marks).map(|(letter, &mark)| Tile::Marked(letter, mark));
            let mut line = tile::row(tiles, Height::OneLine, model.theme()).remove(0);
            line.push_span(meaning);
            line
        };
        let key = |name: &str, meaning: &'static str| {
            Line::from_iter([format!("{name:<11}").bold(), meaning.into()])
        };
        let lines = vec![
            Line::raw("Guess the word in six tries.").bold(),
            example("a", &[Correct], " is in the word, in this place"),
            example("b", &[Present], " is in the word, in another place"),
            example("c", &[Absent], " is not in the word"),
            Line::default(),
            Line::raw("A repeated letter is marked only as"),
            Line::raw("often as the word has it. For APPLE:"),
            example("speed", &[Absent, Correct, Present, Absent, Absent], ""),
            Line::default(),
            Line::raw("Settings has hard mode, and for colour"),
            Line::raw("blindness, high contrast and shapes."),
            Line::default(),
            key("a-z Enter", "type a word, and guess it"),
            key("Backspace", "erase; Ctrl-U erases all"),
            key("Tab", "next page; Shift-Tab, back"),
            key("↑ ↓", "scroll, or choose"),
            key("Esc", if model.state.is_guest { "quit" } else { "quit; your game is kept" }),
        ];
        Sheet {
            lines,
            hints: vec![("Any letter", "goes back")],
            ..Sheet::beside_board(model, areas)
        }
    }
}
