//! Servers with named players and a web gateway, and those players' browsers.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use wordle_tests::{Browser, Page, Process, Site};

use crate::contender::{Contender, Setup};
use crate::load::GUESSES;
use crate::seeds::{Seed, Seeds, key};

/// The start of every cookie's name, such as `wordled-0123abcd`.
const COOKIE_PREFIX: usize = 16;

pub struct Group {
    pub gateway: Process,
    pub servers: Contender,
    cookie: String,
}

/// A player's browser, which has shown them today's game.
pub struct Member {
    pub browser: Browser,
    /// The hidden fields of the game's form.
    form: String,
}

impl Group {
    pub async fn of(seeds: &Seeds, seed: Seed) -> Self {
        Self::at(seeds.site(seed).await, Setup::default()).await
    }

    pub async fn at(site: Site, setup: Setup<'_>) -> Self {
        let servers = Contender::at(site, setup).await;
        let game_server = servers.game_servers[0].address();
        Self::before(servers, &game_server, setup).await
    }

    /// With a gateway that calls the game server at this address.
    pub async fn before(servers: Contender, game_server: &str, setup: Setup<'_>) -> Self {
        let flags = format!("web --behind-proxy --server {game_server}");
        let gateway = setup.serve(&servers.site, "game-client", &flags);
        let mut first = Browser::at(gateway.address());
        first.get("/").await;
        let cookie = first.cookies.keys().next().unwrap()[..COOKIE_PREFIX].into();
        Self { gateway, servers, cookie }
    }

    pub fn stranger(&self) -> Browser {
        let mut browser = Browser::at(self.gateway.address());
        browser.headers =
            vec![("accept-encoding", "gzip".into()), ("accept-language", "en-GB,en;q=0.9".into())];
        browser
    }

    /// They come with release 1.2's cookie, which the gateway replaces with its own.
    pub async fn member(&self, number: u32) -> Member {
        let mut browser = self.stranger();
        browser.cookies.insert(self.cookie.clone(), format!("1.has_name=true&key={}", key(number)));
        let page = browser.open("/").await.inflated();
        Member { browser, form: page.guess_form() }
    }

    /// The first so many players, who have now won today's game.
    pub async fn winners(&self, count: u32) -> Vec<Member> {
        let win = async |number| {
            let mut member = self.member(number).await;
            member.win().await;
            member
        };
        let winners = join_all((1..=count).map(win)).await;
        self.servers.expect_more(count, 0).await;
        winners
    }
}

impl Member {
    /// As the page's script sends it.
    pub async fn guess(&mut self, word: &str) -> Duration {
        let form = format!("{}guess={word}&scripted=true", self.form);
        let began = Instant::now();
        let page = self.browser.post("/", &form).await;
        let took = began.elapsed();
        assert_eq!(page.status, 200);
        self.form = page.inflated().guess_form();
        took
    }

    pub async fn win(&mut self) {
        for guess in GUESSES {
            self.guess(guess).await;
        }
    }

    pub async fn get(&mut self, path: &str) -> (Page, Duration) {
        let began = Instant::now();
        let page = self.browser.get(path).await;
        assert_eq!(page.status, 200, "{path}");
        (page, began.elapsed())
    }
}
