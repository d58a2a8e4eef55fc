//! A whole installation under `wordled host`, after one game, while nobody uses it.

use std::fs;
use std::time::Duration;

use tokio::time::sleep;
use wordle_tests::{Browser, Process, Site};

use crate::table::{Table, count};

/// For the day's backup, and whatever else follows a start and a game.
const SETTLING: Duration = Duration::from_secs(10);

pub async fn run(table: &Table) {
    let site = Site::for_benchmark();
    let mut command = site.program("wordled", "host");
    command.env("LD_PRELOAD", site.shim(include_str!("syncs.c")));
    let host = Process::spawn(command.env("SYNCS_FILE", site.write("syncs", "")));
    host.expect("Ctrl-C");

    let link = host.line(3);
    let (address, query) = link.trim().strip_prefix("http://").unwrap().split_once('/').unwrap();
    let mut browser = Browser::at(address.into());
    browser.open(&format!("/{query}")).await;
    browser.submit("/join", "name=otter").await;
    let at_start = site.read("syncs").len();
    for guess in ["crane", "moist", "tarse", "cloud", "photo", "swoop"] {
        assert_eq!(browser.submit("/", &format!("guess={guess}")).await.status, 200);
    }
    assert!(site.read("syncs").len() > at_start, "a game's syncs are not seen");

    sleep(SETTLING).await;
    let before = site.read("syncs").len();
    sleep(Duration::from_mins(1)).await;
    table.add_alone("syncs to disk in an idle minute", count(site.read("syncs").len() - before));
    let name = "memory at rest, all five programs of `wordled host` (MiB)";
    table.add_alone(name, f64::from(resident_kib(&host)) / 1024.0);
    host.terminate().succeeded();
}

/// Its own, and that of the two servers and the two gateways.
fn resident_kib(host: &Process) -> u32 {
    let children = fs::read_to_string(format!("/proc/{0}/task/{0}/children", host.id())).unwrap();
    let children: Vec<u32> = children.split_whitespace().map(|id| id.parse().unwrap()).collect();
    assert_eq!(children.len(), 4);
    host.resident_kib() + children.into_iter().map(wordle_tests::resident_kib).sum::<u32>()
}
