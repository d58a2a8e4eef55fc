//! The question for a name.

use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use termina::event::KeyCode;

use super::lines::wrapped;
use super::page::{Action, Page, Sheet};
use crate::player::Join;
use crate::screen::layout::Areas;
use crate::screen::model::Model;

const MAX_KEY_CHARS: usize = 128;

#[derive(Default)]
pub struct Name(String);

impl Page for Name {
    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let words = model.words;
        let question = match &model.state.name {
            Some(name) => words.rename_who(name),
            None => format!("{} {}", words.offer_name(), words.or_link_code()),
        };
        let mut lines = wrapped(&question, areas.body.width, Style::new());
        lines.extend([Line::default(), Line::raw(format!("{}: {}▏", words.name(), self.0)).bold()]);
        Sheet { lines, hints: words.keys_name(), ..Sheet::default() }
    }

    fn press(&mut self, key: KeyCode, model: &Model) -> Option<Action> {
        match key {
            KeyCode::Char(typed)
                if !typed.is_control() && self.0.chars().count() < MAX_KEY_CHARS =>
            {
                self.0.push(typed);
            }
            KeyCode::Backspace => drop(self.0.pop()),
            KeyCode::Home => self.0.clear(),
            KeyCode::Enter if !self.0.trim().is_empty() => {
                let typed = std::mem::take(&mut self.0);
                return Some(Action::Join(match model.state.name {
                    Some(_) => Join { name: Some(typed), ..Join::default() },
                    None => Join::typed(&typed),
                }));
            }
            KeyCode::Escape => return Some(Action::Close),
            _ => {}
        }
        Some(Action::Redraw)
    }

    fn paste(&mut self, text: &str, model: &Model) -> Vec<Action> {
        text.chars().filter_map(|typed| self.press(KeyCode::Char(typed), model)).collect()
    }
}
