//! The rules and the keys.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use termina::event::KeyCode;
use wordle_rules::Mark::{self, Absent, Correct, Present};

use super::lines::wrapped;
use super::page::{Action, Page, Sheet, close_unless_scrolling};
use crate::screen::layout::{Areas, PANEL_WIDTH};
use crate::screen::model::Model;
use crate::screen::tile;

pub struct Help;

impl Page for Help {
    fn press(&mut self, key: KeyCode, _: &Model) -> Option<Action> {
        close_unless_scrolling(key)
    }

    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let words = model.words;
        let example = |word: &str, marks: &[Mark], meaning: String| {
            tile::marked(word.chars().zip(marks.iter().copied()), model.theme())
                + Span::raw(format!(" {meaning}"))
        };
        let mut lines = wrapped(&words.help_goal(), PANEL_WIDTH, Style::new().bold());
        lines.extend([
            example("a", &[Correct], words.help_correct()),
            example("b", &[Present], words.help_elsewhere()),
            example("c", &[Absent], words.help_absent()),
        ]);
        lines.extend(wrapped(&words.help_repeated(), PANEL_WIDTH, Style::new()));
        let marks = [Absent, Correct, Present, Absent, Absent];
        lines.push(example(&words.help_repeated_guess(), &marks, String::new()));
        lines.extend(wrapped(&format!("{}\n", words.help_settings()), PANEL_WIDTH, Style::new()));
        // Nothing of a guest's is kept.
        let (keys, quit) = (words.help_keys(), (!model.state.is_guest).then(|| words.help_quit()));
        for (key, meaning) in
            keys.lines().chain(quit.as_deref()).filter_map(|it| it.split_once("  "))
        {
            lines.push(Line::from_iter([format!("{key:<11}").bold(), meaning.to_owned().into()]));
        }
        Sheet { lines, hints: words.keys_reading(), ..Sheet::beside_board(model, areas) }
    }
}
