//! Each row of the board, beside what best play would have done.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use termina::event::KeyCode;
use wordle_rules::Mark;

use super::lines::wrapped;
use super::page::{Action, Page, Sheet, step};
use crate::screen::answers::{Answer, Query};
use crate::screen::layout::Areas;
use crate::screen::model::Model;
use crate::screen::tile::{self, Height, Tile};
use crate::text::review::{Remarks, could_not_win, definition, remarks, sum, words_left};

#[derive(Default)]
pub struct Review {
    cursor: usize,
}

impl Page for Review {
    fn queries(&self, model: &Model) -> Vec<Query> {
        vec![Query::Review(model.state.board.clone())]
    }

    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let (board, theme, width, is_wide) =
            (&model.state.board, model.theme(), areas.body.width, areas.columns.is_some());
        let fetched = model.answers.get(&Query::Review(board.clone()));
        let review = if let Some(Answer::Review(review)) = fetched { Some(review) } else { None };
        let (mut lines, mut focus, mut details) = (Vec::new(), None, Vec::new());
        if is_wide {
            lines.push(Line::styled(
                format!("{:22}{:>13}  {:23}luck", "", "words left", "your choice"),
                theme.quiet(),
            ));
        }
        for (at, row) in board.rows.iter().enumerate() {
            let start = lines.len();
            let mut line = tile::row(
                row.tiles().map(|(letter, mark)| Tile::Marked(letter, mark)),
                Height::OneLine,
                theme,
            )
            .remove(0);
            line.spans.insert(
                0,
                Span::raw(if at == self.cursor && review.is_some() { "› " } else { "  " }),
            );
            let Some(turn) = review.and_then(|review| review.guesses.get(at)) else {
                lines.push(line);
                continue;
            };
            let Remarks { words_left: left, choice, better, luck } = remarks(turn, at);
            line.push_span(format!(" {left:>13}"));
            let praise = if ["best", "good"].contains(&choice) {
                theme.tinted(Mark::Correct)
            } else {
                Style::new()
            };
            let said = [
                Span::styled(format!("  {choice:8}"), praise.bold()),
                Span::raw(format!("{better:15}")),
                Span::raw(luck),
            ];
            if is_wide {
                line.spans.extend(said);
                lines.push(line);
            } else {
                lines.extend([line, Line::from_iter(said)]);
            }
            if at == self.cursor {
                let text = [Some(words_left(turn)), could_not_win(turn, at)]
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
                    .join(" ");
                (if is_wide { &mut details } else { &mut lines }).extend(wrapped(
                    &text,
                    width,
                    theme.quiet(),
                ));
                focus = Some(if at == 0 { 0 } else { start }..lines.len());
            }
        }
        lines.push(Line::default());
        if is_wide && review.is_some() {
            details.resize(4, Line::default());
            lines.extend(details);
        }
        let closing = match fetched {
            Some(Answer::Review(review)) => sum(review, board),
            Some(Answer::Failed(failure)) => failure.clone(),
            _ => "Working out the best play...".into(),
        };
        let start = lines.len();
        lines.extend(wrapped(&closing, width, Style::new()));
        lines.extend(
            definition(board).iter().flat_map(|text| wrapped(text, width, Style::new().italic())),
        );
        let hints = vec![("↑↓", "row"), ("Tab", "more"), ("Esc", "back"), ("Q", "quit")];
        Sheet {
            focus: focus.or(Some(start..lines.len())),
            lines,
            hints,
            starts_at_top: true,
            beside: None,
        }
    }

    /// One step past the last row is the sum, which a small screen has yet to show.
    fn press(&mut self, key: KeyCode, model: &Model) -> Option<Action> {
        step(&mut self.cursor, key, model.state.board.rows.len() + 1)
    }
}
