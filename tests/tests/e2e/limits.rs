//! Outages, limits and shutdown.

use std::net::TcpStream;

use futures_util::future::join_all;
use tonic::Code;
use wordle_proto::v1::play_request::Action;
use wordle_tests::{
    Api, Game, Process, Profile, Signal, Site, TODAY, WordApi, eventually, journal_line, programs,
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
    for (signal, threads) in [(Signal::TERM, 1), (Signal::INT, 3), (Signal::HUP, 2)] {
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
    eventually(true, async || api.is_serving("DailyWordle").await).await;
    let (mut first, _second) = (api.open().await.unwrap(), api.open().await.unwrap());
    assert_status(api.open().await, Code::ResourceExhausted, "open games");
    eventually(false, async || api.is_serving("DailyWordle").await).await;
    server.expect_log("all 2 of --max-games are in play");
    first.guess("spoon").await.unwrap();
    assert!(api.play("spoon").await.1.correct);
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

#[test]
fn a_client_may_vanish_before_it_has_read_the_end_of_its_game() {
    let site = Site::with_answers("spoon");
    let (_words, server) = site.servers();
    let client = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let _unread = client.block_on(async {
        let api = Api(Api::endpoint(&server).initial_stream_window_size(1).connect_lazy());
        let game = api.open().await.unwrap();
        game.send(Some(Action::Guess("spoon".into())));
        let won = (1, [1, 0, 0, 0, 0, 0]);
        eventually(won, async || Api::of(&server).totals(TODAY).await).await;
        game
    });
    // This closes the socket, with no word to the stream.
    drop(client);

    // The server waits for its connections, so a panic in this one would be in its log.
    server.signal(Signal::TERM);
    server.wait().succeeded();
}

#[tokio::test]
async fn a_crowd_of_connections_leaves_the_store_its_files() {
    let site = Site::with_answers("spoon");
    let _words = site.word_server("");
    let mut limited = site.command("sh");
    limited.args(["-c", "ulimit -S -n 30 && ulimit -H -n 200 && exec \"$0\""]);
    let server = Process::serve(limited.arg(programs(Profile::Test).join("game-server")));
    let limits = std::fs::read_to_string(format!("/proc/{}/limits", server.id())).unwrap();
    let files = limits.lines().find_map(|line| line.strip_prefix("Max open files")).unwrap();
    assert_eq!(files.split_whitespace().collect::<Vec<_>>(), ["200", "200", "files"]);

    let (mut game, _) = Api::of(&server).play("cloud").await;
    let crowd: Vec<_> = (0..300).map(|_| TcpStream::connect(server.address()).unwrap()).collect();
    server.expect_log("limit on open files");
    assert!(game.guess("spoon").await.unwrap().correct);
    drop(crowd);
    assert!(Api::of(&server).play("spoon").await.1.correct);
}

#[tokio::test]
async fn a_server_under_nohup_outlives_a_hangup() {
    let site = Site::with_answers("spoon");
    let server =
        Process::serve(site.command("nohup").arg(programs(Profile::Test).join("word-server")));
    server.signal(Signal::HUP);
    for _ in 0..20 {
        assert_eq!(WordApi::of(&server).today().await.word, "spoon");
    }
}

#[tokio::test]
async fn many_questions_about_old_days_take_few_threads_and_all_get_answers() {
    let site = Site::new();
    let large: String = (0..100_000).map(|id| journal_line(id, '3')).collect();
    let (words, server) = (site.word_server("--threads 2"), site.game_server(""));
    site.write("state/stats/2026-01-01.journal", format!("wordle-journal 1\n{large}"));
    site.write(
        "state/stats/2026-01-02.journal",
        format!("wordle-journal 1\n{}", journal_line(1, 'X')),
    );
    let (api, word_api) = (Api::of(&server), WordApi::of(&words));
    let dates = ["2026-01-01"; 50].into_iter().chain(["2026-01-02"]);
    let players = join_all(dates.map(async |date| api.totals(date).await.0)).await;
    assert_eq!((players[0], players[49], players[50]), (100_000, 100_000, 1));

    join_all((1800..2000).map(async |year| word_api.on(&format!("{year}-01-01")).await.unwrap()))
        .await;
    assert!(std::fs::read_dir(format!("/proc/{}/task", words.id())).unwrap().count() < 20);
}
