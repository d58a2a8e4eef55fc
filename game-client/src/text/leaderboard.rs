//! The ranking. Each figure has its label, so a chat may squeeze the columns; and no grid has letters.

use chrono::NaiveDate;
use textwrap::core::display_width;

use super::format::{Format, count, json, padded};
use super::games::in_words;
use crate::catalogue::Catalogue;
use crate::player::{Crown, Leaderboard, Period, Standing};
use crate::view::{Entry, Winner, in_place, squares, who_reacted};

pub fn leaderboard(board: &Leaderboard, high_contrast: bool, format: Format) -> String {
    if format == Format::Json {
        return json(board);
    }
    let width = board.standings.iter().map(|it| display_width(&it.name)).max().unwrap_or(0);
    let line = |it: &Standing| {
        let Entry { score, rows, language, figures: [points, played, average, _], .. } =
            Entry::of(board, it, Catalogue::english());
        let streak =
            format!("{}{}", it.streak, if it.streak_is_imported { " (brought along)" } else { "" });
        let (rank, name) = (Catalogue::english().ordinal(it.rank), in_place(&it.name));
        let (column, you) = (padded(&name, width), if it.is_caller { " (you)" } else { "" });
        let reacted = match (who_reacted(&it.reactions), format) {
            (nobody, _) if nobody.is_empty() => nobody,
            (who, Format::Sentences) => format!(" Reactions: {who}."),
            (who, _) => format!("\n{who}"),
        };
        match (format, &it.result) {
            (Format::Sentences, Some(result)) => {
                format!(
                    "{rank}: {name}{you} {}.{reacted}",
                    in_words(result.finish(), result.hard_mode)
                )
            }
            (Format::Sentences, None) => format!(
                "{rank}: {name}{you} has {} from {}, and a streak of {streak}.",
                count(it.points, "point", "points"),
                count(it.played, "game", "games")
            ),
            (_, Some(_)) => {
                let grid: Vec<_> =
                    rows.iter().map(|row| squares(row.marks, high_contrast)).collect();
                let score = format!("{score} {language}").trim_end().to_owned();
                format!("\n{rank:5} {column}  {score}{you}\n{}{reacted}", grid.join("\n"))
            }
            (_, None) => format!(
                "{rank:5} {column}  {points:>4} pts  {played:>3} played  average {average:>3}  streak {streak}{you}"
            ),
        }
    };
    let (title, players) =
        (title(board.period, board.first_date), count(board.players, "player", "players"));
    let end = if format == Format::Sentences { "." } else { "" };
    let mut lines = vec![format!("Wordled, {title}: {players}{end}")];
    lines.extend(board.standings.iter().map(line));
    lines.join("\n")
}

pub fn winners(crowns: &[Crown], format: Format) -> String {
    let line = |crown: &Crown| {
        Winner::of(crown, Catalogue::english()).line(&title(crown.period, crown.first_date))
    };
    match format {
        // A script would take a leader for a winner.
        Format::Json => json(&crowns.iter().filter(|it| it.is_final).collect::<Vec<_>>()),
        _ if crowns.is_empty() => Catalogue::english().no_winners(),
        _ => crowns.iter().map(line).collect::<Vec<_>>().join("\n"),
    }
}

/// With dates that a script can read.
fn title(period: Period, first: NaiveDate) -> String {
    match period {
        Period::Day => first.to_string(),
        Period::Week => format!("week of {first}"),
        Period::Month => first.format("%B %Y").to_string(),
        Period::All => "all time".into(),
    }
}
