//! The rules of the game, as pure functions. Nothing here knows of gRPC, files or time.

mod game;
mod hard_mode;
mod marks;
mod terms;

pub use game::{Finish, Game, Guesses, Refusal};
pub use marks::{Mark, Row};
pub use terms::Terms;

#[cfg(test)]
pub fn word(text: &str) -> wordle_proto::Word {
    text.parse().unwrap()
}
