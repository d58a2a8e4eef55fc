//! What a guess is told about each of its letters.

use crate::Word;

/// In order of how much it tells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// The answer has no copy of the letter, or no further one.
    Absent,
    /// The answer has it in another place.
    Present,
    /// The answer has it in this place.
    Correct,
}

/// Each mark, with its sign in a stored board.
const SIGNS: [(Mark, char); 3] = [(Mark::Absent, 'x'), (Mark::Present, '?'), (Mark::Correct, '*')];

/// A guess as the player sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Row {
    /// The guess.
    pub word: Word,
    /// One for each letter.
    pub marks: [Mark; Word::LENGTH],
}

impl Row {
    /// Exact places claim their letter first; then left to right, while unclaimed copies remain.
    pub fn mark(word: Word, answer: Word) -> Self {
        let mut marks = [Mark::Absent; Word::LENGTH];
        let mut unclaimed = answer.letters().map(Some);
        for (place, letter) in word.letters().into_iter().enumerate() {
            if unclaimed[place] == Some(letter) {
                unclaimed[place] = None;
                marks[place] = Mark::Correct;
            }
        }
        for (mark, letter) in marks.iter_mut().zip(word.letters()) {
            if *mark == Mark::Absent
                && let Some(copy) = unclaimed.iter_mut().find(|copy| **copy == Some(letter))
            {
                *copy = None;
                *mark = Mark::Present;
            }
        }
        Self { word, marks }
    }

    /// Each letter, with its mark.
    pub fn tiles(self) -> impl Iterator<Item = (char, Mark)> {
        self.word.letters().into_iter().map(char::from).zip(self.marks)
    }

    /// Whether the guess was the answer.
    pub fn is_correct(self) -> bool {
        self.marks == [Mark::Correct; Word::LENGTH]
    }

    /// A board as it is stored, such as `sueño:*x??? señor:*****`.
    pub fn all_to_text(rows: &[Self]) -> String {
        let mut board = String::with_capacity(12 * rows.len());
        for row in rows {
            board.extend([if board.is_empty() { "" } else { " " }, row.word.as_str(), ":"]);
            board.extend(row.marks.map(|mark| SIGNS[mark as usize].1));
        }
        board
    }

    /// Reads a board as it is stored.
    pub fn all_from_text(board: &str) -> Option<Vec<Self>> {
        let mark = |sign| SIGNS.iter().find(|it| it.1 == sign).map(|it| it.0);
        let row = |text: &str| {
            let (word, signs) = text.split_once(':')?;
            let marks: Vec<Mark> = signs.chars().map(mark).collect::<Option<_>>()?;
            Some(Self { word: Word::from_tiles(word)?, marks: marks.try_into().ok()? })
        };
        let rows: Vec<Self> = board.split(' ').map(row).collect::<Option<_>>()?;
        (rows.len() <= crate::MAX_GUESSES).then_some(rows)
    }

    /// The form in a token: the letters, then the marks as a number in base 3, first mark lowest.
    pub fn to_bytes(self) -> [u8; 6] {
        let marks = self.marks.iter().rev().fold(0, |number, &mark| number * 3 + mark as u8);
        let mut bytes = [marks; 6];
        bytes[..Word::LENGTH].copy_from_slice(&self.word.letters());
        bytes
    }

    /// Reads up to six rows in the form of a token.
    pub fn all_from_bytes(bytes: &[u8]) -> Option<Vec<Self>> {
        let row = |&[letters @ .., mut number]: &[u8; 6]| {
            let word = Word::from_letters(letters.map(|letter| letter.to_ascii_lowercase()))?;
            let marks = std::array::from_fn(|_| {
                let mark = [Mark::Absent, Mark::Present, Mark::Correct][usize::from(number % 3)];
                number /= 3;
                mark
            });
            (number == 0).then_some(Self { word, marks })
        };
        let (rows, leftover) = bytes.as_chunks();
        (rows.len() <= crate::MAX_GUESSES && leftover.is_empty())
            .then(|| rows.iter().map(row).collect())?
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::word;

    fn marks(answer: &str, guess: &str) -> String {
        Row::mark(word(guess), word(answer))
            .marks
            .iter()
            .map(|&mark| SIGNS[mark as usize].1)
            .collect()
    }

    #[test]
    fn a_board_is_stored_as_text_and_damaged_text_is_refused() {
        let [guess, answer] = ["sueño", "señor"].map(|it| Word::from_tiles(it).unwrap());
        let rows = vec![Row::mark(guess, answer), Row::mark(answer, answer)];
        assert_eq!(Row::all_to_text(&rows), "sueño:*x??? señor:*****");
        assert_eq!(Row::all_from_text("sueño:*x??? señor:*****"), Some(rows));
        for damaged in ["", "spoon", "spoon:****", "spoon:****!", "spo0n:*****"] {
            assert_eq!(Row::all_from_text(damaged), None, "{damaged}");
        }
    }

    #[test]
    fn a_surplus_letter_is_absent() {
        assert_eq!(marks("apple", "speed"), "x*?xx");
    }

    #[test]
    fn an_exact_place_claims_its_letter_first() {
        assert_eq!(marks("those", "geese"), "xxx**");
    }

    /// Counts in place of claiming: the nth misplaced copy is present if the answer has n.
    fn model(answer: &[u8], guess: &[u8]) -> String {
        let mark = |place: usize| {
            let misplaced = |word: &[u8], before: usize| {
                (0..before)
                    .filter(|&at| word[at] == guess[place] && guess[at] != answer[at])
                    .count()
            };
            match guess[place] == answer[place] {
                true => '*',
                false if misplaced(guess, place) < misplaced(answer, 5) => '?',
                false => 'x',
            }
        };
        (0..5).map(mark).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn marks_agree_with_an_independent_model(answer in "[a-d]{5}", guess in "[a-d]{5}") {
            prop_assert_eq!(marks(&answer, &guess), model(answer.as_bytes(), guess.as_bytes()));
        }
    }
}
