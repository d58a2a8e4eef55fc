//! Lists in JSON: an array, an object of arrays, or an object whose keys are the words.

use serde_json::{Map, Value};
use wordle_rules::Word;

use super::{Entries, WordListError};

const ANSWER_FIELDS: [&str; 3] = ["solutions", "targets", "answers"];
/// An object with more keys than this, all of them words, is hardly a set of named fields.
const MOST_FIELDS: usize = 8;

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

pub(super) fn read(text: &str, entries: &mut Entries) -> Result<(), WordListError> {
    match serde_json::from_str(text).map_err(classify)? {
        Value::Array(items) => read_array(&items, entries).map(drop),
        Value::Object(object) if keys_are_the_words(&object)? => {
            for key in object.keys() {
                entries.add(key);
            }
            Ok(())
        }
        Value::Object(object) => read_arrays(&object, entries),
        _ => Err(WordListError::NoWords),
    }
}

fn classify(error: serde_json::Error) -> WordListError {
    if error.is_eof() {
        WordListError::CutOff(format!("at line {}", error.line()))
    } else if error.to_string().starts_with("recursion limit") {
        WordListError::TooDeep
    } else {
        WordListError::BadJson(error)
    }
}

/// Field names such as `words` and `valid` have five letters themselves, so the values decide.
fn keys_are_the_words(object: &Map<String, Value>) -> Result<bool, WordListError> {
    let is_word = |text: &str| text.parse::<Word>().is_ok();
    let many_words = object.keys().filter(|key| is_word(key)).count() > MOST_FIELDS;
    let arrays_hold_words =
        object.values().filter_map(Value::as_array).flatten().filter_map(entry).any(is_word);
    let field_of_words = object.iter().find(|(key, _)| names_a_list(key)).map(|(_, value)| value);
    match (many_words, arrays_hold_words, field_of_words) {
        (true, true, _) => Err(WordListError::Ambiguous("both its keys and its arrays hold words")),
        (false, true, _) | (false, false, Some(Value::Array(_))) => Ok(false),
        (false, false, Some(Value::Object(_) | Value::String(_))) => Err(WordListError::Ambiguous(
            "a field is named like a list of words, but is not an array",
        )),
        _ => Ok(true),
    }
}

fn read_arrays(object: &Map<String, Value>, entries: &mut Entries) -> Result<(), WordListError> {
    for (name, value) in object {
        let Value::Array(items) = value else { continue };
        let words = read_array(items, entries)?;
        if names_answers(name) && entries.named_answers.replace(words).is_some() {
            return Err(WordListError::Ambiguous(
                "more than one of its arrays is named as the answers",
            ));
        }
    }
    Ok(())
}

fn read_array(items: &[Value], entries: &mut Entries) -> Result<Vec<Word>, WordListError> {
    let mut words = Vec::new();
    for item in items {
        words.extend(match entry(item) {
            Some(text) => entries.add(text),
            None if item.is_array() => return Err(WordListError::TooDeep),
            // Never a word, though `false` has five letters.
            None => entries.add(&format!("<{item}>")),
        });
    }
    Ok(words)
}

fn entry(item: &Value) -> Option<&str> {
    match item {
        Value::Object(fields) => {
            fields.iter().find(|(name, _)| name.trim().eq_ignore_ascii_case("word"))?.1.as_str()
        }
        _ => item.as_str(),
    }
}

fn names_answers(field: &str) -> bool {
    ANSWER_FIELDS.iter().any(|name| field.trim().eq_ignore_ascii_case(name))
}

fn names_a_list(field: &str) -> bool {
    names_answers(field) || field.trim().eq_ignore_ascii_case("words")
}
