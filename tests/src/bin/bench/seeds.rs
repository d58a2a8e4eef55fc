//! Databases with years of games, each made once for all rounds.
//!
//! Playing those games would take hours, so they are written as release 1.2's rows. Those never
//! change, and the game server's own migration turns them into today's.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::time::Duration;

use chrono::{Datelike, NaiveDate};
use sqlx::{Connection, SqliteConnection, query};
use wordle_tests::{Api, Site, TODAY, YESTERDAY, eventually, project_root};

const DATABASE: &str = "state/players.sqlite";

/// Players who won on each of so many days up to yesterday. Number 7 has the key `7`, and the name
/// `player7`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Seed {
    pub players: u32,
    pub days: u32,
}

/// Enough that every game of a scenario is somebody's first of the day.
pub const CROWD: Seed = Seed { players: 100_000, days: 1 };

#[derive(Default)]
pub struct Seeds(RefCell<HashMap<Seed, Vec<u8>>>);

impl Seeds {
    /// A new site with these players.
    pub async fn site(&self, seed: Seed) -> Site {
        if !self.0.borrow().contains_key(&seed) {
            let database = migrated(&seed.as_of_release_1_2().await).await;
            self.0.borrow_mut().insert(seed, database);
        }
        let site = Site::for_benchmark();
        // Or the first sync that is measured would have all of it to write.
        fs::File::open(site.write(DATABASE, &self.0.borrow()[&seed])).unwrap().sync_all().unwrap();
        site
    }
}

impl Seed {
    pub async fn as_of_release_1_2(self) -> Site {
        let site = Site::for_benchmark();
        let fixture = fs::read(project_root().join("tests/fixtures/v1.2").join(DATABASE)).unwrap();
        self.write_rows(&site.write(DATABASE, fixture)).await.unwrap();
        site
    }

    async fn write_rows(self, path: &Path) -> sqlx::Result<()> {
        let hash = |number| blake3::hash(key(number).as_bytes()).to_string();
        let hashes: serde_json::Value = (1..=self.players).map(hash).collect();
        let last = YESTERDAY.parse::<NaiveDate>().unwrap().num_days_from_ce();
        let mut db = SqliteConnection::connect(&format!("sqlite:{}", path.display())).await?;
        let fill = query(include_str!("seed.sql"));
        fill.bind(hashes.to_string()).bind(last).bind(self.days).execute(&mut db).await?;
        db.close().await
    }
}

pub fn key(number: u32) -> String {
    Api::as_player(&number.to_string(), "").player.unwrap().key
}

/// The database once a game server has migrated it, and has nothing left to do in the background.
async fn migrated(site: &Site) -> Vec<u8> {
    let (_word_server, game_server) = site.servers();
    let api = Api::of(&game_server);
    eventually(true, async || api.is_serving("DailyWordle").await).await;
    assert_eq!(api.own("1").await.1.date, TODAY);
    let mut cpu = None;
    while cpu.replace(game_server.cpu_time()) != Some(game_server.cpu_time()) {
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    game_server.kill();
    let url = format!("sqlite:{}", site.path(DATABASE).display());
    let mut db = SqliteConnection::connect(&url).await.unwrap();
    // A migration keeps release 1.2's pages. These are a new installation's.
    let repage =
        "PRAGMA journal_mode = DELETE; PRAGMA page_size = 2048; VACUUM; PRAGMA journal_mode = WAL";
    query(repage).execute(&mut db).await.unwrap();
    db.close().await.unwrap();
    fs::read(site.path(DATABASE)).unwrap()
}
