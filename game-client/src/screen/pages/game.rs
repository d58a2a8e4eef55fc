//! The board and the keyboard.

use termina::event::KeyCode;
use wordle_rules::{MalformedWord, Word};

use super::page::{Action, Page, Sheet};
use crate::screen::board;
use crate::screen::layout::Areas;
use crate::screen::model::Model;
use crate::screen::typing::Edit;

pub struct Game;

impl Page for Game {
    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let hints = vec![("Enter", "guess"), ("Tab", "more"), ("?", "help"), ("Esc", "quit")];
        Sheet {
            lines: board::keyboard(model, areas.keys),
            hints,
            ..Sheet::beside_board(model, areas)
        }
    }

    fn press(&mut self, key: KeyCode, model: &Model) -> Option<Action> {
        Some(match key {
            KeyCode::Char(letter) if letter.is_alphabetic() => type_letter(letter),
            KeyCode::Enter => Action::Edit(Edit::Enter),
            KeyCode::Backspace => Action::Edit(Edit::Backspace),
            KeyCode::Home => Action::Edit(Edit::Clear),
            _ => return None,
        })
        .filter(|_| model.state.board.finish().is_none() || model.typing.is_waiting())
    }

    /// A pasted newline does not enter the guess: a turn is too dear for that.
    fn paste(&mut self, text: &str, _: &Model) -> Vec<Action> {
        text.chars().filter(|it| it.is_alphabetic()).take(Word::LENGTH).map(type_letter).collect()
    }
}

fn type_letter(letter: char) -> Action {
    if letter.is_ascii() {
        Action::Edit(Edit::Letter(letter.to_ascii_lowercase()))
    } else {
        Action::Say(MalformedWord::NotLetters.to_string())
    }
}
