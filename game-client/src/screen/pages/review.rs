//! Each row of the board, beside what best play would have done.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use termina::event::KeyCode;
use wordle_rules::Mark;

use super::lines::wrapped;
use super::page::{Action, Page, Sheet, step};
use super::reading::Reading;
use crate::screen::answers::{Answer, Query};
use crate::screen::layout::Areas;
use crate::screen::model::Model;
use crate::screen::tile;
use crate::view::{self, Turn};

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
        let (words, theme, width) = (model.words, model.theme(), usize::from(areas.body.width));
        let mut rows = model.state.board.rows.iter().map(|row| tile::marked(row.tiles(), theme));
        let review = match review_in(model) {
            Ok(review) => review,
            Err(reason) => {
                let reason = wrapped(&format!("\n{reason}"), width, Style::new());
                return Sheet::from_top(rows.chain(reason).collect(), words.keys_back());
            }
        };
        let (mut lines, mut focus, mut details) = (Vec::new(), None, Vec::new());
        let is_wide = areas.columns.is_some();
        let heading = format!("{:>33}  {}", words.column_words(), words.column_choice());
        lines.extend(is_wide.then(|| Line::styled(heading, theme.quiet())));
        for (at, turn) in review.turns.iter().enumerate() {
            let start = lines.len();
            let mut line = Line::raw(if at == self.cursor { "› " } else { "  " });
            line.extend(rows.next().unwrap_or_default());
            line.push_span(format!(" {:>11}", turn.counts));
            if let Some(it) = &turn.rating {
                let is_good = ["best", "great", "good"].contains(&it.level);
                let style = if is_good { theme.tinted(Mark::Correct) } else { Style::new() };
                let grade = Span::styled(format!("  {:6}", it.grade), style.bold());
                for part in
                    [grade, format!(" {:18}", it.advice).into(), format!(" {}", it.luck).into()]
                {
                    if line.width() + part.width() > width {
                        lines.push(std::mem::take(&mut line));
                    }
                    line.push_span(part);
                }
            }
            lines.push(line);
            if at == self.cursor {
                let remark = turn.remark.as_deref().unwrap_or_default();
                let text = format!("{} {remark}", words_left(turn, FEW_WORDS, model));
                (if is_wide { &mut details } else { &mut lines }).extend(wrapped(
                    &text,
                    width,
                    theme.quiet(),
                ));
                focus = Some(if at == 0 { 0 } else { start }..lines.len());
            }
        }
        lines.push(Line::default());
        // Always as many lines, so that the sum stays where it is.
        details.resize(if is_wide { 4 } else { 0 }, Line::default());
        lines.extend(details);
        let start = lines.len();
        lines.extend(
            review.skill_line.iter().flat_map(|it| wrapped(it, width, Style::new().bold())),
        );
        lines.extend(wrapped(&review.sum, width, Style::new()));
        lines.extend(
            review.definition.iter().flat_map(|it| wrapped(it, width, Style::new().italic())),
        );
        let focus = focus.or(Some(start..lines.len()));
        Sheet { focus, ..Sheet::from_top(lines, words.keys_review()) }
    }

    /// One step past the last row is the sum, which a small screen has yet to show.
    fn press(&mut self, key: KeyCode, model: &Model) -> Option<Action> {
        match key {
            KeyCode::Enter => {
                let turn = review_in(model).ok()?.turns.into_iter().nth(self.cursor)?;
                Some(Action::Show(Box::new(Reading::Text(words_left(&turn, usize::MAX, model)))))
            }
            KeyCode::Char('c' | 'C') => review_in(model).ok()?.skill_line.map(Action::Copy),
            _ => step(&mut self.cursor, key, model.state.board.rows.len() + 1),
        }
    }
}

/// Or else why there is none.
fn review_in(model: &Model) -> Result<view::Review, String> {
    let board = &model.state.board;
    match model.answers.get(&Query::Review(board.clone())) {
        Some(Answer::Review(review)) => Ok(view::Review::of(review, board, model.words)),
        Some(Answer::Failed(failure)) => Err(failure.clone()),
        _ => Err(model.words.reviewing()),
    }
}

fn words_left(turn: &Turn, most: usize, model: &Model) -> String {
    if turn.has_won {
        return model.words.was_the_word(turn.word.to_uppercase());
    }
    model.words.words_listed(&turn.left, turn.list(most))
}
