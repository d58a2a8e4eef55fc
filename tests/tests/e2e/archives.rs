//! `wordled backup` and `restore`, and the host's own backups.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use wordle_proto::v1::Period;
use wordle_tests::{Api, Postgres, Process, Site, TODAY, YESTERDAY, eventually, project_root};

use crate::assert_has;
use crate::backups::{ranked_after_a_start, win};
use crate::launcher::{host, host_command, wait_until_well};

const NO_GATEWAYS: &str = "--no-web --no-ssh";

fn backups(site: &Site) -> Vec<String> {
    let files = site.files("state/backups");
    files.iter().map(|file| file.file_name().unwrap().to_string_lossy().into()).collect()
}

fn tar(site: &Site, flags: &str) -> String {
    Process::run(site.command("tar").args(flags.split(' ')), "").succeeded()
}

/// A group that plays in Spanish.
fn restore_fixture(site: &Site) -> String {
    let fixture = project_root().join("tests/fixtures/backup-1.tar.gz");
    Process::run(site.program("wordled", "restore").arg(fixture), "").succeeded()
}

#[tokio::test]
async fn a_group_moves_to_another_machine_while_it_plays() {
    let (site, other) = (Site::with_answers("spoon"), Site::with_answers("spoon"));
    let (_words, server) = site.servers();
    let api = Api::of(&server);
    let token = api.play_as("a", "otter", "cloud").await.unwrap().resume_token;
    win(&api, 0..5).await;
    let backup = Process::spawn(&mut site.program("wordled", "backup moving"));
    assert_eq!(win(&api, 5..25).await, 20);
    backup.wait().succeeded();
    assert_eq!(site.path("moving").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(!tar(&site, "-tf moving").contains("-wal"));
    site.run("wordled", "backup moving").failed(1, &["moving exists already"]);

    fs::rename(site.path("moving"), other.path("moving")).unwrap();
    other.run("wordled", "restore moving").succeeded();
    let (_words, server) = other.servers();
    let api = Api::of(&server);
    assert!(api.continue_with(&token, "spoon").await.unwrap().ranked);
    assert!((6..=26).contains(&api.leaderboard(Period::All, "", "").await.players));
    assert!((6..=26).contains(&api.totals(TODAY).await.1.iter().sum::<u32>()));
}

#[tokio::test]
async fn a_restore_waits_for_the_servers_and_keeps_what_a_crash_left() {
    let site = Site::with_answers("spoon");
    let (words, server) = site.servers();
    win(&Api::of(&server), 0..5).await;
    site.run("wordled", "backup five").succeeded();
    win(&Api::of(&server), 5..9).await;
    words.kill();
    site.run("wordled", "restore five").failed(1, &["servers are running"]);
    server.kill();
    let words = site.word_server("");
    site.run("wordled", "restore five").failed(1, &["servers are running"]);
    words.kill();

    assert_has(&site.run("wordled", "restore five").succeeded(), &["state/before-restore-1"]);
    let kept = site.run("game-server", "players --state-dir state/before-restore-1").succeeded();
    assert_eq!(kept.lines().skip(1).count(), 9);
    let _words = site.word_server("");
    assert_eq!(ranked_after_a_start(&site).await, 5);
}

#[tokio::test]
async fn a_bad_archive_or_a_wrong_folder_replaces_nothing() {
    let site = Site::with_answers("spoon");
    let (words, server) = site.servers();
    win(&Api::of(&server), 0..1).await;
    site.run("wordled", "backup good").succeeded();
    drop((server.terminate(), words.terminate()));
    let (before, good) = (site.snapshot("state"), fs::read(site.path("good")).unwrap());

    site.write("cut", &good[..good.len() - 1]);
    let mut flipped = good.clone();
    flipped[good.len() / 2] ^= 1;
    site.write("flipped", flipped);
    site.write("empty", "");
    tar(&site, "-czf plain state");
    site.write("made/state/players.sqlite", "no database, but long enough for its header");
    std::os::unix::fs::symlink("../../good", site.path("made/state/link")).unwrap();
    for (name, version, file) in
        [("newer", 2, "link"), ("linking", 1, "link"), ("garbled", 1, "players.sqlite")]
    {
        let manifest = format!(r#"{{"version": {version}, "has_games": true}}"#);
        site.write("made/wordled-backup.json", manifest);
        tar(&site, &format!("-czf {name} -C made wordled-backup.json state/{file}"));
    }
    for (name, part) in [
        ("cut", "cut is damaged"),
        ("flipped", "flipped is damaged"),
        ("empty", "empty is damaged"),
        ("plain", "no backup of Wordled"),
        ("linking", "linking is damaged"),
        ("newer", "from a newer release"),
        ("garbled", "not a database"),
        ("missing", "missing cannot be read"),
    ] {
        site.run("wordled", &format!("restore {name}")).failed(1, &[part, "Nothing was replaced"]);
        assert_eq!(site.snapshot("state"), before, "{name}");
    }
    site.write("home/letter", "");
    site.run("wordled", "restore good --state-dir home").failed(1, &["home holds other files"]);
}

#[test]
fn nothing_starts_on_half_of_a_restore() {
    let site = Site::with_answers("gatos");
    fs::create_dir_all(site.path("state/restoring")).unwrap();
    for (program, flags) in [
        ("word-server", "--set-word 2026-03-30=party"),
        ("wordled", "play stats"),
        ("word-server", ""),
        ("game-server", ""),
        ("game-server", "players"),
        ("wordled", "host"),
    ] {
        site.run(program, flags).failed(1, &["was cut short", "wordled restore"]);
    }
    assert!(!site.path("state/secret").exists());
    restore_fixture(&site);
    host(&site, NO_GATEWAYS).terminate().succeeded();
}

#[test]
fn a_restore_removes_what_a_killed_one_had_unpacked() {
    let site = Site::new();
    let left = site.write("state/.wordled-partial-abcdef/players.sqlite", "names");
    restore_fixture(&site);
    assert!(!left.exists());
}

#[test]
fn a_group_that_is_restored_over_a_trial_run_gets_its_daily_backups() {
    let site = Site::with_answers("gatos");
    let trial = host(&site, NO_GATEWAYS);
    trial.expect_log("wordled-2026-03-28.tar.gz.");
    trial.terminate().succeeded();
    let todays = site.path("state/backups/wordled-2026-03-28.tar.gz");
    let trials = fs::read(&todays).unwrap();
    let own = site.path("state/backups/wordled-2026-03-27.tar.gz");
    fs::copy(project_root().join("tests/fixtures/backup-1.tar.gz"), &own).unwrap();

    assert_has(&restore_fixture(&site), &["backups are kept in", "backups/before-restore-1"]);
    let aside = site.path("state/backups/before-restore-1/wordled-2026-03-28.tar.gz");
    assert_eq!(site.snapshot("state/backups/before-restore-1"), [(aside, trials)]);
    host(&site, NO_GATEWAYS).expect_log("wordled-2026-03-28.tar.gz.");
    assert!(own.exists() && todays.exists());
}

#[tokio::test]
async fn the_host_backs_up_each_day_and_prunes_only_after_a_success() {
    let site = Site::with_answers("spoon").with_movable_clock();
    for day in 11..=20 {
        site.write(&format!("state/backups/wordled-2026-03-{day}.tar.gz"), "");
    }
    site.write("state/players.sqlite", "no database, but long enough for its header");
    let failing = host(&site, NO_GATEWAYS);
    failing.expect_log("today's backup failed");
    site.run("wordled", "status").failed(1, &["last backup"]);
    assert_eq!(backups(&site).len(), 10);

    fs::remove_file(site.path("state/players.sqlite")).unwrap();
    failing.expect_log("wordled-2026-03-28.tar.gz.");
    site.pass_hours(24);
    let kept = [11, 16, 17, 18, 19, 20, 28, 29].map(|day| format!("wordled-2026-03-{day}.tar.gz"));
    eventually(true, async || !site.path("state/backups/wordled-2026-03-15.tar.gz").exists()).await;
    assert_eq!(backups(&site), kept);
    assert!(!tar(&site, "-tf state/backups/wordled-2026-03-29.tar.gz").contains("backups"));
}

#[tokio::test]
async fn no_migration_starts_without_a_backup() {
    let site = Site::with_answers("spoon");
    let old = fs::read(project_root().join("tests/fixtures/v1.2/state/players.sqlite")).unwrap();
    site.write("state/players.sqlite", &old);
    site.write("a-file", "");
    Process::run(&mut host_command(&site, "--backup-dir a-file/backups"), "")
        .failed(1, &["--backup-dir", "not upgraded"]);
    assert_eq!(fs::read(site.path("state/players.sqlite")).unwrap(), old);

    for _ in 0..2 {
        let host = host(&site, NO_GATEWAYS);
        wait_until_well(&site).await;
        host.terminate().succeeded();
    }
    let names = ["wordled-2026-03-28-before-upgrade.tar.gz", "wordled-2026-03-28.tar.gz"];
    assert_eq!(backups(&site), names);
    site.run("wordled", &format!("restore state/backups/{}", names[0])).succeeded();
    let found = site.run("game-server", "check-database state/players.sqlite").succeeded();
    assert_eq!(found, "outdated\n");
}

#[tokio::test]
async fn an_archive_says_that_it_lacks_what_is_in_postgres() {
    let (site, database) = (Site::with_answers("spoon"), Postgres::start());
    let host = host(&site, &format!("{NO_GATEWAYS} {}", database.flag()));
    host.expect_log("pg_dump");
    assert_has(&site.run("wordled", "status").stdout, &["without what is in PostgreSQL"]);
    assert_has(&site.run("wordled", "backup copy").succeeded(), &["lacks the players"]);
    let restored = site.run("wordled", "restore copy --state-dir new").succeeded();
    assert_has(&restored, &["lacks the players"]);
}

#[tokio::test]
async fn an_archive_of_version_1_opens() {
    let site = Site::with_answers("señor árbol sueño");
    restore_fixture(&site);
    let (_words, server) = site.servers();
    assert_eq!(Api::of(&server).totals(YESTERDAY).await, (1, [0, 1, 0, 0, 0, 0]));
    assert_has(&site.run("game-server", "players").succeeded(), &["garza"]);
}

/// Like the servers of an earlier release, `sqlite3` has the database open and does not lock the folder.
#[test]
fn a_database_that_sqlite3_has_open_is_neither_replaced_nor_migrated() {
    let site = Site::with_answers("spoon");
    let old = fs::read(project_root().join("tests/fixtures/v1.2/state/players.sqlite")).unwrap();
    site.write("state/players.sqlite", &old);
    fs::copy(project_root().join("tests/fixtures/backup-1.tar.gz"), site.path("archive")).unwrap();
    let mut user = Process::spawn(site.command("sqlite3").arg("state/players.sqlite"));
    user.send("PRAGMA journal_mode = WAL; SELECT name FROM wordle_names;\n");
    user.expect("garza");
    let refusal = format!("process {} is using the players' database", user.id());
    site.run("wordled", "restore archive").failed(1, &[&refusal, "stop them"]);
    Process::run(&mut host_command(&site, NO_GATEWAYS), "").failed(1, &[&refusal]);
    let found = site.run("game-server", "check-database state/players.sqlite").succeeded();
    assert_eq!(found, "outdated\n");
    user.wait().succeeded();
    site.run("wordled", "restore archive").succeeded();
}
