//! Each row of the board, beside what best play would have done.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use termina::event::KeyCode;
use wordle_rules::Mark;

use super::lines::wrapped;
use super::page::{Action, Page, Sheet, close_unless_scrolling, step};
use crate::catalogue::Catalogue;
use crate::player::{self, Turn};
use crate::screen::answers::{Answer, Query};
use crate::screen::layout::Areas;
use crate::screen::model::Model;
use crate::screen::tile::{self, Height, Tile};
use crate::text::review::{
    Remarks, advice, could_not_win, definition, remarks, skill_line, sum, words_left,
};

/// Under the row. Enter shows the rest.
const FEW_WORDS: usize = 10;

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
        let review = review_in(model);
        let (mut lines, mut focus, mut details) = (Vec::new(), None, Vec::new());
        if is_wide {
            lines.push(Line::styled(
                format!("{:21}{:>12}  {:26}luck", "", "words left", "your choice"),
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
            let Remarks { words_left: left, luck, .. } = remarks(turn, at);
            let choice = if turn.best_word.is_empty() { "" } else { turn.fine_grade(at == 0) };
            line.push_span(format!(" {left:>11}"));
            let praise = if ["best", "great", "good"].contains(&choice) {
                theme.tinted(Mark::Correct)
            } else {
                Style::new()
            };
            let said = [
                Span::styled(
                    format!("{}{choice:7}", if is_wide { "  " } else { " " }),
                    praise.bold(),
                ),
                Span::raw(format!("{:19}", advice(turn))),
                Span::raw(luck),
            ];
            if is_wide {
                line.spans.extend(said);
                lines.push(line);
            } else {
                lines.extend([line, Line::from_iter(said)]);
            }
            if at == self.cursor {
                let text = [Some(words_left(turn, FEW_WORDS)), could_not_win(turn, at)]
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
        lines.extend(
            shared_line(model).iter().flat_map(|it| wrapped(it, width, Style::new().bold())),
        );
        lines.extend(wrapped(&closing, width, Style::new()));
        lines.extend(
            definition(board).iter().flat_map(|text| wrapped(text, width, Style::new().italic())),
        );
        let mut hints = vec![("↑↓", "row"), ("Enter", "words"), ("C", "copy"), ("Esc", "back")];
        hints.extend(is_wide.then_some(("Q", "quit")));
        Sheet {
            focus: focus.or(Some(start..lines.len())),
            lines,
            hints,
            starts_at_top: true,
            ..Sheet::default()
        }
    }

    /// One step past the last row is the sum, which a small screen has yet to show.
    fn press(&mut self, key: KeyCode, model: &Model) -> Option<Action> {
        match key {
            KeyCode::Enter => {
                let turn = review_in(model)?.guesses.get(self.cursor)?;
                Some(Action::Show(Box::new(WordsLeft(turn.clone()))))
            }
            KeyCode::Char('c' | 'C') => shared_line(model).map(Action::Copy),
            _ => step(&mut self.cursor, key, model.state.board.rows.len() + 1),
        }
    }
}

struct WordsLeft(Turn);

impl Page for WordsLeft {
    fn sheet(&self, _: &Model, areas: &Areas) -> Sheet {
        let lines = wrapped(&words_left(&self.0, usize::MAX), areas.body.width, Style::new());
        Sheet {
            lines,
            hints: vec![("↑↓", "scroll"), ("Esc", "back")],
            starts_at_top: true,
            ..Sheet::default()
        }
    }

    fn press(&mut self, key: KeyCode, _: &Model) -> Option<Action> {
        close_unless_scrolling(key)
    }
}

fn review_in(model: &Model) -> Option<&player::Review> {
    let answer = model.answers.get(&Query::Review(model.state.board.clone()))?;
    if let Answer::Review(review) = answer { Some(review) } else { None }
}

fn shared_line(model: &Model) -> Option<String> {
    skill_line(review_in(model)?, &model.state.board, Catalogue::preferred("en"))
}
