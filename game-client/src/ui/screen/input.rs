//! What each key does. No I/O.

use termina::Event;
use termina::event::{KeyCode, KeyEvent, KeyEventKind, Modifiers};
use wordle_rules::{MalformedWord, Word};

use super::app::{App, Effect};
use super::pages::{self, Page};
use super::typing::Edit;
use crate::player::{Choice, Opening};

const PAGE_OF_LINES: usize = 8;

impl App {
    pub fn handle(&mut self, event: &Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(*key),
            Event::Paste(text) if self.typed_name.is_some() => {
                text.chars().for_each(|character| pages::edit_name(self, KeyCode::Char(character)));
            }
            // A pasted newline does not enter the guess: a turn is too dear for that.
            Event::Paste(text) => {
                self.shows_help = false;
                for letter in
                    text.chars().filter(|letter| letter.is_alphabetic()).take(Word::LENGTH)
                {
                    if self.takes_letters() {
                        self.type_letter(letter);
                    }
                }
            }
            _ => {}
        }
    }

    fn press(&mut self, key: KeyEvent) {
        if !self.is_reconnecting {
            self.message.clear();
        }
        let code = match (key.code, key.modifiers - Modifiers::SHIFT) {
            (KeyCode::Char('c' | 'd'), Modifiers::CONTROL) => return self.emit(Effect::Quit),
            (KeyCode::Char('z'), Modifiers::CONTROL) => return self.emit(Effect::Suspend),
            (KeyCode::Char('u' | 'w'), Modifiers::CONTROL) => KeyCode::Home,
            // In raw mode, these are what some terminals send for Enter and Backspace.
            (KeyCode::Char('j'), Modifiers::CONTROL) => KeyCode::Enter,
            (KeyCode::Char('h'), Modifiers::CONTROL) | (KeyCode::Delete, _) => KeyCode::Backspace,
            (code, Modifiers::NONE) => code,
            _ => return,
        };
        match code {
            _ if self.typed_name.is_some() => pages::edit_name(self, code),
            _ if self.shows_help && !self.scroll_by(code) => {
                (self.shows_help, self.scroll) = (false, 0);
            }
            _ if self.shows_help => {}
            KeyCode::Char('?') => (self.shows_help, self.scroll) = (true, 0),
            KeyCode::Tab => self.turn_by(1),
            KeyCode::BackTab => self.turn_by(self.pages().len() - 1),
            KeyCode::Escape if self.page == self.pages()[0] => self.emit(Effect::Quit),
            KeyCode::Escape => self.turn_to(self.pages()[0]),
            _ if self.takes_letters() => self.edit(code),
            // Letters typed past the winning guess must choose nothing.
            _ if self.page == Page::Game => {}
            _ if pages::press(self, code) || self.scroll_by(code) => {}
            KeyCode::Char(letter) => self.choose(letter.to_ascii_lowercase()),
            _ => {}
        }
    }

    fn takes_letters(&self) -> bool {
        self.is_opening || self.page == Page::Game && self.board.finish().is_none()
    }

    fn edit(&mut self, code: KeyCode) {
        let edit = match code {
            KeyCode::Char(letter) if letter.is_alphabetic() => return self.type_letter(letter),
            KeyCode::Enter => Edit::Enter,
            KeyCode::Backspace => Edit::Backspace,
            KeyCode::Home => Edit::Clear,
            _ => return,
        };
        let guess = self.typing.edit(edit);
        self.send_guess(guess);
    }

    fn type_letter(&mut self, letter: char) {
        if letter.is_ascii() {
            self.typing.edit(Edit::Letter(letter.to_ascii_lowercase()));
        } else {
            self.message = MalformedWord::NotLetters.to_string();
        }
    }

    fn turn_by(&mut self, steps: usize) {
        let pages = self.pages();
        let at = pages.iter().position(|&page| page == self.page).unwrap_or(0);
        self.turn_to(pages[(at + steps) % pages.len()]);
    }

    /// Drawing keeps it within the page.
    fn scroll_by(&mut self, code: KeyCode) -> bool {
        self.scroll = match code {
            KeyCode::Up => self.scroll.saturating_sub(1),
            KeyCode::Down => self.scroll + 1,
            KeyCode::PageUp => self.scroll.saturating_sub(PAGE_OF_LINES),
            KeyCode::PageDown => self.scroll + PAGE_OF_LINES,
            _ => return false,
        };
        true
    }

    /// In mid-game a letter is more likely a guess, typed on the wrong page, than a choice.
    fn choose(&mut self, letter: char) {
        match letter {
            _ if !self.is_over() => self.message = "Esc goes back to the game.".into(),
            'c' => {
                self.message = "Copied, if your terminal allows it.".into();
                self.emit(Effect::CopyGrid);
            }
            'n' if self.board.date() == Some(self.day.today) => {
                self.open(Opening::New(Choice::Today));
            }
            'n' => self.open(Opening::Continue(Choice::Today)),
            'p' => self.open(Opening::Continue(Choice::random_practice())),
            'l' => self.turn_to(Page::Leaderboard),
            'r' => self.turn_to(Page::Review),
            'q' => self.emit(Effect::Quit),
            _ => {}
        }
    }
}
