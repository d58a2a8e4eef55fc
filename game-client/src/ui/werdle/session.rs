use super::guess::Guess;
use crate::remote::board::Score;

/// The guesses at one word.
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

    pub fn score(&self) -> Score {
        if self.is_won() { Score::WonIn(self.guesses.len()) } else { Score::Lost }
    }
}
