//! A month of the player's days.

use chrono::{Datelike, NaiveDate};

use crate::catalogue::Catalogue;
use crate::player::{Day, History};

const LOST: &str = "X";
const LATE: &str = "+";
const MISSED: &str = "-";
const OFF: &str = "=";
const UNFINISHED: &str = "…";

pub struct Calendar {
    pub first: NaiveDate,
    /// A day in the month before, if there is anything to see or play in it.
    pub earlier: Option<NaiveDate>,
    pub weekdays: Vec<String>,
    /// From a Monday. `None` for a day of the month before.
    pub cells: Vec<Option<Cell>>,
}

pub struct Cell {
    pub date: NaiveDate,
    pub state: DayState,
    /// Such as `3`, `X`, or for a late game `3+`.
    pub sign: String,
    /// Such as `won in 3`.
    pub summary: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DayState {
    Won,
    Lost,
    Late,
    Unfinished,
    NoGame,
}

impl Calendar {
    /// Of the month that holds `date`.
    pub fn of(history: &History, date: NaiveDate, today: NaiveDate, words: &Catalogue) -> Self {
        let first = date.with_day(1).unwrap_or(date);
        let before = (0..first.weekday().num_days_from_monday()).map(|_| None);
        let days = first.iter_days().take_while(|it| it.month() == first.month());
        Self {
            first,
            earlier: first.pred_opt().filter(|&it| it >= history.first_to_show(today)),
            weekdays: (1..=7).map(|number| words.weekday_short(number)).collect(),
            cells: before.chain(days.map(|it| Some(Cell::of(history, it, today, words)))).collect(),
        }
    }

    /// Every sign, with what it means.
    pub fn key(words: &Catalogue) -> [(&'static str, String); 6] {
        [
            ("3", words.day_won(3)),
            (LOST, words.day_lost()),
            (LATE, words.late()),
            (MISSED, words.day_missed()),
            (OFF, words.day_off()),
            (UNFINISHED, words.day_unfinished()),
        ]
    }
}

impl Cell {
    pub fn of(history: &History, date: NaiveDate, today: NaiveDate, words: &Catalogue) -> Self {
        let day = history.day(date, today);
        let (state, sign, summary) = match day {
            Day::Played(played) => match played.finish.won_in() {
                Some(guesses) => (DayState::Won, guesses.to_string(), words.day_won(guesses)),
                None => (DayState::Lost, LOST.into(), words.day_lost()),
            },
            Day::Unfinished => (DayState::Unfinished, UNFINISHED.into(), words.day_unfinished()),
            Day::Off => (DayState::NoGame, OFF.into(), words.day_off()),
            Day::Missed => (DayState::NoGame, MISSED.into(), words.day_missed()),
            Day::NotPlayed => (DayState::NoGame, String::new(), words.day_open()),
        };
        if matches!(day, Day::Played(played) if played.is_late) {
            let summary = format!("{summary}, {}", words.late());
            return Self { date, state: DayState::Late, sign: sign + LATE, summary };
        }
        Self { date, state, sign, summary }
    }
}
