//! A calendar of the player's days.

use chrono::{Datelike, Months, NaiveDate, TimeDelta};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use termina::event::KeyCode;
use wordle_rules::{Finish, Mark};

use super::{Page, Sheet};
use crate::player::Opening;
use crate::profile::Played;
use crate::ui::screen::app::App;
use crate::ui::screen::board;
use crate::ui::screen::tile::Height;

pub fn sheet(app: &App, tiles: Height) -> Sheet {
    let (chosen, theme) = (app.chosen_day, app.theme());
    let played = app.history.0.get(&chosen);
    let mut lines = vec![
        Line::from_iter([
            chosen.format("%-d %B %Y").to_string().bold(),
            format!("  {}", summary(app, played)).into(),
        ]),
        Line::styled("Mo   Tu   We   Th   Fr   Sa   Su", theme.quiet()),
    ];
    let first = chosen.with_day(1).unwrap_or(chosen);
    let mut cells = vec![Span::raw("     "); first.weekday().num_days_from_monday() as usize];
    cells.extend(
        first
            .iter_days()
            .take_while(|date| date.month() == chosen.month())
            .map(|date| cell(app, date)),
    );
    lines.extend(cells.chunks(7).map(|week| Line::from(week.to_vec())));
    // Every month takes six weeks, so that the heading stays where it is.
    lines.resize(8, Line::default());
    lines.push(Line::styled(":3 won in 3  :X lost  :- missed  + late", theme.quiet()));

    let beside = match played.and_then(|played| played.board.as_ref()) {
        None if app.board.date() == Some(chosen) => board::current(app, tiles),
        stored => board::of_rows(stored.map_or(&[], |board| &board.rows), tiles, theme),
    };
    let hints = match played {
        Some(_) => vec![("←↑↓→", "day"), ("Enter", "open"), ("R", "review"), ("Tab", "›")],
        None => vec![("←↑↓→", "day"), ("Enter", "play"), ("Tab", "›")],
    };
    Sheet { lines, beside: Some(beside), hints, ..Sheet::default() }
}

pub fn press(app: &mut App, code: KeyCode) -> bool {
    let day = app.chosen_day;
    let moved = match code {
        KeyCode::Left => day.pred_opt(),
        KeyCode::Right => day.succ_opt(),
        KeyCode::Up => day.checked_sub_signed(TimeDelta::weeks(1)),
        KeyCode::Down => day.checked_add_signed(TimeDelta::weeks(1)),
        KeyCode::PageUp => day.checked_sub_months(Months::new(1)),
        KeyCode::PageDown => day.checked_add_months(Months::new(1)),
        KeyCode::Enter => {
            open(app);
            None
        }
        KeyCode::Char('r' | 'R') if app.history.0.contains_key(&day) => {
            open(app);
            app.page_once_open = app.is_opening.then_some(Page::Review);
            None
        }
        _ => return false,
    };
    app.chosen_day = moved.filter(|date| date.year() >= 1).unwrap_or(day).min(app.day.today);
    true
}

fn open(app: &mut App) {
    match app.history.0.get(&app.chosen_day) {
        Some(Played { board: None, .. }) => {
            app.message = "Release 1 kept no rows for that day.".into();
        }
        None if app.board.date() == Some(app.chosen_day) => app.turn_to(app.pages()[0]),
        _ => app.open(Opening::Revisit(app.chosen_day)),
    }
}

fn summary(app: &App, played: Option<&Played>) -> String {
    let Some(played) = played else {
        return if is_missed(app, app.chosen_day) { "missed" } else { "not played" }.into();
    };
    let result =
        played.finish.won_in().map_or("lost".into(), |guesses| format!("won in {guesses}"));
    result + if played.is_late { ", played late" } else { "" }
}

/// Nobody missed the days before their first game.
fn is_missed(app: &App, date: NaiveDate) -> bool {
    date < app.day.today && app.history.0.keys().next().is_some_and(|&first| first < date)
}

fn cell(app: &App, date: NaiveDate) -> Span<'static> {
    let theme = app.theme();
    let (result, style) = match app.history.0.get(&date) {
        Some(&Played { finish, is_late, .. }) => {
            let score = finish.won_in().map_or("X".into(), |guesses| guesses.to_string());
            let style = theme
                .tinted(if finish == Finish::Lost { Mark::Present } else { Mark::Correct })
                .bold();
            if is_late {
                (format!(":{score}+"), Style::new())
            } else {
                (format!(":{score}"), style)
            }
        }
        None if is_missed(app, date) => (":-".into(), theme.quiet()),
        None if date == app.day.today => (String::new(), Style::new().bold()),
        None => (String::new(), theme.quiet()),
    };
    let style = if date == app.chosen_day { style.reversed() } else { style };
    Span::styled(format!("{:>2}{result:3}", date.day()), style)
}
