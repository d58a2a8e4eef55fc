//! The board and the keyboard, as lines.

use ratatui::layout::Rect;
use ratatui::text::Line;
use termina::event::KeyCode;
use wordle_rules::{MAX_GUESSES, Row, Word};

use super::layout::PANEL_WIDTH;
use super::model::Model;
use super::theme::Theme;
use super::tile::{self, Height, Tile};
use crate::text::key_rows;

const ENTER: char = '↵';
const BACKSPACE: char = '←';

/// The game in hand, with what is being typed.
pub fn current(model: &Model, height: Height) -> Vec<Line<'static>> {
    let guessed = model
        .tiles()
        .map(|(letter, mark)| mark.map_or(Tile::Typed(letter), |mark| Tile::Marked(letter, mark)));
    let mut tiles: Vec<Tile> = guessed.collect();
    for row in
        model.typing.rows().take(MAX_GUESSES).filter(|_| model.state.board.finish().is_none())
    {
        tiles.extend(row.chars().map(Tile::Typed));
        tiles.resize(tiles.len().next_multiple_of(Word::LENGTH), Tile::Empty);
    }
    grid(tiles, height, model.theme())
}

pub fn of_rows(rows: &[Row], height: Height, theme: Theme) -> Vec<Line<'static>> {
    let tiles = rows.iter().flat_map(|row| row.tiles());
    grid(tiles.map(|(letter, mark)| Tile::Marked(letter, mark)).collect(), height, theme)
}

/// Each key shows the best mark that its letter has had, so it never goes back.
pub fn keyboard(model: &Model, height: Height) -> Vec<Line<'static>> {
    let key = |letter| {
        let marks =
            model.tiles().filter(|&(guessed, _)| guessed == letter).filter_map(|(_, mark)| mark);
        Tile::Key(letter, marks.max())
    };
    keys(model)
        .iter()
        .flat_map(|row| tile::row(row.chars().map(key), height, model.theme()))
        .map(Line::centered)
        .collect()
}

/// Where each key of `keyboard` is, within the panel.
pub fn key_places(model: &Model, height: Height) -> Vec<(Rect, KeyCode)> {
    let mut places = Vec::new();
    for (y, row) in (0..).step_by(height.lines().into()).zip(keys(model)) {
        let count = row.chars().count();
        let gap = u16::from(tile::has_gaps(count));
        let width = u16::try_from(count).unwrap_or(0) * (3 + gap) - gap;
        for (x, key) in
            (PANEL_WIDTH.saturating_sub(width) / 2..).step_by((3 + gap).into()).zip(row.chars())
        {
            let code = match key {
                ENTER => KeyCode::Enter,
                BACKSPACE => KeyCode::Backspace,
                letter => KeyCode::Char(letter),
            };
            places.push((Rect::new(x, y, 3, height.lines()), code));
        }
    }
    places
}

/// Enter and Backspace flank the shortest row.
fn keys(model: &Model) -> Vec<String> {
    let mut rows: Vec<String> =
        key_rows(model.switches.keyboard, &model.state.board.language).into_iter().collect();
    if let Some(row) = rows.iter_mut().min_by_key(|row| row.chars().count()) {
        *row = format!("{ENTER}{row}{BACKSPACE}");
    }
    rows
}

fn grid(mut tiles: Vec<Tile>, height: Height, theme: Theme) -> Vec<Line<'static>> {
    tiles.resize(MAX_GUESSES * Word::LENGTH, Tile::Empty);
    let rows =
        tiles.chunks(Word::LENGTH).flat_map(|row| tile::row(row.iter().copied(), height, theme));
    rows.map(Line::centered).collect()
}
