//! Rows and keys as a template draws them, each with its sentence for a screen reader.
//!
//! A page of boards has thousands of tiles, so they are written straight into it.

use std::fmt::{self, Display, Write};

use wordle_rules::{Mark, Row, Word};

use super::layout::Layout;
use crate::catalogue::Catalogue;
use crate::player::{Board, SeenRow};
use crate::text::{capital, key_rows, mark_name};

#[derive(Clone, Copy, Default)]
pub struct Tile {
    letter: Option<char>,
    mark: Option<Mark>,
}

/// The default is one that has not been played.
#[derive(Clone, Copy, Default)]
pub struct TileRow {
    pub tiles: [Tile; Word::LENGTH],
}

impl Tile {
    /// A key shows the best mark that its letter has had.
    pub fn key(letter: char, board: &Board) -> Self {
        let tiles = board.rows.iter().flat_map(|row| row.tiles());
        let best = tiles.filter(|&(guessed, _)| guessed == letter).map(|(_, mark)| mark).max();
        Self { letter: Some(letter), mark: best }
    }

    pub fn letter(self) -> impl Display {
        fmt::from_fn(move |f| self.letter.map_or(Ok(()), |letter| f.write_char(letter)))
    }

    pub fn class(self) -> &'static str {
        self.mark.map(mark_name).unwrap_or_default()
    }

    /// Such as "P elsewhere", or as much of that as is known.
    pub fn label(self, words: &Catalogue) -> impl Display {
        fmt::from_fn(move |f| {
            self.letter.map_or(Ok(()), |letter| f.write_char(capital(letter)))?;
            self.letter.and(self.mark).map_or(Ok(()), |_| f.write_char(' '))?;
            self.mark.map_or(Ok(()), |mark| f.write_str(words.mark(mark)))
        })
    }
}

impl TileRow {
    /// Another player's row may come without its word.
    pub fn seen(row: &SeenRow) -> Self {
        let mut letters = row.letters();
        Self { tiles: row.marks.map(|mark| Tile { letter: letters.next(), mark: Some(mark) }) }
    }

    pub fn of(row: &Row) -> Self {
        Self::seen(&row.into())
    }

    /// For a game that may be somebody else's, and whose word is not to be given away.
    pub fn marks_of(row: &Row) -> Self {
        Self::seen(&SeenRow { word: None, marks: row.marks })
    }

    pub fn is_played(self) -> bool {
        self.tiles[0].mark.is_some()
    }

    /// Such as "photo: P elsewhere, H absent, O correct, T absent, O elsewhere."
    pub fn label(self, words: &Catalogue) -> impl Display {
        fmt::from_fn(move |f| {
            self.tiles.iter().try_for_each(|tile| tile.letter().fmt(f))?;
            let mut separator = self.tiles[0].letter.map_or("", |_| ": ");
            for tile in self.tiles {
                f.write_str(std::mem::replace(&mut separator, ", "))?;
                tile.label(words).fmt(f)?;
            }
            f.write_char('.')
        })
    }
}

pub fn keyboard(board: &Board, page: &Layout) -> Vec<Vec<Tile>> {
    key_rows(page.switches.keyboard, &board.language)
        .iter()
        .map(|row| row.chars().map(|letter| Tile::key(letter, board)).collect())
        .collect()
}
