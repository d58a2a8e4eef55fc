//! Who won: the day's grids, and a table for each longer period.

use chrono::NaiveDate;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use termina::event::KeyCode;
use wordle_rules::Word;

use super::lines::{side_by_side, wrapped};
use super::name::Name;
use super::page::{Action, Page, Sheet};
use super::reading::Reading;
use crate::player::{Leaderboard, Period};
use crate::screen::answers::Query;
use crate::screen::layout::Areas;
use crate::screen::model::Model;
use crate::screen::theme::Theme;
use crate::screen::tile;
use crate::summary::summary;
use crate::text::padded;
use crate::view::{Entry, who_reacted};

/// A grid of fifteen columns, and room beside it.
const CARD_WIDTH: usize = 18;

pub struct Standings {
    period: Period,
    /// A day within the period.
    date: NaiveDate,
}

impl Standings {
    pub fn at(date: NaiveDate) -> Self {
        Self { period: Period::Day, date }
    }
}

impl Page for Standings {
    fn queries(&self, _: &Model) -> Vec<Query> {
        vec![Query::Leaderboard(self.period, self.date)]
    }

    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let (words, quiet, width) =
            (model.words, model.theme().quiet(), usize::from(areas.body.width));
        let tab = |period: Period| match words.period_name(period.name()) {
            name if period == self.period => Span::raw(format!("[{name}] ")).bold(),
            name => Span::styled(format!(" {name}  "), quiet),
        };
        let mut lines = vec![Period::ALL.map(tab).into_iter().collect()];
        match model.ranking(self.period, self.date) {
            Err(reason) => lines.extend(wrapped(&reason, width, Style::new())),
            Ok(ranking) => {
                let mut notes = ranking.remarks();
                if model.state.name.is_none() && !model.state.is_guest {
                    notes.push(words.press_to_join());
                }
                lines.extend(wrapped(
                    &format!("{} · {}", ranking.title, ranking.players),
                    width,
                    quiet,
                ));
                if !notes.is_empty() {
                    lines.extend(wrapped(&notes.join(" · "), width, Style::new()));
                }
                let draw = if self.period == Period::Day { cards } else { table };
                lines.extend(draw(&ranking.entries, width, model));
            }
        }
        let naming = if model.state.is_guest { String::new() } else { words.keys_naming() };
        Sheet::from_top(lines, [words.keys_leaderboard(), naming, words.keys_back()].join("\n"))
    }

    fn press(&mut self, key: KeyCode, model: &Model) -> Option<Action> {
        let turn = |steps: usize| Period::ALL[(self.period as usize + steps) % Period::ALL.len()];
        match key {
            KeyCode::Left => self.period = turn(Period::ALL.len() - 1),
            KeyCode::Right => self.period = turn(1),
            KeyCode::Char('[') => {
                let board = model.leaderboard(&Query::Leaderboard(self.period, self.date));
                // Keys may come faster than the answers.
                let earlier = board.map_or(self.period.before(self.date), Leaderboard::earlier);
                self.date = earlier.unwrap_or(self.date);
            }
            KeyCode::Char(']') => {
                self.date =
                    self.period.after(self.date, model.state.day.today).unwrap_or(self.date);
            }
            KeyCode::Char('w' | 'W') => {
                let winners = vec![Query::Winners(Period::Week), Query::Winners(Period::Month)];
                return Some(Action::Show(Box::new(Reading::Answers(winners))));
            }
            KeyCode::Char('c' | 'C') => {
                let board = model.leaderboard(&Query::Leaderboard(self.period, self.date)).ok()?;
                return Some(Action::Copy(summary(model.state.day.group(), board, model.words)));
            }
            KeyCode::Char('j' | 'J') if !model.typing.is_waiting() && !model.state.is_guest => {
                return Some(Action::Show(Box::<Name>::default()));
            }
            _ => return None,
        }
        Some(Action::Refresh)
    }
}

fn table(entries: &[Entry], width: usize, model: &Model) -> Vec<Line<'static>> {
    let words = model.words;
    let (headings, column) = if width > 60 {
        ([words.points(), words.played(), words.average(), words.streak()], 9)
    } else {
        ([1, 2, 3, 4].map(|number| words.column(number)), 5)
    };
    let room = width.saturating_sub(4 + 4 * column).min(32);
    let cells =
        |figures: &[String; 4]| figures.each_ref().map(|it| format!("{it:>column$}")).concat();
    let mut lines =
        vec![Line::styled(format!("    {:room$}{}", "", cells(&headings)), model.theme().quiet())];
    for it in entries {
        let you = if it.is_own { format!(" ← {}", words.you()) } else { String::new() };
        let name = padded(&it.name, room.saturating_sub(you.chars().count()));
        let name = padded(&format!("{}{you}", name.trim_end()), room);
        lines.push(Line::styled(
            format!("{:>3} {name}{}", it.rank, cells(&it.figures)),
            own_style(it),
        ));
    }
    lines
}

pub fn cards(entries: &[Entry], width: usize, model: &Model) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for entries in entries.chunks(width / CARD_WIDTH) {
        let cards: Vec<_> = entries.iter().map(|entry| card(entry, model.theme())).collect();
        lines.push(Line::default());
        for at in 0..cards.iter().map(Vec::len).max().unwrap_or(0) {
            let parts = cards.iter().map(|card| card.get(at).cloned().unwrap_or_default());
            lines.push(side_by_side(parts, CARD_WIDTH));
        }
    }
    lines
}

/// The server leaves the letters out until the player has finished that day too.
fn card(entry: &Entry, theme: Theme) -> Vec<Line<'static>> {
    let (rank, score) =
        (&entry.rank, format!("{} {}", entry.score, entry.language).trim_end().to_owned());
    let name = padded(&entry.name, (CARD_WIDTH - 4).saturating_sub(rank.len() + score.len()));
    let heading = Span::styled(format!("{rank} {} {score}", name.trim_end()), own_style(entry));
    let rows = entry.rows.iter().map(|row| {
        let tiles = row.letters().chain(['·'; Word::LENGTH]).zip(row.marks);
        // One at a time, so that there is no gap between them.
        tiles.flat_map(|tile| tile::marked(std::iter::once(tile), theme)).collect()
    });
    let reacted = wrapped(&who_reacted(&entry.reactions), CARD_WIDTH - 2, Style::new());
    let reacted = reacted.into_iter().filter(|line| line.width() > 0);
    [heading.into()].into_iter().chain(rows).chain(reacted).collect()
}

fn own_style(entry: &Entry) -> Style {
    if entry.is_own { Style::new().bold().reversed() } else { Style::new() }
}
