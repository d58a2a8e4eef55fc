//! A day's statistics, and the player's own.

use serde::Serialize;

use super::format::{Format, count, json};
use crate::catalogue::Catalogue;
use crate::player::{DayStats, Distribution, OwnStats};
use crate::view::brought_along;

pub fn stats(day: &DayStats, with_date: bool, own: Option<&OwnStats>, format: Format) -> String {
    #[derive(Serialize)]
    struct Both<'a> {
        #[serde(flatten)]
        day: &'a DayStats,
        own: Option<&'a OwnStats>,
    }

    let (day, gap) = match format {
        Format::Json => return json(&Both { day, own }),
        Format::Sentences => (day_sentences(day), "\n"),
        Format::Text => (day_table(day, with_date), "\n\n"),
    };
    [Some(day), own.map(|own| record(own, format))]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(gap)
}

pub fn record(own: &OwnStats, format: Format) -> String {
    let (OwnStats { played, current_streak, longest_streak, guess_distribution, .. }, won) =
        (own, own.win_percent());
    let brought = brought_along(own, Catalogue::english()).map(|it| format!("\n{it}"));
    let brought = brought.unwrap_or_default();
    match format {
        Format::Json => json(own),
        Format::Sentences => format!(
            "You have played {} and won {won} percent.{}\nYour streak is {current_streak}, and your longest is {longest_streak}.{brought}",
            count(*played, "day", "days"),
            wins(*guess_distribution),
        ),
        Format::Text => format!(
            "Your record\n-----------\nPlayed: {played}\nWon: {won}%\nCurrent streak: {current_streak}\n\
             Longest streak: {longest_streak}{brought}\n\nYour wins by guesses...\n{}",
            distribution(*guess_distribution),
        ),
    }
}

pub fn day_table(stats: &DayStats, with_date: bool) -> String {
    let DayStats { date, players, win_percent, guess_distribution, .. } = stats;
    let title = if with_date { format!("Statistics for {date}") } else { "Statistics".into() };
    let rule = "-".repeat(title.len());
    format!(
        "{title}\n{rule}\nPlayers: {players}\nWinners: {win_percent}%\n\nGuess Distribution...\n{}",
        distribution(*guess_distribution)
    )
}

pub fn day_sentences(stats: &DayStats) -> String {
    let (players, wins) =
        (count(stats.players, "player", "players"), wins(stats.guess_distribution));
    format!("{} has had {players}, and {} percent won.{wins}", stats.date, stats.win_percent)
}

/// Six lines.
pub fn distribution(wins: Distribution) -> String {
    let lines = (1..).zip(wins.0).map(|(guesses, wins): (u8, _)| format!("{guesses}: {wins}"));
    lines.collect::<Vec<_>>().join("\n")
}

fn wins(distribution: Distribution) -> String {
    let sentence = |(guesses, wins): (u32, u32)| {
        format!(" {} in {}.", count(wins, "win", "wins"), count(guesses, "guess", "guesses"))
    };
    (1..).zip(distribution.0).filter(|&(_, wins)| wins > 0).map(sentence).collect()
}
