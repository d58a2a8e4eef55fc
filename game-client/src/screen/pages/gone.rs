//! What is left of a challenge that was deleted in mid-game: the way to today's word.

use ratatui::style::Style;
use termina::event::KeyCode;

use super::lines::wrapped;
use super::page::{Action, Page, Sheet, Tab};
use crate::player::Choice;
use crate::screen::layout::{Areas, PANEL_WIDTH};
use crate::screen::model::Model;

pub struct Gone;

impl Page for Gone {
    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let words = model.words;
        let text = format!("{}\n\n{}", words.error_no_challenge(), words.word_ready());
        Sheet {
            lines: wrapped(&text, PANEL_WIDTH, Style::new().bold()),
            hints: format!("N  {}\n{}", words.next_today(), words.keys_back()),
            ..Sheet::beside_board(model, areas)
        }
    }

    /// Today's game waits for its key, so that a guess that was meant for the challenge costs no turn.
    fn press(&mut self, key: KeyCode, _: &Model) -> Option<Action> {
        Some(match key {
            KeyCode::Char('n' | 'N') => Action::Open(Choice::Today, Tab::Game),
            KeyCode::Escape => Action::Close,
            _ => Action::Redraw,
        })
    }
}
