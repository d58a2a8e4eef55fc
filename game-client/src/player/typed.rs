//! What somebody has typed or pasted in order to come in: a name, a code, a key, or a whole link.

use wordle_proto::{LINK_CODE_ALPHABET, is_unlike_a_name};

use super::joining::Join;

const CODE_SYMBOLS: usize = 12;
/// Of the keys that this client makes.
const KEY_DIGITS: usize = 32;
/// That a server takes.
pub const SHORTEST_KEY: usize = 22;

impl Join {
    /// Wherever a name is asked for, a link code or a key may be given.
    pub fn typed(text: &str) -> Self {
        Self::proof(text).unwrap_or_else(|| Self { name: Some(text.into()), ..Self::default() })
    }

    /// Where only a link code or a key is asked for.
    pub fn code(text: &str) -> Self {
        let given = Some(text.trim().to_owned());
        match Self::proof(text) {
            Some(proof) => proof,
            None if text.trim().len() >= SHORTEST_KEY => Self { key: given, ..Self::default() },
            None => Self { link_code: given, ..Self::default() },
        }
    }

    /// `None` for anything that could be a name.
    pub fn proof(text: &str) -> Option<Self> {
        let text = match text.split_once("/link/") {
            Some((_, rest)) => rest.split(|it: char| "/?#".contains(it)).next()?.trim(),
            None => text.trim(),
        };
        // A message or a note may have broken it into lines.
        let joined: String = text.split_whitespace().collect();
        if joined.len() == KEY_DIGITS && joined.bytes().all(|it| it.is_ascii_hexdigit()) {
            return Some(Self { key: Some(joined.to_lowercase()), ..Self::default() });
        }
        is_link_code(text).then(|| Self { link_code: Some(text.into()), ..Self::default() })
    }
}

/// The code in an invite's link, or else the text itself.
pub fn invite_in(text: &str) -> String {
    let query =
        text.trim().split_once('?').filter(|(address, _)| address.contains(['/', '.', ':']));
    let query = query.and_then(|(_, query)| query.split(['#', ' ']).next()).unwrap_or_default();
    let fields: Vec<(String, String)> = serde_urlencoded::from_str(query).unwrap_or_default();
    let code = fields.into_iter().find(|(name, _)| name == "invite").map(|(_, code)| code);
    code.as_deref().unwrap_or(text).trim().into()
}

/// Three words of four may be a name, such as `Papa Bear 1965`. A code has a digit, and is either of
/// its own alphabet, as it is printed or unlike a name, or mistyped with letters and digits in one group.
fn is_link_code(text: &str) -> bool {
    let (groups, has_digit) = (text.split(['-', ' ']), |it: &str| it.contains(char::is_numeric));
    let symbols: String = groups.clone().collect();
    let is_in_fours = groups.clone().map(str::len).eq([4; 3]);
    let is_as_printed = is_in_fours && text == text.to_uppercase();
    let is_exact = symbols.to_uppercase().chars().all(|it| LINK_CODE_ALPHABET.contains(it));
    let is_mixed = |group: &str| has_digit(group) && group.contains(char::is_alphabetic);
    let is_mistyped =
        is_in_fours && groups.clone().any(is_mixed) && (is_exact || !text.contains(' '));
    let is_code = is_exact && (is_as_printed || is_unlike_a_name(text)) || is_mistyped;
    symbols.len() == CODE_SYMBOLS && has_digit(&symbols) && is_code
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: &str = "0123456789abcdef0123456789abcdef";

    #[test]
    fn what_could_be_a_name_is_one() {
        for text in [
            "otter",
            "KATHARYNMACK",
            "kathryn44444",
            "MARY4KATHRYN",
            "kate-mack-7777",
            "Papa Bear 1965",
            "Anna-Lena-2012",
            "Kate Mack 7777",
            "Mary Anne 4eva",
            "John Paul 2nd.",
            "Wolfeschlegelsteinhausenbergerdorff",
            "   ",
        ] {
            assert_eq!(Join::typed(text).name.as_deref(), Some(text));
        }
    }

    #[test]
    fn a_code_is_known_as_it_is_typed_or_pasted() {
        for (text, code) in [
            ("AC34-DE67-FG9H", "AC34-DE67-FG9H"),
            (" ac34de67fg9h", "ac34de67fg9h"),
            ("Ac34 de67 fg9h", "Ac34 de67 fg9h"),
            ("ACDE-FGHJ-3467", "ACDE-FGHJ-3467"),
            ("AC30-DE67-FGOH", "AC30-DE67-FGOH"),
            ("https://example.org/w/link/AC34-DE67-FG9H?from=chat", "AC34-DE67-FG9H"),
        ] {
            assert_eq!(Join::typed(text).link_code.as_deref(), Some(code));
        }
    }

    #[test]
    fn a_key_may_have_spaces_and_capitals() {
        for text in [KEY, "0123456789ABCDEF 0123456789abcdef\n"] {
            assert_eq!(Join::typed(text).key.as_deref(), Some(KEY));
        }
    }

    #[test]
    fn an_invite_is_taken_from_its_link() {
        let texts = ["http://10.0.0.2:8080/?practice=7&invite=a%20b#top", " a b ", "why?invite=no"];
        assert_eq!(texts.map(invite_in), ["a b", "a b", "why?invite=no"]);
    }
}
