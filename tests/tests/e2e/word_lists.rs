//! `--words`, `--answers` and `--check`. The reader's own tests have every form of file.

use wordle_tests::Site;

use crate::assert_has;

#[test]
fn check_counts_the_lists_and_writes_nothing() {
    let site = Site::new();
    site.write("words.json", "word;note\ncloud;x\nphoto;y\nfour;z\n\u{9b}2J;z");
    site.write("both.txt", r#"{"solutions": ["spoon", "swoop"], "guesses": ["cloud"]}"#);
    site.write("one", "apple");
    for (flags, counts, log) in [
        ("--words words.json", "2 playable words, 2 answers\n", "skipped 2 entries"),
        ("--words both.txt", "3 playable words, 2 answers\n", "answers from both.txt"),
        ("--words both.txt --answers one", "4 playable words, 1 answer\n", "cannot change"),
        ("--words one --answers both.txt", "4 playable words, 2 answers\n", "words from one"),
    ] {
        let ended = site.run("word-server", &format!("--check {flags}"));
        assert_has(&ended.stderr, &[log]);
        assert_eq!(ended.succeeded(), counts);
    }
    assert_has(
        &site.run("word-server", "--check").stderr,
        &["built-in wordle.json", "built-in answers.json"],
    );
    assert!(!site.path("state").exists());
}

#[test]
fn the_log_says_where_the_words_were_and_shows_both_ends() {
    let site = Site::new();
    site.write("list", "Words\ncrane\nslate\nTotal");
    let log = site.run("word-server", "--check --words list").stderr;
    assert_has(
        &log,
        &["list: 3 words in the column under the header `words`, from `crane` to `total`"],
    );
}

#[test]
fn an_unfit_list_is_refused_with_its_name_and_the_cause() {
    let site = Site::new();
    site.write("empty", "");
    site.write("cut", "[\"spoon\", \"clo");
    site.write("binary", "\x7fELF\x02\x01");
    site.write("nested", "[".repeat(100_000));
    for (name, cause) in [
        ("missing", "No such file"),
        (".", "Is a directory"),
        ("empty", "is empty"),
        ("cut", "is cut off"),
        ("binary", "is binary"),
        ("nested", "nested too deeply"),
        ("/dev/zero", "larger than 64 MiB"),
    ] {
        for flags in ["--words", "--check --answers"] {
            site.run("word-server", &format!("{flags} {name}"))
                .failed(1, &[&format!("word list {name}"), cause]);
        }
    }
}
