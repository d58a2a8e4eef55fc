//! Resume tokens, honest and otherwise.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tonic::Code;
use wordle_tests::{Api, Site, TODAY, YESTERDAY, journal_line};

use crate::assert_status;

/// 2026-03-28, counted from 0001-01-01 as 1.
pub const DAY: u32 = 739_703;
pub const COUNTS: u8 = 1;
const ALL_CORRECT: u8 = 242;

/// An unsigned token of format 1, made from its documented layout, with a good checksum.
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
async fn a_token_holds_the_rows_and_nothing_of_the_answer() {
    let site = Site::with_answers("spoon");
    let (_words, server) = site.servers();
    let token =
        URL_SAFE_NO_PAD.decode(Api::of(&server).play("cloud").await.1.resume_token).unwrap();
    let holds = |word: &[u8]| token.windows(5).any(|part| part == word);
    assert_eq!((token[0], holds(b"cloud"), holds(b"spoon")), (2, true, false));
}

#[tokio::test]
async fn a_days_game_resumes_only_on_its_installation_and_practice_anywhere() {
    let sites = [(); 2].map(|()| Site::with_answers("spoon"));
    let servers = sites.each_ref().map(Site::servers);
    let [home, away] = servers.each_ref().map(|(_, server)| Api::of(server));
    let replica = sites[0].serve("game-server", "");
    let (mut game, started) = home.play("").await;
    assert_eq!(started.installation, Api::of(&replica).stats("").await.unwrap().installation);
    assert_ne!(started.installation, away.play("").await.1.installation);
    assert!(started.server_time.unwrap().to_string().starts_with("2026-03-28T12:0"));

    let first = game.guess("cloud").await.unwrap();
    assert_eq!((&*first.installation, &*first.definition), ("", ""));
    assert_status(
        away.resume(&first.resume_token).await,
        Code::FailedPrecondition,
        "another server",
    );
    let won = Api::of(&replica).continue_with(&first.resume_token, "spoon").await.unwrap();
    assert!(won.definition.starts_with("a piece of cutlery"));

    let practice = home.start(wordle_rules::Puzzle::Sequence(7.try_into().unwrap()).into()).await;
    let token = practice.unwrap().0.guess("cloud").await.unwrap().resume_token;
    assert!(away.continue_with(&token, "spoon").await.unwrap().correct);
}

#[tokio::test]
async fn an_unsigned_token_counts_today_or_where_its_day_has_the_game() {
    let site = Site::with_answers("spoon");
    site.write(
        "state/stats/2026-03-27.journal",
        format!("wordle-journal 1\n{}", journal_line(1, '-')),
    );
    let (_words, server) = site.servers();
    let api = Api::of(&server);
    for (id, day, counts) in [(1, DAY - 1, true), (2, DAY - 1, false), (3, DAY, true)] {
        // The token that comes back is signed, and must not count for more than the first.
        let signed = api.resume(&forge(id, [COUNTS, 0], day, &[])).await.unwrap().1.resume_token;
        assert_eq!(api.continue_with(&signed, "spoon").await.unwrap().counts, counts, "{id}");
    }
    assert_eq!(
        [api.totals(YESTERDAY).await, api.totals(TODAY).await],
        [(1, [1, 0, 0, 0, 0, 0]); 2]
    );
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
