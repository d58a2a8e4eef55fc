//! A calendar of the player's days.

use chrono::{Datelike, Months, NaiveDate, TimeDelta};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use termina::event::KeyCode;
use wordle_rules::{Finish, Mark};

use super::page::{Action, Page, Sheet, Tab};
use crate::player::{Choice, Day};
use crate::screen::board;
use crate::screen::layout::Areas;
use crate::screen::model::Model;

pub struct Calendar {
    chosen: NaiveDate,
}

impl Calendar {
    pub fn at(chosen: NaiveDate) -> Self {
        Self { chosen }
    }

    fn open(&self, tab: Tab, model: &Model) -> Action {
        match model.state.history.played(self.chosen) {
            Some(played) if played.board.is_none() => {
                Action::Say("Release 1 kept no rows for that day.".into())
            }
            None if model.state.board.date() == Some(self.chosen) => Action::TurnTo(tab),
            _ => Action::Open(Choice::Date(self.chosen), tab),
        }
    }
}

impl Page for Calendar {
    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let (chosen, theme, tiles) = (self.chosen, model.theme(), areas.tiles);
        let played = model.state.history.played(chosen);
        let mut lines = vec![
            Line::from_iter([
                chosen.format("%-d %B %Y").to_string().bold(),
                format!("  {}", summary(model.state.history.day(chosen, model.state.day.today)))
                    .into(),
            ]),
            Line::styled("Mo   Tu   We   Th   Fr   Sa   Su", theme.quiet()),
        ];
        let first = chosen.with_day(1).unwrap_or(chosen);
        let mut cells = vec![Span::raw("     "); first.weekday().num_days_from_monday() as usize];
        cells.extend(
            first
                .iter_days()
                .take_while(|date| date.month() == chosen.month())
                .map(|date| cell(model, date, date == chosen)),
        );
        lines.extend(cells.chunks(7).map(|week| Line::from(week.to_vec())));
        // Every month takes six weeks, so that the heading stays where it is.
        lines.resize(8, Line::default());
        lines.push(Line::styled(":3 won in 3  :X lost  :- missed  + late", theme.quiet()));

        let beside = match played.and_then(|played| played.board.as_ref()) {
            None if model.state.board.date() == Some(chosen) => board::current(model, tiles),
            stored => board::of_rows(stored.map_or(&[], |board| &board.rows), tiles, theme),
        };
        let hints = match played {
            Some(_) => vec![("←↑↓→", "day"), ("Enter", "open"), ("R", "review"), ("Tab", "›")],
            None => vec![("←↑↓→", "day"), ("Enter", "play"), ("Tab", "›")],
        };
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
        self.chosen =
            moved.filter(|date| date.year() >= 1).unwrap_or(day).min(model.state.day.today);
        Some(Action::Redraw)
    }
}

fn summary(day: Day<'_>) -> String {
    match day {
        Day::Unfinished => "unfinished".into(),
        Day::Excused => "excused".into(),
        Day::Missed => "missed".into(),
        Day::NotPlayed => "not played".into(),
        Day::Played(played) => {
            let result =
                played.finish.won_in().map_or("lost".into(), |guesses| format!("won in {guesses}"));
            result + if played.is_late { ", played late" } else { "" }
        }
    }
}

fn cell(model: &Model, date: NaiveDate, is_chosen: bool) -> Span<'static> {
    let (theme, today) = (model.theme(), model.state.day.today);
    let (result, style) = match model.state.history.day(date, today) {
        Day::Played(played) => {
            let (finish, is_late) = (played.finish, played.is_late);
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
        Day::Unfinished => (":…".into(), Style::new().bold()),
        Day::Excused => (":=".into(), theme.quiet()),
        Day::Missed => (":-".into(), theme.quiet()),
        Day::NotPlayed if date == today => (String::new(), Style::new().bold()),
        Day::NotPlayed => (String::new(), theme.quiet()),
    };
    let style = if is_chosen { style.reversed() } else { style };
    Span::styled(format!("{:>2}{result:3}", date.day()), style)
}
