//! The lists that are compiled into the word server: what they accept, and their licences.

use std::fs;

use wordle_tests::{Api, Site, WordApi, project_root};

use crate::assert_has;

const EVERYDAY_GUESSES: &str = include_str!("../../fixtures/everyday-guesses.txt");

async fn refused<'a>(language: &str, guesses: &[&'a str]) -> Vec<&'a str> {
    let site = Site::new();
    let server = site.word_server(&format!("--language {language}"));
    let (api, mut refused) = (WordApi::of(&server), Vec::new());
    for &guess in guesses {
        if !api.is_valid(guess).await.unwrap() {
            refused.push(guess);
        }
    }
    refused
}

#[tokio::test]
async fn at_most_two_in_a_hundred_everyday_guesses_are_refused() {
    for language in ["en", "es", "fr", "de", "nl", "pt"] {
        let lines = EVERYDAY_GUESSES.lines().filter_map(|line| line.strip_prefix(language));
        let guesses: Vec<&str> = lines.flat_map(str::split_whitespace).collect();
        assert_eq!(guesses.len(), 100, "{language}");
        let refused = refused(language, &guesses).await;
        assert!(refused.len() <= 2, "{language}: {refused:?}");
    }
}

#[tokio::test]
async fn regional_words_attached_pronouns_nationalities_and_loanwords_are_playable() {
    for (language, words) in [
        ("pt", ["mídia", "seção", "úmido", "facto"]),
        ("es", ["darle", "hazlo", "kilos", "sushi"]),
        ("fr", ["texto", "appli", "drone", "covid"]),
        ("nl", ["Duits", "Frans", "Zweed", "emoji"]),
        ("de", ["jeder", "guter", "hängt", "ankam"]),
    ] {
        assert_eq!(refused(language, &[&words[..], &["zzzzz"]].concat()).await, ["zzzzz"]);
    }
}

/// An answer that is not playable would be skipped, which moves every later practice number.
#[test]
fn every_answer_is_playable() {
    let counts = [("en", 1969), ("es", 923), ("fr", 825), ("de", 880), ("nl", 776), ("pt", 918)];
    for (language, answers) in counts {
        let printed = Site::new().run("word-server", &format!("--check --language {language}"));
        assert_has(&printed.succeeded(), &[&format!(", {answers} answers\n")]);
    }
}

#[tokio::test]
async fn a_game_goes_on_and_is_reviewed_after_its_guess_has_left_the_list() {
    let site = Site::with_answers("spoon");
    site.write("earlier", "aarti");
    let token = {
        let (_words, server) = (site.word_server("--words earlier"), site.game_server(""));
        Api::of(&server).play("aarti").await.1.resume_token
    };
    let (words, server) = site.servers();
    assert!(!WordApi::of(&words).is_valid("aarti").await.unwrap());
    let api = Api::of(&server);
    let won = api.continue_with(&token, "spoon").await.unwrap();
    let review = api.review(&won.resume_token).await.unwrap();
    assert_eq!(review.guesses.iter().map(|it| &it.word).collect::<Vec<_>>(), ["aarti", "spoon"]);
}

#[test]
fn licences_prints_every_notice_whole_and_writes_nothing() {
    let site = Site::new();
    let printed = site.run("word-server", "--licences").succeeded();
    assert_has(&printed, &["MIT License", "Grammalecte", "Mozilla Public License Version 2.0"]);
    for entry in fs::read_dir(project_root().join("data")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        if name.starts_with("LICENSE") || name.starts_with("NOTICE") {
            assert!(printed.contains(&fs::read_to_string(&path).unwrap()), "{name} is missing");
        }
    }
    assert!(!site.path("state").exists());
}
