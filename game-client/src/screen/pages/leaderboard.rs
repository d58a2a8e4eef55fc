//! Who won: the day's grids, and a table for each longer period.

use chrono::NaiveDate;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use termina::event::KeyCode;
use wordle_rules::Word;

use super::lines::{side_by_side, wrapped};
use super::name::Name;
use super::page::{Action, Page, Sheet};
use super::winners::Winners;
use crate::catalogue::Catalogue;
use crate::player::{Leaderboard, Period, Standing};
use crate::screen::answers::{Answer, Query};
use crate::screen::layout::Areas;
use crate::screen::model::Model;
use crate::screen::theme::Theme;
use crate::screen::tile::{self, Height, Tile};
use crate::summary::summary;
use crate::text::leaderboard::{average, names, padded, title};
use crate::text::{count, score};

const PERIODS: [(Period, &str); 4] = [
    (Period::Day, "Day"),
    (Period::Week, "Week"),
    (Period::Month, "Month"),
    (Period::All, "All time"),
];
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

    fn board<'a>(&self, model: &'a Model) -> Option<&'a Leaderboard> {
        let answer = model.answers.get(&Query::Leaderboard(self.period, self.date))?;
        if let Answer::Leaderboard(board) = answer { Some(board) } else { None }
    }
}

impl Page for Standings {
    fn queries(&self, model: &Model) -> Vec<Query> {
        vec![Query::Leaderboard(self.period, self.date), model.last_week()]
    }

    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let (quiet, width) = (model.theme().quiet(), usize::from(areas.body.width));
        let tab = |(period, name): (Period, &'static str)| {
            if period == self.period {
                Span::raw(format!("[{name}] ")).bold()
            } else {
                Span::styled(format!(" {name}  "), quiet)
            }
        };
        let mut lines = vec![PERIODS.map(tab).into_iter().collect()];
        match model.answers.get(&self.queries(model)[0]) {
            Some(Answer::Failed(failure)) => lines.extend(wrapped(failure, width, Style::new())),
            Some(Answer::Leaderboard(board)) => {
                lines.push(Line::styled(
                    format!("{}, {}", title(board), count(board.players, "player", "players")),
                    quiet,
                ));
                let notes = [
                    (board.group_streak > 0)
                        .then(|| format!("Group streak: {}", board.group_streak)),
                    (!board.yet_to_play.is_empty())
                        .then(|| format!("Yet to play: {}", names(&board.yet_to_play))),
                    model.last_weeks_winners().filter(|_| self.date == model.state.day.today),
                ];
                let notes: Vec<_> = notes.into_iter().flatten().collect();
                if !notes.is_empty() {
                    lines.extend(wrapped(&notes.join(" · "), width, Style::new()));
                }
                if model.state.name.is_none() && !model.state.is_guest {
                    lines.push(Line::raw("Press J to join it under a name."));
                }
                lines.extend(if self.period == Period::Day {
                    cards(board, width, model.theme())
                } else {
                    table(board, width, model.theme())
                });
            }
            _ => lines.push(Line::styled("Fetching the leaderboard...", quiet)),
        }
        let name = ("J", if model.state.name.is_some() { "rename" } else { "join" });
        let mut hints = if areas.columns.is_some() {
            vec![
                ("←→", "period"),
                ("[ ]", "earlier, later"),
                ("W", "winners"),
                ("C", "copy"),
                name,
                ("Esc", "back"),
            ]
        } else {
            vec![("←→[]", "when"), ("W", "winners"), ("C", "copy"), name]
        };
        hints.retain(|&(key, _)| key != "J" || !model.state.is_guest);
        Sheet { lines, hints, starts_at_top: true, ..Sheet::default() }
    }

    fn press(&mut self, key: KeyCode, model: &Model) -> Option<Action> {
        let turn = |steps: usize| PERIODS[(self.period as usize + steps) % PERIODS.len()].0;
        match key {
            KeyCode::Left => self.period = turn(PERIODS.len() - 1),
            KeyCode::Right => self.period = turn(1),
            KeyCode::Char('[') => self.date = self.period.before(self.date).unwrap_or(self.date),
            KeyCode::Char(']') => {
                self.date =
                    self.period.after(self.date, model.state.day.today).unwrap_or(self.date);
            }
            KeyCode::Char('w' | 'W') => return Some(Action::Show(Box::new(Winners))),
            KeyCode::Char('c' | 'C') => {
                return Some(Action::Copy(summary(
                    self.board(model)?,
                    &[],
                    Catalogue::preferred("en"),
                    str::to_owned,
                )));
            }
            KeyCode::Char('j' | 'J') if !model.typing.is_waiting() && !model.state.is_guest => {
                return Some(Action::Show(Box::<Name>::default()));
            }
            _ => return None,
        }
        Some(Action::Refresh)
    }
}

fn table(board: &Leaderboard, width: usize, theme: Theme) -> Vec<Line<'static>> {
    let (headings, gap) = if width > 60 {
        (["points", "played", "average", "streak"], 2)
    } else {
        (["pts", "days", "avg", "strk"], 1)
    };
    let row = |rank: &str, name: &str, you: &str, figures: [String; 4]| {
        let cells = figures
            .iter()
            .zip(headings)
            .map(|(figure, heading)| format!("{figure:>0$}", heading.len().max(4) + gap));
        let cells = cells.collect::<Vec<_>>().concat();
        let room = width.saturating_sub(4 + cells.len()).min(32);
        let name = padded(name, room.saturating_sub(you.chars().count()));
        format!("{rank:>3} {}{cells}", padded(&format!("{}{you}", name.trim_end()), room))
    };
    let standing = |it: &Standing| {
        let you = if it.is_caller { " ← you" } else { "" };
        let figures =
            [it.points.to_string(), it.played.to_string(), average(it), it.streak.to_string()];
        Line::styled(row(&it.rank.to_string(), &it.name, you, figures), own_style(it))
    };
    [Line::styled(row("", "", "", headings.map(String::from)), theme.quiet())]
        .into_iter()
        .chain(board.standings.iter().map(standing))
        .collect()
}

fn cards(board: &Leaderboard, width: usize, theme: Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for standings in board.standings.chunks(width / CARD_WIDTH) {
        let cards: Vec<_> = standings.iter().map(|standing| card(standing, theme)).collect();
        lines.push(Line::default());
        for at in 0..cards.iter().map(Vec::len).max().unwrap_or(0) {
            let parts = cards.iter().map(|card| card.get(at).cloned().unwrap_or_default());
            lines.push(side_by_side(parts, CARD_WIDTH));
        }
    }
    lines
}

/// The server leaves the letters out until the player has finished that day too.
fn card(standing: &Standing, theme: Theme) -> Vec<Line<'static>> {
    let Some(result) = &standing.result else { return Vec::new() };
    let (rank, score) =
        (format!("{} ", standing.rank), format!(" {}", score(result.finish(), result.hard_mode)));
    let name = padded(&standing.name, (CARD_WIDTH - 2).saturating_sub(rank.len() + score.len()));
    let heading = Span::styled(format!("{rank}{}{score}", name.trim_end()), own_style(standing));
    let rows = result.rows.iter().map(|row| {
        let tiles = row.word.chars().chain(['·'; Word::LENGTH]).zip(row.marks);
        tiles
            .flat_map(|(letter, mark)| {
                tile::row([Tile::Marked(letter, mark)], Height::OneLine, theme).remove(0).spans
            })
            .collect()
    });
    [heading.into()].into_iter().chain(rows).collect()
}

fn own_style(standing: &Standing) -> Style {
    if standing.is_caller { Style::new().bold().reversed() } else { Style::new() }
}
