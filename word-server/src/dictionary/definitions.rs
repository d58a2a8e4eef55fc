//! What the built-in answers mean.

use std::collections::HashMap;
use std::sync::LazyLock;

use wordle_rules::Word;

static DEFINITIONS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    include_str!("../../data/definitions.tsv")
        .lines()
        .filter_map(|line| line.split_once('\t'))
        .collect()
});

/// One line, without the word itself. Other words have none.
pub fn define(word: Word) -> Option<&'static str> {
    DEFINITIONS.get(word.as_str()).copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dictionary::Dictionary;
    use crate::language::Language;

    #[test]
    fn every_built_in_answer_has_its_everyday_sense() {
        for &answer in Dictionary::load(&Language::default(), None, None).unwrap().answers() {
            assert!(define(answer).is_some_and(|text| (3..=76).contains(&text.len())), "{answer}");
        }
        assert!(define("crane".parse().unwrap()).unwrap().starts_with("a tall wading bird"));
        assert_eq!(define("tarse".parse().unwrap()), None);
    }
}
