//! What is particular to PostgreSQL. `stores` has what it shares with the files.

use futures_util::future::join_all;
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
        "2\n5\n"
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

#[tokio::test]
async fn a_slow_login_is_waited_for_at_the_start_and_after_an_outage() {
    let (site, mut database) = (Site::with_answers("spoon"), Postgres::stopped());
    database.delay_logins();
    database.restart();
    let (_words, server) = (site.word_server(""), site.game_server(&database.flag()));
    let api = Api::of(&server);
    assert!(api.play("spoon").await.1.correct);

    database.crash();
    let is_down = async || {
        api.stats(TODAY).await.is_err()
            && server.log().contains("no connection to it could be made")
    };
    eventually(true, is_down).await;
    database.restart();
    eventually(true, async || api.stats(TODAY).await.is_ok()).await;
    assert_eq!(api.totals(TODAY).await.0, 1);
}

#[test]
fn a_mistake_stops_the_start_without_showing_the_password() {
    let (site, database) = (Site::new(), Postgres::start());
    site.game_server(&database.flag()).kill();
    database.sql("INSERT INTO wordle_migrations VALUES (3, 'later', now(), true, '', 0)");
    let url = database.url();
    for (url, cause) in [
        (url.clone(), "schema version 3"),
        (url.replace("@127", "x@127"), "password authentication failed"),
        (url.replace("@127.0.0.1:", "@127.0.0.1:x"), "not a valid PostgreSQL URL"),
        (url.replace("postgres:", "mysql:"), "not a valid PostgreSQL URL"),
        (format!("{url}?sslmode=require"), "TLS"),
        (format!("{url}?ssl_mode={}", Postgres::PASSWORD), "the parameter ssl_mode"),
        (format!("{url}?sslmode=verify_full"), "sslmode is not a known mode"),
        (format!("{url}?sslmode=verify-full&sslrootcert=missing.pem"), "cannot read missing.pem"),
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
    let mut by_variable =
        site.program("game-server", &format!("{}?sslmode=require", database.flag()));
    Process::run(by_variable.env("PGSSLROOTCERT", &other.authority), "")
        .failed(1, &["certificate"]);
    for mode in ["verify-full", "require"] {
        site.run("game-server", &flag(mode, &other.authority)).failed(1, &["certificate"]);
    }
}

#[tokio::test]
async fn a_locked_table_leaves_no_backend_waiting() {
    let (site, database) = (Site::with_answers("spoon"), Postgres::start());
    let (_words, server) = (site.word_server(""), site.game_server(&database.flag()));
    let api = Api::of(&server);
    eventually(true, async || api.is_serving("").await).await;
    let lock = database.session("BEGIN; LOCK TABLE wordle_days;");
    assert!(!api.is_serving("").await);
    // The database ends each wait itself, where a dropped connection would go on waiting.
    server.expect_log("statement timeout");
    let waiting =
        database.sql("SELECT count(*) <= 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'");
    assert_eq!(waiting, "t\n");
    drop(lock);
    eventually(true, async || api.is_serving("").await).await;
}

#[tokio::test]
async fn a_read_only_spell_is_waited_out_from_the_start_or_later() {
    let (site, database) = (Site::with_answers("spoon"), Postgres::start());
    let read_only = |state| {
        database.sql(&format!(
            "SET default_transaction_read_only = off; ALTER ROLE wordle SET default_transaction_read_only = {state};
             SELECT pg_terminate_backend(pid) FROM pg_stat_activity
             WHERE '{state}' = 'on' AND usename = 'wordle' AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
        ))
    };
    read_only("on");
    let (_words, server) = (site.word_server(""), site.game_server(&database.flag()));
    let api = Api::of(&server);
    for _ in 0..2 {
        assert_status(api.play("").await.0.guess("spoon").await, Code::Unavailable, "cannot store");
        read_only("off");
        eventually(true, async || api.play("").await.0.guess("spoon").await.is_ok()).await;
        read_only("on");
    }
}

#[tokio::test]
async fn no_finish_fails_under_a_stricter_default_isolation() {
    let (site, database) = (Site::with_answers("spoon"), Postgres::start());
    database.sql("ALTER ROLE wordle SET default_transaction_isolation = 'repeatable read'");
    let _words = site.word_server("");
    let servers = [(); 2].map(|()| site.serve("game-server", &database.flag()));
    let play = async |server| {
        let api = Api::of(server);
        for _ in 0..50 {
            api.play("spoon").await;
        }
    };
    join_all(servers.iter().cycle().take(4).map(play)).await;
    assert_eq!(Api::of(&servers[0]).totals(TODAY).await.0, 200);
}

#[tokio::test]
async fn a_role_that_may_only_read_and_write_rows_is_enough() {
    let (site, database) = (Site::with_answers("spoon"), Postgres::start());
    site.game_server(&database.flag()).kill();
    database.sql(&format!(
        "CREATE ROLE rows LOGIN PASSWORD '{}';
         GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO rows",
        Postgres::PASSWORD
    ));
    let (_words, server) =
        (site.word_server(""), site.game_server(&database.flag().replace("//wordle", "//rows")));
    assert!(Api::of(&server).play("spoon").await.1.correct);
}

#[tokio::test]
async fn pgbouncer_in_session_mode_works_as_installed() {
    let (site, database) = (Site::with_answers("spoon"), Postgres::start());
    let (_bouncer, url) = database.behind_pgbouncer();
    let (_words, server) =
        (site.word_server(""), site.game_server(&format!("--database-url {url}")));
    assert!(Api::of(&server).play("spoon").await.1.correct);
}
