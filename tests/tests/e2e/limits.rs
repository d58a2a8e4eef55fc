//! Outages, limits and shutdown.

use std::net::TcpStream;

use futures_util::future::join_all;
use tonic::Code;
use wordle_proto::v1::play_request::Action;
use wordle_tests::{
    Api, Game, Process, Profile, Signal, Site, TODAY, WordApi, eventually, programs,
};

use crate::assert_status;

/// A game with one guess, and then far more requests than its window has room to answer.
async fn unread_game(server: &Process) -> Game {
    let api = Api(Api::endpoint(server).initial_stream_window_size(1024).connect_lazy());
    let (game, _) = api.play("cloud").await;
    for _ in 0..100 {
        game.send(Some(Action::Guess("x".into())));
    }
    game
}

#[tokio::test]
async fn a_frozen_word_server_costs_no_turn() {
    let site = Site::with_answers("spoon");
    let (words, server) = site.servers();
    let api = Api::of(&server);
    let mut games = join_all((0..100).map(|_| api.play("cloud"))).await;
    words.freeze();
    for refused in join_all(games.iter_mut().map(|(game, _)| game.guess("photo"))).await {
        assert_status(refused, Code::Unavailable, "word server");
    }
    server.expect_log("no answer within 2s");
    assert_status(api.stats("").await, Code::Unavailable, "word server");
    eventually(100, async || api.totals(TODAY).await.0).await;

    // It wakes to a burst of cancelled calls.
    words.signal(Signal::CONT);
    assert_eq!(api.continue_with(&games[0].1.resume_token, "photo").await.unwrap().guesses_left, 4);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_signal_ends_either_server_after_open_games_are_counted() {
    for (signal, threads) in [(Signal::TERM, 1), (Signal::INT, 3)] {
        let site = Site::with_answers("spoon");
        let words = site.serve("word-server", &format!("--threads {threads}"));
        let server = site.serve(
            "game-server",
            &format!("--threads {threads} --word-server {}", words.address()),
        );
        let _silent = [&words, &server].map(|server| TcpStream::connect(server.address()).unwrap());
        let (mut open, _) = Api::of(&server).play("cloud").await;
        let _unread = unread_game(&server).await;

        words.signal(signal);
        server.signal(signal);
        assert_status(open.next().await, Code::Unavailable, "shutting down");
        words.wait().succeeded();
        server.wait().succeeded();
        assert_eq!(site.day_file(TODAY), (2, [0; 6]));
    }
}

#[tokio::test]
async fn one_game_too_many_is_refused_until_a_seat_is_free() {
    let site = Site::with_answers("spoon");
    let (_words, server) = (site.word_server(""), site.game_server("--max-games 2"));
    let api = Api::of(&server);
    let (mut first, _second) = (api.open().await.unwrap(), api.open().await.unwrap());
    assert_status(api.open().await, Code::ResourceExhausted, "open games");
    eventually(false, async || api.is_serving("DailyWordle").await).await;
    first.guess("spoon").await.unwrap();
    assert!(api.play("spoon").await.1.correct);
}

#[tokio::test]
async fn an_idle_game_is_closed_and_its_token_still_works() {
    let site = Site::with_answers("spoon");
    let (_words, server) = (site.word_server(""), site.game_server("--idle-timeout 1s"));
    let api = Api::of(&server);
    let (mut mute, (mut game, last)) = (api.open().await.unwrap(), api.play("cloud").await);
    assert_status(mute.next().await, Code::DeadlineExceeded, "idle");
    assert_status(game.next().await, Code::DeadlineExceeded, "idle");
    assert!(api.continue_with(&last.resume_token, "spoon").await.unwrap().correct);
    assert_eq!(api.totals(TODAY).await, (1, [0, 1, 0, 0, 0, 0]));
}

#[tokio::test]
async fn a_client_that_does_not_read_is_not_read_from() {
    let site = Site::with_answers("spoon");
    let (_words, server) = (site.word_server(""), site.game_server("--idle-timeout 1s"));
    let game = unread_game(&server).await;
    game.send(Some(Action::Guess("spoon".into())));
    // Had the server queued a response for every request, it would have reached the win.
    eventually((1, [0; 6]), async || Api::of(&server).totals(TODAY).await).await;
}

#[tokio::test]
async fn running_out_of_file_descriptors_is_logged_and_passes() {
    let site = Site::with_answers("spoon");
    let mut limited = site.command("sh");
    limited
        .args(["-c", "ulimit -n 40 && exec \"$0\""])
        .arg(programs(Profile::Test).join("word-server"));
    let server = Process::serve(&mut limited);
    let crowd: Vec<_> = (0..60).map(|_| TcpStream::connect(server.address()).unwrap()).collect();
    server.expect_log("limit on open files");
    // A loop that spins never sleeps.
    let stat = format!("/proc/{}/stat", server.id());
    eventually(true, async || std::fs::read_to_string(&stat).unwrap().contains(") S ")).await;
    drop(crowd);
    assert_eq!(WordApi::of(&server).today().await.word, "spoon");
}
