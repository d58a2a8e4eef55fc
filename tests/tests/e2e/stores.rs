//! The promises about statistics. Every story here runs against the files and against PostgreSQL.

use std::cell::RefCell;
use std::collections::HashMap;

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use sqlx::{Connection, SqliteConnection};
use tokio::sync::mpsc;
use wordle_tests::{Api, Ended, Postgres, Process, Site, TODAY, Totals, eventually};

macro_rules! against_both_stores {
    ($($story:ident),*) => {$(
        mod $story {
            #[tokio::test]
            async fn in_files() {
                super::$story(&$crate::stores::Stage::new(None)).await;
            }

            #[tokio::test]
            async fn in_postgres() {
                super::$story(&$crate::stores::Stage::new(Some(wordle_tests::Postgres::start()))).await;
            }
        }
    )*};
}

pub(crate) use against_both_stores;

against_both_stores!(
    a_game_is_one_player_and_its_first_finish_stands,
    any_stream_that_ends_after_a_guess_is_a_player,
    announced_results_outlive_kill_9,
    random_histories_match_a_model
);

pub struct Stage {
    pub site: Site,
    database: Option<Postgres>,
    words: RefCell<Option<Process>>,
}

impl Stage {
    pub fn new(database: Option<Postgres>) -> Self {
        let site = Site::with_answers("spoon");
        Self { words: Some(site.word_server("")).into(), site, database }
    }

    pub fn move_to(&self, date: &str) {
        self.restart_words(&Site::on(date));
    }

    pub fn restart_words(&self, flags: &str) {
        self.words.take();
        self.words.replace(Some(self.site.word_server(flags)));
    }

    pub fn store_flag(&self) -> String {
        self.database.as_ref().map(Postgres::flag).unwrap_or_default()
    }

    /// A command of `game-server`, on this stage's store.
    pub fn run(&self, words: &str) -> Ended {
        self.site.run("game-server", &format!("{words} {}", self.store_flag()))
    }

    /// Runs a statement on the players' tables, and returns the number that it selects, if any.
    pub async fn sql(&self, statement: &'static str) -> Option<i64> {
        if let Some(database) = &self.database {
            return database.sql(statement).trim().parse().ok();
        }
        let url = format!("sqlite:{}", self.site.path("state/players.sqlite").display());
        let mut db = SqliteConnection::connect(&url).await.unwrap();
        let number = sqlx::query_scalar(statement).fetch_optional(&mut db).await.unwrap();
        db.close().await.map(|()| number).unwrap()
    }

    pub fn server(&self) -> (Process, Api) {
        let server = self.site.serve("game-server", &self.store_flag());
        let api = Api::of(&server);
        (server, api)
    }
}

async fn a_game_is_one_player_and_its_first_finish_stands(stage: &Stage) {
    let ((_one, one), (_other, other)) = (stage.server(), stage.server());
    let (mut game, first) = one.play("cloud").await;
    let second = game.guess("photo").await.unwrap();
    game.close().await;
    eventually((1, [0; 6]), async || other.totals(TODAY).await).await;

    let (mut game, resumed) = other.resume(&second.resume_token).await.unwrap();
    let (twin, _) = one.resume(&second.resume_token).await.unwrap();
    assert_eq!(resumed.earlier_rows, [first.row.unwrap(), second.row.unwrap()]);
    assert_eq!((resumed.guesses_left, resumed.row, &*resumed.included), (4, None, "op"));
    let won = game.guess("spoon").await.unwrap();
    assert_eq!(one.totals(TODAY).await, (1, [0, 0, 1, 0, 0, 0]));

    twin.close().await;
    assert!(one.continue_with(&first.resume_token, "spoon").await.unwrap().correct);
    let (mut ended, repeated) = one.resume(&won.resume_token).await.unwrap();
    assert_eq!((repeated.game_over, repeated.correct, &*repeated.answer), (true, true, "spoon"));
    assert_eq!(ended.next().await.unwrap(), None);

    let (mut game, fifth) = one.play(&"cloud ".repeat(5)).await;
    game.guess("cloud").await.unwrap();
    assert!(other.continue_with(&fifth.resume_token, "spoon").await.unwrap().correct);
    assert_eq!(other.totals(TODAY).await, (2, [0, 0, 1, 0, 0, 0]));

    let token = one.play("").await.1.resume_token;
    join_all([&one, &other].repeat(10).iter().map(|api| api.continue_with(&token, "spoon"))).await;
    assert_eq!(other.totals(TODAY).await, (3, [1, 0, 1, 0, 0, 0]));
}

