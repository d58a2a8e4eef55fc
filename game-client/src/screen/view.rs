//! Draws the app: its title, tabs, page, message and hints.

use std::time::SystemTime;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Paragraph, Widget, Wrap};

use super::app::{App, Target};
use super::board;
use super::layout::{self, Areas, SMALLEST};
use super::pages::{Sheet, Tab};
use super::tile::Height;
use crate::view::{caption, game_name};

/// It also keeps the scroll position within the page, and notes what can be clicked.
pub fn draw(frame: &mut Buffer, app: &mut App, now: SystemTime) {
    app.model.now = now;
    app.targets.clear();
    let Some(mut areas) = layout::arrange(frame.area) else {
        let plea = app.model.words.more_room(format!("{}×{}", SMALLEST.width, SMALLEST.height));
        Paragraph::new(plea).wrap(Wrap { trim: true }).render(frame.area, frame);
        return;
    };
    match areas.tabs {
        Some(line) => {
            title(app, areas.title).render(areas.title, frame);
            draw_tabs(frame, app, &areas, line);
        }
        None if app.is_home() => title(app, areas.title).render(areas.title, frame),
        None => draw_tabs(frame, app, &areas, areas.title),
    }

    let mut sheet = app.page().sheet(&app.model, &areas);
    if app.tab == Tab::Leaderboard && sheet.lines.len() > areas.body.height.into() {
        let wider = app.page().sheet(&app.model, &areas.widened());
        if wider.lines.len() < sheet.lines.len() {
            (sheet, areas) = (wider, areas.widened());
        }
    }
    let own_lines = sheet.lines.len();
    let mut area = match (areas.columns, sheet.beside.take()) {
        (Some([left, panel]), Some(board)) => {
            let left = centred(left, &board);
            Text::from(board).render(left, frame);
            panel
        }
        // The page scrolls up from under the board.
        (None, _) if app.is_home() => {
            let is_crowded = app.tab != Tab::Game && areas.tiles == Height::TwoLines;
            let tiles = if is_crowded { Height::OneLine } else { areas.tiles };
            sheet.lines.splice(0..0, board::current(&app.model, tiles));
            areas.body
        }
        _ => areas.body,
    };
    let (scroll, below) = scroll_within(&sheet, app.scroll, area.height.into());
    if areas.columns.is_some() && !sheet.starts_at_top && scroll + below == 0 {
        area = centred(area, &sheet.lines);
    }
    let above = (sheet.lines.len() - own_lines).saturating_sub(scroll).try_into().unwrap_or(0);
    for &(place, key) in &sheet.keys {
        let place = Rect { x: area.x + place.x, y: area.y + above + place.y, ..place };
        app.targets.push((place.intersection(area), Target::Key(key)));
    }
    Text::from(sheet.lines.split_off(scroll)).render(area, frame);

    let width = areas.message.width.into();
    if app.message.is_empty() && below > 0 {
        Line::styled(app.model.words.more_below(), app.model.theme().quiet())
            .centered()
            .render(areas.message, frame);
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

fn centred(area: Rect, lines: &[Line<'_>]) -> Rect {
    area.centered_vertically(Constraint::Length(lines.len().try_into().unwrap_or(area.height)))
}

fn title(app: &App, area: Rect) -> Line<'static> {
    let (board, words) = (&app.model.state.board, app.model.words);
    let about =
        Span::styled(caption(game_name(board, words), board, words), app.model.theme().quiet());
    let whole = Line::from_iter(["W O R D L E D  ".bold(), about.clone()]);
    if whole.width() > area.width.into() { about.into() } else { whole }.centered()
}

fn draw_tabs(frame: &mut Buffer, app: &mut App, areas: &Areas, area: Rect) {
    let tab = |tab: Tab| {
        let style = if tab == app.tab {
            Style::new().bold().underlined()
        } else {
            app.model.theme().quiet()
        };
        vec![Span::styled(tab.name(&app.model, areas.columns.is_some()), style)]
    };
    let tabs = Tab::all(&app.model);
    let line = spaced(tabs.map(tab).into(), areas.body.width.into());
    let columns = |width: usize| u16::try_from(width).unwrap_or(0);
    let mut x = area.x + area.width.saturating_sub(columns(line.width())) / 2;
    // Each name is followed by a gap.
    for (tab, spans) in tabs.into_iter().zip(line.spans.chunks(2)) {
        app.targets.push((Rect { x, width: columns(spans[0].width()), ..area }, Target::Tab(tab)));
        x += columns(spans.iter().map(Span::width).sum());
    }
    line.render(area, frame);
}

/// As many of the first ones as fit.
fn hints(keys: &str, width: usize, quiet: Style) -> Line<'static> {
    let (mut shown, mut used) = (Vec::new(), 0);
    for (key, meaning) in keys.lines().filter_map(|line| line.split_once("  ")) {
        let hint =
            Line::from_iter([key.to_owned().into(), Span::styled(format!(" {meaning}"), quiet)]);
        used += hint.width() + 1;
        shown.extend((used <= width + 1).then_some(hint.spans));
    }
    spaced(shown, width)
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
