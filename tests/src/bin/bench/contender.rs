//! A running set of servers to measure.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU32;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use wordle_tests::{Api, Process, Site, TODAY, Totals, build, eventually, journal_line};

use crate::seeds::{CROWD, Seeds};

/// The load's fourth guess.
pub const ANSWER: &str = "spoon";

static RELAY: LazyLock<PathBuf> = LazyLock::new(|| {
    let built = || build("tests/relay", &["--release"], "relay-game");
    folder_in("WORDLE_RELAY_BIN_DIR").unwrap_or_else(built)
});

pub struct Contender {
    pub game_servers: Vec<Process>,
    pub word_server: Process,
    /// With own games, the number of the next player.
    pub next_player: Option<Arc<AtomicU32>>,
    /// `None` for the relay, which counts nothing.
    expected: Option<Cell<Totals>>,
    pub start_up: Duration,
    pub site: Site,
}

#[derive(Clone, Copy, Default)]
pub struct Setup<'a> {
    pub flags: &'a str,
    /// The folder of another release's programs.
    pub programs: Option<&'a Path>,
    pub second_server: bool,
    pub has_own_games: bool,
    /// A day, and how many games it has already.
    pub history: Option<(&'a str, u32)>,
}

impl Setup<'_> {
    pub fn serve(&self, site: &Site, name: &str, flags: &str) -> Process {
        let Some(folder) = self.programs else { return site.serve(name, flags) };
        Process::serve(site.command(folder.join(name)).args(flags.split_whitespace()))
    }
}

impl Contender {
    pub fn relay() -> Self {
        let site = Site::for_benchmark();
        let word_server = Process::serve(&mut site.command(RELAY.join("relay-word")));
        let game_server =
            Process::serve(site.command(RELAY.join("relay-game")).arg(word_server.address()));
        Self {
            game_servers: vec![game_server],
            word_server,
            next_player: None,
            expected: None,
            start_up: Duration::ZERO,
            site,
        }
    }

    pub async fn real(setup: Setup<'_>) -> Self {
        Self::at(Site::for_benchmark(), setup).await
    }

    /// Each of its games is the own game of the next player.
    pub async fn with_own_games(seeds: &Seeds) -> Self {
        Self::at(seeds.site(CROWD).await, Setup { has_own_games: true, ..Setup::default() }).await
    }

    pub async fn at(site: Site, setup: Setup<'_>) -> Self {
        site.write(
            &format!("state/words/{TODAY}.json"),
            format!(r#"{{"version": 1, "word": "{ANSWER}"}}"#),
        );
        if let Some((date, games)) = setup.history {
            let records = (0..games).map(|game| journal_line(scattered_id(game), '4'));
            let journal: String =
                ["wordle-journal 1\n".into()].into_iter().chain(records).collect();
            let path = site.write(&format!("state/stats/{date}.journal"), journal);
            std::fs::File::open(path).unwrap().sync_all().unwrap();
        }
        let word_server = setup.serve(&site, "word-server", "");
        let flags = format!("--word-server {} {}", word_server.address(), setup.flags);
        let began = Instant::now();
        let game_servers: Vec<_> = (0..=u8::from(setup.second_server))
            .map(|_| setup.serve(&site, "game-server", &flags))
            .collect();
        let start_up = began.elapsed();

        let api = Api::of(&game_servers[0]);
        eventually(true, async || api.is_serving("DailyWordle").await).await;
        let expected = Some(Cell::new(api.totals(TODAY).await));
        let next_player = setup.has_own_games.then(|| Arc::new(AtomicU32::new(1)));
        Self { game_servers, word_server, next_player, expected, start_up, site }
    }

    /// Spread over the game servers.
    pub fn connections(&self, count: usize) -> Vec<Api> {
        self.game_servers.iter().cycle().take(count).map(Api::of).collect()
    }

    pub fn cpu_time(&self) -> Duration {
        self.processes().map(Process::cpu_time).sum()
    }

    pub fn resident_kib(&self) -> f64 {
        self.processes().map(|process| f64::from(process.resident_kib())).sum()
    }

    /// Checks that the statistics have grown by exactly these games, won in four or left.
    pub async fn expect_more(&self, won: u32, left: u32) {
        let Some(expected) = &self.expected else { return };
        expected.update(|(players, mut wins)| {
            wins[3] += won;
            (players + won + left, wins)
        });
        for api in self.connections(self.game_servers.len()) {
            eventually(expected.get(), async || api.totals(TODAY).await).await;
        }
    }

    fn processes(&self) -> impl Iterator<Item = &Process> {
        self.game_servers.iter().chain([&self.word_server])
    }
}

pub fn folder_in(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).map(|folder| std::path::absolute(folder).unwrap())
}

/// Real ids are random, and ids in order would flatter the start-up time.
fn scattered_id(game: u32) -> u128 {
    u128::from(game).wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835)
}
