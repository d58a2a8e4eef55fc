//! The tables of version 1 become today's, wholly or not at all. `formats` plays on the result.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::sync::mpsc;

use rustix::process::{Pid, kill_process};
use wordle_proto::v1::{GetStatsRequest, Period};
use wordle_tests::{
    Api, FaultyDisk, Postgres, Process, Signal, Site, Verdict, YESTERDAY, project_root,
};

const DATABASE: &str = "state/players.sqlite";
const COPY: &str = "state/players.sqlite.before-upgrade";

/// What the fixture lacks: a further key, a link code, a block, a loss, a late game, one under
/// way, one that a result overtook, and the leavings of player 9, who was forgotten.
const MORE_ROWS: &str = "
    INSERT INTO wordle_names VALUES (1, x'01', 'lobo', x'6c6f626f'), (2, x'02', 'oso', x'6f736f');
    INSERT INTO wordle_keys VALUES (x'SECOND_KEY', 1), (x'09', 9);
    INSERT INTO wordle_links VALUES (x'0a', 1, 7, 8), (x'0b', 9, 7, 8);
    INSERT INTO wordle_blocks VALUES (2), (9);
    INSERT INTO wordle_results VALUES (739702, 1, x'GAME', true,
        x'6372616e65006372616e65016372616e65036372616e65096372616e651b6372616e6551', 0, 0);
    INSERT INTO wordle_totals VALUES ('all', 1, 0, 1, 0);
    INSERT INTO wordle_games VALUES (1, 739700, x'GAME', false, x'7365f16f72f2', true),
        (1, 739702, x'GAME', false, x'7365f16f7200', false),
        (1, 739703, x'GAME', true, x'e0ff61627aa2', false),
        (9, 739703, x'GAME', false, x'7365f16f72f2', false);";

const READ_ALL: &str = "
    SELECT name, day, coalesce(language, 'first'), board, points, CASE WHEN is_ranked THEN 'ranked'
        WHEN is_late THEN 'late' ELSE 'open' END, CASE WHEN hard_mode THEN 'hard' ELSE 'normal' END
    FROM wordle_games LEFT JOIN wordle_players ON id = player ORDER BY name, day;
    SELECT code_hash, player, ends, ends_by_calendar FROM wordle_link_codes;
    SELECT name FROM wordle_retired_names;
    SELECT day FROM wordle_excused_days;
    SELECT count(*), sum(points), sum(games), sum(wins) FROM wordle_totals;";

const ALL: &str = "\
garza|739702|first|sueño:*x??? señor:*****|5|ranked|normal
lobo|739700|first|señor:*****|0|late|normal
lobo|739702|first|crane:xxxxx crane:?xxxx crane:x?xxx crane:xx?xx crane:xxx?x crane:xxxx?|0|ranked|hard
lobo|739703|first|àÿabz:xxxx*|0|open|hard
0a|1|7|8
nutria
739701
4|15|4|3
";

const PLAYERS: &str = "\
last played  played  streak  keys  name
2026-03-27        1       1     1  garza
2026-03-27        1       0     2  lobo
never             0       0     1  oso (blocked)
";

fn more_rows() -> String {
    let key = Api::as_player("second", "").player.unwrap().key;
    MORE_ROWS
        .replace("SECOND_KEY", &blake3::hash(key.as_bytes()).to_hex())
        .replace("GAME", &"ab".repeat(16))
}

fn sqlite(site: &Site, file: &str, statements: &str) -> String {
    Process::run(site.command("sqlite3").args(["-bail", file]), statements).succeeded()
}

fn site_with_old_file() -> Site {
    let site = Site::with_answers("spoon");
    let fixture = project_root().join("tests/fixtures/v1.2/state/players.sqlite");
    site.write(DATABASE, fs::read(fixture).unwrap());
    sqlite(&site, DATABASE, &more_rows());
    site
}

fn old_postgres() -> Postgres {
    let database = Postgres::start();
    database.sql(include_str!("../../fixtures/v1.2/database.sql"));
    database.sql(&more_rows().replace("x'", r"'\x"));
    database
}

