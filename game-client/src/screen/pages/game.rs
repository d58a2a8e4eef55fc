//! The board and the keyboard.

use ratatui::style::Style;
use ratatui::text::Line;
use termina::event::KeyCode;
use wordle_rules::Word;

use super::lines::wrapped;
use super::page::{Action, Page, Sheet};
use crate::screen::board;
use crate::screen::layout::{Areas, PANEL_WIDTH};
use crate::screen::model::Model;
use crate::screen::typing::Edit;
use crate::view::{hint, letters_rule};

pub struct Game;

impl Page for Game {
    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let mut lines = board::keyboard(model, areas.keys);
        if let Some(hint) =
            model.state.board.challenge.as_ref().and_then(|it| hint(it, model.words))
        {
            lines.extend(
                wrapped(&hint, PANEL_WIDTH, Style::new().italic()).into_iter().map(Line::centered),
            );
        }
        Sheet {
            lines,
            keys: board::key_places(model, areas.keys),
            hints: model.words.keys_game(),
            ..Sheet::beside_board(model, areas)
        }
    }

    fn press(&mut self, key: KeyCode, model: &Model) -> Option<Action> {
        Some(match key {
            KeyCode::Char(typed) if !['?', ' '].contains(&typed) => type_character(typed, model),
            KeyCode::Enter => Action::Edit(vec![Edit::Enter]),
            KeyCode::Backspace => Action::Edit(vec![Edit::Backspace]),
            KeyCode::Home => Action::Edit(vec![Edit::Clear]),
            _ => return None,
        })
        .filter(|_| model.state.board.finish().is_none() || model.typing.is_waiting())
    }

    /// A pasted newline does not enter the guess: a turn is too dear for that.
    fn paste(&mut self, text: &str, model: &Model) -> Vec<Action> {
        let folded = model.state.board.language.alphabet.fold(text);
        let letters = folded.chars().filter(|it| !it.is_whitespace()).take(Word::LENGTH);
        letters.map(|letter| type_character(letter, model)).collect()
    }
}

fn type_character(typed: char, model: &Model) -> Action {
    let alphabet = &model.state.board.language.alphabet;
    let (mut edits, mut letters) = (Vec::new(), alphabet.fold(&typed.to_string()));
    // Only a combining mark folds to nothing. It belongs to the letter before it.
    if letters.is_empty()
        && let Some(last) = model.typing.rows().last().and_then(|mut row| row.pop())
    {
        (edits, letters) = (vec![Edit::Backspace], alphabet.fold(&format!("{last}{typed}")));
    }
    if !letters.chars().all(|letter| alphabet.letters().contains(letter)) {
        return Action::Say(letters_rule(alphabet, model.words));
    }
    edits.extend(letters.chars().map(Edit::Letter));
    Action::Edit(edits)
}
