//! Draws the app: its title, tabs, page, message and hints.

use std::time::SystemTime;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Paragraph, Widget, Wrap};
use wordle_rules::Terms;

use super::app::App;
use super::board;
use super::layout::{self, Areas, SMALLEST};
use super::pages::{Sheet, Tab};
use crate::text;

/// It also keeps the scroll position within the page.
pub fn draw(frame: &mut Buffer, app: &mut App, now: SystemTime) {
    app.model.now = now;
    let Some(areas) = layout::arrange(frame.area) else {
        let plea = format!("More room, please: {}×{} or larger.", SMALLEST.width, SMALLEST.height);
        Paragraph::new(plea).wrap(Wrap { trim: true }).render(frame.area, frame);
        return;
    };
    match areas.tabs {
        Some(line) => {
            title(app).render(areas.title, frame);
            tabs(app, &areas).render(line, frame);
        }
        None if app.is_home() => title(app).render(areas.title, frame),
        None => tabs(app, &areas).render(areas.title, frame),
    }

    let mut sheet = app.page().sheet(&app.model, &areas);
    let area = match (areas.columns, sheet.beside.take()) {
        (Some([left, panel]), Some(board)) => {
            draw_centred(frame, board, left);
            panel
        }
        // The page scrolls up from under the board.
        (None, _) if app.is_home() => {
            sheet.lines.splice(0..0, board::current(&app.model, areas.tiles));
            areas.body
        }
        _ => areas.body,
    };
    let (scroll, below) = scroll_within(&sheet, app.scroll, area.height.into());
    if areas.columns.is_some() && !sheet.starts_at_top && scroll + below == 0 {
        draw_centred(frame, sheet.lines, area);
    } else {
        Text::from(sheet.lines.split_off(scroll)).render(area, frame);
    }

    let width = areas.message.width.into();
    if app.message.is_empty() && below > 0 {
        Line::styled("↓ more", app.model.theme().quiet()).centered().render(areas.message, frame);
    } else {
        draw_message(frame, &app.message, areas.message);
    }
    hints(&sheet.hints, width, app.model.theme().quiet()).render(areas.hints, frame);
    app.scroll = scroll;
}

/// The first line to show, and the lines that are left below the view.
fn scroll_within(sheet: &Sheet, wanted: usize, height: usize) -> (usize, usize) {
    let last = sheet.lines.len().saturating_sub(height);
    let scroll = sheet
        .focus
        .as_ref()
        .map_or(wanted, |focus| wanted.max(focus.end.saturating_sub(height)).min(focus.start));
    (scroll.min(last), last.saturating_sub(scroll))
}

fn draw_centred(frame: &mut Buffer, lines: Vec<Line<'_>>, area: Rect) {
    let height = Constraint::Length(lines.len().try_into().unwrap_or(area.height));
    Text::from(lines).render(area.centered_vertically(height), frame);
}

fn title(app: &App) -> Line<'static> {
    let board = &app.model.state.board;
    let is_past = matches!(board.terms, Terms::Day { counts: false, .. });
    let past = text::note(board)
        .or(is_past.then_some("past"))
        .map(|it| format!(" · {it}"))
        .unwrap_or_default();
    let mode = if app.model.state.board.hard_mode { " · hard" } else { "" };
    let about = Span::styled(
        format!("  {}{past}{mode}", app.model.state.board.name()),
        app.model.theme().quiet(),
    );
    Line::from_iter(["W O R D L E D".bold(), about]).centered()
}

fn tabs(app: &App, areas: &Areas) -> Line<'static> {
    let tab = |tab: Tab| {
        let style = if tab == app.tab {
            Style::new().bold().underlined()
        } else {
            app.model.theme().quiet()
        };
        vec![Span::styled(tab.name(&app.model, areas.columns.is_some()), style)]
    };
    spaced(Tab::all(&app.model).map(tab).into(), areas.body.width.into())
}

fn hints(keys: &[(&'static str, &'static str)], width: usize, quiet: Style) -> Line<'static> {
    let hint = |&(key, meaning): &(&'static str, &str)| {
        vec![Span::raw(key), Span::styled(format!(" {meaning}"), quiet)]
    };
    spaced(keys.iter().map(hint).collect(), width)
}

/// Side by side, up to three columns apart.
fn spaced(items: Vec<Vec<Span<'static>>>, width: usize) -> Line<'static> {
    let used: usize = items.iter().flatten().map(Span::width).sum();
    let gap = (width.saturating_sub(used) / items.len().saturating_sub(1).max(1)).clamp(1, 3);
    let spans =
        items.into_iter().flat_map(|item| [Span::raw(" ".repeat(gap))].into_iter().chain(item));
    spans.skip(1).collect::<Line>().centered()
}

/// A long one grows upwards, over the page, until the next key.
fn draw_message(frame: &mut Buffer, text: &str, line: Rect) {
    let lines = textwrap::wrap(text, usize::from(line.width));
    let extra = u16::try_from(lines.len()).unwrap_or(u16::MAX).saturating_sub(1).min(line.y);
    let area = Rect { y: line.y - extra, height: 1 + extra, ..line };
    Clear.render(area, frame);
    Text::from_iter(lines).bold().centered().render(area, frame);
}