#[tokio::test]
async fn a_further_key_and_its_players_games_come_along_in_both_stores() {
    let database = old_postgres();
    for flag in [String::new(), database.flag()] {
        let site = site_with_old_file();
        let (_words, server) = (site.word_server(""), site.game_server(&flag));
        let request = GetStatsRequest {
            player_key: Api::as_player("second", "").player.unwrap().key,
            own_results_since: "2026-01-01".into(),
            ..GetStatsRequest::default()
        };
        let record = Api::of(&server).ask(request).await.unwrap();
        assert_eq!(record.own_results[0].rows.len(), 6);
        assert_eq!(record.late_results[0].rows[0].word, "señor");
        assert_eq!(record.unfinished_dates, ["2026-03-28"]);
    }
}

#[tokio::test]
async fn a_kill_at_any_change_to_the_disk_loses_nothing() {
    let site = site_with_old_file();
    let (old_file, disk) = (fs::read(site.path(DATABASE)).unwrap(), FaultyDisk::new(&site));
    let (old_rows, mut killed_at) = (sqlite(&site, DATABASE, ".dump"), BTreeSet::new());
    for nth in 1.. {
        fs::remove_dir_all(site.path("state")).unwrap();
        site.write(DATABASE, &old_file);
        // With no word server, the health check leaves the file alone.
        let server = disk.game_server_on(DATABASE);
        let pid = Pid::from_raw(server.id().cast_signed()).unwrap();
        let ((report, reports), mut calls) = (mpsc::channel(), 0);
        disk.judge(move |call| {
            let is_change = !call.starts_with("read") && !call.ends_with("-shm");
            calls += u32::from(is_change);
            if is_change && calls == nth {
                report.send(call.to_owned()).unwrap();
                kill_process(pid, Signal::KILL).unwrap();
            }
            Verdict::Proceed
        });
        let answer = Api::of(&server).stats(YESTERDAY).await;
        let call = reports.try_recv().ok();
        assert_eq!(answer.is_ok(), call.is_none(), "{call:?}");
        server.kill();
        disk.heal();

        if site.path(COPY).exists() {
            assert_eq!(sqlite(&site, COPY, ".dump"), old_rows, "{call:?}");
        }
        assert_eq!(site.run("game-server", "players").succeeded(), PLAYERS, "{call:?}");
        assert_eq!(sqlite(&site, DATABASE, READ_ALL), ALL, "{call:?}");
        assert!(site.path(COPY).exists(), "{call:?}");
        let Some(call) = call else { break };
        killed_at.insert(call);
    }
    for call in
        ["write .before-upgrade.partial", "rename .before-upgrade", "write -wal", "sync -wal"]
    {
        assert!(killed_at.contains(call), "{killed_at:?}");
    }
}

#[test]
fn postgres_is_as_it_was_wherever_the_migration_is_cut_off() {
    let (site, database) = (Site::new(), old_postgres());
    database.sql(
        "CREATE TABLE cut AS SELECT 1 AS nth;
         CREATE FUNCTION cut() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN
             IF length(set_config('test.steps', concat(current_setting('test.steps', true), '.'), false))
                 = (SELECT nth FROM cut) THEN PERFORM pg_terminate_backend(pg_backend_pid());
             END IF;
         END $$;
         CREATE EVENT TRIGGER cut ON ddl_command_end EXECUTE FUNCTION cut()",
    );
    let everything = "SELECT schema_to_xml('public', true, false, '')";
    let tables = || database.sql(everything).split("</cut>").last().unwrap().to_owned();
    let (before, mut cuts) = (tables(), 0);
    assert!(before.contains("<name>lobo</name>"));
    let list = loop {
        let ended = site.run("game-server", &format!("{} players", database.flag()));
        if ended.code == Some(0) {
            break ended.stdout;
        }
        ended.failed(1, &["terminating connection"]);
        assert_eq!(tables(), before);
        database.sql("UPDATE cut SET nth = nth + 1");
        cuts += 1;
    };
    assert!(cuts > 40, "{cuts}");
    assert_eq!((list.as_str(), database.sql(READ_ALL).as_str()), (PLAYERS, ALL));
}

