use ratatui::text::Line;

use super::app::App;
use super::theme::Theme;
use super::tile::{self, Height, Tile};

const ROWS: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/// Each key shows the best mark that its letter has had, so it never goes back.
pub fn lines(app: &App, height: Height, theme: Theme) -> Vec<Line<'static>> {
    let key = |letter| {
        let marks =
            app.tiles().filter(|&(guessed, _)| guessed == letter).filter_map(|(_, mark)| mark);
        Tile::Key(letter, marks.max())
    };
    ROWS.iter()
        .flat_map(|row| tile::row(row.chars().map(key), height, theme))
        .map(Line::centered)
        .collect()
}
