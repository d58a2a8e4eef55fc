//! What a release stored opens in every later one. The files in `fixtures/v1` never change.

use wordle_tests::{Api, Postgres, Process, Site, WordApi, YESTERDAY, project_root};

use crate::assert_has;

fn site_from_release_1() -> Site {
    let site = Site::with_answers("apple cloud photo speed spoon swoop terse");
    let fixture = project_root().join("tests/fixtures/v1/state");
    Process::run(site.command("cp").arg("-r").arg(fixture).arg("state"), "").succeeded();
    site
}

#[tokio::test]
async fn the_secret_and_the_record_give_the_same_words() {
    let site = site_from_release_1();
    let words = site.word_server("");
    let mut found = Vec::new();
    for day in 14..=28 {
        found.push(WordApi::of(&words).on(&format!("2026-03-{day}")).await.unwrap());
    }
    assert_eq!(
        found.join(" "),
        "photo spoon cloud swoop terse speed apple photo cloud spoon photo swoop apple crane terse"
    );
}

#[tokio::test]
async fn the_statistics_the_record_and_a_saved_game_open() {
    let site = site_from_release_1();
    let before = site.snapshot("state/stats");
    let (_words, server) = site.servers();
    assert_eq!(Api::of(&server).totals(YESTERDAY).await, (3, [0, 1, 0, 0, 0, 0]));
    assert_eq!(site.snapshot("state/stats"), before);
    assert_has(&site.play("stats", "").succeeded(), &["Played: 1\nWon: 100%\nCurrent streak: 1"]);

    // The saved game holds a token, which has a format of its own.
    let resumed = site.play("--resume", "adieu crane").succeeded();
    assert_has(
        &resumed,
        &[
            "(1): cloud\n     *xxxx",
            "1st letter must be C",
            "(2): crane",
            "Players: 3\nWinners: 67%",
        ],
    );
}

#[tokio::test]
async fn the_database_opens() {
    let (site, database) = (site_from_release_1(), Postgres::start());
    database.sql(include_str!("../../fixtures/v1/database.sql"));
    let (_words, server) = (site.word_server(""), site.game_server(&database.flag()));
    assert_eq!(Api::of(&server).totals(YESTERDAY).await, (3, [0, 1, 0, 0, 0, 0]));
}
