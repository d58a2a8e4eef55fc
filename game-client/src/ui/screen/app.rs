//! What the screen shows, and what each key and each answer does to it. No I/O.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use wordle_proto::Word;

use super::typing::{Edit, Typing};
use crate::notice::Notice;
use crate::remote::board::{Board, Ending, Mark};
use crate::statistics::{DayStats, OwnStats};

pub struct App {
    board: Board,
    phase: Phase,
    /// Marks of the last row that are still to be turned over.
    hidden_marks: usize,
    message: Message,
    shows_help: bool,
}

enum Phase {
    Playing(Typing),
    Over { results: Option<Results>, asked_for_practice: bool },
}

#[derive(Debug, Clone, Copy)]
pub struct Results {
    pub day: Option<DayStats>,
    pub own: OwnStats,
}

enum Message {
    None,
    UntilNextKey(String),
    Reconnecting,
}

/// What the network loop reports, and the tick of the reveal.
#[derive(Debug)]
pub enum Update {
    Accepted(Board),
    Rejected(String),
    Results(Results),
    Started(Board),
    NotStarted,
    Notice(Notice),
    RevealTile,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    Ask(Request),
    CopyGrid,
    Quit,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Guess(String),
    Practice,
}

impl App {
    pub fn new(board: Board) -> Self {
        let phase =
            if board.ending.is_some() { Phase::OVER } else { Phase::Playing(Typing::default()) };
        Self { board, phase, hidden_marks: 0, message: Message::None, shows_help: false }
    }

    pub fn handle(&mut self, event: &Event) -> Option<Effect> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(*key),
            // A pasted newline does not enter the guess: a turn is too dear for that.
            Event::Paste(text) => {
                self.shows_help = false;
                for letter in text.chars().filter(char::is_ascii_alphabetic).take(Word::LENGTH) {
                    self.edit(Edit::Letter(letter.to_ascii_lowercase()));
                }
                None
            }
            _ => None,
        }
    }

    pub fn apply(&mut self, update: Update) -> Option<Effect> {
        let mut next_guess = None;
        match (update, &mut self.phase) {
            (Update::Accepted(board), Phase::Playing(typing)) => {
                match board.ending {
                    Some(_) => self.phase = Phase::OVER,
                    None => next_guess = typing.accepted(),
                }
                self.board = board;
                self.hidden_marks = Word::LENGTH - 1;
            }
            (Update::Rejected(message), Phase::Playing(typing)) => {
                next_guess = typing.rejected();
                self.message = if next_guess.is_some() {
                    Message::None
                } else {
                    Message::UntilNextKey(message)
                };
            }
            (Update::Results(fetched), Phase::Over { results, .. }) => *results = Some(fetched),
            (Update::NotStarted, Phase::Over { asked_for_practice, .. }) => {
                *asked_for_practice = false;
            }
            (Update::Started(board), _) => *self = Self::new(board),
            (Update::Notice(Notice::Reconnecting), _) => self.message = Message::Reconnecting,
            (Update::Notice(notice), _) => self.message = Message::UntilNextKey(notice.to_string()),
            (Update::RevealTile, _) => self.hidden_marks = self.hidden_marks.saturating_sub(1),
            _ => {}
        }
        next_guess.map(|guess| Effect::Ask(Request::Guess(guess)))
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Every letter on the board in reading order, with its mark once that is turned over.
    pub fn tiles(&self) -> impl Iterator<Item = (char, Option<Mark>)> {
        let shown = self.board.rows.len() * Word::LENGTH - self.hidden_marks;
        let tiles = self.board.rows.iter().flat_map(|row| row.tiles());
        tiles.enumerate().map(move |(at, (letter, mark))| (letter, (at < shown).then_some(mark)))
    }

    pub fn typed_rows(&self) -> impl Iterator<Item = String> {
        let typing = match &self.phase {
            Phase::Playing(typing) => Some(typing),
            Phase::Over { .. } => None,
        };
        typing.into_iter().flat_map(Typing::rows)
    }

    /// The ending, once the last row has been turned over.
    pub fn ending(&self) -> Option<(Ending, Option<Results>)> {
        match self.phase {
            Phase::Over { results, .. } if !self.is_revealing() => {
                Some((self.board.ending?, results))
            }
            _ => None,
        }
    }

    pub fn is_revealing(&self) -> bool {
        self.hidden_marks > 0
    }

    pub fn message(&self) -> String {
        match &self.message {
            Message::None => String::new(),
            Message::UntilNextKey(text) => text.clone(),
            Message::Reconnecting => Notice::Reconnecting.to_string(),
        }
    }

    pub fn shows_help(&self) -> bool {
        self.shows_help
    }

    fn press(&mut self, key: KeyEvent) -> Option<Effect> {
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        let alt = key.modifiers.contains(KeyModifiers::ALT);
        match key.code {
            KeyCode::Char('c' | 'd') if control => Some(Effect::Quit),
            _ if self.shows_help => {
                self.shows_help = false;
                None
            }
            KeyCode::Esc => Some(Effect::Quit),
            KeyCode::Char('?') => {
                self.shows_help = true;
                None
            }
            KeyCode::Enter => self.edit(Edit::Enter),
            KeyCode::Backspace | KeyCode::Delete => self.edit(Edit::Backspace),
            // In raw mode, these are what some terminals send for Enter and Backspace.
            KeyCode::Char('j') if control => self.edit(Edit::Enter),
            KeyCode::Char('h') if control => self.edit(Edit::Backspace),
            KeyCode::Char('u' | 'w') if control => self.edit(Edit::Clear),
            KeyCode::Char(letter) if letter.is_ascii_alphabetic() && !control && !alt => {
                let letter = letter.to_ascii_lowercase();
                if self.ending().is_some() {
                    self.choose(letter)
                } else {
                    self.edit(Edit::Letter(letter))
                }
            }
            _ => None,
        }
    }

    fn edit(&mut self, edit: Edit) -> Option<Effect> {
        let Phase::Playing(typing) = &mut self.phase else { return None };
        if matches!(self.message, Message::UntilNextKey(_)) {
            self.message = Message::None;
        }
        typing.edit(edit).map(|guess| Effect::Ask(Request::Guess(guess)))
    }

    fn choose(&mut self, letter: char) -> Option<Effect> {
        match (letter, &mut self.phase) {
            ('c', _) => {
                self.message = Message::UntilNextKey("Copied, if your terminal allows it.".into());
                Some(Effect::CopyGrid)
            }
            ('p', Phase::Over { asked_for_practice: asked @ false, .. }) => {
                *asked = true;
                self.message = Message::UntilNextKey("Starting a practice game...".into());
                Some(Effect::Ask(Request::Practice))
            }
            ('q', _) => Some(Effect::Quit),
            _ => None,
        }
    }
}

impl Phase {
    const OVER: Self = Self::Over { results: None, asked_for_practice: false };
}
