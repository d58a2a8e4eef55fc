//! Resume tokens, honest and otherwise.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tonic::Code;
use wordle_tests::{Api, Site, TODAY};

use crate::assert_status;

/// 2026-03-28, counted from 0001-01-01 as 1.
pub const DAY: u32 = 739_703;
pub const COUNTS: u8 = 1;
const ALL_CORRECT: u8 = 242;

/// A token made from its documented layout, with a good checksum.
pub fn forge(id: u128, kind_and_hard_mode: [u8; 2], puzzle: u32, rows: &[(&str, u8)]) -> String {
    let mut bytes =
        [&[1][..], &id.to_be_bytes(), &kind_and_hard_mode, &puzzle.to_be_bytes()].concat();
    for (word, marks) in rows {
        bytes.extend(word.bytes().chain([*marks]));
    }
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    URL_SAFE_NO_PAD.encode(bytes)
}

#[tokio::test]
async fn a_token_holds_the_rows_and_nothing_else_of_the_answer() {
    for answer in ["spoon", "shook"] {
        let site = Site::with_answers(answer);
        let (_words, server) = site.servers();
        let token = Api::of(&server).play("cloud").await.1.resume_token;
        let id = URL_SAFE_NO_PAD.decode(&token).unwrap()[1..17].try_into().unwrap();
        assert_eq!(token, forge(u128::from_be_bytes(id), [COUNTS, 0], DAY, &[("cloud", 18)]));
    }
}

#[tokio::test]
async fn a_forged_token_earns_only_what_its_guesses_earn() {
    let site = Site::with_answers("spoon");
    let (_words, server) = site.servers();
    let api = Api::of(&server);
    let cloud = ("cloud", 18);
    assert_eq!(api.resume(&forge(1, [0, 0], DAY, &[cloud])).await.unwrap().1.guesses_left, 5);
    let before = site.snapshot("state");
    for (token, code) in [
        (forge(1, [COUNTS, 0], DAY, &[("cloud", ALL_CORRECT)]), Code::FailedPrecondition),
        (forge(1, [COUNTS, 0], DAY, &[("spoon", ALL_CORRECT), cloud]), Code::FailedPrecondition),
        (forge(1, [COUNTS, 1], DAY, &[cloud, ("theft", 0)]), Code::FailedPrecondition),
        (forge(1, [COUNTS, 0], DAY, &[cloud; 7]), Code::InvalidArgument),
        (forge(1, [COUNTS, 0], DAY, &[("../..", 0)]), Code::InvalidArgument),
        (forge(1, [COUNTS, 0], u32::MAX, &[]), Code::InvalidArgument),
        (forge(1, [9, 0], DAY, &[]), Code::InvalidArgument),
        (forge(1, [2, 0], 0, &[]), Code::InvalidArgument),
        (forge(1, [COUNTS, 0], DAY + 1, &[("spoon", ALL_CORRECT)]), Code::OutOfRange),
    ] {
        assert_status(api.resume(&token).await, code, "");
    }
    let (_, old) =
        api.resume(&forge(1, [COUNTS, 0], DAY - 2, &[("spoon", ALL_CORRECT)])).await.unwrap();
    assert!(old.correct && !old.counts);
    assert_eq!(site.snapshot("state"), before);
}

#[tokio::test]
async fn random_forgeries_win_nothing_and_break_nothing() {
    let site = Site::with_answers("spoon");
    let (_words, server) = site.servers();
    let (api, mut random) = (Api::of(&server), StdRng::seed_from_u64(1));
    let mut resumed = 0;
    for id in 0..200 {
        // Most rows are true ones, or no forgery would get as far as the rules.
        let mut marks = || if random.random_ratio(1, 5) { random.random() } else { 18 };
        let rows: Vec<_> = (0..id % 8).map(|_| ("cloud", marks())).collect();
        let day = [DAY, 1, random.random()][random.random_range(0..3)];
        let token = forge(id, [random.random_range(0..5), random.random_range(0..3)], day, &rows);
        match api.resume(&token).await {
            Ok((_, response)) => {
                assert!(!response.correct);
                resumed += u32::from(!rows.is_empty());
            }
            Err(status) => assert!(
                matches!(
                    status.code(),
                    Code::InvalidArgument | Code::FailedPrecondition | Code::OutOfRange
                ),
                "{status}"
            ),
        }
    }
    assert_eq!(api.totals(TODAY).await.1, [0; 6]);
    assert!(resumed >= 10, "only {resumed} had rows that fit");
}
