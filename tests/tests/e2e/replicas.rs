//! Losing servers without losing games.

use std::net::SocketAddr;

use futures_util::future::join_all;
use tokio::net::{TcpSocket, TcpStream};
use wordle_tests::{Api, Postgres, Process, Signal, Site, TODAY, WordApi, eventually};

use crate::assert_has;

#[tokio::test]
async fn a_dead_or_frozen_word_server_costs_no_error_and_is_used_again() {
    let site = Site::with_answers("spoon");
    let replica = |name| site.serve("word-server", &format!("--listen unix:{name}"));
    let (first, second) = (replica("first"), replica("second"));
    let server = site.game_server("--word-server unix:first --word-server unix:second");
    let (mut game, _) = Api::of(&server).play("cloud").await;

    first.freeze();
    game.guess("cloud").await.unwrap();
    server.expect_log("unix:second answers, and is in use");
    first.signal(Signal::CONT);
    second.kill();
    game.guess("cloud").await.unwrap();
    let _second = replica("second");
    first.kill();
    assert!(game.guess("spoon").await.unwrap().correct);
}

#[tokio::test]
async fn a_name_whose_first_address_is_silent_is_reached_at_its_second() {
    let site = Site::with_answers("spoon");
    let words = site.serve("word-server", "");
    let port = words.address().parse::<SocketAddr>().unwrap().port();
    // While its queue of one is full, the kernel drops what arrives for a listener.
    let (silent, address) = (TcpSocket::new_v4().unwrap(), ([127, 0, 0, 2], port).into());
    silent.bind(address).unwrap();
    let _silent = (silent.listen(0).unwrap(), TcpStream::connect(address).await.unwrap());

    let mut command = site.program("game-server", &format!("--word-server words.test:{port}"));
    let server =
        Process::serve(command.env("LD_PRELOAD", site.shim(include_str!("two_addresses.c"))));
    eventually(true, async || Api::of(&server).is_serving("").await).await;
    assert!(Api::of(&server).play("spoon").await.1.correct);
}

#[test]
fn the_client_tries_each_game_server() {
    let site = Site::with_answers("spoon");
    let _words = site.word_server("");
    let replica = |name, flags| site.serve("game-server", &format!("--listen unix:{name} {flags}"));
    let (frozen, _wordless) =
        (replica("frozen", ""), replica("wordless", "--word-server unix:nobody"));
    let (first, _second) = (replica("first", ""), replica("second", ""));
    frozen.freeze();
    let mut client = site.client("--server unix:dead,unix:frozen --server unix:wordless --server unix:first --server unix:second");
    client.send("cloud\n");
    client.expect("(2): ");
    first.kill();
    client.send("spoon\n");
    assert_has(&client.wait().succeeded(), &["Players: 1\nWinners: 100%"]);
}

#[tokio::test]
async fn every_game_finishes_though_one_of_everything_is_lost_with_postgres() {
    let site = Site::new();
    let mut database = Postgres::start();
    site.write("secret-a", "one secret for both word servers\n");
    site.write("secret-b", "one secret for both word servers");
    let [word_a, word_b] = ["a", "b"].map(|name| {
        site.serve("word-server", &format!("--state-dir {name} --secret-file secret-{name}"))
    });
    let flags = format!(
        "--word-server {} --word-server {} {}",
        word_a.address(),
        word_b.address(),
        database.flag()
    );
    let [game_a, game_b] = [(); 2].map(|()| site.serve("game-server", &flags));
    let (apis, answer) =
        ([Api::of(&game_a), Api::of(&game_b)], WordApi::of(&word_a).today().await.word);

    join_all(apis.iter().cycle().take(10).map(|api| api.play(&answer))).await;
    let open = join_all(apis.iter().cycle().take(40).map(|api| api.play("adieu"))).await;
    let mut client =
        site.client(&format!("--server {} --server {}", game_a.address(), game_b.address()));
    client.send("adieu\nsoare\n");
    client.expect("(3): ");

    word_a.kill();
    game_a.kill();
    database.crash();
    client.send(format!("{answer}\n"));
    client.expect_log("reconnecting");
    let survivor = &apis[1];
    let finish = async |token: &str| {
        survivor.continue_with(token, &answer).await.is_ok_and(|last| last.correct)
    };
    assert!(
        !join_all(open.iter().map(|(_, last)| finish(&last.resume_token))).await.contains(&true)
    );

    database.restart();
    join_all(
        open.iter().map(|(_, last)| eventually(true, async || finish(&last.resume_token).await)),
    )
    .await;
    assert_has(&client.wait().succeeded(), &["You win!"]);
    assert_eq!(survivor.totals(TODAY).await, (51, [10, 40, 1, 0, 0, 0]));
}

#[tokio::test]
async fn a_replica_with_another_word_is_not_used_and_another_date_is_logged() {
    let site = Site::new();
    let replica = |name: &str, word: &str, flags: &str| {
        site.write(word, word);
        site.serve(
            "word-server",
            &format!("--listen unix:{name} --state-dir {name}.state --answers {word} {flags}"),
        )
    };
    let (first, second) = (replica("first", "spoon", ""), replica("second", "apple", ""));
    let server = site.game_server("--word-server unix:first --word-server unix:second");
    let api = Api::of(&server);
    assert!(api.play("spoon").await.1.correct);
    first.freeze();
    crate::assert_status(api.stats("").await, tonic::Code::Unavailable, "word server");
    server.expect_log(
        "unix:second: its word for 2026-03-28 differs from the one that unix:first has served",
    );
    first.signal(Signal::CONT);
    assert!(api.play("spoon").await.1.correct);

    second.kill();
    let _ahead = replica("second", "apple", "--timezone +14");
    first.kill();
    server.expect_log("it is 2026-03-29 at unix:second, and 2026-03-28 at unix:first");
}
