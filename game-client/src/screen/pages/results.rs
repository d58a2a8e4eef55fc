//! How the game went, beside the day's statistics and the player's own.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use wordle_rules::{Finish, Mark};

use super::lines::{side_by_side, wrapped};
use super::page::{Page, Sheet};
use crate::player::{Comparison, DayStats, Distribution, Kind, Period};
use crate::screen::answers::{Answer, Query};
use crate::screen::layout::{Areas, PANEL_WIDTH};
use crate::screen::model::Model;
use crate::screen::theme::Theme;
use crate::text::leaderboard::ordinal;
use crate::text::{self, count};

const COLUMN: usize = 23;
const LONGEST_BAR: u64 = 9;

pub struct Results;

impl Page for Results {
    fn queries(&self, model: &Model) -> Vec<Query> {
        let Some(date) = model.state.board.date() else { return Vec::new() };
        let standing = model.state.name.as_ref().map(|_| Query::Leaderboard(Period::Day, date));
        let last_week = model.state.name.as_ref().map(|_| model.last_week());
        [Query::Stats(date)].into_iter().chain(standing).chain(last_week).collect()
    }

    fn sheet(&self, model: &Model, areas: &Areas) -> Sheet {
        let is_wide = areas.columns.is_some();
        let (board, quiet) = (&model.state.board, model.theme().quiet());
        let mut lines = Vec::new();
        if model.is_over() {
            lines.push(Line::raw(text::verdict(board)).bold());
            lines.extend(
                wrapped(&board.definition, PANEL_WIDTH, Style::new().italic())
                    .into_iter()
                    .filter(|line| line.width() > 0),
            );
            lines.push(Line::default());
        }
        let fetched = board.date().and_then(|date| model.answers.get(&Query::Stats(date)));
        let day = if let Some(Answer::Stats(day)) = fetched { Some(day) } else { None };
        let left = match (day, fetched, board.date()) {
            (Some(day), ..) => day_column(model, day),
            (_, _, None) => wrapped("Practice games do not count.", COLUMN - 2, quiet),
            (_, None, _) => wrapped("Fetching the statistics...", COLUMN - 2, quiet),
            _ => wrapped("The day's statistics are unavailable.", COLUMN - 2, quiet),
        };
        let own = model.state.history.own_stats(Some(model.state.day.today));
        let heading =
            [Line::raw("Your record").bold(), Line::raw(format!("{} played", own.played))];
        let recorded = board
            .date()
            .and_then(|date| model.state.history.played(date))
            .filter(|played| !played.is_late);
        let right = heading.into_iter().chain(bars(
            own.guess_distribution,
            recorded.map(|played| played.finish),
            "",
            model.theme(),
        ));
        let mut left = left.into_iter();
        lines.extend(
            right.map(|right| side_by_side([left.next().unwrap_or_default(), right], COLUMN)),
        );

        lines.push(Line::default());
        let counted = board.terms.counts_on().is_some();
        if board.kind == Kind::Replay {
            lines.push(Line::raw("This replay is not ranked."));
        } else if let Some((day, finish)) = day.zip(board.finish()) {
            lines.extend(
                day.compare(finish, counted).map(|others| Line::raw(comparison(finish, &others))),
            );
        }
        lines.extend(standing(model));
        lines.push(Line::raw(format!(
            "Streak {}, longest {}, {}% won",
            own.current_streak,
            own.longest_streak,
            own.win_percent()
        )));
        lines.extend(next_word(model));
        lines.extend(
            model.last_weeks_winners().iter().flat_map(|it| wrapped(it, PANEL_WIDTH, quiet)),
        );

        let again = match (model.state.is_todays(), model.state.has_played_today()) {
            (true, _) => "again",
            (false, true) => "today",
            _ if is_wide => "new word",
            _ => "new",
        };
        let hints = if model.is_over() && is_wide {
            vec![
                ("C", "copy"),
                ("R", "review"),
                ("N", again),
                ("P", "practice"),
                ("Tab", "more"),
                ("Q", "quit"),
            ]
        } else if model.is_over() {
            vec![("C", "copy"), ("N", again), ("P", "practice"), ("Tab", "›"), ("Q", "quit")]
        } else {
            vec![("Tab", "more"), ("Esc", "back")]
        };
        Sheet { lines, hints, starts_at_top: true, ..Sheet::beside_board(model, areas) }
    }
}

fn day_column(model: &Model, day: &DayStats) -> Vec<Line<'static>> {
    let title = match (model.state.day.today - day.date).num_days() {
        0 => "Today".into(),
        _ => day.date.to_string(),
    };
    let figures = format!("{}, {}% won", count(day.players, "player", "players"), day.win_percent);
    let figures = if figures.len() < COLUMN {
        figures
    } else {
        format!("{}% of {} won", day.win_percent, day.players)
    };
    let own = model.state.board.finish().filter(|_| model.state.board.terms.counts_on().is_some());
    [Line::raw(title).bold(), Line::raw(figures)]
        .into_iter()
        .chain(bars(day.guess_distribution, own, " ← you", model.theme()))
        .collect()
}

/// The bar of `own` stands out, and has the label.
fn bars(
    wins: Distribution,
    own: Option<Finish>,
    label: &'static str,
    theme: Theme,
) -> impl Iterator<Item = Line<'static>> {
    let most = wins.most();
    (1..).zip(wins.0).map(move |(guesses, wins)| {
        let is_own = own.and_then(Finish::won_in) == Some(guesses);
        let bar: String =
            (0..(u64::from(wins) * LONGEST_BAR).div_ceil(most.into())).map(|_| '▇').collect();
        Line::from_iter([
            Span::raw(format!("{guesses} ")),
            Span::styled(bar, if is_own { theme.tinted(Mark::Correct) } else { theme.quiet() }),
            if wins == 0 {
                Span::styled("0", theme.quiet())
            } else {
                Span::raw(format!(" {wins}"))
            },
            if is_own { label.bold() } else { Span::default() },
        ])
    })
}

fn standing(model: &Model) -> Option<Line<'static>> {
    let query = Query::Leaderboard(Period::Day, model.state.board.date()?);
    let Answer::Leaderboard(board) = model.answers.get(&query)? else { return None };
    let own = board.own()?;
    Some(Line::raw(format!("On the leaderboard: {} of {}.", ordinal(own.rank), board.players)))
}

fn comparison(finish: Finish, &Comparison { beaten, tied }: &Comparison) -> String {
    match (finish, beaten, tied) {
        (Finish::Lost, ..) => format!("{tied}% of the others did not win either."),
        (_, 0, 0) => "The others all needed fewer guesses.".into(),
        (_, _, 0) => format!("You beat {beaten}% of the other players."),
        (_, 0, _) => format!("You tied with {tied}% of the others."),
        _ => format!("You beat {beaten}% and tied with {tied}%."),
    }
}

fn next_word(model: &Model) -> Option<Line<'static>> {
    if model.is_over() && !model.state.is_todays() && !model.state.has_played_today() {
        return Some(Line::raw("Today's word is ready: press N.").bold());
    }
    let minutes = model.state.day.time_left(model.now)?.as_secs() / 60;
    let left = match (minutes / 60, minutes % 60) {
        (0, 0) => "under a minute".into(),
        (0, minutes) => format!("{minutes}m"),
        (hours, minutes) => format!("{hours}h {minutes:02}m"),
    };
    Some(Line::from_iter(["Next word in ".into(), left.bold()]))
}
