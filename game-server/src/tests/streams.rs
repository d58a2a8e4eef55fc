//! A stream's timeouts and its seat, and the statistics behind it.

use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::UnixStream;
use tokio::time::{Instant, sleep};
use tonic::Code;
use wordle_proto::v1::Start;

use super::{FakeWords, ROOMY, Running, TODAY};

#[tokio::test(start_paused = true)]
async fn an_idle_game_is_closed_and_counted_and_its_token_still_works() {
    let words = FakeWords::start().await;
    let server = Running::start(&[&words], ROOMY).await;
    let mut game = server.game().await;
    sleep(Duration::from_secs(30)).await;
    let (token, began) = (game.guess("cloud").await.unwrap().resume_token, Instant::now());
    assert_eq!(game.next().await.unwrap_err().code(), Code::DeadlineExceeded);
    assert_eq!(
        (began.elapsed().as_secs_f32().round().to_string(), server.api.totals(TODAY).await.0),
        ("40".into(), 1)
    );
    let (mut game, _) = server.api.resume(&token).await.unwrap();
    assert!(game.guess("spoon").await.unwrap().correct);
}

#[tokio::test(start_paused = true)]
async fn when_the_seats_are_full_the_game_idle_longest_gives_its_own_up() {
    let words = FakeWords::start().await;
    let server = Running::start(&[&words], 2).await;
    let (mut busy, mut idle) = (server.game().await, server.game().await);
    let newcomer =
        async || server.api.start(Start::default()).await.map_err(|status| status.code());
    sleep(Duration::from_secs(9)).await;
    assert_eq!(newcomer().await.err(), Some(Code::ResourceExhausted));

    sleep(Duration::from_secs(2)).await;
    busy.guess("cloud").await.unwrap();
    let _seated = newcomer().await.unwrap();
    assert_eq!(idle.next().await.unwrap_err().code(), Code::DeadlineExceeded);
    assert_eq!(newcomer().await.err(), Some(Code::ResourceExhausted));
    assert!(busy.guess("spoon").await.unwrap().correct);
}

#[tokio::test(start_paused = true)]
async fn a_connection_that_has_not_spoken_in_ten_seconds_is_closed() {
    let words = FakeWords::start().await;
    let server = Running::start(&[&words], ROOMY).await;
    let mut game = server.game().await;
    for said in ["", "PRI * HTTP/2"] {
        let mut socket = UnixStream::connect(server.folder.path().join("socket")).await.unwrap();
        let began = Instant::now();
        socket.write_all(said.as_bytes()).await.unwrap();
        socket.read_to_end(&mut Vec::new()).await.unwrap();
        assert_eq!(began.elapsed().as_secs(), 10);
    }
    assert!(game.guess("spoon").await.unwrap().correct);
}

#[tokio::test(start_paused = true)]
async fn a_left_game_is_kept_until_the_store_is_well_and_through_shutdown() {
    let words = FakeWords::start().await;
    let server = Running::start(&[&words], ROOMY).await;
    let journal = server.folder.path().join(format!("stats/{TODAY}.journal"));
    std::fs::create_dir(&journal).unwrap();
    let (mut refused, mut open) = (server.game().await, server.game().await);
    refused.guess("cloud").await.unwrap();
    open.guess("cloud").await.unwrap();
    assert_eq!(refused.guess("spoon").await.unwrap_err().code(), Code::Unavailable);
    sleep(Duration::from_secs(5)).await;

    std::fs::remove_dir(&journal).unwrap();
    server.shutdown.request();
    server.task.await.unwrap();
    assert_eq!(std::fs::read_to_string(journal).unwrap().matches(" - ").count(), 2);
}
