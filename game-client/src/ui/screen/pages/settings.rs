//! The switches that are saved for every run.

use ratatui::style::Stylize;
use ratatui::text::Line;
use termina::event::KeyCode;

use super::{Sheet, move_cursor};
use crate::player::{Choice, Opening};
use crate::profile::Switch;
use crate::ui::screen::app::{App, Effect};

const SWITCHES: [(Switch, &str, &str); 3] = [
    (Switch::HardMode, "Hard mode", "Every guess must use the hints."),
    (Switch::HighContrast, "High contrast", "Orange and blue."),
    (Switch::Shapes, "Shapes", "[A] is correct, (A) is elsewhere."),
];

pub fn sheet(app: &App) -> Sheet {
    let (mut lines, mut switches) = (Vec::new(), app.switches);
    for (at, (switch, name, meaning)) in SWITCHES.into_iter().enumerate() {
        let line = format!("[{}] {name}", if *switches.get_mut(switch) { 'x' } else { ' ' });
        lines.push(if at == app.cursor {
            Line::raw(format!("› {line}")).bold()
        } else {
            Line::raw(format!("  {line}"))
        });
        lines.extend([
            Line::styled(format!("      {meaning}"), app.theme().quiet()),
            Line::default(),
        ]);
    }
    let hints = vec![("↑↓", "choose"), ("Enter", "change"), ("Tab", "›"), ("Esc", "back")];
    Sheet { lines, hints, ..Sheet::default() }
}

pub fn press(app: &mut App, code: KeyCode) -> bool {
    if !matches!(code, KeyCode::Enter | KeyCode::Char(' ')) {
        return move_cursor(app, code, SWITCHES.len());
    }
    let (switch, ..) = SWITCHES[app.cursor];
    let is_on = !*app.switches.get_mut(switch);
    *app.switches.get_mut(switch) = is_on;
    app.emit(Effect::Save(switch, is_on));
    app.message = "Saved.".into();
    if switch == Switch::HardMode && app.board.rows.is_empty() {
        app.open(Opening::New(Choice::of(app.board.terms)));
    } else if switch == Switch::HardMode {
        app.message = "Saved, for your next game.".into();
    }
    true
}
