//! The pages that follow a game: as the years go by, against release 1.2, and in a rush.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use wordle_tests::Page;

use crate::contender::{Setup, folder_in};
use crate::group::{Group, Member};
use crate::load::{GUESSES, TURN, TURNS};
use crate::seeds::{Seed, Seeds};
use crate::table::{Table, count, median, millis};

/// The most boards that a page shows, besides the player's own.
const BOARDS: u32 = 100;

pub async fn years(table: &Table, seeds: &Seeds) {
    let mut groups = Vec::new();
    for years in [30, 3] {
        let seed = Seed { players: 30, days: years * 365 };
        let group = Group::of(seeds, seed).await;
        groups.push((group.winners(seed.players).await, seed, group));
    }
    for (name, path) in [("results", "/"), ("History", "/history")] {
        let mut times = [Vec::new(), Vec::new()];
        for visit in 0..90 {
            for ((members, seed, _), times) in groups.iter_mut().zip(&mut times) {
                let (page, time) = members[visit % seed.players as usize].get(path).await;
                check_record(&page.inflated(), *seed);
                times.push(time);
            }
        }
        let name = format!("the {name} page after 30 years, 30 players (ms)");
        table.add(&name, "after 3", times.map(median).map(millis));
    }
}

pub async fn results(table: &Table, seeds: &Seeds) {
    let seed = Seed { players: BOARDS, days: 30 };
    let programs = folder_in("WORDLE_1_2_BIN_DIR").expect("scripts/bench.sh sets that variable");
    let old = Setup { programs: Some(&programs), ..Setup::default() };
    let groups =
        [Group::of(seeds, seed).await, Group::at(seed.as_of_release_1_2().await, old).await];
    let mut members = join_all(groups.iter().map(|group| group.winners(BOARDS))).await;
    let mut rates = [0.0; 2];
    for turn in 0..=TURNS {
        for (members, rate) in members.iter_mut().zip(&mut rates) {
            let began = Instant::now();
            let pages = join_all(members.iter_mut().map(|it| reload_until(it, began + TURN))).await;
            let pages_a_second =
                count(pages.iter().map(Vec::len).sum::<usize>()) / began.elapsed().as_secs_f64();
            *rate += if turn == 0 { 0.0 } else { pages_a_second / count(TURNS) };
            for page in pages.into_iter().flatten().map(Page::inflated) {
                check_record(&page, seed);
                assert_eq!(boards(&page), BOARDS as usize);
            }
        }
    }
    table.add("results pages a second, each with 100 boards", "release 1.2", rates);
}

async fn reload_until(member: &mut Member, end: Instant) -> Vec<Page> {
    let mut pages = Vec::new();
    while Instant::now() < end {
        pages.push(member.get("/").await.0);
    }
    pages
}

/// Of 300 players, 250 open their results at the same moment, while the others play on.
pub async fn rush(table: &Table, seeds: &Seeds) {
    let seed = Seed { players: 300, days: 3 * 365 };
    let group = Group::of(seeds, seed).await;
    let mut winners = group.winners(250).await;
    let mut others = join_all((251..=seed.players).map(|number| group.member(number))).await;
    let (before, meanwhile) = others.split_at_mut(5);
    let alone = median(guess_while(before, || true).await);

    let (began, took) = (Instant::now(), Cell::new(None));
    let rush = async {
        let pages = join_all(winners.iter_mut().map(|member| member.get("/"))).await;
        took.set(Some(began.elapsed()));
        pages
    };
    let (pages, guesses) = tokio::join!(rush, guess_while(meanwhile, || took.get().is_none()));
    for (number, (page, _)) in (1..).zip(pages) {
        let page = page.inflated();
        check_record(&page, seed);
        assert!(page.text.contains("1st of 250") && boards(&page) >= BOARDS as usize);
        let own = page.between("<li class=\"own\">", "</li>");
        assert!(own.contains(&format!("<bdi>player{number}</bdi>")), "{number}: {own}");
    }
    let slowest = guesses.into_iter().max().unwrap();
    let name = "a rush: 250 results pages at once, 300 players, three years (ms)";
    table.add_alone(name, millis(took.get().unwrap()));
    table.add(
        "a rush: the slowest guess meanwhile (ms)",
        "a guess alone",
        [slowest, alone].map(millis),
    );
}

/// One guess after another. None ends its game, which would change the results.
async fn guess_while(members: &mut [Member], goes_on: impl Fn() -> bool) -> Vec<Duration> {
    let mut times = Vec::new();
    for member in members {
        for guess in GUESSES[..3].iter().take_while(|_| goes_on()) {
            times.push(member.guess(guess).await);
        }
    }
    times
}

/// The games played, the streak and the longest streak are all the seeded days and today.
#[track_caller]
fn check_record(page: &Page, seed: Seed) {
    let days = format!("<dd>{}</dd>", seed.days + 1);
    let shown: Vec<_> = page.text.lines().filter(|it| it.contains("<dd>")).collect();
    assert_eq!(page.text.matches(&days).count(), 3, "the record is missing or wrong: {shown:?}");
}

fn boards(page: &Page) -> usize {
    page.between("class=\"cards\"", "</ul>").matches("<bdi>player").count()
}
