//! The forms that a report takes, and numbers in words.

use serde::Serialize;
use textwrap::core::display_width;

use crate::catalogue::Catalogue;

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
    format!("{} {}", Catalogue::english().thousands(number), if number == 1 { one } else { many })
}

/// Exactly `width` columns, however wide its characters are.
pub fn padded(text: &str, width: usize) -> String {
    let mut text = text.to_owned();
    if display_width(&text) > width {
        while display_width(&text) >= width && text.pop().is_some() {}
        text.push('…');
    }
    let padding = " ".repeat(width.saturating_sub(display_width(&text)));
    text + &padding
}

/// With its keys in alphabetical order.
pub fn json(document: &impl Serialize) -> String {
    format!("{:#}", serde_json::to_value(document).expect("it is plain values"))
}
