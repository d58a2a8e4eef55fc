//! The pages that Tab moves between. Each makes lines, and may have keys of its own.

mod help;
mod history;
mod leaderboard;
mod results;
mod review;
mod settings;

use std::ops::Range;
use std::time::SystemTime;

use ratatui::style::Style;
use ratatui::text::Line;
use termina::event::KeyCode;

pub use self::leaderboard::edit_name;
use super::app::App;
use super::board;
use super::layout::Areas;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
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
    /// Keys, and what each does.
    pub hints: Vec<(&'static str, &'static str)>,
}

impl Page {
    pub const IN_A_GAME: &[Self] =
        &[Self::Game, Self::Results, Self::Leaderboard, Self::History, Self::Settings];
    pub const AFTER_A_GAME: &[Self] =
        &[Self::Results, Self::Review, Self::Leaderboard, Self::History, Self::Settings];

    pub fn name(self, app: &App, is_wide: bool) -> &'static str {
        match self {
            Self::Game => "Game",
            Self::Results if app.is_over() => "Results",
            Self::Results => "Stats",
            Self::Review => "Review",
            Self::Leaderboard if is_wide => "Leaderboard",
            Self::Leaderboard => "Leaders",
            Self::History => "History",
            Self::Settings => "Settings",
        }
    }
}

pub fn sheet(app: &App, areas: &Areas, now: SystemTime) -> Sheet {
    let beside_board = |sheet| Sheet { beside: Some(board::current(app, areas.tiles)), ..sheet };
    match app.page {
        _ if app.shows_help => beside_board(help::sheet(app.theme())),
        Page::Game => beside_board(Sheet {
            lines: board::keyboard(app, areas.keys),
            hints: vec![("Enter", "guess"), ("Tab", "more"), ("?", "help"), ("Esc", "quit")],
            ..Sheet::default()
        }),
        Page::Results => beside_board(results::sheet(app, areas.columns.is_some(), now)),
        Page::Review => review::sheet(app, areas),
        Page::Leaderboard => leaderboard::sheet(app, areas.body.width.into()),
        Page::History => history::sheet(app, areas.tiles),
        Page::Settings => beside_board(settings::sheet(app)),
    }
}

/// Whether the page had a use for the key.
pub fn press(app: &mut App, code: KeyCode) -> bool {
    match app.page {
        Page::Game | Page::Results => false,
        Page::Review => review::press(app, code),
        Page::Leaderboard => leaderboard::press(app, code),
        Page::History => history::press(app, code),
        Page::Settings => settings::press(app, code),
    }
}

fn wrapped(text: &str, width: impl Into<usize>, style: Style) -> Vec<Line<'static>> {
    textwrap::wrap(text, width.into())
        .into_iter()
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}

/// Lines joined into one, each in a column of this width.
fn side_by_side(parts: impl IntoIterator<Item = Line<'static>>, width: usize) -> Line<'static> {
    let mut joined = Line::default();
    for part in parts {
        let gap = " ".repeat(width.saturating_sub(part.width()).max(1));
        joined.spans.extend(part.spans.into_iter().map(|span| span.patch_style(part.style)));
        joined.push_span(gap);
    }
    joined
}

/// Moves the cursor within a list of `length`, if the key is an arrow.
fn move_cursor(app: &mut App, code: KeyCode, length: usize) -> bool {
    app.cursor = match code {
        KeyCode::Up => app.cursor.saturating_sub(1),
        KeyCode::Down => (app.cursor + 1).min(length.saturating_sub(1)),
        _ => return false,
    };
    true
}
