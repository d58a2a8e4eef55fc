//! A calendar of the player's days.

use askama::Template;
use chrono::{Datelike, NaiveDate};
use wordle_rules::Finish;

use crate::player::{Day, OwnStats};
use crate::web::layout::{Layout, render};
use crate::web::problem::Answer;
use crate::web::visitor::{Query, Visitor};

#[derive(Template)]
#[template(path = "history.html")]
struct HistoryPage<'a> {
    page: &'a Layout,
    first: NaiveDate,
    next_month: Option<NaiveDate>,
    /// From a Monday. `None` for a day of another month.
    cells: Vec<Option<Cell>>,
    own: Option<OwnStats>,
}

struct Cell {
    date: NaiveDate,
    /// Its class, and its message in the catalogue.
    state: &'static str,
    sign: String,
    guesses: u8,
}

pub async fn show(visitor: Visitor, query: Query) -> Answer {
    let (day, name) = (&visitor.day, visitor.player.name());
    let (history, date) = (visitor.player.history().await?, query.date(day.today)?);
    let first = date.with_day(1).unwrap_or(date);
    let days = first.iter_days().take_while(|it| it.month() == first.month());
    let cell = |date| {
        let (state, sign, guesses) = match history.day(date, day.today) {
            Day::Played(played) => {
                let guesses = played.finish.won_in().unwrap_or(0);
                let (state, sign) = match played.finish {
                    Finish::Lost => ("day-lost", "X".into()),
                    Finish::Won(_) if played.is_late => ("day-late", format!("{guesses}+")),
                    Finish::Won(_) => ("day-won", guesses.to_string()),
                };
                (state, sign, guesses)
            }
            Day::Unfinished => ("day-unfinished", "…".into(), 0),
            Day::Excused => ("day-excused", "=".into(), 0),
            Day::Missed => ("day-missed", "–".into(), 0),
            Day::NotPlayed => {
                (if date > day.today { "day-future" } else { "day-open" }, String::new(), 0)
            }
        };
        Some(Cell { date, state, sign, guesses })
    };
    let before = (0..first.weekday().num_days_from_monday()).map(|_| None);
    Ok(render(&HistoryPage {
        page: &visitor.page,
        first,
        next_month: days
            .clone()
            .last()
            .and_then(|last| last.succ_opt())
            .filter(|&it| it <= day.today),
        cells: before.chain(days.map(cell)).collect(),
        own: name.map(|_| history.own_stats(Some(day.today))),
    }))
}
