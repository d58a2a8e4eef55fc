//! One letter in a box, on the board, the keyboard or the help page.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use wordle_rules::Mark;

use super::theme::Theme;
use crate::text::capital;

#[derive(Debug, Clone, Copy)]
pub enum Tile {
    Empty,
    Typed(char),
    Marked(char, Mark),
    Key(char, Option<Mark>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Height {
    OneLine,
    /// One line, and a blank one.
    TwoLines,
    ThreeLines,
}

impl Height {
    pub fn lines(self) -> u16 {
        match self {
            Self::OneLine => 1,
            Self::TwoLines => 2,
            Self::ThreeLines => 3,
        }
    }
}

pub fn has_gaps(tiles: usize) -> bool {
    4 * tiles <= 40
}

/// Tiles side by side, a column apart if the panel has room for that.
pub fn row(
    tiles: impl IntoIterator<Item = Tile>,
    height: Height,
    theme: Theme,
) -> Vec<Line<'static>> {
    let mut lines = vec![Line::default(); height.lines().into()];
    let tiles: Vec<Tile> = tiles.into_iter().collect();
    let has_gaps = has_gaps(tiles.len());
    for (at, tile) in tiles.into_iter().enumerate() {
        let parts = match height {
            Height::OneLine | Height::TwoLines => vec![tile.flat(theme)],
            Height::ThreeLines => tile.tall(theme).into(),
        };
        for (line, part) in lines.iter_mut().zip(parts) {
            line.spans.extend((at > 0 && has_gaps).then(|| Span::raw(" ")));
            line.spans.extend(part.spans);
        }
    }
    lines
}

/// Marked letters, on one line.
pub fn marked(letters: impl Iterator<Item = (char, Mark)>, theme: Theme) -> Line<'static> {
    row(letters.map(|(letter, mark)| Tile::Marked(letter, mark)), Height::OneLine, theme).remove(0)
}

impl Tile {
    /// Three columns.
    fn flat(self, theme: Theme) -> Line<'static> {
        let (letter, mark) = match self {
            Self::Empty => return Span::styled(" _ ", theme.quiet()).into(),
            Self::Typed(letter) => {
                return Span::styled(format!(" {} ", capital(letter)), Style::new().bold()).into();
            }
            Self::Marked(letter, mark) => (letter, Some(mark)),
            Self::Key(letter, mark) => (letter, mark),
        };
        let capital = capital(letter);
        let (text, unpainted) = match mark.filter(|_| theme.has_shapes) {
            Some(Mark::Correct) => (format!("[{capital}]"), Style::new().bold()),
            Some(Mark::Present) => (format!("({capital})"), Style::new()),
            Some(Mark::Absent) if matches!(self, Self::Key(..)) => (" · ".into(), theme.quiet()),
            Some(Mark::Absent) => (format!(" {letter} "), theme.quiet()),
            None => (format!(" {capital} "), Style::new()),
        };
        Span::styled(text, theme.paint(mark).map_or(unpainted, |paint| theme.lettering(paint)))
            .into()
    }

    /// Three columns for a key, five for the rest. Half blocks leave a gap between painted rows.
    fn tall(self, theme: Theme) -> [Line<'static>; 3] {
        let face = if matches!(self, Self::Empty) { Line::raw("   ") } else { self.flat(theme) };
        let paint = match self {
            Self::Marked(_, mark) => theme.paint(Some(mark)),
            Self::Key(_, mark) => theme.paint(mark),
            Self::Empty | Self::Typed(_) => None,
        };
        let (style, [top, side, bottom]) = match (self, paint) {
            (Self::Key(..), Some(paint)) => (Style::new().fg(paint.fill), ["▄▄▄", "", "▀▀▀"]),
            (Self::Key(..), None) => (Style::new(), ["   ", "", "   "]),
            (_, Some(paint)) => (Style::new().fg(paint.fill), ["▄▄▄▄▄", " ", "▀▀▀▀▀"]),
            (Self::Empty, _) => (theme.quiet(), ["┌───┐", "│", "└───┘"]),
            (Self::Typed(_), _) => (Style::new(), ["┏━━━┓", "┃", "┗━━━┛"]),
            (Self::Marked(_, Mark::Correct), _) => (Style::new(), ["╔═══╗", "║", "╚═══╝"]),
            (Self::Marked(_, Mark::Present), _) => (Style::new(), ["╭───╮", "│", "╰───╯"]),
            (Self::Marked(_, Mark::Absent), _) => (Style::new(), ["     ", " ", "     "]),
        };
        let side = Span::styled(side, paint.map_or(style, |paint| theme.lettering(paint)));
        let middle = [side.clone()].into_iter().chain(face.spans).chain([side]).collect();
        [Span::styled(top, style).into(), middle, Span::styled(bottom, style).into()]
    }
}
