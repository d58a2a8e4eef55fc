//! Where things go, for a terminal of any size.

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};

use super::tile::Height;

pub const SMALLEST: Size = Size::new(40, 12);

const BOARD_WIDTH: u16 = 29;
/// Ten keys. The help and the results are written to fit it too.
const PANEL_WIDTH: u16 = 39;
const GUTTER: u16 = 5;
/// The title, the message and the hints.
const SINGLE_LINES: u16 = 3;
const TALL_BOARD: u16 = 18;
const TALL_KEYS: u16 = 9;

pub struct Areas {
    pub title: Rect,
    pub board: Option<(Rect, Height)>,
    pub panel: Rect,
    pub message: Rect,
    pub hints: Rect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Keyboard,
    Results,
    Help,
}

/// `None` if there is not enough room.
pub fn arrange(screen: Rect, panel: Panel) -> Option<Areas> {
    if screen.width < SMALLEST.width || screen.height < SMALLEST.height {
        return None;
    }
    let room = screen.height - SINGLE_LINES;
    let is_wide = screen.width >= BOARD_WIDTH + GUTTER + PANEL_WIDTH;
    Some(match panel {
        Panel::Keyboard if room >= TALL_BOARD + TALL_KEYS => {
            stacked(screen, Height::ThreeLines, Height::ThreeLines)
        }
        Panel::Keyboard | Panel::Results if is_wide => text_panel(screen, true),
        Panel::Keyboard if room >= TALL_BOARD + 3 => {
            stacked(screen, Height::ThreeLines, Height::OneLine)
        }
        Panel::Keyboard => stacked(screen, Height::OneLine, Height::OneLine),
        Panel::Results | Panel::Help => text_panel(screen, false),
    })
}

/// The keyboard under the board, as in the newspaper.
fn stacked(screen: Rect, tiles: Height, keys: Height) -> Areas {
    let [title, board, message, panel, hints] =
        rows(screen, [1, 6 * tiles.lines(), 1, 3 * keys.lines(), 1]);
    Areas { title, board: Some((board, tiles)), panel, message, hints }
}

/// The panel as tall as the board, which is beside it or not shown.
fn text_panel(screen: Rect, beside_board: bool) -> Areas {
    let height = TALL_BOARD.min(screen.height - SINGLE_LINES);
    let [title, body, message, hints] = rows(screen, [1, height, 1, 1]);
    if !beside_board {
        let panel = body.centered_horizontally(Constraint::Length(PANEL_WIDTH));
        return Areas { title, board: None, panel, message, hints };
    }
    let columns = Layout::horizontal([BOARD_WIDTH, PANEL_WIDTH]).spacing(GUTTER).flex(Flex::Center);
    let [board, panel] = columns.areas(body);
    let tiles = if height == TALL_BOARD { Height::ThreeLines } else { Height::OneLine };
    Areas { title, board: Some((board, tiles)), panel, message, hints }
}

/// Centred, with a line between them if there is room.
fn rows<const N: usize>(screen: Rect, heights: [u16; N]) -> [Rect; N] {
    let spare = screen.height - heights.iter().sum::<u16>();
    Layout::vertical(heights)
        .spacing(u16::from(usize::from(spare) >= N - 1))
        .flex(Flex::Center)
        .areas(screen)
}
