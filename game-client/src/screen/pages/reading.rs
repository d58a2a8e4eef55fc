//! Text over another page, that is only to be read: winners, a link code, or a list of words.

use ratatui::style::Style;
use termina::event::KeyCode;

use super::lines::wrapped;
use super::page::{Action, Page, Sheet, close_unless_scrolling};
use crate::screen::answers::{Answer, Query};
use crate::screen::layout::Areas;
use crate::screen::model::Model;
use crate::view::Winner;

pub enum Reading {
    Text(String),
    Answers(Vec<Query>),
}

impl Page for Reading {
    fn queries(&self, _: &Model) -> Vec<Query> {
        if let Self::Answers(queries) = self { queries.clone() } else { Vec::new() }
    }

    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let text = match self {
            Self::Text(text) => text.clone(),
            Self::Answers(queries) => queries.iter().map(|it| answer(it, model) + "\n").collect(),
        };
        Sheet::from_top(wrapped(&text, areas.body.width, Style::new()), model.words.keys_reading())
    }

    fn press(&mut self, key: KeyCode, _: &Model) -> Option<Action> {
        close_unless_scrolling(key)
    }
}

fn answer(query: &Query, model: &Model) -> String {
    let words = model.words;
    let line = |it: Winner| it.line(&it.period) + "\n";
    let text = match model.answers.get(query) {
        Some(Answer::LinkCode(code)) => format!("{code}\n\n{}", words.link_type()),
        Some(Answer::Winners(crowns)) if crowns.is_empty() => words.no_winners() + "\n",
        Some(Answer::Winners(all)) => all.iter().map(|it| line(Winner::of(it, words))).collect(),
        Some(Answer::Failed(failure)) => format!("{failure}\n"),
        _ => words.fetching() + "\n",
    };
    match query {
        Query::Winners(period) => format!("{}\n{text}", words.period_name(period.name())),
        _ => text,
    }
}
