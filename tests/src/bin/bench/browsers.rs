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
const TURNS: u32 = 3;
/// In a turn.
const GAMES_EACH: u32 = 3;

pub async fn run(table: &mut Table) {
    let site = Site::for_benchmark();
    fill(&site, 100_000, 1).await;
    let own =
        Contender::at(site, Setup { is_named: true, has_own_games: true, ..Setup::default() })
            .await;
    let flags = format!("web --behind-proxy --server {}", own.game_servers[0].address());
    let gateway = Site::for_benchmark().serve("game-client", &flags);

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
    let visit = async |seat: u32, games: Range<u32>, is_playing: bool| {
        let mut browser = Browser::at(gateway.address());
        browser.headers = first.headers.clone();
        for number in games.map(|game| 100_000 - game * AT_ONCE - seat) {
            browser.cookies.insert(cookie.clone(), format!("1.has_name=true&key={number:-<22}"));
            if !is_playing {
                assert_eq!(browser.get("/").await.status, 200);
                continue;
            }
            for (turn, guess) in GUESSES.into_iter().enumerate() {
                let form = format!("guess={guess}&game={TODAY}&turn={turn}&scripted=true");
                assert_eq!(browser.post("/", &form).await.status, 200);
            }
        }
    };
    let games_a_second = async |games: Range<u32>, is_playing| {
        let began = Instant::now();
        join_all((0..AT_ONCE).map(|seat| visit(seat, games.clone(), is_playing))).await;
        f64::from(AT_ONCE * (games.end - games.start)) / began.elapsed().as_secs_f64()
    };
    // They take turns, so that a change in the machine's speed reaches both.
    let mut guesses = [0.0; 2];
    for turn in 0..TURNS {
        let through_gateway =
            games_a_second(turn * GAMES_EACH..(turn + 1) * GAMES_EACH, true).await;
        own.expect_more(AT_ONCE * GAMES_EACH, 0).await;
        let games = [through_gateway, rate(&own, AT_ONCE as usize).await];
        guesses = [0, 1].map(|at| guesses[at] + 4.0 * games[at] / f64::from(TURNS));
    }
    table.add("web: guesses a second", "own games over gRPC", guesses);
    table.add_alone(
        "web: results pages a second, each with 100 boards",
        games_a_second(0..GAMES_EACH, false).await,
    );

    let memory_after = async |visitors: std::ops::Range<u32>| {
        let visit = async |seat| {
            let mut browser = Browser::at(gateway.address());
            for number in visitors.clone().skip(seat).step_by(16) {
                browser.cookies.clear();
                let private = std::net::Ipv4Addr::from((10 << 24) + number);
                browser.headers = vec![("x-forwarded-for", private.to_string())];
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
