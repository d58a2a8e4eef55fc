//! The games that only a browser keeps, as the fields of its cookies.

use wordle_rules::{Finish, Guesses};

use crate::player::{Outcome, SavedGame, name_of, puzzle_named};

/// With its name, the longest token takes 140 bytes, and a cookie holds 4,096.
pub const GAMES_IN_A_COOKIE: usize = 25;
pub const MAX_DAYS: usize = 31;
pub const MAX_PRACTICE: usize = 8;
const LATE: char = 'L';

/// Such as `2026-03-28` and `3.TOKEN`: the guesses or 0 for a loss, `L` if it was late, and the
/// token. One that is under way has nothing before the dot. With no dot, only its token knows.
pub type Field = (String, String);

pub fn read((name, value): &Field) -> Option<SavedGame> {
    let (result, token) = value.split_once('.').unwrap_or(("", value));
    let outcome = result.trim_end_matches(LATE).parse().ok().map(|guesses| Outcome {
        finish: Guesses::new(guesses).map_or(Finish::Lost, Finish::Won),
        is_late: result.ends_with(LATE),
    });
    let mut game = SavedGame::new(puzzle_named(name)?, token.into(), outcome);
    game.is_unopened = token == value;
    Some(game)
}

/// `games` are newest first. The latest days are kept, and so many practice games.
pub fn write(games: &[SavedGame], max_practice: usize) -> Vec<Field> {
    let (mut days, mut practice): (Vec<_>, Vec<_>) =
        games.iter().partition(|it| it.date().is_some());
    days.sort_by_key(|game| std::cmp::Reverse(game.date()));
    days.truncate(MAX_DAYS);
    practice.truncate(max_practice);
    let field = |game: &SavedGame| {
        let result = game.outcome.map(|Outcome { finish, is_late }| {
            format!(
                "{}{}",
                finish.won_in().unwrap_or(0),
                String::from_iter(is_late.then_some(LATE))
            )
        });
        let dot = if game.is_unopened { "" } else { "." };
        Some((name_of(game.puzzle?), result.unwrap_or_default() + dot + &game.token))
    };
    days.into_iter().chain(practice).filter_map(field).collect()
}
