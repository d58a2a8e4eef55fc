//! Who won the past weeks and months.

use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use termina::event::KeyCode;

use super::lines::wrapped;
use super::page::{Action, Page, Sheet, close_unless_scrolling};
use crate::player::Period;
use crate::screen::answers::{Answer, Query};
use crate::screen::layout::Areas;
use crate::screen::model::Model;
use crate::text::Format;
use crate::text::leaderboard::winners;

pub struct Winners;

impl Page for Winners {
    fn queries(&self, _: &Model) -> Vec<Query> {
        vec![Query::Winners(Period::Week), Query::Winners(Period::Month)]
    }

    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let mut lines = Vec::new();
        for (query, title) in self.queries(model).iter().zip(["Weeks", "Months"]) {
            let text = match model.answers.get(query) {
                Some(Answer::Winners(crowns)) => winners(crowns, Format::Text),
                Some(Answer::Failed(failure)) => failure.clone(),
                _ => "Fetching the winners...".into(),
            };
            lines.push(Line::raw(title).bold());
            lines.extend(wrapped(&(text + "\n"), areas.body.width, Style::new()));
        }
        Sheet {
            lines,
            hints: vec![("Any letter", "goes back")],
            starts_at_top: true,
            ..Sheet::default()
        }
    }

    fn press(&mut self, key: KeyCode, _: &Model) -> Option<Action> {
        close_unless_scrolling(key)
    }
}
