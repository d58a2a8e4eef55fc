//! Laying out text, for any page.

use ratatui::style::Style;
use ratatui::text::Line;

pub fn wrapped(text: &str, width: impl Into<usize>, style: Style) -> Vec<Line<'static>> {
    textwrap::wrap(text, width.into())
        .into_iter()
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}

/// Lines joined into one, each in a column of this width.
pub fn side_by_side(parts: impl IntoIterator<Item = Line<'static>>, width: usize) -> Line<'static> {
    let mut joined = Line::default();
    for part in parts {
        let gap = " ".repeat(width.saturating_sub(part.width()).max(1));
        joined.spans.extend(part.spans.into_iter().map(|span| span.patch_style(part.style)));
        joined.push_span(gap);
    }
    joined
}
