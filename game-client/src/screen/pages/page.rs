//! What a page is: it draws a sheet from the model, and answers a key with an action.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::Line;
use termina::event::KeyCode;

use crate::player::{Board, Choice, Join, Setting};
use crate::screen::answers::Query;
use crate::screen::board;
use crate::screen::layout::Areas;
use crate::screen::model::Model;
use crate::screen::typing::Edit;

pub trait Page: Send + Sync {
    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet;

    /// `None` leaves the key to those that work on any page.
    fn press(&mut self, _: KeyCode, _: &Model) -> Option<Action> {
        None
    }

    fn paste(&mut self, _: &str, _: &Model) -> Vec<Action> {
        Vec::new()
    }

    /// What it needs from the server.
    fn queries(&self, _: &Model) -> Vec<Query> {
        Vec::new()
    }
}

pub enum Action {
    /// The page has changed its own state.
    Redraw,
    /// The same, and it now shows something else, from its top.
    Refresh,
    Say(String),
    Edit(Vec<Edit>),
    TurnTo(Tab),
    Open(Choice, Tab),
    Join(Join),
    Keep(Vec<Board>, bool),
    Set(Setting),
    SetLanguage(String),
    Copy(String),
    /// Puts a page over this one, until that closes.
    Show(Box<dyn Page>),
    Close,
}

/// The pages that Tab moves between.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Game,
    Results,
    Review,
    Leaderboard,
    History,
    Settings,
}

/// A page, ready to draw.
#[derive(Default)]
pub struct Sheet {
    pub lines: Vec<Line<'static>>,
    /// The board to show beside them, where there is room. Without one, they take its place.
    pub beside: Option<Vec<Line<'static>>>,
    /// Lines that must be in view.
    pub focus: Option<Range<usize>>,
    /// For lines that come and go, and would jump about if they were centred.
    pub starts_at_top: bool,
    /// Places in the lines where a click presses a key.
    pub keys: Vec<(Rect, KeyCode)>,
    /// A line for each key: its name, two spaces, and what it does.
    pub hints: String,
}

impl Sheet {
    pub fn from_top(lines: Vec<Line<'static>>, hints: String) -> Self {
        Self { lines, hints, starts_at_top: true, ..Self::default() }
    }

    pub fn beside_board(model: &Model, areas: &Areas) -> Self {
        Self { beside: Some(board::current(model, areas.tiles)), ..Self::default() }
    }
}

impl Tab {
    pub fn all(model: &Model) -> [Self; 5] {
        let [first, second] = if model.is_over() {
            [Self::Results, Self::Review]
        } else {
            [Self::Game, Self::Results]
        };
        [first, second, Self::Leaderboard, Self::History, Self::Settings]
    }

    pub fn name(self, model: &Model, is_wide: bool) -> String {
        let words = model.words;
        match self {
            Self::Game => words.tab_game(),
            Self::Results if model.is_over() => words.tab_results(),
            Self::Results => words.tab_stats(),
            Self::Review => words.review(),
            Self::Leaderboard if is_wide => words.leaderboard(),
            Self::Leaderboard => words.tab_leaderboard(),
            Self::History => words.tab_history(),
            Self::Settings if is_wide => words.settings(),
            Self::Settings => words.tab_settings(),
        }
    }
}

/// The line of a list that an arrow key moves to.
pub fn step(cursor: &mut usize, key: KeyCode, length: usize) -> Option<Action> {
    *cursor = match key {
        KeyCode::Up => cursor.saturating_sub(1),
        KeyCode::Down => (*cursor + 1).min(length.saturating_sub(1)),
        _ => return None,
    };
    Some(Action::Redraw)
}

pub fn close_unless_scrolling(key: KeyCode) -> Option<Action> {
    let scrolls = matches!(key, KeyCode::Up | KeyCode::Down | KeyCode::PageUp | KeyCode::PageDown);
    (!scrolls).then_some(Action::Close)
}
