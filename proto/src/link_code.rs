//! The form of a link code, which may be typed wherever a name is asked for.

/// What a link code is made of: no two of these look alike.
pub const LINK_CODE_ALPHABET: &str = "34679ACDEFGHJKMNPQRTWXY";

/// Whether letters and digits take turns three times or more, as they do in every link code. A name
/// such as `kathryn44444` or `mary4kathryn` has one number at most.
pub fn is_unlike_a_name(text: &str) -> bool {
    let mut runs: Vec<_> =
        text.chars().filter(|it| it.is_alphanumeric()).map(char::is_numeric).collect();
    runs.dedup();
    runs.len() > 3
}
