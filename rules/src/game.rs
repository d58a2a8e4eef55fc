//! One game: an answer, and the guesses that the rules have let through.

use crate::{Finish, IgnoredHint, MAX_GUESSES, MalformedWord, Row, Word};

/// A board that legal guesses have led to. No other can be made.
#[derive(Debug, Clone, Copy)]
pub struct Game {
    answer: Word,
    hard_mode: bool,
    /// Only the first `played` mean anything.
    rows: [Row; MAX_GUESSES],
    played: usize,
}

/// Why a guess costs no turn. It displays as a sentence for the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    /// It is not five letters.
    #[error(transparent)]
    Malformed(#[from] MalformedWord),
    /// The dictionary lacks it.
    #[error("That is not in the word list.")]
    NotAWord,
    /// It ignores a hint, in hard mode.
    #[error("{0}")]
    HardMode(IgnoredHint),
    /// The game was over before it.
    #[error("The game is over.")]
    GameOver,
}

impl Game {
    /// An empty board.
    pub fn new(answer: Word, hard_mode: bool) -> Self {
        Self { answer, hard_mode, rows: [Row::mark(answer, answer); MAX_GUESSES], played: 0 }
    }

    /// The game after one more guess. The dictionary is the caller's to ask.
    pub fn with_guess(mut self, word: Word) -> Result<Self, Rejection> {
        if self.finish().is_some() {
            return Err(Rejection::GameOver);
        }
        let last = self.rows().last().filter(|_| self.hard_mode);
        if let Some(hint) = last.and_then(|&last| IgnoredHint::of(last, word)) {
            return Err(Rejection::HardMode(hint));
        }
        self.rows[self.played] = Row::mark(word, self.answer);
        self.played += 1;
        Ok(self)
    }

    /// The game after these rows, if playing their words gives exactly these rows.
    pub fn with_rows(self, rows: &[Row]) -> Option<Self> {
        let game = rows.iter().try_fold(self, |game, row| game.with_guess(row.word)).ok()?;
        (game.rows() == rows).then_some(game)
    }

    /// The guesses so far, with their marks.
    pub fn rows(&self) -> &[Row] {
        &self.rows[..self.played]
    }

    /// Whether every guess must use the hints so far.
    pub fn is_hard_mode(&self) -> bool {
        self.hard_mode
    }

    /// The empty rows, which a win may leave.
    pub fn guesses_left(&self) -> u32 {
        self.rows[self.played..].iter().map(|_| 1).sum()
    }

    /// `None` while the game goes on.
    pub fn finish(&self) -> Option<Finish> {
        Finish::of(self.rows())
    }

    /// The only way to the answer, so nothing outside the rules can give it away early.
    pub fn answer_once_over(&self) -> Option<Word> {
        self.finish().map(|_| self.answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word;

    fn played(answer: &str, guesses: &str) -> Result<Game, Rejection> {
        guesses
            .split_whitespace()
            .map(word)
            .try_fold(Game::new(word(answer), false), Game::with_guess)
    }

    #[test]
    fn nothing_follows_a_finish() {
        assert_eq!(played("spoon", "spoon cloud").unwrap_err(), Rejection::GameOver);
        assert_eq!(played("spoon", &"cloud ".repeat(7)).unwrap_err(), Rejection::GameOver);
    }

    #[test]
    fn rows_of_another_word_do_not_replay() {
        let rows: Vec<Row> = played("spoon", "cloud photo").unwrap().rows().to_vec();
        assert!(Game::new(word("spoon"), false).with_rows(&rows).is_some());
        assert!(Game::new(word("apple"), false).with_rows(&rows).is_none());
    }
}
