//! Colours. Tiles set both of theirs, and other text keeps the terminal's own, so that light and
//! dark backgrounds both work.

use ratatui::style::{Color, Style};
use wordle_rules::Mark;

use crate::player::Switches;
use crate::terminal::Colours;

#[derive(Debug, Clone, Copy)]
pub struct Theme {
    colours: Colours,
    high_contrast: bool,
    /// Marks are told by shape, with colour or without.
    pub has_shapes: bool,
}

#[derive(Debug, Clone, Copy)]
pub struct Paint {
    pub fill: Color,
    pub ink: Color,
}

impl Theme {
    pub fn new(colours: Colours, switches: Switches) -> Self {
        Self {
            colours,
            high_contrast: switches.high_contrast,
            has_shapes: switches.shapes || colours == Colours::None,
        }
    }

    /// For a mark, or with `None` for a key that has not been tried.
    pub fn paint(self, mark: Option<Mark>) -> Option<Paint> {
        const BLACK: Color = Color::Indexed(16);
        const WHITE: Color = Color::Indexed(231);

        let (fill, ink) = match (self.colours, mark, self.high_contrast) {
            (Colours::None, ..) => return None,
            (Colours::Many, Some(Mark::Correct), false) => (Color::Indexed(71), BLACK),
            (Colours::Many, Some(Mark::Present), false) => (Color::Indexed(178), BLACK),
            (Colours::Many, Some(Mark::Correct), true) => (Color::Indexed(208), BLACK),
            (Colours::Many, Some(Mark::Present), true) => (Color::Indexed(75), BLACK),
            (Colours::Many, Some(Mark::Absent), _) => (Color::Indexed(239), WHITE),
            (Colours::Many, None, _) => (Color::Indexed(251), BLACK),
            (Colours::Sixteen, Some(Mark::Correct), false) => (Color::Green, Color::Black),
            (Colours::Sixteen, Some(Mark::Present), false) => (Color::Yellow, Color::Black),
            // The nearest to orange that sixteen colours have.
            (Colours::Sixteen, Some(Mark::Correct), true) => (Color::LightRed, Color::Black),
            (Colours::Sixteen, Some(Mark::Present), true) => (Color::Blue, Color::White),
            (Colours::Sixteen, Some(Mark::Absent), _) => (Color::DarkGray, Color::White),
            (Colours::Sixteen, None, _) => (Color::Gray, Color::Black),
        };
        Some(Paint { fill, ink })
    }

    /// For letters on a paint. With sixteen colours, bold would turn black into grey.
    pub fn lettering(self, paint: Paint) -> Style {
        let style = Style::new().fg(paint.ink).bg(paint.fill);
        if self.colours == Colours::Many { style.bold() } else { style }
    }

    /// Text in a mark's colour.
    pub fn tinted(self, mark: Mark) -> Style {
        self.paint(Some(mark)).map_or(Style::new(), |paint| Style::new().fg(paint.fill))
    }

    pub fn quiet(self) -> Style {
        if self.colours == Colours::Many {
            Style::new().fg(Color::Indexed(244))
        } else {
            Style::new().dim()
        }
    }
}
