//! What a review costs, in plain passes: every playable word marked against every answer.

use std::hint::black_box;
use std::time::{Duration, Instant};

use wordle_proto::v1::daily_word_client::DailyWordClient;
use wordle_proto::v1::{FinishedGame, GetWordRequest, get_word_request::Puzzle};
use wordle_rules::{Row, Word};
use wordle_tests::{Process, Site, WordApi, project_root};

use crate::contender::{Contender, Setup};
use crate::load::rate;
use crate::table::{Table, median, millis};

const OPENERS: &str =
    "adieu audio stare house raise about train heart arise great place irate least sound mouse";
const WORST_OPENERS: [&str; 4] = ["fuzzy", "qajaq", "xylyl", "immix"];

pub async fn run(table: &mut Table) {
    let (playable, answers) = (list("wordle.json"), list("answers.json"));
    let began = Instant::now();
    for &word in &playable {
        for &answer in &answers {
            black_box(Row::mark(black_box(word), answer));
        }
    }
    let pass = millis(began.elapsed());
    let mut add = |name, time| table.add(name, "one pass", [millis(time), pass]);

    let site = Site::for_benchmark();
    let server = site.serve("word-server", "");
    add("review: the first ever (ms)", review(&server, 1, "crane moist", false).await);
    let (mut unseen, mut seen) = (Vec::new(), Vec::new());
    for (opener, number) in OPENERS.split(' ').zip(2..) {
        unseen.push(review(&server, number, &format!("{opener} pilot"), false).await);
    }
    for number in 20..70 {
        seen.push(review(&server, number, "crane moist", false).await);
    }
    add("review: a new opener, median (ms)", median(unseen));
    add("review: an opener seen before, median (ms)", median(seen));
    server.terminate();
    let server = site.serve("word-server", "");
    add("review: the first after a restart (ms)", review(&server, 70, "crane moist", false).await);

    let mut worst = Duration::ZERO;
    for opener in WORST_OPENERS {
        let number = blank_for(opener, &answers);
        for hard_mode in [false, true] {
            let site = Site::for_benchmark();
            let guesses = [opener; 5].join(" ");
            worst = worst
                .max(review(&site.serve("word-server", ""), number, &guesses, hard_mode).await);
        }
    }
    // Each of these leaves most of the words that the one before it left.
    let (site, mixed) = (Site::for_benchmark(), "qajaq immix fuzzy xylyl jujus");
    let number = blank_for(mixed, &answers);
    worst = worst.max(review(&site.serve("word-server", ""), number, mixed, false).await);
    add("review: the worst game found, from cold (ms)", worst);
    beside_the_worst(table, &server, &answers).await;
    under_load(table, &playable).await;
}

async fn beside_the_worst(table: &mut Table, server: &Process, answers: &[Word]) {
    let ordinary = async |numbers: std::ops::Range<usize>| {
        let mut times = Vec::new();
        for number in numbers {
            times.push(review(server, number, "crane moist", false).await);
        }
        millis(median(times))
    };
    let alone = ordinary(100..140).await;
    let worst = WORST_OPENERS.map(async |opener| {
        review(server, blank_for(opener, answers), &[opener; 5].join(" "), false).await;
    });
    let (_, beside) = tokio::join!(futures_util::future::join_all(worst), ordinary(140..180));
    table.add("review: an ordinary one beside four of the worst (ms)", "alone", [beside, alone]);
}

/// An answer that shares no letter with an opener leaves the most words.
fn blank_for(opener: &str, answers: &[Word]) -> usize {
    let is_blank = |answer: &Word| !answer.to_string().contains(|letter| opener.contains(letter));
    answers.iter().position(is_blank).unwrap() + 1
}

async fn under_load(table: &mut Table, playable: &[Word]) {
    let contender = Contender::real(Setup::default()).await;
    let (alone, memory) = (rate(&contender, 8).await, contender.word_server.resident_kib());
    let reviewing = async {
        for opener in playable.iter().filter(|word| word.to_string().contains("zz")).cycle() {
            review(&contender.word_server, 1, &opener.to_string(), true).await;
        }
    };
    let beside = tokio::select! {
        beside = rate(&contender, 8) => beside,
        () = reviewing => unreachable!("the reviews go on for ever"),
    };
    table.add("games a second, 8 players, beside the worst reviews", "no reviews", [beside, alone]);
    let grown = contender.word_server.resident_kib().saturating_sub(memory);
    table.add_alone("memory for those reviews (MiB)", f64::from(grown) / 1024.0);
}

/// Reviews a game of this practice word that is won after these guesses. A review runs on one
/// thread, so on an idle machine its time is its CPU.
async fn review(server: &Process, number: usize, guesses: &str, hard_mode: bool) -> Duration {
    let (words, puzzle) = (WordApi::of(server), Some(Puzzle::Sequence(number.try_into().unwrap())));
    let answer = words.get(puzzle.clone()).await.unwrap().word;
    let misses = guesses.split(' ').filter(|guess| *guess != answer).map(String::from);
    let review =
        Some(FinishedGame { guesses: misses.chain([answer.clone()]).collect(), hard_mode });
    let began = Instant::now();
    let response = DailyWordClient::new(words.0)
        .get_word(GetWordRequest { puzzle, review, ..GetWordRequest::default() })
        .await;
    assert!(response.unwrap().into_inner().review.unwrap().par > 3.0);
    began.elapsed()
}

fn list(name: &str) -> Vec<Word> {
    let words: Vec<String> =
        serde_json::from_slice(&std::fs::read(project_root().join("data").join(name)).unwrap())
            .unwrap();
    words.iter().map(|word| word.parse().unwrap()).collect()
}
