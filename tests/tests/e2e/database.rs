//! What is particular to PostgreSQL. `stores` has what it shares with the files.

use tonic::Code;
use wordle_tests::{Api, Certificates, Postgres, Process, Site, TODAY, eventually};

use crate::assert_status;

#[tokio::test]
async fn servers_may_start_together_on_an_empty_database() {
    let (site, database) = (Site::with_answers("spoon"), Postgres::start());
    let _words = site.word_server("");
    let servers =
        [(); 5].map(|()| Process::spawn(&mut site.program("game-server", &database.flag())));
    for server in &servers {
        Api::of(server).play("spoon").await;
    }
    assert_eq!(
        database.sql("SELECT version FROM wordle_migrations; SELECT players FROM wordle_days"),
        "1\n5\n"
    );
    assert!(!site.path("state/stats").exists());
}

#[tokio::test]
async fn the_server_waits_out_a_database_that_is_down() {
    let (site, mut database) = (Site::with_answers("spoon"), Postgres::stopped());
    let (_words, server) = (site.word_server(""), site.game_server(&database.flag()));
    let api = Api::of(&server);
    for games in 1..=2 {
        let (mut game, before) = api.play("cloud").await;
        assert_status(game.guess("spoon").await, Code::Unavailable, "cannot store");
        assert_status(api.stats(TODAY).await, Code::Unavailable, "statistics");
        eventually(false, async || api.is_serving("DailyWordle").await).await;

        database.restart();
        eventually(true, async || api.is_serving("DailyWordle").await).await;
        assert!(api.continue_with(&before.resume_token, "spoon").await.unwrap().correct);
        assert_eq!(api.totals(TODAY).await, (games, [0, games, 0, 0, 0, 0]));
        // At once, so that a commit that was announced but not yet on disk would be lost.
        database.crash();
    }
    assert!(!server.log().contains(Postgres::PASSWORD));
}

#[test]
fn a_mistake_stops_the_start_without_showing_the_password() {
    let (site, database) = (Site::new(), Postgres::start());
    site.game_server(&database.flag()).kill();
    database.sql("INSERT INTO wordle_migrations VALUES (2, 'later', now(), true, '', 0)");
    let url = database.url();
    for (url, cause) in [
        (url.clone(), "schema version 2"),
        (url.replace("@127", "x@127"), "password authentication failed"),
        (url.replace("@127.0.0.1:", "@127.0.0.1:x"), "not a valid PostgreSQL URL"),
        (url.replace("postgres:", "mysql:"), "not a valid PostgreSQL URL"),
        (format!("{url}?sslmode=require&unknown={}", Postgres::PASSWORD), "TLS"),
    ] {
        let ended = site.run("game-server", &format!("--database-url {url}"));
        ended.failed(1, &[cause]);
        assert!(!ended.stderr.contains(Postgres::PASSWORD), "{}", ended.stderr);
    }
}

#[tokio::test]
async fn tls_is_used_and_checked_where_the_url_asks() {
    let (site, mut database) = (Site::with_answers("spoon"), Postgres::stopped());
    let (ours, other) = (Certificates::issue(&site, "ours"), Certificates::issue(&site, "other"));
    database.serve_tls(&ours);
    database.restart();
    let _words = site.word_server("");
    let flag =
        |mode, authority| format!("{}?sslmode={mode}&sslrootcert={authority}", database.flag());

    let server = site.game_server(&flag("verify-full", &ours.authority));
    assert!(Api::of(&server).play("spoon").await.1.correct);
    for mode in ["verify-full", "require"] {
        site.run("game-server", &flag(mode, &other.authority)).failed(1, &["certificate"]);
    }
}
