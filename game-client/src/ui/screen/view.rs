//! Draws the app. A pure function of its arguments.

use std::time::SystemTime;

use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Wrap};
use wordle_proto::{MAX_GUESSES, Word};

use super::app::App;
use super::layout::{self, Panel, SMALLEST};
use super::theme::Theme;
use super::tile::{self, Height, Tile};
use super::{help, keyboard, results};
use crate::remote::board::{Board, Source};

pub fn draw(frame: &mut Frame<'_>, app: &App, theme: Theme, now: SystemTime) {
    let (panel, text) = match app.ending() {
        _ if app.shows_help() => (Panel::Help, help::lines(theme)),
        Some((ending, fetched)) => {
            (Panel::Results, results::lines(app.board(), ending, fetched, theme, now))
        }
        None => (Panel::Keyboard, Vec::new()),
    };
    let Some(areas) = layout::arrange(frame.area(), panel) else {
        let plea = format!("More room, please: {}×{} or larger.", SMALLEST.width, SMALLEST.height);
        return frame.render_widget(Paragraph::new(plea).wrap(Wrap { trim: true }), frame.area());
    };
    frame.render_widget(title(app.board(), theme), areas.title);
    if let Some((area, height)) = areas.board {
        draw_centred(frame, board(app, height, theme), area);
    }
    let text = match panel {
        Panel::Keyboard if areas.panel.height >= 9 => {
            keyboard::lines(app, Height::ThreeLines, theme)
        }
        Panel::Keyboard => keyboard::lines(app, Height::OneLine, theme),
        Panel::Results | Panel::Help => fit(text, areas.panel.height.into(), theme),
    };
    draw_centred(frame, text, areas.panel);
    frame.render_widget(message(app.message(), areas.message.width.into()), areas.message);
    frame.render_widget(hints(panel, theme), areas.hints);
}

fn draw_centred(frame: &mut Frame<'_>, lines: Vec<Line<'_>>, area: Rect) {
    let height = Constraint::Length(lines.len().try_into().unwrap_or(area.height));
    frame.render_widget(Text::from(lines), area.centered_vertically(height));
}

fn title(board: &Board, theme: Theme) -> Line<'static> {
    let puzzle = match board.source {
        Source::Day { date, counts: true } => date.to_string(),
        Source::Day { date, counts: false } => format!("{date} · past"),
        Source::Practice(number) => format!("practice {number}"),
    };
    let mode = if board.hard_mode { " · hard" } else { "" };
    Line::from_iter([
        "W O R D L E D".bold(),
        Span::styled(format!("  {puzzle}{mode}"), theme.quiet()),
    ])
    .centered()
}

fn board(app: &App, height: Height, theme: Theme) -> Vec<Line<'static>> {
    let guessed = app
        .tiles()
        .map(|(letter, mark)| mark.map_or(Tile::Typed(letter), |mark| Tile::Marked(letter, mark)));
    let mut tiles: Vec<Tile> = guessed.collect();
    for row in app.typed_rows().take(MAX_GUESSES) {
        tiles.extend(row.chars().map(Tile::Typed));
        tiles.resize(tiles.len().next_multiple_of(Word::LENGTH), Tile::Empty);
    }
    tiles.resize(MAX_GUESSES * Word::LENGTH, Tile::Empty);
    let rows =
        tiles.chunks(Word::LENGTH).flat_map(|row| tile::row(row.iter().copied(), height, theme));
    rows.map(Line::centered).collect()
}

/// Gives up the empty lines first, and then the end.
fn fit(mut lines: Vec<Line<'static>>, height: usize, theme: Theme) -> Vec<Line<'static>> {
    if lines.len() > height {
        lines.retain(|line| line.width() > 0);
    }
    if lines.len() > height {
        lines.truncate(height - 1);
        lines.push(Line::styled("A taller window shows more.", theme.quiet()));
    }
    lines
}

fn message(mut text: String, width: usize) -> Line<'static> {
    if text.chars().count() > width {
        text = text.chars().take(width - 1).chain(['…']).collect();
    }
    Line::from(text.bold()).centered()
}

fn hints(panel: Panel, theme: Theme) -> Line<'static> {
    let keys: &[(&str, &str)] = match panel {
        Panel::Keyboard => &[("Enter", " guess   "), ("?", " help   "), ("Esc", " quit")],
        Panel::Results => &[("C", " copy grid   "), ("P", " practice   "), ("Q", " quit")],
        Panel::Help => &[("Any key", " goes back")],
    };
    let spans = keys
        .iter()
        .flat_map(|&(key, meaning)| [Span::raw(key), Span::styled(meaning, theme.quiet())]);
    spans.collect::<Line>().centered()
}
