use wordle_proto::{MAX_GUESSES, Word};

use super::Row;
use super::hard_mode::{self, IgnoredHint};

/// A board that legal guesses have led to. No other can be made.
#[derive(Debug, Clone, Copy)]
pub struct Game {
    answer: Word,
    hard_mode: bool,
    rows: [Option<Row>; MAX_GUESSES],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Won(Guesses),
    Lost,
}

/// From one to six.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Guesses(u8);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    HardMode(IgnoredHint),
}

/// The alphabet in three parts, each in order.
#[derive(Debug)]
pub struct Letters {
    pub included: String,
    pub excluded: String,
    pub available: String,
}

impl Game {
    pub fn new(answer: Word, hard_mode: bool) -> Self {
        Self { answer, hard_mode, rows: [None; MAX_GUESSES] }
    }

    /// The game after one more guess.
    pub fn with_guess(mut self, word: Word) -> Result<Self, Refusal> {
        if self.finish().is_some() {
            return Err(Refusal::GameOver);
        }
        if let Some(last) = self.rows().last().filter(|_| self.hard_mode) {
            hard_mode::check(last, word).map_err(Refusal::HardMode)?;
        }
        self.rows[self.rows().count()] = Some(Row::mark(word, self.answer));
        Ok(self)
    }

    /// The game after these rows, if playing their words gives exactly these rows.
    pub fn with_rows(self, rows: &[Row]) -> Option<Self> {
        let game = rows.iter().try_fold(self, |game, row| game.with_guess(row.word)).ok()?;
        game.rows().eq(rows.iter().copied()).then_some(game)
    }

    pub fn rows(&self) -> impl Iterator<Item = Row> {
        self.rows.iter().copied().flatten()
    }

    pub fn is_hard_mode(&self) -> bool {
        self.hard_mode
    }

    pub fn guesses_left(&self) -> u8 {
        self.rows.iter().map(|row| u8::from(row.is_none())).sum()
    }

    pub fn finish(&self) -> Option<Finish> {
        match (1..).zip(self.rows()).find(|(_, row)| row.word == self.answer) {
            Some((number, _)) => Some(Finish::Won(Guesses(number))),
            None => (self.guesses_left() == 0).then_some(Finish::Lost),
        }
    }

    /// The only way to the answer, so nothing outside the rules can give it away early.
    pub fn answer_once_over(&self) -> Option<Word> {
        self.finish().map(|_| self.answer)
    }

    pub fn letters(&self) -> Letters {
        let mut is_in_answer = [None; 26];
        for letter in self.rows().flat_map(|row| row.word.letters()) {
            is_in_answer[usize::from(letter - b'a')] =
                Some(self.answer.letters().contains(&letter));
        }
        let part = |wanted| {
            let mut letters = String::with_capacity(is_in_answer.len());
            letters.extend(
                ('a'..='z')
                    .zip(is_in_answer)
                    .filter(|&(_, known)| known == wanted)
                    .map(|(letter, _)| letter),
            );
            letters
        };
        Letters { included: part(Some(true)), excluded: part(Some(false)), available: part(None) }
    }
}

impl Guesses {
    pub fn new(count: u8) -> Option<Self> {
        (1..=MAX_GUESSES).contains(&count.into()).then_some(Self(count))
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::word;

    fn played(answer: &str, guesses: &str) -> Result<Game, Refusal> {
        guesses
            .split_whitespace()
            .map(word)
            .try_fold(Game::new(word(answer), false), Game::with_guess)
    }

    #[test]
    fn the_sixth_guess_decides() {
        let five = "cloud ".repeat(5);
        let finish = |last| played("spoon", &format!("{five}{last}")).unwrap().finish();
        assert_eq!(finish(""), None);
        assert_eq!(finish("spoon"), Some(Finish::Won(Guesses(6))));
        assert_eq!(finish("spoof"), Some(Finish::Lost));
    }

    #[test]
    fn nothing_follows_a_finish() {
        assert_eq!(played("spoon", "spoon cloud").unwrap_err(), Refusal::GameOver);
        assert_eq!(played("spoon", &"cloud ".repeat(7)).unwrap_err(), Refusal::GameOver);
    }

    #[test]
    fn a_letter_with_a_surplus_copy_is_still_included() {
        let Letters { included, excluded, available } = played("spoon", "ovolo").unwrap().letters();
        assert_eq!([included, excluded, available], ["o", "lv", "abcdefghijkmnpqrstuwxyz"]);
    }

    #[test]
    fn rows_of_another_word_do_not_replay() {
        let rows: Vec<Row> = played("spoon", "cloud photo").unwrap().rows().collect();
        assert!(Game::new(word("spoon"), false).with_rows(&rows).is_some());
        assert!(Game::new(word("apple"), false).with_rows(&rows).is_none());
    }
}
