//! What a review costs, in plain passes: every playable word marked against every answer.

use std::hint::black_box;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::time::sleep;
use wordle_proto::v1::daily_word_client::DailyWordClient;
use wordle_proto::v1::{FinishedGame, GetWordRequest, get_word_request::Puzzle};
use wordle_rules::{Row, Word};
use wordle_tests::{Process, Site, WordApi, project_root};

use crate::contender::{ANSWER, Contender, Setup};
use crate::group::Group;
use crate::load::rate;
use crate::seeds::{Seed, Seeds};
use crate::table::{Table, median, millis};

const OPENERS: [&str; 10] =
    ["adieu", "audio", "stare", "house", "raise", "about", "train", "heart", "arise", "great"];
/// Each of these leaves most of the words that the one before it left.
const USELESS: &str = "qajaq immix fuzzy xylyl jujus";
const THINKING: Duration = Duration::from_secs(5);
/// The games overlap, but no two of their requests fall together.
const BETWEEN_GAMES: Duration = Duration::from_millis(4300);

/// From a browser, on a word server that has never reviewed a game.
pub async fn wait(table: &Table, seeds: &Seeds) {
    let group = Group::of(seeds, Seed { players: 10, days: 1 }).await;
    let play = async |(number, opener): (u32, &str)| {
        sleep(BETWEEN_GAMES * (number - 1)).await;
        let mut member = group.member(number).await;
        for guess in [opener, "cloud", "photo", ANSWER] {
            member.guess(guess).await;
            sleep(THINKING).await;
        }
        let (page, time) = member.get("/review").await;
        assert!(page.inflated().text.contains("class=\"turns\""));
        time
    };
    let mut waits = join_all((1..).zip(OPENERS).map(play)).await;
    waits.sort_unstable();
    let name = "the wait for a review, the ninth of ten new openers (ms)";
    table.add(name, "one pass", [waits[8], one_pass()].map(millis));
}

/// With nothing worked out beforehand.
pub async fn cost(table: &Table) {
    let pass = one_pass();
    let add = |name, time| table.add(name, "one pass", [time, pass].map(millis));

    let site = Site::for_benchmark();
    let server = site.serve("word-server", "");
    add("review: the first ever (ms)", review(&server, 1, "crane moist", false).await);
    let (mut unseen, mut seen) = (Vec::new(), Vec::new());
    for (opener, number) in OPENERS.into_iter().zip(2..) {
        unseen.push(review(&server, number, &format!("{opener} pilot"), false).await);
    }
    for number in 20..70 {
        seen.push(review(&server, number, "crane moist", false).await);
    }
    add("review: a new opener, median (ms)", median(unseen));
    add("review: an opener seen before, median (ms)", median(seen));

    let site = Site::for_benchmark();
    let time = review(&site.serve("word-server", ""), blank_for(USELESS), USELESS, false).await;
    add("review: five useless guesses, from cold (ms)", time);
    under_load(table).await;
}

fn one_pass() -> Duration {
    let (playable, answers) = (list("wordle.json"), list("answers.json"));
    let began = Instant::now();
    for &word in &playable {
        for &answer in &answers {
            black_box(Row::mark(black_box(word), answer));
        }
    }
    began.elapsed()
}

/// An answer that shares no letter with the guesses leaves the most words.
fn blank_for(guesses: &str) -> usize {
    let is_blank = |answer: &Word| !answer.to_string().contains(|letter| guesses.contains(letter));
    list("answers.json").iter().position(is_blank).unwrap() + 1
}

async fn under_load(table: &Table) {
    let contender = Contender::real(Setup::default()).await;
    let (alone, memory) = (rate(&contender, 8).await, contender.word_server.resident_kib());
    let reviewing = async {
        for opener in
            list("wordle.json").iter().filter(|word| word.to_string().contains("zz")).cycle()
        {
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
