//! The web gateway: what a first visit weighs, its guesses, and its memory after many visitors.

use std::ops::Range;
use std::time::Instant;

use futures_util::future::join_all;
use wordle_tests::{Browser, Site, TODAY};

use crate::contender::{Contender, Setup};
use crate::group::fill;
use crate::load::{GUESSES, rate};
use crate::table::Table;

const AT_ONCE: u32 = 512;
const GAMES_EACH: u32 = 10;

pub async fn run(table: &mut Table) {
    let site = Site::for_benchmark();
    fill(&site, 100_000, 1).await;
    let own =
        Contender::at(site, Setup { is_named: true, has_own_games: true, ..Setup::default() })
            .await;
    let flags = format!("web --behind-proxy --server {}", own.game_servers[0].address());
    let gateway = Site::for_benchmark().serve("game-client", &flags);
    let over_grpc = rate(&own, AT_ONCE as usize).await;

    let mut first = Browser::at(gateway.address());
    first.headers = vec![("accept-encoding", "gzip".into())];
    let mut bytes = 0;
    for path in
        ["/", "/assets/style.css", "/assets/game.js", "/assets/icon.svg", "/assets/manifest.json"]
    {
        let page = first.get(path).await;
        bytes += page.bytes
            + page
                .headers
                .iter()
                .map(|(name, it)| name.as_str().len() + it.len() + 4)
                .sum::<usize>();
    }
    table.add_alone(
        "web: a first visit, with headers (kB)",
        f64::from(u32::try_from(bytes).unwrap()) / 1000.0,
    );

    let cookie = first.cookies.keys().next().unwrap();
    let play = async |seat: u32, turns: Range<usize>| {
        let mut browser = Browser::at(gateway.address());
        browser.headers = first.headers.clone();
        for number in (0..GAMES_EACH).map(|game| 90_000 + seat * GAMES_EACH + game) {
            browser.cookies.insert(cookie.clone(), format!("1.has_name=true&key={number:-<22}"));
            for turn in turns.clone() {
                let form =
                    format!("guess={}&game={TODAY}&turn={turn}&scripted=true", GUESSES[turn]);
                assert_eq!(browser.post("/", &form).await.status, 200);
            }
        }
    };
    // A game's last guess also brings its results page, with the whole day's leaderboard.
    for (name, turns, guesses) in [
        ("web: guesses a second", 0..3, 3),
        ("web: last guesses a second, with their results", 3..4, 1),
    ] {
        let began = Instant::now();
        join_all((0..AT_ONCE).map(|seat| play(seat, turns.clone()))).await;
        let rate = f64::from(AT_ONCE * GAMES_EACH * guesses) / began.elapsed().as_secs_f64();
        table.add(name, "own games' guesses over gRPC", [rate, 4.0 * over_grpc]);
    }

    let memory_after = async |visitors: std::ops::Range<u32>| {
        let visit = async |seat| {
            let mut browser = Browser::at(gateway.address());
            for number in visitors.clone().skip(seat).step_by(16) {
                browser.cookies.clear();
                browser.headers =
                    vec![("x-forwarded-for", std::net::Ipv4Addr::from(number).to_string())];
                assert_eq!(browser.get("/").await.status, 200);
            }
        };
        join_all((0..16).map(visit)).await;
        f64::from(gateway.resident_kib()) / 1024.0
    };
    let few = memory_after(0..10_000).await;
    table.add(
        "web: memory after 100,000 visitors (MiB)",
        "after 10,000",
        [memory_after(10_000..100_000).await, few],
    );
}
