//! The guesses at one word.

use wordle_rules::{Finish, Guesses};

use super::guess::Guess;

#[derive(Default)]
pub struct Session {
    guesses: Vec<Guess>,
}

impl Session {
    pub fn add(&mut self, guess: Guess) {
        self.guesses.push(guess);
    }

    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    pub fn is_won(&self) -> bool {
        self.guesses.last().is_some_and(Guess::is_correct)
    }

    pub fn score(&self) -> Finish {
        let guesses = self.guesses.len().try_into().ok().and_then(Guesses::new);
        guesses.filter(|_| self.is_won()).map_or(Finish::Lost, Finish::Won)
    }
}
