//! Colours. Tiles set both of theirs, and other text keeps the terminal's own, so that light and
//! dark backgrounds both work.

use ratatui::style::{Color, Style};

use crate::remote::board::Mark;

#[derive(Debug, Clone, Copy)]
pub enum Theme {
    /// `NO_COLOR`: marks are told by shape.
    Shapes,
    Sixteen {
        high_contrast: bool,
    },
    Full {
        high_contrast: bool,
    },
}

#[derive(Debug, Clone, Copy)]
pub struct Paint {
    pub fill: Color,
    pub ink: Color,
}

impl Theme {
    pub fn for_this_terminal(high_contrast: bool) -> Self {
        if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::Shapes
        } else if crossterm::style::available_color_count() >= 256 {
            Self::Full { high_contrast }
        } else {
            Self::Sixteen { high_contrast }
        }
    }

    /// For a mark, or with `None` for a key that has not been tried.
    pub fn paint(self, mark: Option<Mark>) -> Option<Paint> {
        const BLACK: Color = Color::Indexed(16);
        const WHITE: Color = Color::Indexed(231);

        let (fill, ink) = match (self, mark) {
            (Self::Shapes, _) => return None,
            (Self::Full { high_contrast: false }, Some(Mark::Correct)) => {
                (Color::Indexed(71), BLACK)
            }
            (Self::Full { high_contrast: false }, Some(Mark::Present)) => {
                (Color::Indexed(178), BLACK)
            }
            (Self::Full { high_contrast: true }, Some(Mark::Correct)) => {
                (Color::Indexed(208), BLACK)
            }
            (Self::Full { high_contrast: true }, Some(Mark::Present)) => {
                (Color::Indexed(75), BLACK)
            }
            (Self::Full { .. }, Some(Mark::Absent)) => (Color::Indexed(239), WHITE),
            (Self::Full { .. }, None) => (Color::Indexed(251), BLACK),
            (Self::Sixteen { high_contrast: false }, Some(Mark::Correct)) => {
                (Color::Green, Color::Black)
            }
            (Self::Sixteen { high_contrast: false }, Some(Mark::Present)) => {
                (Color::Yellow, Color::Black)
            }
            // The nearest to orange that sixteen colours have.
            (Self::Sixteen { high_contrast: true }, Some(Mark::Correct)) => {
                (Color::LightRed, Color::Black)
            }
            (Self::Sixteen { high_contrast: true }, Some(Mark::Present)) => {
                (Color::Blue, Color::White)
            }
            (Self::Sixteen { .. }, Some(Mark::Absent)) => (Color::DarkGray, Color::White),
            (Self::Sixteen { .. }, None) => (Color::Gray, Color::Black),
        };
        Some(Paint { fill, ink })
    }

    /// For letters on a paint. With sixteen colours, bold would turn black into grey.
    pub fn lettering(self, paint: Paint) -> Style {
        let style = Style::new().fg(paint.ink).bg(paint.fill);
        if matches!(self, Self::Full { .. }) { style.bold() } else { style }
    }

    pub fn quiet(self) -> Style {
        match self {
            Self::Full { .. } => Style::new().fg(Color::Indexed(244)),
            Self::Sixteen { .. } | Self::Shapes => Style::new().dim(),
        }
    }
}
