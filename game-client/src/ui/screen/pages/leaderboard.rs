//! Who won: the day's grids, and a table for each longer period. It also asks for a name.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use termina::event::KeyCode;
use wordle_proto::MAX_NAME_CHARS;
use wordle_proto::v1::{Leaderboard, Period, Standing};
use wordle_rules::Word;

use super::{Page, Sheet, side_by_side, wrapped};
use crate::ui::count;
use crate::ui::reports::leaderboard::{average, finish, padded, title};
use crate::ui::reports::score;
use crate::ui::screen::app::{App, Effect, Request};
use crate::ui::screen::theme::Theme;
use crate::ui::screen::tile::{self, Height, Tile};

const PERIODS: [(Period, &str); 4] = [
    (Period::Day, "Day"),
    (Period::Week, "Week"),
    (Period::Month, "Month"),
    (Period::All, "All time"),
];
/// A grid of fifteen columns, and room beside it.
const CARD_WIDTH: usize = 18;

pub fn sheet(app: &App, width: usize) -> Sheet {
    let quiet = app.theme().quiet();
    if let Some(name) = &app.typed_name {
        let mut lines = wrapped(
            "Choose the name that the others will see. No password is needed.",
            width,
            Style::new(),
        );
        lines.extend([Line::default(), Line::raw(format!("Name: {name}▏")).bold()]);
        return Sheet {
            lines,
            hints: vec![("Enter", "join"), ("Esc", "cancel")],
            ..Sheet::default()
        };
    }
    let tab = |(period, name): (Period, &'static str)| {
        if period == app.period {
            Span::raw(format!("[{name}] ")).bold()
        } else {
            Span::styled(format!(" {name}  "), quiet)
        }
    };
    let mut lines = vec![PERIODS.map(tab).into_iter().collect()];
    match app.leaderboard.get(&app.ranking()) {
        None => lines.push(Line::styled("Fetching the leaderboard...", quiet)),
        Some(Err(failure)) => lines.extend(wrapped(&failure.to_string(), width, Style::new())),
        Some(Ok(board)) => {
            lines.push(Line::styled(
                format!(
                    "{}, {}",
                    title(board, app.period),
                    count(board.players, "player", "players")
                ),
                quiet,
            ));
            if app.name.is_none() {
                lines.push(Line::raw("Press J to join it under a name."));
            }
            lines.extend(if app.period == Period::Day {
                cards(board, width, app.theme())
            } else {
                table(board, width, app.theme())
            });
        }
    }
    let hints = vec![
        ("←→", "period"),
        ("J", if app.name.is_some() { "rename" } else { "join" }),
        ("Tab", "›"),
        ("Esc", "back"),
    ];
    Sheet { lines, hints, starts_at_top: true, ..Sheet::default() }
}

pub fn press(app: &mut App, code: KeyCode) -> bool {
    let at = PERIODS.iter().position(|&(period, _)| period == app.period).unwrap_or(0);
    match code {
        KeyCode::Left => app.period = PERIODS[(at + PERIODS.len() - 1) % PERIODS.len()].0,
        KeyCode::Right => app.period = PERIODS[(at + 1) % PERIODS.len()].0,
        KeyCode::Char('j' | 'J') if !app.typing.is_waiting() => {
            app.typed_name = Some(String::new());
        }
        _ => return false,
    }
    app.turn_to(Page::Leaderboard);
    true
}

/// While a name is being typed, every key is for that.
pub fn edit_name(app: &mut App, code: KeyCode) {
    let Some(name) = &mut app.typed_name else { return };
    match code {
        KeyCode::Char(character)
            if !character.is_control() && name.chars().count() < MAX_NAME_CHARS =>
        {
            name.push(character);
        }
        KeyCode::Backspace => drop(name.pop()),
        KeyCode::Home => name.clear(),
        KeyCode::Enter if !name.trim().is_empty() => {
            let name = std::mem::take(name);
            app.emit(Effect::Request(Request::Join(name)));
        }
        KeyCode::Escape => app.typed_name = None,
        _ => {}
    }
}

fn table(board: &Leaderboard, width: usize, theme: Theme) -> Vec<Line<'static>> {
    let (headings, gap) = if width > 60 {
        (["points", "played", "average", "streak"], 2)
    } else {
        (["pts", "days", "avg", "strk"], 1)
    };
    let row = |rank: &str, name: &str, figures: [String; 4]| {
        let cells = figures
            .iter()
            .zip(headings)
            .map(|(figure, heading)| format!("{figure:>0$}", heading.len().max(4) + gap));
        let cells = cells.collect::<Vec<_>>().concat();
        format!("{rank:>3} {}{cells}", padded(name, width.saturating_sub(4 + cells.len()).min(32)))
    };
    let standing = |it: &Standing| {
        let name = format!("{}{}", it.name, if it.is_caller { " ← you" } else { "" });
        let figures =
            [it.points.to_string(), it.played.to_string(), average(it), it.streak.to_string()];
        Line::styled(row(&it.rank.to_string(), &name, figures), own_style(it))
    };
    [Line::styled(row("", "", headings.map(String::from)), theme.quiet())]
        .into_iter()
        .chain(board.standings.iter().map(standing))
        .collect()
}

fn cards(board: &Leaderboard, width: usize, theme: Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for standings in board.standings.chunks(width / CARD_WIDTH) {
        let cards: Vec<_> = standings.iter().map(|standing| card(standing, theme)).collect();
        lines.push(Line::default());
        for at in 0..cards.iter().map(Vec::len).max().unwrap_or(0) {
            let parts = cards.iter().map(|card| card.get(at).cloned().unwrap_or_default());
            lines.push(side_by_side(parts, CARD_WIDTH));
        }
    }
    lines
}

/// The server leaves the letters out until the player has finished that day too.
fn card(standing: &Standing, theme: Theme) -> Vec<Line<'static>> {
    let Some(result) = &standing.result else { return Vec::new() };
    let (rank, score) =
        (format!("{} ", standing.rank), format!(" {}", score(finish(result), result.hard_mode)));
    let name = padded(&standing.name, (CARD_WIDTH - 2).saturating_sub(rank.len() + score.len()));
    let heading = Span::styled(format!("{rank}{}{score}", name.trim_end()), own_style(standing));
    let rows = result.rows.iter().map(|row| {
        let tiles = row
            .word
            .chars()
            .chain(['·'; Word::LENGTH])
            .zip(row.checked_marks().into_iter().flatten());
        tiles
            .flat_map(|(letter, mark)| {
                tile::row([Tile::Marked(letter, mark)], Height::OneLine, theme).remove(0).spans
            })
            .collect()
    });
    [heading.into()].into_iter().chain(rows).collect()
}

fn own_style(standing: &Standing) -> Style {
    if standing.is_caller { Style::new().bold().reversed() } else { Style::new() }
}
