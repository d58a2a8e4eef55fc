//! The interfaces that go line by line: plain, spoken, and Werdle.

mod lines;
pub mod plain;
pub mod spoken;
pub mod werdle;

pub use self::lines::Console;
