//! Lists in JSON: an array, an object of arrays, or an object whose keys are the words.
//!
//! Values are visited one at a time, as slices of the file. A tree would take thirty times its size.

use std::fmt;

use serde::Deserializer;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{WordList, WordListError};

const ANSWER_FIELDS: [&str; 3] = ["solutions", "targets", "answers"];
/// An object with more keys than this, all of them words, is hardly a set of named fields.
const MOST_FIELDS: usize = 8;
const DEEPEST_SEARCH: usize = 8;

/// The JSON in a file, if that is what it holds. Read as text, JSON under a comment or in a
/// Markdown fence would lose some of its words without any error.
pub(super) fn find(text: &str) -> Option<&str> {
    const FENCE: &str = "```";

    let mut rest = text.trim();
    while ["#", "//", FENCE].iter().any(|opening| rest.starts_with(opening)) {
        rest = rest.split_once(['\n', '\r'])?.1.trim_start();
    }
    rest.starts_with(['[', '{']).then(|| rest.trim_end_matches(FENCE))
}

pub(super) fn read(text: &str, list: &mut WordList) -> Result<(), WordListError> {
    if text.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('[')) {
        return Err(WordListError::TooDeep);
    }
    let document = serde_json::from_str::<&RawValue>(text).map_err(|error| {
        if error.is_eof() {
            WordListError::CutOff(format!("at line {}", error.line()))
        } else {
            WordListError::BadJson(error)
        }
    })?;
    let document = document.get();
    if is_array(document) {
        list.place = "its array".into();
        read_array(document, list, false)
    } else if keys_are_the_words(document, list)? {
        list.place = "its keys".into();
        for_each(document, |key, _| list.add(key));
        Ok(())
    } else {
        read_arrays(document, list)
    }
}

/// Field names such as `words` and `valid` have five letters themselves, so the values decide.
fn keys_are_the_words(object: &str, list: &WordList) -> Result<bool, WordListError> {
    let (mut word_keys, mut in_arrays, mut deeper, mut named_list) = (0, false, false, None);
    for_each(object, |key, value| {
        word_keys += usize::from(list.is_word(key));
        if is_array(value) {
            in_arrays = in_arrays || holds_words(value, 0, list);
        } else {
            deeper = deeper || holds_words(value, DEEPEST_SEARCH, list);
        }
        if names_answers(key) || key.trim().eq_ignore_ascii_case("words") {
            named_list = named_list.or(value.chars().next());
        }
    });
    let ambiguous = |why| Err(WordListError::Ambiguous(why));
    match (word_keys > MOST_FIELDS, in_arrays, named_list) {
        (true, true, _) => ambiguous("both its keys and its arrays hold words"),
        (false, true, _) | (false, false, Some('[')) => Ok(false),
        (false, false, Some('{' | '"')) => {
            ambiguous("a field is named like a list of words, but is not an array")
        }
        (false, false, _) if deeper => Err(WordListError::TooDeep),
        _ => Ok(true),
    }
}

/// Whether this is an array with a word in it, or has one within `depth` objects.
fn holds_words(value: &str, depth: usize, list: &WordList) -> bool {
    let mut found = false;
    if is_array(value) {
        for_each(value, |_, item| {
            found = found || entry(item).is_some_and(|text| list.is_word(&text));
        });
    } else if depth > 0 {
        for_each(value, |_, field| found = found || holds_words(field, depth - 1, list));
    }
    found
}

fn read_arrays(object: &str, list: &mut WordList) -> Result<(), WordListError> {
    let (mut outcome, mut names) = (Ok(()), Vec::new());
    for_each(object, |name, value| {
        if outcome.is_ok() && is_array(value) {
            names.extend((names.len() < MOST_FIELDS).then(|| format!("{name:?}")));
            outcome = read_array(value, list, names_answers(name));
        }
    });
    list.place = format!("the arrays {}", names.join(", "));
    outcome
}

fn read_array(array: &str, list: &mut WordList, are_answers: bool) -> Result<(), WordListError> {
    let (first, mut is_nested) = (list.words.len(), false);
    for_each(array, |_, item| {
        is_nested |= is_array(item);
        // Anything but text is never a word, though `false` has five letters.
        list.add(&entry(item).unwrap_or_else(|| format!("<{item:.20}>")));
    });
    if are_answers && list.named_answers.replace(list.words[first..].to_vec()).is_some() {
        return Err(WordListError::Ambiguous(
            "more than one of its arrays is named as the answers",
        ));
    }
    if is_nested { Err(WordListError::TooDeep) } else { Ok(()) }
}

/// A string, or an object's `word`.
fn entry(item: &str) -> Option<String> {
    let mut word = None;
    for_each(item, |name, value| {
        word = word.or(name.trim().eq_ignore_ascii_case("word").then_some(value));
    });
    let text = word.unwrap_or(item);
    text.starts_with('"').then(|| serde_json::from_str(text).ok())?
}

fn is_array(value: &str) -> bool {
    value.starts_with('[')
}

fn names_answers(field: &str) -> bool {
    ANSWER_FIELDS.iter().any(|name| field.trim().eq_ignore_ascii_case(name))
}

/// Visits an object's fields, or an array's items with an empty name. Other values have neither.
fn for_each<'a>(value: &'a str, visit: impl FnMut(&str, &'a str)) {
    struct Each<F>(F);

    impl<'a, F: FnMut(&str, &'a str)> Visitor<'a> for Each<F> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an array or an object")
        }

        fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
            while let Some(item) = items.next_element::<&RawValue>()? {
                self.0("", item.get());
            }
            Ok(())
        }

        fn visit_map<A: MapAccess<'a>>(mut self, mut fields: A) -> Result<(), A::Error> {
            while let Some((name, value)) = fields.next_entry::<&RawValue, &RawValue>()? {
                self.0(
                    &serde_json::from_str::<String>(name.get()).unwrap_or_default(),
                    value.get(),
                );
            }
            Ok(())
        }
    }

    if value.starts_with(['[', '{']) {
        // The whole document has been checked already.
        let _ = serde_json::Deserializer::from_str(value).deserialize_any(Each(visit));
    }
}
