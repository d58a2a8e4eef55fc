//! Each row of the board, beside what best play would have done.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use termina::event::KeyCode;
use wordle_rules::Mark;

use super::{Sheet, move_cursor, wrapped};
use crate::ui::reports::review::{Remarks, could_not_win, definition, remarks, sum, words_left};
use crate::ui::screen::app::App;
use crate::ui::screen::layout::Areas;
use crate::ui::screen::tile::{self, Height, Tile};

pub fn sheet(app: &App, areas: &Areas) -> Sheet {
    let (board, theme, width, is_wide) =
        (&app.board, app.theme(), areas.body.width, areas.columns.is_some());
    let fetched = app.review.get(&board.token);
    let review = fetched.and_then(|fetched| fetched.as_ref().ok());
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
        line.spans
            .insert(0, Span::raw(if at == app.cursor && review.is_some() { "› " } else { "  " }));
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
        if at == app.cursor {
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
        Some(Ok(review)) => sum(review, board),
        Some(Err(failure)) => failure.to_string(),
        None => "Working out the best play...".into(),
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
pub fn press(app: &mut App, code: KeyCode) -> bool {
    move_cursor(app, code, app.board.rows.len() + 1)
}
