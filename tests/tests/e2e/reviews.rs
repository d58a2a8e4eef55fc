//! Reviews, from the token to the screen. The solver's own tests hold it against a brute force.

use tonic::Code;
use wordle_proto::v1::{FinishedGame, GetWordRequest, Review};
use wordle_tests::{Api, Site, Terminal};

use crate::{assert_has, assert_status};

/// Today's word is `patch`. `blimp` tells all four answers apart, for a total of eight guesses.
pub fn site() -> Site {
    let site = Site::with_answers("batch catch match patch");
    site.write("state/words/2026-03-28.json", r#"{"version": 1, "word": "patch"}"#);
    site
}

async fn review_of(api: &Api, guesses: &str) -> Review {
    api.review(&api.play(guesses).await.1.resume_token).await.unwrap()
}

#[tokio::test]
async fn a_finished_game_is_reviewed_and_an_unfinished_one_is_not() {
    let site = site();
    let (_words, server) = site.servers();
    let api = Api::of(&server);
    let review = review_of(&api, "batch catch patch").await;
    let figures = review.guesses.iter().map(|turn| {
        format!(
            "{} {}>{} {:.2} {:+.2} {:+.2}",
            turn.word,
            turn.words_before,
            turn.words_after,
            turn.best_expected,
            turn.cost,
            turn.luck
        )
    });
    assert_eq!(
        figures.collect::<Vec<_>>(),
        ["batch 4>3 2.00 +0.50 -0.50", "catch 3>2 2.00 +0.00 -0.50", "patch 2>1 1.50 +0.00 +0.50"]
    );
    assert_eq!(
        (review.par.to_string(), review.guesses[0].examples.join(" ")),
        ("2".into(), "catch match patch".into())
    );

    let (_open, unfinished) = api.play("batch").await;
    assert_status(api.review(&unfinished.resume_token).await, Code::InvalidArgument, "finished");
    assert_status(api.review("nonsense").await, Code::InvalidArgument, "damaged");
    assert_eq!(api.totals("").await.0, 1);
}

#[tokio::test]
async fn preparing_a_review_tells_nothing_and_changes_nothing_in_it() {
    let ask = async |words: &wordle_tests::Process, guesses: &str, only_prepare| {
        let guesses = guesses.split(' ').map(String::from).collect();
        let review = Some(FinishedGame { guesses, hard_mode: false });
        let request = GetWordRequest { review, only_prepare, ..GetWordRequest::default() };
        wordle_tests::WordApi::of(words).ask(request).await.unwrap().review
    };
    let (site, other) = (site(), site());
    let (words, unprepared) = (site.word_server(""), other.word_server(""));
    for so_far in ["fuzzy", "fuzzy batch", "fuzzy batch patch"] {
        assert_eq!(ask(&words, so_far, true).await, None);
    }
    let expected = ask(&unprepared, "batch patch", false).await;
    assert!(expected.is_some());
    assert_eq!(ask(&words, "batch patch", false).await, expected);
    // Only the work that was done ahead has met this opener.
    let cache =
        || std::fs::read_to_string(site.path("state/review-cache.json")).unwrap_or_default();
    wordle_tests::eventually(true, async || cache().contains("fuzzy")).await;
    let whole = "fuzzy batch patch";
    assert_eq!(ask(&words, whole, false).await, ask(&unprepared, whole, false).await);
}

#[tokio::test]
async fn the_cache_may_be_damaged_or_stale_and_changes_no_review() {
    const CACHE: &str = "state/review-cache.json";

    let site = site();
    let (words, server) = site.servers();
    let api = Api::of(&server);
    let first = review_of(&api, "batch patch").await;
    wordle_tests::eventually(true, async || site.path(CACHE).exists()).await;
    words.kill();
    let good = site.read(CACHE);
    assert_has(&good, &[",8]"]);
    for contents in [good.clone(), good.replace(",8]", ",7]"), "{\"vers".into()] {
        site.write(CACHE, contents);
        let _words = site.word_server("");
        assert_eq!(review_of(&api, "batch patch").await, first);
    }

    // The answer is no longer in the list, and is added to it.
    site.write(CACHE, good);
    site.write("answers.txt", "spoon");
    let _words = site.word_server("");
    let review = review_of(&api, "patch").await;
    assert_eq!((review.par.to_string(), review.guesses[0].words_before), ("1.5".into(), 2));
}

#[test]
fn the_report_adds_up_in_words_and_has_the_contracts_names_in_json() {
    let site = site();
    let _servers = site.servers();
    site.play("review", "").failed(1, &["no finished game"]);
    let sum = "Best play needs 2.00 guesses on average. Your choices added 1.50, and luck saved 0.50: 3 guesses.";
    let played = site.play("--review", "fuzzy batch patch").succeeded().replace('\n', " ");
    assert_has(
        &played,
        &[
            "You win!",
            "FUZZY could not have been the answer",
            sum,
            "patch: a piece that mends",
            "FUZZY          4 → 4  costly  cost 1.00  try BATCH or BLIMP",
            "3/6 · skill 35 · luck +0.50",
        ],
    );
    assert!(!played.split("→ won").nth(1).unwrap().contains("try "), "{played}");
    assert_has(
        &site.play("review --screen-reader", "").succeeded(),
        &["Guess 2, batch: 4 words before it, 3 after."],
    );
    let json = crate::daily::json_of(&site, "review --date today");
    assert_eq!(
        (&json["par"], &json["guesses"][0]["could_win"], &json["guesses"][2]["words_after"]),
        (&2.0.into(), &false.into(), &1.into())
    );
    assert_eq!(json["skill"], 35);
    assert_eq!(json["guesses"][1]["words_left"], serde_json::json!(["catch", "match", "patch"]));
}

#[test]
fn each_guess_is_rated_once() {
    let site = site();
    let _servers = site.servers();
    site.play("", "fuzzy batch patch").succeeded();
    for flags in ["review", "review --screen-reader"] {
        let report = site.play(flags, "").succeeded();
        let words = report.split(|it: char| !it.is_alphabetic());
        let grades = words.filter(|it| ["best", "great", "good", "fair", "costly"].contains(it));
        assert_eq!(grades.collect::<Vec<_>>(), ["costly", "costly", "best"], "{report}");
    }
}

#[test]
fn a_nameless_players_late_grid_is_marked_late() {
    let site = site();
    let _servers = site.servers();
    let played = site.play("--date yesterday --share", "batch catch hatch match patch").succeeded();
    assert_has(&played, &["/6 (late)\n"]);
}

#[test]
fn the_page_is_one_key_from_the_results_and_from_the_history() {
    let site = site();
    let _servers = site.servers();
    site.play("", "batch patch").succeeded();
    for keys in ["r", "\x1b[Z\x1b[Zr"] {
        let mut terminal = Terminal::run(&site.program("game-client", ""));
        terminal.expect("Q quit");
        terminal.press(keys);
        terminal.expect("3 words left: catch, match, patch.");
        terminal.expect("4 → 3");
    }
}

#[test]
fn lists_that_are_too_long_get_the_counts_and_a_reason() {
    let letters = || 'a'..='z';
    let many = letters().flat_map(|a| {
        letters().flat_map(move |b| letters().map(move |c| format!("zz{a}{b}{c}\n")))
    });
    let site = Site::with_answers(&many.take(5001).collect::<String>());
    let _servers = site.servers();
    assert_has(
        &site.play("--practice 1 --review", "zzaab zzaaa").succeeded(),
        &["5,001 → 25", "too long"],
    );
}
