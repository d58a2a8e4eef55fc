//! The marks of every playable word against every answer: the solver's kernel.
//!
//! Words lie side by side in blocks, a letter's place at a time. Every loop over a block's lanes
//! is plain arithmetic on bytes, which the compiler turns into vector instructions on any machine.

use std::sync::OnceLock;

use wordle_rules::{Row, Word};

use super::allowed::Spelling;

pub const LANES: usize = 32;
/// One byte for each word of a block.
pub type Lanes = [u8; LANES];
/// The code of five correct letters, and the highest.
pub const WIN: u8 = 242;

/// A word is its index here. The answers come first, so ties go to everyday words.
pub struct Table {
    words: Vec<Word>,
    answers: u16,
    spellings: Vec<Spelling>,
    letters: Vec<[Lanes; Word::LENGTH]>,
    /// For each answer, the code of every word. Worked out when it is first needed.
    codes: Vec<OnceLock<Vec<Lanes>>>,
    name: String,
}

impl Table {
    pub const MAX_ANSWERS: usize = 5000;
    pub const MAX_PLAYABLE: usize = 30_000;

    /// Both lists are in alphabetical order, and within the limits but for one added answer.
    pub fn new(answers: &[Word], playable: &[Word]) -> Self {
        let others = playable.iter().filter(|word| answers.binary_search(word).is_err());
        let words: Vec<Word> = answers.iter().chain(others).copied().collect();
        let block = |words: &[Word]| {
            let letter =
                |place: usize, lane: usize| words.get(lane).map_or(0, |word| word.letters()[place]);
            std::array::from_fn(|place| std::array::from_fn(|lane| letter(place, lane)))
        };
        let text: Vec<u8> = words.iter().flat_map(|word| word.letters()).collect();
        Self {
            answers: answers.len().try_into().expect("it is within the limit"),
            spellings: words.iter().map(|&word| Spelling::of(word)).collect(),
            letters: words.chunks(LANES).map(block).collect(),
            codes: answers.iter().map(|_| OnceLock::new()).collect(),
            name: format!("{}-{:.16}", answers.len(), blake3::hash(&text).to_hex()),
            words,
        }
    }

    /// Differs for other lists.
    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub fn answers(&self) -> &[Word] {
        &self.words[..self.answers.into()]
    }

    pub(super) fn every_answer(&self) -> Vec<u16> {
        (0..self.answers).collect()
    }

    pub(super) fn word(&self, index: u16) -> Word {
        self.words[usize::from(index)]
    }

    pub(super) fn spellings(&self) -> &[Spelling] {
        &self.spellings
    }

    pub(super) fn codes_against(&self, answer: u16) -> &[Lanes] {
        let letters = self.word(answer).letters();
        self.codes[usize::from(answer)]
            .get_or_init(|| self.letters.iter().map(|block| mark_block(block, letters)).collect())
    }

    pub(super) fn code(&self, guess: u16, answer: u16) -> u8 {
        self.codes_against(answer).as_flattened()[usize::from(guess)]
    }
}

/// A row's marks as one number, in base 3.
pub(super) fn code(row: Row) -> u8 {
    row.to_bytes()[Word::LENGTH]
}

/// A misplaced letter is present if the answer has more misplaced copies than came before it.
#[expect(clippy::needless_bitwise_bool, reason = "a branch would keep it out of vectors")]
fn mark_block(guesses: &[Lanes; Word::LENGTH], answer: [u8; Word::LENGTH]) -> Lanes {
    let mut codes = [0; LANES];
    for lane in 0..LANES {
        let guess: [u8; Word::LENGTH] = std::array::from_fn(|place| guesses[place][lane]);
        for place in (0..Word::LENGTH).rev() {
            let (mut spare, mut claimed) = (0, 0);
            for other in 0..Word::LENGTH {
                let is_misplaced = guess[other] != answer[other];
                spare += u8::from(is_misplaced & (answer[other] == guess[place]));
                claimed +=
                    u8::from(is_misplaced & (other < place) & (guess[other] == guess[place]));
            }
            let is_correct = guess[place] == answer[place];
            codes[lane] =
                codes[lane] * 3 + u8::from(is_correct) + u8::from(is_correct | (claimed < spare));
        }
    }
    codes
}
