//! A calendar of the player's days.

use chrono::{Datelike, Months, NaiveDate, TimeDelta};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use termina::event::KeyCode;
use wordle_rules::Mark;

use super::lines::wrapped;
use super::page::{Action, Page, Sheet, Tab};
use crate::player::Choice;
use crate::screen::board;
use crate::screen::layout::{Areas, PANEL_WIDTH};
use crate::screen::model::Model;
use crate::screen::theme::Theme;
use crate::view::{self, Cell, DayState};

pub struct Calendar {
    chosen: NaiveDate,
}

impl Calendar {
    pub fn at(chosen: NaiveDate) -> Self {
        Self { chosen }
    }

    fn open(&self, tab: Tab, model: &Model) -> Action {
        match model.state.history.played(self.chosen) {
            Some(played) if played.board.is_none() => Action::Say(model.words.error_no_rows()),
            None if model.state.board.date() == Some(self.chosen) => Action::TurnTo(tab),
            _ => Action::Open(Choice::Date(self.chosen), tab),
        }
    }
}

impl Page for Calendar {
    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let (chosen, theme, tiles) = (self.chosen, model.theme(), areas.tiles);
        let (history, today, words) = (&model.state.history, model.state.day.today, model.words);
        let (played, month) =
            (history.played(chosen), view::Calendar::of(history, chosen, today, words));
        let summary = Span::raw(format!("  {}", Cell::of(history, chosen, today, words).summary));
        let mut date = Span::raw(words.date(chosen));
        if date.width() + summary.width() > PANEL_WIDTH.into() {
            date = chosen.to_string().into();
        }
        let weekdays =
            month.weekdays.iter().map(|name| Span::styled(format!("{name:5}"), theme.quiet()));
        let mut lines = vec![Line::from_iter([date.bold(), summary]), weekdays.collect()];
        let draw = |it: &Option<Cell>| {
            it.as_ref().map_or("     ".into(), |it| cell(it, chosen, today, theme))
        };
        let cells: Vec<_> = month.cells.iter().map(draw).collect();
        lines.extend(cells.chunks(7).map(|week| Line::from(week.to_vec())));
        // Every month takes six weeks, so that the heading stays where it is.
        lines.resize(8, Line::default());
        if history.is_partial {
            lines.extend(wrapped(&words.only_this_device(), PANEL_WIDTH, Style::new().bold()));
        }
        lines.extend(key(model));

        let beside = match played.and_then(|played| played.board.as_ref()) {
            None if model.state.board.date() == Some(chosen) => board::current(model, tiles),
            stored => board::of_rows(stored.map_or(&[], |board| &board.rows), tiles, theme),
        };
        let hints = if played.is_some() { words.keys_played_day() } else { words.keys_open_day() };
        Sheet { lines, beside: Some(beside), hints, ..Sheet::default() }
    }

    fn press(&mut self, key: KeyCode, model: &Model) -> Option<Action> {
        let day = self.chosen;
        let moved = match key {
            KeyCode::Left => day.pred_opt(),
            KeyCode::Right => day.succ_opt(),
            KeyCode::Up => day.checked_sub_signed(TimeDelta::weeks(1)),
            KeyCode::Down => day.checked_add_signed(TimeDelta::weeks(1)),
            KeyCode::PageUp => day.checked_sub_months(Months::new(1)),
            KeyCode::PageDown => day.checked_add_months(Months::new(1)),
            KeyCode::Enter => return Some(self.open(Tab::Game, model)),
            KeyCode::Char('r' | 'R') if model.state.history.played(day).is_some() => {
                return Some(self.open(Tab::Review, model));
            }
            _ => return None,
        };
        let today = model.state.day.today;
        let first = model.state.history.first_to_show(today);
        self.chosen =
            moved.unwrap_or(day).max(first.with_day(1).unwrap_or(first).min(day)).min(today);
        Some(Action::Redraw)
    }
}

/// No sign is parted from its meaning.
fn key(model: &Model) -> Vec<Line<'static>> {
    let (quiet, signs) = (model.theme().quiet(), view::Calendar::key(model.words));
    let signs = signs.map(|(sign, meaning)| Span::styled(format!("{sign} {meaning}"), quiet));
    let mut lines: Vec<Line> = Vec::new();
    for span in
        signs.into_iter().chain([Span::styled(model.words.stats_today(), quiet.underlined())])
    {
        match lines.last_mut().filter(|it| it.width() + 2 + span.width() <= PANEL_WIDTH.into()) {
            Some(line) => line.extend(["  ".into(), span]),
            None => lines.push(span.into()),
        }
    }
    lines
}

fn cell(cell: &Cell, chosen: NaiveDate, today: NaiveDate, theme: Theme) -> Span<'static> {
    let style = match cell.state {
        DayState::Won => theme.tinted(Mark::Correct).bold(),
        DayState::Lost => theme.tinted(Mark::Present).bold(),
        DayState::Late => Style::new(),
        DayState::NoGame if cell.date != today => theme.quiet(),
        DayState::NoGame | DayState::Unfinished => Style::new().bold(),
    };
    let style = if cell.date == today { style.underlined() } else { style };
    let colon = if cell.sign.is_empty() { ' ' } else { ':' };
    let text = format!("{:>2}{colon}{:2}", cell.date.day(), cell.sign);
    Span::styled(text, if cell.date == chosen { style.reversed() } else { style })
}
