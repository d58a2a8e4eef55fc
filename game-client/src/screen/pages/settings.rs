//! The switches that are saved for every run.

use ratatui::style::Stylize;
use ratatui::text::Line;
use termina::event::KeyCode;

use super::link::Link;
use super::page::{Action, Page, Sheet, step};
use crate::player::Switch;
use crate::screen::layout::Areas;
use crate::screen::model::Model;

const SWITCHES: [(Switch, &str, &str); 3] = [
    (Switch::HardMode, "Hard mode", "Every guess must use the hints."),
    (Switch::HighContrast, "High contrast", "Orange and blue."),
    (Switch::Shapes, "Shapes", "[A] is correct, (A) is elsewhere."),
];

#[derive(Default)]
pub struct Settings {
    cursor: usize,
}

impl Page for Settings {
    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let (mut lines, mut switches) = (Vec::new(), model.switches);
        for (at, (switch, name, meaning)) in SWITCHES.into_iter().enumerate() {
            let line = format!("[{}] {name}", if *switches.get_mut(switch) { 'x' } else { ' ' });
            lines.push(if at == self.cursor {
                Line::raw(format!("› {line}")).bold()
            } else {
                Line::raw(format!("  {line}"))
            });
            lines.extend([
                Line::styled(format!("      {meaning}"), model.theme().quiet()),
                Line::default(),
            ]);
        }
        if model.state.name.is_some() {
            let is_chosen = self.cursor == SWITCHES.len();
            lines.push(if is_chosen {
                Line::raw("› Link another device").bold()
            } else {
                Line::raw("  Link another device")
            });
        }
        let focus = Some(3 * self.cursor..3 * self.cursor + 1);
        let hints = vec![("↑↓", "choose"), ("Enter", "change"), ("Tab", "›"), ("Esc", "back")];
        Sheet { lines, focus, hints, ..Sheet::beside_board(model, areas) }
    }

    fn press(&mut self, key: KeyCode, model: &Model) -> Option<Action> {
        if !matches!(key, KeyCode::Enter | KeyCode::Char(' ')) {
            return step(
                &mut self.cursor,
                key,
                SWITCHES.len() + usize::from(model.state.name.is_some()),
            );
        }
        let Some(&(switch, ..)) = SWITCHES.get(self.cursor) else {
            return Some(Action::Show(Box::new(Link)));
        };
        let mut switches = model.switches;
        Some(Action::Switch(switch, !*switches.get_mut(switch)))
    }
}
