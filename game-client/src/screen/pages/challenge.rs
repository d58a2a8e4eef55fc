//! How a challenge went for everyone, and the offer of one that is waiting.

use ratatui::style::Style;
use ratatui::text::Line;
use termina::event::KeyCode;
use wordle_rules::ChallengeId;

use super::leaderboard::cards;
use super::lines::wrapped;
use super::page::{Action, Page, Sheet, Tab};
use crate::player::{ChallengeStatus, Choice};
use crate::screen::answers::{Answer, Query};
use crate::screen::layout::{Areas, PANEL_WIDTH};
use crate::screen::model::Model;
use crate::view::ChallengeView;

/// In the place of a day's results.
pub struct Challenge(pub ChallengeId);

impl Page for Challenge {
    fn queries(&self, _: &Model) -> Vec<Query> {
        vec![Query::Challenge(self.0), Query::OpenChallenges]
    }

    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let (words, quiet, mut lines) = (model.words, model.theme().quiet(), Vec::new());
        if let Some(ending) = model.ending() {
            lines.extend(wrapped(&ending.verdict, PANEL_WIDTH, Style::new().bold()));
            lines.extend(wrapped(
                &model.state.board.definition,
                PANEL_WIDTH,
                Style::new().italic(),
            ));
        }
        lines.extend(offer(model));
        match model.answers.get(&Query::Challenge(self.0)) {
            Some(Answer::Challenge(status)) => {
                let view = ChallengeView::of(status, words);
                lines.extend(wrapped(&view.facts, PANEL_WIDTH, quiet));
                lines.extend(cards(&view.entries, PANEL_WIDTH.into(), model));
            }
            Some(Answer::Failed(failure)) => lines.extend(wrapped(failure, PANEL_WIDTH, quiet)),
            _ => lines.push(Line::styled(words.fetching(), quiet)),
        }
        let hints = if model.is_over() {
            words.keys_results(words.next_today())
        } else {
            words.keys_stats()
        };
        Sheet { lines, hints, starts_at_top: true, ..Sheet::beside_board(model, areas) }
    }

    fn press(&mut self, key: KeyCode, model: &Model) -> Option<Action> {
        take_offer(key, model)
    }
}

/// For a page that asks for the open challenges.
pub fn offer(model: &Model) -> Vec<Line<'static>> {
    let Some(status) = waiting(model) else { return Vec::new() };
    let offer = model.words.challenge_key(ChallengeView::of(status, model.words).title);
    wrapped(&offer, PANEL_WIDTH, Style::new().bold())
}

pub fn take_offer(key: KeyCode, model: &Model) -> Option<Action> {
    let status = waiting(model).filter(|_| matches!(key, KeyCode::Char('w' | 'W')))?;
    Some(Action::Open(Choice::Challenge(status.challenge.id), Tab::Game))
}

fn waiting(model: &Model) -> Option<&ChallengeStatus> {
    let Answer::OpenChallenges(open) = model.answers.get(&Query::OpenChallenges)? else {
        return None;
    };
    // The list may be from before this game ended.
    let here = model.state.board.challenge.as_ref().map(|it| it.id);
    let mut others = open.iter().filter(|it| Some(it.challenge.id) != here);
    others.find(|it| it.is_waiting()).filter(|_| model.is_over() && model.state.name.is_some())
}
