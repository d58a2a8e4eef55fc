//! A code that makes another device this player.

use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use termina::event::KeyCode;

use super::lines::wrapped;
use super::page::{Action, Page, Sheet};
use crate::screen::answers::{Answer, Query};
use crate::screen::layout::Areas;
use crate::screen::model::Model;

pub struct Link;

impl Page for Link {
    fn queries(&self, _: &Model) -> Vec<Query> {
        vec![Query::LinkCode]
    }

    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let say = |text: &str| wrapped(text, areas.body.width, Style::new());
        let lines = match model.answers.get(&Query::LinkCode) {
            Some(Answer::LinkCode(code)) => {
                let how = "On your other device, type this code where a name is asked for. It works once, within a day.";
                [vec![Line::raw(code.clone()).bold(), Line::default()], say(how)].concat()
            }
            Some(Answer::Failed(failure)) => say(failure),
            _ => say("Making a code..."),
        };
        Sheet { lines, hints: vec![("Any key", "goes back")], ..Sheet::default() }
    }

    fn press(&mut self, _: KeyCode, _: &Model) -> Option<Action> {
        Some(Action::Close)
    }
}