async fn any_stream_that_ends_after_a_guess_is_a_player(stage: &Stage) {
    let (server, api) = stage.server();
    api.play("aaaaa").await.0.close().await;
    api.play("cloud").await.0.close().await;
    drop(api.play("cloud").await);
    let mut vanishing = stage.site.client(&format!("--server {}", server.address()));
    vanishing.send("cloud\n");
    vanishing.expect("(2): ");
    vanishing.kill();
    eventually((3, [0; 6]), async || api.totals(TODAY).await).await;

    let _open_at_shutdown = api.play("cloud").await;
    server.terminate().succeeded();
    let (server, api) = stage.server();
    let (_open_when_killed, response) = api.play("cloud").await;
    server.kill();
    let (_server, api) = stage.server();
    assert_eq!(api.totals(TODAY).await, (4, [0; 6]));
    api.resume(&response.resume_token).await.unwrap().0.close().await;
    eventually((5, [0; 6]), async || api.totals(TODAY).await).await;
}

async fn announced_results_outlive_kill_9(stage: &Stage) {
    const PLAYERS: u32 = 16;

    let (mut stored, mut random) = (0, StdRng::seed_from_u64(1));
    for _ in 0..6 {
        let (server, api) = stage.server();
        let (announce, mut announcements) = mpsc::unbounded_channel();
        let player = |_| {
            let (api, announce) = (api.clone(), announce.clone());
            // Ends with the token of a win that was sent but not announced, if there is one.
            tokio::spawn(async move {
                loop {
                    let (mut game, started) =
                        api.start(wordle_proto::v1::Start::default()).await.ok()?;
                    match game.guess("spoon").await {
                        Ok(_) => announce.send(()).unwrap(),
                        Err(_) => return Some(started.resume_token),
                    }
                }
            })
        };
        let players: Vec<_> = (0..PLAYERS).map(player).collect();
        for _ in 0..random.random_range(1..100) {
            announcements.recv().await.unwrap();
            stored += 1;
            assert!(stage.database.is_some() || stage.site.day_file(TODAY).0 >= stored);
        }
        server.kill();
        let in_doubt: Vec<String> =
            join_all(players).await.into_iter().filter_map(Result::unwrap).collect();
        stored += u32::try_from(announcements.len()).unwrap();

        let (_server, api) = stage.server();
        let (found, _) = api.totals(TODAY).await;
        assert!(
            (stored..=stored + in_doubt.len().try_into().unwrap_or(0)).contains(&found),
            "{found} of {stored}"
        );
        for token in &in_doubt {
            api.continue_with(token, "spoon").await.unwrap();
            stored += 1;
        }
        assert_eq!(api.totals(TODAY).await, (stored, [stored, 0, 0, 0, 0, 0]));
    }
}

async fn random_histories_match_a_model(stage: &Stage) {
    let mut random = StdRng::seed_from_u64(1);
    let mut servers = [stage.server(), stage.server()];
    // Every token ever seen, with its game's number and its count of rows.
    let mut tokens: Vec<(usize, usize, String)> = Vec::new();
    // For each game that counts so far: its first finish, where 0 is a loss.
    let mut model: HashMap<usize, Option<usize>> = HashMap::new();
    for step in 0..150 {
        let chosen = random.random_range(0..2);
        if random.random_ratio(1, 20) {
            servers[chosen] = stage.server();
        }
        let api = &servers[chosen].1;
        let (number, mut rows, (mut game, mut last)) =
            if tokens.is_empty() || random.random_ratio(1, 3) {
                (step, 0, api.play("").await)
            } else {
                let (number, rows, token) = &tokens[random.random_range(0..tokens.len())];
                (*number, *rows, api.resume(token).await.unwrap())
            };
        for _ in 0..random.random_range(0..6) {
            if last.game_over {
                break;
            }
            let word =
                ["spoon", "aaaaa", "cloud", "cloud", "cloud", "cloud"][random.random_range(0..6)];
            last = game.guess(word).await.unwrap();
            rows += usize::from(word != "aaaaa");
            tokens.push((number, rows, last.resume_token.clone()));
            if word == "spoon" || rows == 6 {
                model.entry(number).or_default().get_or_insert(if word == "spoon" {
                    rows
                } else {
                    0
                });
            }
        }
        if rows > 0 {
            model.entry(number).or_default();
        }
        if random.random() {
            game.close().await;
        } else {
            drop(game);
        }

        let count = |guesses| {
            model.values().filter(|&&finish| finish == Some(guesses)).count().try_into().unwrap()
        };
        let expected: Totals = (model.len().try_into().unwrap(), [1, 2, 3, 4, 5, 6].map(count));
        eventually(expected, async || servers[1 - chosen].1.totals(TODAY).await).await;
    }
}
