//! An installation that nobody uses leaves its disk alone, and still tells the truth when asked.

use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use tokio::time::timeout;
use tonic::Code;
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;
use wordle_tests::{Api, FaultyDisk, HANG, Postgres, Process, Site, Verdict, eventually};

use crate::launcher::{host_command, wait_until_well};
use crate::monitoring::scrape;

/// Waits until `activity` has stayed the same while the word server was asked for the date so many
/// times, which the game server does each second.
async fn wait_for_quiet<T: PartialEq>(words: &Process, looks: usize, activity: impl Fn() -> T) {
    let asked = || words.log().matches("GetWord: close").count();
    let (mut last, mut since) = (activity(), asked());
    eventually(true, async || {
        let (asked, now) = (asked(), activity());
        if now != last {
            (last, since) = (now, asked);
        }
        asked >= since + looks
    })
    .await;
}

#[tokio::test]
async fn no_program_of_an_idle_host_writes_or_syncs() {
    let site = Site::with_answers("spoon");
    let (disk, writes) = (FaultyDisk::new(&site), Arc::new(AtomicUsize::new(0)));
    let counted = Arc::clone(&writes);
    disk.judge(move |call| {
        let is_write =
            ["write", "sync", "truncate", "rename"].iter().any(|it| call.starts_with(it));
        counted.fetch_add(is_write.into(), Relaxed);
        Verdict::Proceed
    });
    let servers = site.servers();
    Api::of(&servers.1).play_as("otter", "otter", "spoon").await.unwrap();
    drop(servers);
    let chat = TcpListener::bind("127.0.0.1:0").unwrap();
    site.write("webhook", format!("http://{}/", chat.local_addr().unwrap()));
    let mut command = host_command(&site, "--webhook-file webhook --webhook-format text");
    let host = Process::spawn(disk.put_under(&mut command, "").env("RUST_LOG", "debug"));
    host.expect("Ctrl-C");
    wait_until_well(&site).await;

    wait_for_quiet(&host, 10, || writes.load(Relaxed)).await;
    let before = writes.load(Relaxed);
    site.run("wordled", "status").succeeded();
    assert!(writes.load(Relaxed) > before, "status did not try the disk");
}

#[tokio::test]
async fn an_idle_game_server_sends_no_query_to_postgres() {
    let (site, database) = (Site::with_answers("spoon"), Postgres::start());
    let mut words = site.program("word-server", &format!("--listen {}", site.socket("word")));
    let words = Process::serve(words.env("RUST_LOG", "debug"));
    let server = site.game_server(&database.flag());
    Api::of(&server).play_as("otter", "otter", "spoon").await.unwrap();
    let last_query = || {
        database.sql(
            "SELECT max(query_start) FROM pg_stat_activity
             WHERE backend_type = 'client backend' AND application_name <> 'psql'",
        )
    };
    wait_for_quiet(&words, 4, last_query).await;
    let before = last_query();
    assert!(Api::of(&server).is_serving("").await);
    assert_ne!(last_query(), before);
}

#[tokio::test]
async fn the_first_answer_after_a_disk_fails_or_recovers_is_true() {
    let site = Site::with_answers("spoon");
    let (_words, disk) = (site.word_server(""), FaultyDisk::new(&site));
    let mut command = site.program("game-server", "--metrics-listen unix:metrics");
    let server = Process::serve(disk.put_under(&mut command, "state/stats"));
    let api = Api::of(&server);
    let mut health = HealthClient::new(api.0.clone());
    let mut watch = health.watch(HealthCheckRequest::default()).await.unwrap().into_inner();
    for is_well in [true, false, true] {
        disk.judge(move |call| {
            if is_well || !call.starts_with("sync") { Verdict::Proceed } else { Verdict::IoError }
        });
        assert!(scrape(&site).contains(&format!("\nwordle_serving {}\n", u8::from(is_well))));
        assert_eq!(api.is_serving("").await, is_well);
        let told = timeout(HANG, watch.message()).await.expect("no change").unwrap().unwrap();
        assert_eq!(told.status() == ServingStatus::Serving, is_well);
    }
    let other = HealthCheckRequest { service: "wordle.v1.DailyWord".into() };
    assert_eq!(health.check(other).await.unwrap_err().code(), Code::NotFound);
}
