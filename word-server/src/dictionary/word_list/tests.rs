//! Every form of file, and what is read from it.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[track_caller]
fn check(file: impl AsRef<[u8]>, expected: &str) {
    let outcome = match WordList::parse(file.as_ref(), &Alphabet::default()) {
        Ok(list) => {
            let join =
                |words: &[Word]| words.iter().map(Word::as_str).collect::<Vec<_>>().join(" ");
            let answers = list.named_answers.as_deref().map(|words| format!(" / {}", join(words)));
            join(&list.words) + &answers.unwrap_or_default()
        }
        Err(unfit) => unfit.to_string(),
    };
    assert_eq!(outcome, expected, "{:?}", String::from_utf8_lossy(file.as_ref()));
}

#[test]
fn every_form_of_json_is_read() {
    for file in [
        r#"["spoon", " CLOUD ", "spoon", "four", 12345, false, null]"#,
        r#"[{"id": "first", "word": "spoon"}, {"Word": "cloud"}, {"other": "photo"}]"#,
        "# mine\n// too\n[\"spoon\", \"cloud\"]",
        "```json\n[\"spoon\", \"cloud\"]\n```\n",
        r#"{"spoon": 1, "cloud": 0.5, "no": 2}"#,
        r#"{"spoon": ["for soup"], "cloud": [1, 2]}"#,
        r#"{"spoon": {"rank": 1}, "cloud": {"rank": 2}}"#,
        "\r\n{\"words\": [\"spoon\", \"cloud\"], \"count\": 2, \"title\": \"daily\"}",
        r#"{"valid": ["spoon"], "extra": [{"word": "cloud"}], "sizes": [5]}"#,
    ] {
        check(file, "spoon cloud");
    }
    check(
        r#"{"valids": ["spoon"], "Targets": ["photo", "cloud"]}"#,
        "spoon photo cloud / photo cloud",
    );
}

#[test]
fn every_form_of_text_is_read() {
    for file in [
        "spoon\ncloud",
        "SPOON\r\n\r\nCloud\r\n\x1a",
        "spoon\rcloud\r",
        "spoon,cloud,",
        "spoon cloud",
        "spoon,word,a,b,c,d,e,f,g,h,i,j,k,l,m,n,cloud",
        "\"spoon\"; 'cloud'",
        "# these, word, lists\nspoon # first entry\n  #photo\ncloud",
        "a\nb\nc\nd\ne\nspoon\nword\ncloud",
        "WORD\nspoon\ncloud # later\n\"ice cream\"",
        "#,Word,Notes\n1,spoon,first\n2,cloud,\"photo, later\nagain\"",
        "Daily words;;\n;;\n\nday;\"word\";notes\nfirst;spoon;other\n;;\nlater; \"cloud\" ;\nshort",
        "Title, about words\ncount\tWord\n1,000\tspoon\n\tcloud\n",
    ] {
        check(file, "spoon cloud");
    }
}

#[test]
fn a_header_is_told_from_a_word() {
    check("about\nother\nword\ncrane\nslate", "about other crane slate");
    check("about\nwords\ncrane", "about words crane");
    check("words,crane,slate", "words crane slate");
    for file in [
        "Words\ncrane\nslate\nmount",
        "Daily words\nWord\ncrane\nslate\nmount",
        "Date,Answer,Notes\n1,crane,tough\n2,slate,later\n3,mount,",
        "Solutions;Notes\ncrane;tough\nslate\nmount",
        "answer,word\nright,crane\nwrong,slate\nright,mount",
        "crane 120\nslate 80\nmount 3",
    ] {
        check(file, "crane slate mount");
    }
}

#[test]
fn every_encoding_is_read() {
    let text = "spoon\r\nétude\r\ncloud";
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    for text in [text, &format!("\u{feff}{text}")] {
        check(text, "spoon cloud");
        check(utf16(text, u16::to_le_bytes), "spoon cloud");
        check(utf16(text, u16::to_be_bytes), "spoon cloud");
    }
    check(b"spoon\n\xe9tude\ncloud", "spoon cloud");
    check("\u{feff}[\"spoon\"]", "spoon");
}

#[test]
fn an_unfit_list_is_refused_with_its_cause() {
    check(" \n", "is empty");
    check("index,word,notes\n", "has no words of five letters a to z");
    check("Date,Answer,Notes\n", "has no words of five letters a to z");
    check("# nothing\nfour", "has no words of five letters a to z");
    check(r#"{"words": []}"#, "has no words of five letters a to z");
    check(
        r#"{"answers": [], "rest": ["spoon"]}"#,
        "names its answers, but none of them is five letters a to z",
    );
    check("[\"spoon\",\n\"clo", "is cut off at line 2");
    check("word,note\nspoon,\"open\ncloud,x", "is cut off inside quotation marks");
    check(
        "<!DOCTYPE html>\n<p>Sorry, this could not be found. Try again later</p>",
        "is HTML or XML, not a list",
    );
    check(r#"{"title":"mine","data":{"words":["crane","slate","mount"]}}"#, "is nested too deeply");
    for table in [
        "Date,Pick,Notes\n1,crane,tough\n2,slate,",
        "1\tcrane\ttough\n2\tslate\teasy",
        "crane a large bird\nslate a rock",
    ] {
        check(
            table,
            "has several columns, and none is headed word, words, answer, answers, solution or solutions",
        );
    }
    check(b"PK\x03\x04 spoon", "is binary, not text");
    check("[".repeat(100_000), "is nested too deeply");
    check(r#"[["spoon", "cloud"]]"#, "is nested too deeply");
    check(r#"["spoon",]"#, "is not valid JSON: expected value at line 1 column 10");
    check("word,Word\nspoon,cloud", "is ambiguous: more than one column is named as the words");
    check(
        r#"{"answers": ["spoon"], "targets": ["cloud"]}"#,
        "is ambiguous: more than one of its arrays is named as the answers",
    );
    check(
        r#"{"words": {"spoon": 1}}"#,
        "is ambiguous: a field is named like a list of words, but is not an array",
    );
    let thesaurus: Vec<_> =
        ('a'..='z').map(|letter| format!(r#""spoo{letter}": ["ladle"]"#)).collect();
    check(
        format!("{{{}}}", thesaurus.join(",")),
        "is ambiguous: both its keys and its arrays hold words",
    );
}

#[test]
fn skipped_entries_are_counted_with_an_example() {
    let list = WordList::parse("spoon été four 12345".as_bytes(), &Alphabet::default());
    assert_eq!(list.unwrap().skipped, Some((3, "été".into())));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_bytes_give_a_usable_list_or_a_refusal(
        file in prop_oneof![
            any::<Vec<u8>>(),
            r#"(word|spoon|cloud|answers|é|[\[\]{}",;:#\t\r\n 1]){0,30}"#.prop_map(String::into_bytes),
        ],
    ) {
        if let Ok(list) = WordList::parse(&file, &Alphabet::default()) {
            let words = list.words().to_vec();
            let answers = list.into_answers();
            prop_assert!(!answers.is_empty() && answers.iter().all(|answer| words.contains(answer)));
        }
    }
}