#[test]
fn every_released_schema_ends_as_a_new_one_begins() {
    let (site, database) = (Site::new(), Postgres::start());
    let schema = |dump: &str| {
        database.sql(&format!("DROP SCHEMA public CASCADE; CREATE SCHEMA public; {dump}"));
        site.run("game-server", &format!("{} players", database.flag())).succeeded();
        database.sql(
            "SELECT relname, attname, atttypid, attnotnull FROM pg_class JOIN pg_attribute ON attrelid = oid
             WHERE relnamespace = 'public'::regnamespace AND attnum > 0 ORDER BY relname, attnum",
        )
    };
    let new = schema("");
    assert_eq!(schema(include_str!("../../fixtures/v1/database.sql")), new);
    assert_eq!(schema(include_str!("../../fixtures/v1.1/database.sql")), new);
    assert_eq!(schema(include_str!("../../fixtures/v1.2/database.sql")), new);

    let schema = |file: &[u8]| {
        site.write(DATABASE, file);
        site.run("game-server", "players").succeeded();
        sqlite(&site, DATABASE, "SELECT type, name FROM sqlite_schema ORDER BY name")
    };
    let new = schema(b"");
    assert!(new.contains("wordle_devices") && !site.path(COPY).exists());
    assert_eq!(schema(include_bytes!("../../fixtures/v1.1/state/players.sqlite")), new);
    assert_eq!(schema(include_bytes!("../../fixtures/v1.2/state/players.sqlite")), new);
}

#[test]
fn programs_that_start_together_keep_one_private_copy_until_a_player_is_forgotten() {
    let site = site_with_old_file();
    let old_rows = sqlite(&site, DATABASE, ".dump");
    for program in [(); 4].map(|()| Process::spawn(&mut site.program("game-server", "players"))) {
        assert_eq!(program.wait().succeeded(), PLAYERS);
    }
    assert_eq!(sqlite(&site, COPY, ".dump"), old_rows);
    assert_eq!(site.path(COPY).metadata().unwrap().permissions().mode() & 0o777, 0o600);

    site.run("game-server", "players forget lobo").succeeded();
    assert_eq!(site.files("state"), [site.path(DATABASE)]);
    let left = "SELECT count(*) FROM wordle_games; SELECT count(*) FROM wordle_devices;
                SELECT count(*) FROM wordle_link_codes; SELECT count(*) FROM wordle_totals";
    assert_eq!(sqlite(&site, DATABASE, left), "1\n2\n0\n3\n");
}

#[test]
fn nothing_is_migrated_without_a_copy_or_from_a_newer_version() {
    let site = site_with_old_file();
    fs::create_dir(site.path(COPY)).unwrap();
    let before = sqlite(&site, DATABASE, ".dump");
    site.run("game-server", "players").failed(1, &["players.sqlite", "free space"]);
    assert_eq!(sqlite(&site, DATABASE, ".dump"), before);

    sqlite(&site, DATABASE, "UPDATE wordle_player_migrations SET version = 3");
    site.run("game-server", "players").failed(1, &["version 3", "newer"]);
}

#[test]
fn a_role_that_cannot_migrate_is_told_who_can() {
    let (site, database) = (Site::new(), old_postgres());
    database.sql(&format!(
        "CREATE ROLE rows LOGIN PASSWORD '{}';
         GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO rows",
        Postgres::PASSWORD
    ));
    let as_rows = database.flag().replace("//wordle", "//rows");
    let refused = site.run("game-server", &as_rows);
    assert!(!refused.stderr.contains("at line"), "{}", refused.stderr);
    refused.failed(1, &["as their owner"]);

    site.game_server(&database.flag()).kill();
    database.sql("GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO rows");
    let _servers = (site.word_server(""), site.game_server(&as_rows));
    site.play("join --name otter", "").succeeded();
}

#[tokio::test]
async fn a_new_board_carries_its_language() {
    for (flags, answer, stored) in
        [("", "spoon", "en|spoon:*****\n"), ("--language es", "señor", "es|señor:*****\n")]
    {
        let site = Site::with_answers(answer);
        let (_words, server) = (site.word_server(flags), site.game_server(""));
        Api::of(&server).play_as("a", "otter", answer).await.unwrap();
        assert_eq!(Api::of(&server).leaderboard(Period::Day, "", "").await.players, 1);
        assert_eq!(sqlite(&site, DATABASE, "SELECT language, board FROM wordle_games"), stored);
    }
}
