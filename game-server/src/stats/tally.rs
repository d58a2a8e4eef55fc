//! What is counted, whichever store keeps it.

use wordle_rules::MAX_GUESSES;

use wordle_rules::Finish;

/// Random, so that servers need not agree on who hands them out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub [u8; 16]);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Unfinished,
    Finished(Finish),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub id: GameId,
    pub outcome: Outcome,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub players: u32,
    pub guess_distribution: [u32; MAX_GUESSES],
}

impl GameId {
    pub fn random() -> Self {
        Self(rand::random())
    }
}

impl Tally {
    pub fn winners(&self) -> u32 {
        self.guess_distribution.iter().sum()
    }
}
