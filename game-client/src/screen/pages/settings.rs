//! The switches that are saved for every run.

use ratatui::style::Stylize;
use ratatui::text::Line;
use termina::event::KeyCode;

use super::link::Link;
use super::page::{Action, Page, Sheet, step};
use crate::player::{Keyboard, Setting, Switches};
use crate::screen::layout::Areas;
use crate::screen::model::Model;

#[derive(Default)]
pub struct Settings {
    cursor: usize,
}

impl Page for Settings {
    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let mut lines = Vec::new();
        for (at, (title, meaning, _)) in items(model).into_iter().enumerate() {
            let line = if at == self.cursor {
                Line::raw(format!("› {title}")).bold()
            } else {
                Line::raw(format!("  {title}"))
            };
            lines.extend([
                line,
                Line::styled(format!("      {meaning}"), model.theme().quiet()),
                Line::default(),
            ]);
        }
        let focus = Some(3 * self.cursor..3 * self.cursor + 2);
        let hints = vec![("↑↓", "choose"), ("Enter", "change"), ("Tab", "›"), ("Esc", "back")];
        Sheet { lines, focus, hints, ..Sheet::beside_board(model, areas) }
    }

    fn press(&mut self, key: KeyCode, model: &Model) -> Option<Action> {
        match key {
            KeyCode::Enter | KeyCode::Char(' ') => {
                Some(items(model).into_iter().nth(self.cursor)?.2)
            }
            _ => step(&mut self.cursor, key, items(model).len()),
        }
    }
}

/// Each with what it means, and what Enter does.
fn items(model: &Model) -> Vec<(String, &'static str, Action)> {
    let Switches { hard_mode, high_contrast, shapes, keyboard } = model.switches;
    let switch = |is_on: bool, name, meaning, set: fn(bool) -> Setting| {
        (format!("[{}] {name}", if is_on { 'x' } else { ' ' }), meaning, Action::Set(set(!is_on)))
    };
    let next_keyboard = Keyboard::ALL.get(keyboard.map_or(0, |it| it as usize + 1)).copied();
    let mut items = vec![
        switch(hard_mode, "Hard mode", "Every guess must use the hints.", Setting::HardMode),
        switch(high_contrast, "High contrast", "Orange and blue.", Setting::HighContrast),
        switch(shapes, "Shapes", "[A] is correct, (A) is elsewhere.", Setting::Shapes),
        (
            format!("    Keyboard: {}", keyboard.map_or("the usual", Keyboard::name)),
            "How the drawn keys are laid out.",
            Action::Set(Setting::Keyboard(next_keyboard)),
        ),
    ];
    if model.state.name.is_some() {
        items.push((
            "    Link another device".into(),
            "Be the same player there.",
            Action::Show(Box::new(Link)),
        ));
    }
    items
}
