//! How a failure is told to a person.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// An error for a person. It cannot be made without saying what to do about it.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{cause}. {remedy}")]
pub struct Failure {
    cause: String,
    remedy: String,
}

impl Failure {
    /// `cause` is a clause in lower case; `remedy` is a sentence.
    pub fn new(cause: impl Display, remedy: impl Display) -> Self {
        Self { cause: printable(&cause.to_string()), remedy: printable(&remedy.to_string()) }
    }

    /// For a file or folder within the state folder.
    pub fn cannot_create(path: &Path, error: &io::Error) -> Self {
        let remedy = "Make the state folder writable, or choose another with --state-dir.";
        Self::new(format!("cannot create {}: {error}", path.display()), remedy)
    }

    /// The two lines that end a program.
    pub fn report(&self) -> String {
        format!("error: {}\n{}\n", self.cause, self.remedy)
    }

    /// Adds a sentence to the remedy.
    #[must_use]
    pub fn and_then(self, step: impl Display) -> Self {
        Self::new(self.cause, format!("{} {step}", self.remedy))
    }
}

/// Ends `main`: 0, or 1 with the failure on stderr.
pub fn exit_code(outcome: Result<(), Failure>) -> ExitCode {
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    // With stderr gone there is nobody left to tell.
    let _ = io::stderr().write_all(failure.report().as_bytes());
    ExitCode::FAILURE
}

/// Text from elsewhere, with nothing left in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let visible = |c| match c {
        '\t' | '\n' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(visible).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn escapes_and_direction_overrides_are_disarmed() {
        assert_eq!(super::printable("a\x1b[2J\r\u{9b}\u{202e}\né"), "a�[2J��� é");
    }
}
