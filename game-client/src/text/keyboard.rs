//! The drawn keyboard, and letters as they are shown.

use crate::player::{Keyboard, Language};

/// The three rows of the chosen layout, or else of the language's usual one.
pub fn key_rows(chosen: Option<Keyboard>, language: &Language) -> [String; 3] {
    let usual = match language.code.as_str() {
        "fr" => Keyboard::Azerty,
        "de" => Keyboard::Qwertz,
        _ => Keyboard::Qwerty,
    };
    let rows = match chosen.unwrap_or(usual) {
        Keyboard::Qwerty => ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
        Keyboard::Azerty => ["azertyuiop", "qsdfghjklm", "wxcvbn"],
        Keyboard::Qwertz => ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
    };
    let (mut rows, mut own) =
        (rows.map(String::from), language.alphabet.own_letters().collect::<Vec<_>>());
    // Where national keyboards have them.
    for (row, letter) in [(0, 'ü'), (0, 'å'), (1, 'ñ'), (1, 'ö'), (1, 'ä'), (1, 'æ'), (1, 'ø')]
    {
        if rows[row].chars().count() < 11 {
            rows[row].extend(own.extract_if(.., |it| *it == letter));
        }
    }
    for letter in own {
        rows.iter_mut()
            .min_by_key(|row| row.chars().count())
            .into_iter()
            .for_each(|row| row.push(letter));
    }
    rows
}

/// Of a tile's letter. A written word may have ß, and needs `to_uppercase`.
pub fn capital(letter: char) -> char {
    if letter.is_ascii() {
        return letter.to_ascii_uppercase();
    }
    letter.to_uppercase().next().unwrap_or(letter)
}

#[cfg(test)]
mod tests {
    use wordle_rules::Alphabet;

    use super::*;

    #[test]
    fn each_language_has_its_usual_keys_unless_others_are_chosen() {
        for (code, own, chosen, expected) in [
            ("es", "ñ", None, "qwertyuiop asdfghjklñ zxcvbnm"),
            ("fr", "", None, "azertyuiop qsdfghjklm wxcvbn"),
            ("de", "äöü", None, "qwertzuiopü asdfghjklöä yxcvbnm"),
            ("de", "äöü", Some(Keyboard::Azerty), "azertyuiopü qsdfghjklmö wxcvbnä"),
        ] {
            let language = Language { code: code.into(), alphabet: Alphabet::with(own).unwrap() };
            assert_eq!(key_rows(chosen, &language).join(" "), expected);
        }
    }
}
