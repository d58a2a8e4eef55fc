//! The panel after a game.

use std::time::{Duration, SystemTime};

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::app::{App, Results};
use super::theme::Theme;
use crate::remote::board::{Board, Ending, Mark, Score, Source};
use crate::statistics::{DayStats, OwnStats};

const LONGEST_BAR: u64 = 20;
const MINUTE: Duration = Duration::from_mins(1);

pub fn lines(
    board: &Board,
    ending: Ending,
    results: Option<Results>,
    theme: Theme,
    now: SystemTime,
) -> Vec<Line<'static>> {
    let verdict = match ending.score {
        Score::WonIn(guesses) => format!("You won in {guesses}!"),
        Score::Lost => "You lost.".into(),
    };
    let answer = ending.answer.as_str().to_uppercase();
    let mut lines = vec![
        Line::from_iter([verdict.bold(), " The word was ".into(), answer.bold(), ".".into()]),
        Line::default(),
    ];
    match (results, board.source) {
        (None, _) => lines.push(Line::styled("Fetching the statistics...", theme.quiet())),
        (Some(Results { day: Some(day), .. }), Source::Day { counts, .. }) => {
            lines.extend(day_lines(&day, ending.score, counts, theme));
        }
        (_, Source::Day { .. }) => {
            lines.push(Line::styled("The day's statistics are unavailable.", theme.quiet()));
        }
        (_, Source::Practice(_)) => {
            lines.push(Line::styled("Practice games do not count.", theme.quiet()));
        }
    }
    if let Some(results) = results {
        lines.push(Line::default());
        lines.extend(own_lines(&results.own, theme));
    }
    if let Some(next) = board.next_word_time {
        lines.extend([Line::default(), countdown(next, now)]);
    }
    lines
}

/// The only timer while the player is idle: the countdown shows minutes.
pub fn until_countdown_changes(app: &App, now: SystemTime) -> Option<Duration> {
    app.ending()?;
    let left = app.board().next_word_time?.duration_since(now).ok()?;
    Some(Duration::from_secs(left.as_secs() % MINUTE.as_secs() + 1))
}

fn day_lines(day: &DayStats, score: Score, counts: bool, theme: Theme) -> Vec<Line<'static>> {
    let title = if counts { "Today".into() } else { day.date.to_string() };
    let players = if day.players == 1 { "player" } else { "players" };
    let figures = format!("  {} {players}, {}% won", day.players, day.win_percent);
    let mut lines = vec![Line::from_iter([title.bold(), figures.into()])];

    let most = day.distribution.0.into_iter().max().unwrap_or(0).max(1);
    for (guesses, wins) in (1..).zip(day.distribution.0) {
        let is_own = counts && score == Score::WonIn(guesses);
        let length = (u64::from(wins) * LONGEST_BAR).div_ceil(most.into());
        let own_style = theme
            .paint(Some(Mark::Correct))
            .map_or(Style::new(), |paint| Style::new().fg(paint.fill));
        let bar: String = (0..length).map(|_| '▇').collect();
        lines.push(Line::from_iter([
            Span::raw(format!("{guesses} ")),
            Span::styled(bar, if is_own { own_style } else { theme.quiet() }),
            if wins == 0 {
                Span::styled("0", theme.quiet())
            } else {
                Span::raw(format!(" {wins}"))
            },
            if is_own { " ← you".bold() } else { Span::default() },
        ]));
    }
    lines.extend(day.share_behind(score, counts).map(|share| match score {
        Score::WonIn(_) => Line::raw(format!("You beat {share}% of the other players.")),
        Score::Lost => Line::raw(format!("{share}% of the others did not win either.")),
    }));
    lines
}

fn own_lines(own: &OwnStats, theme: Theme) -> [Line<'static>; 3] {
    let wins = (1..).zip(own.distribution.0).flat_map(|(guesses, wins): (u8, u32)| {
        [Span::styled(format!(" {guesses}:"), theme.quiet()), Span::raw(wins.to_string())]
    });
    [
        Line::from_iter([
            "Your record".bold(),
            format!("  {} played, {}% won", own.played, own.win_percent()).into(),
        ]),
        Line::raw(format!("Streak {}, longest {}", own.current_streak, own.longest_streak)),
        [Span::raw("Won in")].into_iter().chain(wins).collect(),
    ]
}

fn countdown(next: SystemTime, now: SystemTime) -> Line<'static> {
    let Ok(left) = next.duration_since(now) else { return Line::raw("The next word is ready.") };
    let minutes = left.as_secs() / MINUTE.as_secs();
    let left = match (minutes / 60, minutes % 60) {
        (0, 0) => "under a minute".into(),
        (0, minutes) => format!("{minutes}m"),
        (hours, minutes) => format!("{hours}h {minutes:02}m"),
    };
    Line::from_iter(["Next word in ".into(), left.bold()])
}
