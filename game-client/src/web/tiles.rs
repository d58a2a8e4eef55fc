//! Rows and keys as a template draws them, each with its sentence for a screen reader.

use wordle_rules::{Mark, Row, Word};

use super::layout::Layout;
use crate::catalogue::Catalogue;
use crate::player::Board;
use crate::text::{key_rows, mark_name};

#[derive(Clone, Default)]
pub struct Tile {
    pub letter: String,
    /// The name of its mark, or empty.
    pub class: &'static str,
    pub label: String,
}

#[derive(Clone, Default)]
pub struct TileRow {
    pub tiles: [Tile; Word::LENGTH],
    /// Empty for a row that has not been played.
    pub label: String,
}

impl Tile {
    fn new(letter: Option<char>, mark: Option<Mark>, words: &Catalogue) -> Self {
        let (letter, class) = (String::from_iter(letter), mark.map(mark_name).unwrap_or_default());
        let meaning = mark.map(|_| words.say(class).to_string()).unwrap_or_default();
        Self { label: format!("{} {meaning}", letter.to_uppercase()).trim().into(), letter, class }
    }
}

impl TileRow {
    /// Another player's row may come without its word.
    pub fn new(word: &str, marks: [Mark; Word::LENGTH], words: &Catalogue) -> Self {
        let mut letters = word.chars();
        let tiles = marks.map(|mark| Tile::new(letters.next(), Some(mark), words));
        let label = tiles.each_ref().map(|tile| tile.label.as_str()).join(", ");
        Self { label: if word.is_empty() { label } else { format!("{word}: {label}.") }, tiles }
    }

    pub fn of(row: &Row, words: &Catalogue) -> Self {
        Self::new(row.word.as_str(), row.marks, words)
    }
}

pub fn keyboard(board: &Board, page: &Layout) -> Vec<Vec<Tile>> {
    let key = |letter| {
        let tiles = board.rows.iter().flat_map(|row| row.tiles());
        let best = tiles.filter(|&(guessed, _)| guessed == letter).map(|(_, mark)| mark).max();
        Tile::new(Some(letter), best, page)
    };
    key_rows(page.switches.keyboard, &board.language)
        .iter()
        .map(|row| row.chars().map(key).collect())
        .collect()
}
