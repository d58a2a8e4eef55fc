//! The web gateway: its guesses, what a first visit weighs, and its memory after many visitors.

use std::net::Ipv4Addr;
use std::ops::Range;
use std::time::Instant;

use futures_util::future::join_all;
use wordle_tests::Page;

use crate::contender::Setup;
use crate::group::{Group, Member};
use crate::load::{GUESSES, TURNS, rate};
use crate::seeds::{CROWD, Seed, Seeds};
use crate::table::{Table, count};

const AT_ONCE: u32 = 512;
/// In a turn, which then lasts about as long as one over gRPC.
const GAMES_EACH: u32 = 8;
const FEW: Seed = Seed { players: 10, days: 1 };

pub async fn guesses(table: &Table, seeds: &Seeds) {
    let setup = Setup { has_own_games: true, ..Setup::default() };
    let group = Group::at(seeds.site(CROWD).await, setup).await;
    // The games over gRPC take their players from the other end.
    let mut numbers = (1..=CROWD.players).rev();
    let mut guesses = [0.0; 2];
    // They take turns, so that a change in the machine's speed reaches both.
    for _ in 0..TURNS {
        let members = numbers.by_ref().take((AT_ONCE * GAMES_EACH) as usize);
        let mut members = join_all(members.map(|number| group.member(number))).await;
        let began = Instant::now();
        join_all(members.chunks_mut(GAMES_EACH as usize).map(one_after_another)).await;
        let through_gateway = count(members.len()) / began.elapsed().as_secs_f64();
        group.servers.expect_more(AT_ONCE * GAMES_EACH, 0).await;
        let games = [through_gateway, rate(&group.servers, AT_ONCE as usize).await];
        guesses = [0, 1].map(|at| guesses[at] + count(GUESSES.len()) * games[at] / count(TURNS));
    }
    table.add("web: guesses a second", "own games over gRPC", guesses);
}

async fn one_after_another(members: &mut [Member]) {
    for member in members {
        member.win().await;
    }
}

/// The page, and every file that it has a browser fetch. The large icon is for a home screen.
pub async fn first_visit(table: &Table, seeds: &Seeds) {
    let group = Group::of(seeds, FEW).await;
    let mut browser = group.stranger();
    let page = browser.get("/").await;
    let mut bytes = on_the_wire(&page);
    let page = page.inflated();
    let links = page.text.split("\"./assets/").skip(1).filter_map(|rest| rest.split('"').next());
    let files: std::collections::BTreeSet<_> = links.filter(|&it| it != "icon.png").collect();
    assert!(files.len() >= 4, "{files:?}");
    for file in files {
        bytes += on_the_wire(&browser.get(&format!("/assets/{file}")).await);
    }
    table.add_alone("web: a first visit, with headers (kB)", count(bytes) / 1000.0);
}

fn on_the_wire(page: &Page) -> usize {
    assert_eq!(page.status, 200);
    let lines =
        page.headers.iter().map(|(name, it)| name.as_str().len() + it.len() + ": \r\n".len());
    "HTTP/1.1 200 OK\r\n\r\n".len() + lines.sum::<usize>() + page.compressed.len() + page.text.len()
}

pub async fn visitors(table: &Table, seeds: &Seeds) {
    let group = Group::of(seeds, FEW).await;
    let memory_after = async |visitors: Range<u32>| {
        let visit = async |seat| {
            let mut browser = group.stranger();
            for number in visitors.clone().skip(seat).step_by(16) {
                browser.cookies.clear();
                let private = Ipv4Addr::from((10 << 24) + number);
                browser.headers = vec![("x-forwarded-for", private.to_string())];
                assert_eq!(browser.get("/").await.status, 200);
            }
        };
        join_all((0..16).map(visit)).await;
        f64::from(group.gateway.resident_kib()) / 1024.0
    };
    let few = memory_after(0..1_000).await;
    let many = memory_after(1_000..10_000).await;
    table.add("web: memory after 10,000 visitors (MiB)", "after 1,000", [many, few]);
}
