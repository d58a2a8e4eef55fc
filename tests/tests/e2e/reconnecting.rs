//! The client, when a server goes away in mid-game.

use wordle_tests::{Api, Site, TODAY, eventually};

use crate::assert_has;

#[test]
fn restarting_either_server_between_guesses_costs_nothing() {
    let site = Site::with_answers("spoon");
    let (words, server) = site.servers();
    let mut client = site.client("");
    client.send("cloud\n");
    client.expect("(2): ");

    server.kill();
    client.send("photo\n");
    client.expect_log("reconnecting");
    let _server = site.game_server("");
    client.expect("(3): ");

    words.kill();
    client.send("swoop\n");
    client.expect_log("Reconnected.\nConnection lost");
    let words = site.word_server("");
    client.expect("(4): ");

    words.kill();
    let _words = site.word_server("");
    client.send("spoon\n");
    assert_has(&client.wait().succeeded(), &["(4): spoon", "Players: 1\nWinners: 100%"]);
}

#[tokio::test]
async fn after_an_idle_timeout_the_client_resumes_in_silence() {
    let site = Site::with_answers("spoon");
    let (_words, server) = (site.word_server(""), site.game_server("--idle-timeout 1s"));
    let mut client = site.client("");
    client.send("cloud\n");
    eventually(1, async || Api::of(&server).totals(TODAY).await.0).await;
    client.send("spoon\n");
    let ended = client.wait();
    assert_eq!(ended.stderr, "");
    assert_has(&ended.succeeded(), &["(2): spoon", "Players: 1\nWinners: 100%"]);
}
