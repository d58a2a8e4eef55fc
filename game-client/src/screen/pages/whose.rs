//! The question whether the games that were played here without a name are the player's.

use ratatui::style::Style;
use termina::event::KeyCode;

use super::lines::wrapped;
use super::page::{Action, Page, Sheet};
use crate::player::LooseGames;
use crate::screen::layout::Areas;
use crate::screen::model::Model;
use crate::view;

pub struct Whose(pub LooseGames);

impl Page for Whose {
    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let (words, name) = (model.words, model.state.name.as_deref().unwrap_or_default());
        let view::Whose { outranked, question } = view::Whose::of(&self.0, name, words);
        let hints = if question.is_some() { words.keys_whose() } else { words.keys_back() };
        let text = outranked.into_iter().chain(question.into_iter().flatten()).collect::<Vec<_>>();
        Sheet {
            lines: wrapped(&text.join("\n\n"), areas.body.width, Style::new()),
            hints,
            ..Sheet::default()
        }
    }

    /// Digits, so that the letters of a guess that is typed too soon answer nothing.
    fn press(&mut self, key: KeyCode, _: &Model) -> Option<Action> {
        Some(match key {
            KeyCode::Char(digit @ ('1' | '2')) => Action::Keep(self.0.free.clone(), digit == '1'),
            KeyCode::Escape => Action::Close,
            _ => Action::Redraw,
        })
    }
}
