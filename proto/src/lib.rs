//! The contract: the generated messages and services, and checked types for the words, dates and
//! puzzles that travel in them.

mod date;
mod percent;
mod puzzle;
mod word;

pub use date::{MalformedDate, parse_date};
pub use percent::percent;
pub use puzzle::Puzzle;
pub use word::{MalformedWord, Word};

/// Generated from `wordle/v1/*.proto`.
#[allow(missing_docs, clippy::pedantic)]
pub mod v1 {
    tonic::include_proto!("wordle.v1");
}

/// The contract and its imports as an encoded `FileDescriptorSet`, for reflection.
pub const DESCRIPTORS: &[u8] = tonic::include_file_descriptor_set!("descriptors");

/// The rows of a game, and the length of a `guess_distribution`.
pub const MAX_GUESSES: usize = 6;
