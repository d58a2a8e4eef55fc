//! Calls to the word server: sharing them, their time limit, and failover.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{Instant, sleep};
use tonic::Code;

use super::{FakeWords, Game, ROOMY, Running};

const SLOW: Duration = Duration::from_millis(400);
const FROZEN: Duration = Duration::from_hours(1);

/// Every third guess is no word, and each game must get its own verdict.
async fn guess_together(games: &mut [Game]) {
    let guesses = games.iter_mut().zip(["cloud", "aaaaa", "photo"].into_iter().cycle());
    join_all(guesses.map(async |(game, word)| {
        assert_eq!(game.guess(word).await.unwrap().rejection.is_some(), word == "aaaaa");
    }))
    .await;
}

#[tokio::test(start_paused = true)]
async fn games_that_ask_together_share_a_call_of_at_most_501_words() {
    let words = FakeWords::start().await;
    let server = Running::start(&[&words], ROOMY).await;
    words.state().delay = SLOW;
    let mut games = join_all((0..1100).map(|_| server.game())).await;
    assert!(words.state().get_word_calls <= 4);
    guess_together(&mut games).await;
    let calls = words.state().words_in_each_call.clone();
    assert_eq!((calls.iter().sum::<usize>(), calls.iter().max()), (1100, Some(&501)));
    assert!(calls.len() <= 5, "{calls:?}");
}

#[tokio::test(start_paused = true)]
async fn the_two_seconds_count_from_a_guesss_own_arrival() {
    let words = FakeWords::start().await;
    let server = Running::start(&[&words], ROOMY).await;
    let mut games = join_all((0..3).map(|_| server.game())).await;
    words.state().delay = FROZEN;
    join_all(games.iter_mut().zip([0, 100, 1900]).map(async |(game, late)| {
        sleep(Duration::from_millis(late)).await;
        let began = Instant::now();
        assert_eq!(game.guess("cloud").await.unwrap_err().code(), Code::Unavailable);
        assert!((2000..2100).contains(&began.elapsed().as_millis()), "{:?}", began.elapsed());
    }))
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_cancelled_game_does_not_fail_its_batch() {
    let words = FakeWords::start().await;
    let server = Running::start(&[&words], ROOMY).await;
    let (mut leaver, mut stayer) = (server.game().await, server.game().await);
    words.state().delay = SLOW;
    let leave = async move { tokio::time::timeout(SLOW / 2, leaver.guess("cloud")).await.is_err() };
    let (left, answer) = tokio::join!(leave, stayer.guess("spoon"));
    assert!(left && answer.unwrap().correct);
}

#[tokio::test(start_paused = true)]
async fn a_frozen_replica_costs_half_a_second_once() {
    let (first, second) = (FakeWords::start().await, FakeWords::start().await);
    let server = Running::start(&[&first, &second], ROOMY).await;
    let mut game = server.game().await;
    first.state().delay = FROZEN;
    for expected in [500..600, 0..100] {
        let began = Instant::now();
        game.guess("cloud").await.unwrap();
        assert!(expected.contains(&began.elapsed().as_millis()), "{:?}", began.elapsed());
    }
}

#[tokio::test(start_paused = true)]
async fn a_slow_review_goes_to_one_replica() {
    let (first, second) = (FakeWords::start().await, FakeWords::start().await);
    let server = Running::start(&[&first, &second], ROOMY).await;
    let review_token = server.game().await.guess("spoon").await.unwrap().resume_token;
    let began = Instant::now();
    server.api.review(&review_token).await.unwrap();
    assert_eq!(began.elapsed().as_secs(), 5);
    assert_eq!(second.state().get_word_calls, 0);
}

#[tokio::test(start_paused = true)]
async fn a_review_is_prepared_after_each_guess_but_not_for_a_crowd() {
    const LONG_ENOUGH: Duration = Duration::from_secs(15);

    let words = FakeWords::start().await;
    let server = Running::start(&[&words], ROOMY).await;
    guess_together(&mut join_all((0..300).map(|_| server.game())).await).await;
    sleep(LONG_ENOUGH).await;
    assert_eq!(words.state().prepared, [""; 0]);

    let (mut game, began) = (server.game().await, Instant::now());
    for word in ["cloud", "aaaaa", "spoon"] {
        game.guess(word).await.unwrap();
    }
    assert!(began.elapsed() < Duration::from_secs(5), "a guess waited for its review");
    sleep(LONG_ENOUGH).await;
    assert_eq!(words.state().prepared, ["cloud", "cloud spoon"]);
}
