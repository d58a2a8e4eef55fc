use wordle_proto::Word;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Absent,
    Present,
    Correct,
}

/// A guess as the player sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Row {
    pub word: Word,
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

    pub fn tiles(self) -> impl Iterator<Item = (u8, Mark)> {
        self.word.letters().into_iter().zip(self.marks)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::rules::word;

    fn marks(answer: &str, guess: &str) -> String {
        Row::mark(word(guess), word(answer))
            .marks
            .iter()
            .map(|&mark| ['x', '?', '*'][mark as usize])
            .collect()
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
