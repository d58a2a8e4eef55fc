//! The switches that are saved for every run.

use ratatui::style::Stylize;
use ratatui::text::Line;
use termina::event::KeyCode;

use super::page::{Action, Page, Sheet, step};
use super::reading::Reading;
use crate::player::{Keyboard, Setting, Switches};
use crate::screen::answers::Query;
use crate::screen::layout::{Areas, PANEL_WIDTH};
use crate::screen::model::Model;

const INDENT: &str = "      ";

#[derive(Default)]
pub struct Settings {
    cursor: usize,
}

impl Page for Settings {
    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let (mut lines, mut focus) = (Vec::new(), None);
        for (at, (title, meaning, _)) in items(model).into_iter().enumerate() {
            let mut item = vec![Line::raw(format!("  {title}"))];
            let meaning = textwrap::fill(&meaning, usize::from(PANEL_WIDTH) - INDENT.len());
            item.extend(
                meaning
                    .lines()
                    .map(|it| Line::styled(format!("{INDENT}{it}"), model.theme().quiet())),
            );
            if at == self.cursor {
                item[0] = Line::raw(format!("› {title}")).bold();
                focus = Some(lines.len()..lines.len() + item.len());
            }
            lines.extend(item.into_iter().chain([Line::default()]));
        }
        Sheet {
            lines,
            focus,
            hints: model.words.keys_settings(),
            ..Sheet::beside_board(model, areas)
        }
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
fn items(model: &Model) -> Vec<(String, String, Action)> {
    let Switches { hard_mode, high_contrast, shapes, keyboard } = model.switches;
    let words = model.words;
    let switch = |is_on: bool, name, meaning, set: fn(bool) -> Setting| {
        (format!("[{}] {name}", if is_on { 'x' } else { ' ' }), meaning, Action::Set(set(!is_on)))
    };
    let next_keyboard = Keyboard::ALL.get(keyboard.map_or(0, |it| it as usize + 1)).copied();
    let layout = keyboard.map_or(words.automatic(), |it| it.name().into());
    let mut items = vec![
        switch(hard_mode, words.hard_mode(), words.hard_mode_means(), Setting::HardMode),
        switch(
            high_contrast,
            words.high_contrast(),
            words.high_contrast_means(),
            Setting::HighContrast,
        ),
        switch(shapes, words.shapes(), words.brackets_mean(), Setting::Shapes),
        (
            format!("    {}: {layout}", words.keyboard()),
            words.keyboard_means(),
            Action::Set(Setting::Keyboard(next_keyboard)),
        ),
    ];
    let offered = &model.state.day.languages;
    if offered.len() > 1 {
        let at = offered.iter().position(|code| *code == model.state.language).unwrap_or(0);
        let title =
            format!("    {}: {}", words.words_language(), words.language_called(&offered[at]));
        let next = Action::SetLanguage(offered[(at + 1) % offered.len()].clone());
        items.push((title, words.words_language_means(), next));
    }
    if model.state.name.is_some() {
        let title = format!("    {}", words.link_device());
        let code = Reading::Answers(vec![Query::LinkCode]);
        items.push((title, words.link_device_means(), Action::Show(Box::new(code))));
    }
    items
}
