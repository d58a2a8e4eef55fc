//! Where things go. It depends on the terminal's size alone, so the board never moves.

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};

use super::tile::Height;

pub const SMALLEST: Size = Size::new(40, 12);
/// Ten keys. The pages are written to fit it too.
pub const PANEL_WIDTH: u16 = 39;

const BOARD_WIDTH: u16 = 29;
const GUTTER: u16 = 5;
const WIDE: u16 = BOARD_WIDTH + GUTTER + PANEL_WIDTH;
const TALL_BOARD: u16 = 18;
const TALL_KEYS: u16 = 9;
const TALLEST: u16 = 60;
/// Eight players' boards.
const WIDEST: u16 = 144;

#[derive(Clone, Copy)]
pub struct Areas {
    pub title: Rect,
    /// With no line to spare, the pages' names take turns with the title.
    pub tabs: Option<Rect>,
    pub body: Rect,
    /// The board's column and the panel's. In a narrow terminal, the panel is under the board.
    pub columns: Option<[Rect; 2]>,
    pub tiles: Height,
    pub keys: Height,
    pub message: Rect,
    pub hints: Rect,
}

impl Areas {
    /// For a page that can use the whole width.
    pub fn widened(self) -> Self {
        let row = Rect { x: self.title.x, width: self.title.width, ..self.body };
        Self { body: row.centered_horizontally(Constraint::Max(WIDEST)), ..self }
    }
}

/// `None` if there is not enough room.
pub fn arrange(screen: Rect) -> Option<Areas> {
    if screen.width < SMALLEST.width || screen.height < SMALLEST.height {
        return None;
    }
    let is_wide = screen.width >= WIDE;
    let tallest = if is_wide { TALLEST } else { TALL_BOARD + TALL_KEYS + 8 };
    let frame = screen.centered_vertically(Constraint::Max(tallest));
    let (tabs, gap) = (u16::from(frame.height > SMALLEST.height), u16::from(frame.height >= 24));
    let heights = [1, tabs, frame.height - 3 - tabs - 2 * gap, gap, 1, gap, 1];
    let [title, tabs, body, _, message, _, hints] = Layout::vertical(heights).areas(frame);

    let body =
        body.centered_horizontally(Constraint::Length(if is_wide { WIDE } else { PANEL_WIDTH }));
    let columns = Layout::horizontal([BOARD_WIDTH, PANEL_WIDTH]).flex(Flex::SpaceBetween);
    // The board has first call on the height. Beside it, the keyboard needs none of its own.
    let (tiles, keys) = match body.height {
        rows if rows >= TALL_BOARD + if is_wide { 0 } else { TALL_KEYS } => {
            (Height::ThreeLines, Height::ThreeLines)
        }
        rows if rows >= TALL_BOARD + 4 => (Height::ThreeLines, Height::OneLine),
        rows if rows >= 12 + if is_wide { 0 } else { 4 } => (Height::TwoLines, Height::OneLine),
        _ => (Height::OneLine, Height::OneLine),
    };
    let tabs = Some(tabs).filter(|tabs| tabs.height > 0);
    Some(Areas {
        title,
        tabs,
        body,
        columns: is_wide
            .then(|| columns.areas(body.centered_vertically(Constraint::Max(TALL_BOARD + 4)))),
        tiles,
        keys,
        message,
        hints,
    })
}
