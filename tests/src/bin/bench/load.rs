//! Closed-loop players: each sends its next guess when the last is answered.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use tokio::task::JoinSet;
use wordle_tests::{Api, Game};

use crate::contender::{ANSWER, Contender};

pub const GUESSES: [&str; 4] = ["cloud", "photo", "swoop", ANSWER];
const CONNECTIONS: usize = 8;
pub const TURNS: u32 = 3;
pub const TURN: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Measured {
    pub games_a_second: f64,
    pub cpu_for_a_game: Duration,
    pub p99_guess: Duration,
}

#[derive(Default)]
struct Run {
    connections: Vec<Api>,
    games: u32,
    elapsed: Duration,
    cpu: Duration,
    times: Vec<Duration>,
}

pub struct Players {
    stop: Arc<AtomicBool>,
    tasks: JoinSet<Vec<Duration>>,
}

impl Players {
    pub fn start(contender: &Contender, connections: &[Api], count: usize) -> Self {
        let stop = Arc::new(AtomicBool::new(false));
        let tasks = connections
            .iter()
            .cycle()
            .take(count)
            .map(|api| play(api.clone(), contender.next_player.clone(), Arc::clone(&stop)))
            .collect();
        Self { stop, tasks }
    }

    /// Lets each finish its game. Returns the games played, and every guess's time.
    pub async fn stop(self) -> (u32, Vec<Duration>) {
        self.stop.store(true, Relaxed);
        let times = self.tasks.join_all().await.concat();
        ((times.len() / GUESSES.len()).try_into().unwrap(), times)
    }
}

/// The contenders take short turns, so that a change in the machine's speed reaches both.
pub async fn compare(contenders: [&Contender; 2], players: usize) -> [Measured; 2] {
    let mut runs = contenders
        .map(|contender| Run { connections: contender.connections(CONNECTIONS), ..Run::default() });
    for turn in 0..=TURNS {
        for (contender, run) in contenders.iter().zip(&mut runs) {
            let (began, cpu_before) = (Instant::now(), contender.cpu_time());
            let playing = Players::start(contender, &run.connections, players);
            tokio::time::sleep(TURN).await;
            let (games, times) = playing.stop().await;
            let is_warm_up = turn == 0;
            if !is_warm_up {
                run.elapsed += began.elapsed();
                run.cpu += contender.cpu_time().saturating_sub(cpu_before);
                run.games += games;
                run.times.extend(times);
            }
            contender.expect_more(games, 0).await;
        }
    }
    runs.map(|mut run| {
        run.times.sort_unstable();
        Measured {
            games_a_second: f64::from(run.games) / run.elapsed.as_secs_f64(),
            cpu_for_a_game: run.cpu / run.games,
            p99_guess: run.times[run.times.len() * 99 / 100],
        }
    })
}

/// Games a second, over the length of two turns.
pub async fn rate(contender: &Contender, players: usize) -> f64 {
    let began = Instant::now();
    let playing = Players::start(contender, &contender.connections(CONNECTIONS), players);
    tokio::time::sleep(2 * TURN).await;
    let (games, elapsed) = (playing.stop().await.0, began.elapsed());
    contender.expect_more(games, 0).await;
    f64::from(games) / elapsed.as_secs_f64()
}

/// Opens games, and makes one guess in each.
pub async fn open_games(connections: &[Api], count: u32) -> Vec<Game> {
    let open = async |api: &Api| {
        let mut game = api.open().await.unwrap();
        assert!(game.guess(GUESSES[0]).await.unwrap().row.is_some());
        game
    };
    stream::iter(connections.iter().cycle().take(count as usize))
        .map(open)
        .buffer_unordered(64)
        .collect()
        .await
}

async fn play(
    api: Api,
    next_player: Option<Arc<AtomicU32>>,
    stop: Arc<AtomicBool>,
) -> Vec<Duration> {
    let mut times = Vec::new();
    while !stop.load(Relaxed) {
        let mut game = match next_player.as_ref().map(|next| next.fetch_add(1, Relaxed)) {
            Some(number) => api.own(&number.to_string()).await.0,
            None => api.open().await.unwrap(),
        };
        for guess in GUESSES {
            let sent = Instant::now();
            let response = game.guess(guess).await.unwrap();
            times.push(sent.elapsed());
            assert!(response.row.is_some() && response.correct == (guess == ANSWER));
            assert_eq!(response.ranked, response.correct && next_player.is_some());
        }
        game.close().await;
    }
    times
}
