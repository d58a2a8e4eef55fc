//! The forms that a report takes, and numbers in words.

use serde::Serialize;

/// Who a report is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    /// For a screen reader: no columns, rules or symbols.
    Sentences,
    Json,
}

/// Such as `1 guess` or `1,969 guesses`.
pub fn count(number: impl TryInto<u32>, one: &str, many: &str) -> String {
    let number = number.try_into().unwrap_or(u32::MAX);
    format!("{} {}", thousands(number), if number == 1 { one } else { many })
}

pub fn thousands(number: u32) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", thousands(number / 1000), number % 1000)
    }
}

/// With its keys in alphabetical order.
pub fn json(document: &impl Serialize) -> String {
    format!("{:#}", serde_json::to_value(document).expect("it is plain values"))
}
