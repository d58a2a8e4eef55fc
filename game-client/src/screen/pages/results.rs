//! How the game went, beside the day's statistics and the player's own.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use termina::event::KeyCode;
use wordle_rules::{Finish, Mark};

use super::challenge;
use super::lines::{side_by_side, wrapped};
use super::page::{Action, Page, Sheet};
use crate::player::{DayStats, Distribution, Period};
use crate::screen::answers::{Answer, Query};
use crate::screen::layout::{Areas, PANEL_WIDTH};
use crate::screen::model::Model;
use crate::screen::theme::Theme;
use crate::view::{brought_along, comparison};

const COLUMN: usize = 23;
const LONGEST_BAR: u64 = 9;

pub struct Results;

impl Page for Results {
    fn queries(&self, model: &Model) -> Vec<Query> {
        let Some(date) = model.state.board.date() else { return Vec::new() };
        let named = [Query::Leaderboard(Period::Day, date), Query::OpenChallenges];
        let named = named.into_iter().filter(|_| model.state.name.is_some());
        [Query::Stats(date)].into_iter().chain(named).collect()
    }

    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let (state, words, theme) = (&model.state, model.words, model.theme());
        let (date, mut lines) = (state.board.date(), Vec::new());
        if let Some(ending) = model.ending() {
            lines.extend(wrapped(&ending.verdict, PANEL_WIDTH, Style::new().bold()));
            lines.extend(wrapped(&state.board.definition, PANEL_WIDTH, Style::new().italic()));
            lines.retain(|line| line.width() > 0);
            lines.push(Line::default());
        }
        let instead = |text: String| (wrapped(&text, COLUMN - 2, theme.quiet()), None);
        let (left, others) = match date.map(|date| model.answers.get(&Query::Stats(date))) {
            Some(Some(Answer::Stats(day))) => {
                (day_column(model, day), comparison(&state.board, day, words))
            }
            Some(Some(_)) => instead(words.stats_unavailable()),
            Some(None) => instead(words.fetching()),
            None => instead(words.practice_uncounted()),
        };
        let own = state.history.own_stats(&state.day);
        let recorded = date.and_then(|date| state.history.played(date)).filter(|it| !it.is_late);
        let mut right = vec![Line::raw(words.your_record()).bold()];
        if let Some(own) = own {
            right.push(words.games_played(own.played).into());
            right.extend(bars(own.guess_distribution, recorded.map(|it| it.finish), "", theme));
        } else {
            right.extend(wrapped(&words.record_unavailable(), 16_u16, theme.quiet()));
        }
        let line =
            |column: &[Line<'static>], at: usize| column.get(at).cloned().unwrap_or_default();
        let rows = 0..left.len().max(right.len());
        lines.extend(rows.map(|at| side_by_side([line(&left, at), line(&right, at)], COLUMN)));

        let ranking = date.and_then(|date| model.ranking(Period::Day, date).ok());
        let (notes, standing) = ranking.map(|it| (it.remarks(), it.standing)).unwrap_or_default();
        let streaks =
            own.map(|it| words.streaks(it.current_streak, it.longest_streak, it.win_percent()));
        let brought = own.and_then(|own| brought_along(&own, words));
        lines.push(Line::default());
        for text in [others, standing, streaks, brought].iter().flatten() {
            lines.extend(wrapped(text, PANEL_WIDTH, Style::new()));
        }
        lines.extend(next_word(model));
        lines.extend(challenge::offer(model));
        lines.extend(notes.iter().flat_map(|note| wrapped(note, PANEL_WIDTH, theme.quiet())));

        let next = if state.is_todays() { words.next_again() } else { words.next_today() };
        let hints = if model.is_over() { words.keys_results(next) } else { words.keys_stats() };
        Sheet { lines, hints, starts_at_top: true, ..Sheet::beside_board(model, areas) }
    }

    fn press(&mut self, key: KeyCode, model: &Model) -> Option<Action> {
        challenge::take_offer(key, model)
    }
}

fn day_column(model: &Model, day: &DayStats) -> Vec<Line<'static>> {
    let (board, words) = (&model.state.board, model.words);
    let title =
        if day.date == model.state.day.today { words.stats_today() } else { day.date.to_string() };
    let mut figures = Line::raw(words.stats_won(words.players(day.players), day.win_percent));
    if figures.width() >= COLUMN {
        figures = words.stats_won_short(day.win_percent, day.players).into();
    }
    let own = board.finish().filter(|_| board.terms.counts_on().is_some());
    let mut lines = vec![Line::raw(title).bold(), figures];
    lines.extend(bars(day.guess_distribution, own, &format!(" ← {}", words.you()), model.theme()));
    lines
}

/// The bar of `own` stands out, and has the label.
fn bars(wins: Distribution, own: Option<Finish>, label: &str, theme: Theme) -> Vec<Line<'static>> {
    let most = wins.most();
    let line = |(guesses, wins): (u8, u32)| {
        let is_own = own.and_then(Finish::won_in) == Some(guesses);
        let bar: String =
            (0..(u64::from(wins) * LONGEST_BAR).div_ceil(most.into())).map(|_| '▇').collect();
        Line::from_iter([
            Span::raw(format!("{guesses} ")),
            Span::styled(bar, if is_own { theme.tinted(Mark::Correct) } else { theme.quiet() }),
            if wins == 0 { Span::styled("0", theme.quiet()) } else { format!(" {wins}").into() },
            if is_own { label.to_owned().bold() } else { Span::default() },
        ])
    };
    (1..).zip(wins.0).map(line).collect()
}

fn next_word(model: &Model) -> Option<Line<'static>> {
    if model.is_over() && !model.state.is_todays() && !model.state.has_played_today() {
        return Some(Line::raw(model.words.word_ready()).bold());
    }
    let minutes = (model.state.day.time_left(model.now)?.as_secs() / 60).max(1);
    let left = model.words.time_left(minutes / 60, minutes % 60);
    Some(Line::from_iter([model.words.next_word().into(), format!(" {left}").bold()]))
}
