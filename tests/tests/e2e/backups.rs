//! The players' SQLite file: accidents under a running server.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{FileExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;

use wordle_proto::v1::Period;
use wordle_tests::{Api, Process, Site, eventually};

const DATABASE: &str = "state/players.sqlite";
const LOG: &str = "state/players.sqlite-wal";

pub async fn win(api: &Api, players: std::ops::Range<u32>) -> u32 {
    let mut ranked = 0;
    for name in players.map(|number| format!("p{number}")) {
        ranked += u32::from(api.play_as(&name, &name, "spoon").await.is_ok_and(|it| it.ranked));
    }
    ranked
}

pub async fn ranked_after_a_start(site: &Site) -> u32 {
    let server = site.game_server("");
    Api::of(&server).leaderboard(Period::All, "", "").await.players
}

#[tokio::test]
async fn after_an_accident_to_the_files_a_result_is_kept_or_refused() {
    type Accident = fn(&Site);
    // Each with how many of three later results are announced, and how many players are then ranked.
    let accidents: [(Accident, u32, Option<u32>); 4] = [
        (|site| drop(site.write(DATABASE, "")), 0, None),
        (|site| drop(site.write(DATABASE, fs::read(site.path("older")).unwrap())), 3, Some(7)),
        (|site| fs::rename(site.path("older"), site.path(DATABASE)).unwrap(), 3, Some(5)),
        (|site| fs::remove_file(site.path(LOG)).unwrap(), 3, Some(7)),
    ];
    for (case, (accident, announced, ranked)) in accidents.into_iter().enumerate() {
        let site = Site::with_answers("spoon");
        let (_words, server) = site.servers();
        win(&Api::of(&server), 0..2).await;
        server.terminate();
        fs::copy(site.path(DATABASE), site.path("older")).unwrap();
        let server = site.game_server("");
        win(&Api::of(&server), 2..4).await;
        let log = File::open(site.path(LOG)).unwrap();
        accident(&site);
        // A server that has noticed empties its log, before it opens the file anew.
        eventually(0, async || log.metadata().unwrap().len()).await;
        assert_eq!(win(&Api::of(&server), 100..103).await, announced, "accident {case}");
        match ranked {
            Some(ranked) => {
                server.kill();
                assert_eq!(ranked_after_a_start(&site).await, ranked, "accident {case}");
            }
            None => eventually(false, async || Api::of(&server).is_serving("").await).await,
        }
    }
}

#[tokio::test]
async fn health_tells_of_a_damaged_page() {
    let site = Site::with_answers("spoon");
    let (_words, server) = site.servers();
    win(&Api::of(&server), 0..2).await;
    server.terminate();
    let server = site.game_server("");
    eventually(true, async || Api::of(&server).is_serving("").await).await;
    let file = File::options().write(true).open(site.path(DATABASE)).unwrap();
    // The second page is the first that holds a table.
    file.write_all_at(&[0; 1024], 1024).unwrap();
    eventually(false, async || Api::of(&server).is_serving("").await).await;
}

#[tokio::test]
async fn a_read_only_database_is_unhealthy_until_it_is_made_writable() {
    let site = Site::with_answers("spoon");
    let (words, server) =
        (site.serve("word-server", "--state-dir words"), site.path("game-server"));
    fs::copy(site.program("game-server", "").get_program(), &server).unwrap();
    let mut command = site.command(server);
    command.args(["--word-server", &words.address()]);
    // Permissions do not stop root.
    if rustix::process::geteuid().is_root() {
        chown(site.path(""), Some(65534), None).unwrap();
        command.uid(65534);
    }
    let server = Process::serve(&mut command);
    win(&Api::of(&server), 0..1).await;
    server.terminate();
    fs::set_permissions(site.path(DATABASE), Permissions::from_mode(0o444)).unwrap();
    let server = Process::serve(&mut command);
    let api = Api::of(&server);
    server.expect_log("readonly");
    assert!(!api.is_serving("").await);
    for file in site.files("state") {
        // The server may just have removed its log.
        let _ = fs::set_permissions(file, Permissions::from_mode(0o644));
    }
    eventually(true, async || api.is_serving("").await).await;
    assert_eq!(win(&api, 1..2).await, 1);
}
