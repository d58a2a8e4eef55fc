//! Named players: who they are, their result for each day, and the leaderboard.

mod database;
mod identity;
mod leaderboard;
mod links;
mod names;
mod own_games;
mod period;
mod results;
mod roster;
mod sqlite;
mod streaks;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use chrono::NaiveDate;
use futures_util::TryFutureExt;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use wordle_platform::Failure;

pub use self::database::Database;
pub use self::identity::{IdentityError, JoinError, KeyHash, Name, Player, PlayerId};
pub use self::leaderboard::{Leaderboard, LeaderboardQuery, Standing};
pub use self::links::CodeHash;
pub use self::names::Lookup;
pub use self::own_games::{Move, OwnGame};
pub use self::period::Period;
pub use self::results::DayResult;
use self::results::MAX_OWN_RESULTS;
pub use self::roster::Member;
use crate::batch::Batcher;
use crate::outages::{Outages, StoreError};

/// Within both databases' limits on the values of one statement.
const MAX_BATCH: usize = 1000;
/// Less than a player waits for the store, so that a queue is not taken for an outage.
const RANKING_WAIT: Duration = Duration::from_secs(3);

pub struct Players {
    store: Arc<Store>,
    lookups: Batcher<(), Lookup, Result<Option<Player>, StoreError>>,
    finishes: Batcher<NaiveDate, (PlayerId, DayResult), Result<Option<DayResult>, StoreError>>,
    openings: Batcher<NaiveDate, PlayerId, Result<Option<OwnGame>, StoreError>>,
    moves: Batcher<NaiveDate, Move, Result<Option<OwnGame>, StoreError>>,
    excuses: Batcher<(), (), Result<Vec<NaiveDate>, StoreError>>,
    /// Those who ask for one leaderboard together share it.
    leaderboards: Batcher<LeaderboardQuery, Option<PlayerId>, Result<Leaderboard, RankingError>>,
    /// Each kind goes one at a time, so however many ask, a finish is behind one at most.
    joins: Arc<Semaphore>,
    reports: Arc<Semaphore>,
}

struct Store {
    database: Database,
    outages: Outages,
    /// One leaderboard at a time, so that games never wait for a connection.
    ranking: Semaphore,
}

#[derive(Debug, Clone, Copy)]
pub enum RankingError {
    Busy,
    Store(StoreError),
}

/// What a start says about its player.
pub struct Claim {
    pub key: KeyHash,
    /// It joins, or is renamed.
    pub name: Option<Name>,
    /// It becomes one more key of that code's player.
    pub link_code: Option<CodeHash>,
}

/// A player's days, from a first one on.
#[derive(Default)]
pub struct Record {
    pub results: Vec<DayResult>,
    /// Late, or under way.
    pub unranked: Vec<DayResult>,
}

impl Players {
    pub fn new(database: Database, outages: Outages) -> Self {
        let store = Arc::new(Store { database, outages, ranking: Semaphore::new(1) });
        Self {
            lookups: Batcher::new(&store, async |store, (), lookups| {
                store.in_batches(lookups, |&it| it, |batch| store.database.find(batch)).await
            }),
            finishes: Batcher::new(&store, async |store, date, finishes| {
                let record =
                    |batch| store.database.record(date, batch).inspect_ok(|_| store.outages.end());
                store.in_batches(finishes, |&(player, _)| player, record).await
            }),
            openings: Batcher::new(&store, async |store, date, players| {
                store
                    .in_batches(players, |&it| it, |batch| store.database.own_games(date, batch))
                    .await
            }),
            moves: Batcher::new(&store, async |store, date, moves| {
                store
                    .in_batches(
                        moves,
                        |it: &Move| it.player,
                        |batch| store.database.make_moves(date, batch),
                    )
                    .await
            }),
            excuses: Batcher::new(&store, async |store, (), callers| {
                let days = store.database.excused().await;
                vec![days.map_err(|failure| store.outages.report(&failure)); callers.len()]
            }),
            leaderboards: Batcher::new(
                &store,
                async |store, asked, callers: Vec<Option<PlayerId>>| {
                    let board =
                        store.rank(asked, callers.iter().flatten().copied().collect()).await;
                    let own =
                        |caller| Ok(board.as_ref().map_err(|&error| error)?.for_caller(caller));
                    callers.into_iter().map(own).collect()
                },
            ),
            joins: Semaphore::new(1).into(),
            reports: Semaphore::new(1).into(),
            store,
        }
    }

    /// `calendar` is the time at the word server, here and below.
    pub async fn identify(
        &self,
        claim: Claim,
        calendar: Option<SystemTime>,
    ) -> Result<Player, JoinError> {
        let Claim { key, name, link_code } = claim;
        if let Some(code) = link_code {
            let link =
                async move |store: Arc<Store>| store.database.link(key, code, calendar).await;
            let player = self.in_turn(&self.joins, link).await?.ok_or(JoinError::UnknownCode)??;
            tracing::info!("{} has linked a device", player.name);
        }
        let Some(name) = name else { return self.with_key(key).await };
        let join = async move |store: Arc<Store>| store.database.join(key, name).await;
        self.in_turn(&self.joins, join).await?.ok_or(StoreError)?
    }

    pub async fn with_key(&self, key: KeyHash) -> Result<Player, JoinError> {
        self.find(Lookup::Key(key)).await?.ok_or(JoinError::UnknownKey)
    }

    pub async fn make_link_code(
        &self,
        player: PlayerId,
        calendar: Option<SystemTime>,
    ) -> Result<String, StoreError> {
        self.in_turn(&self.joins, async move |store| {
            store.database.make_link_code(player, calendar).await
        })
        .await
    }

    pub async fn is_live(
        &self,
        code: CodeHash,
        calendar: Option<SystemTime>,
    ) -> Result<bool, StoreError> {
        self.in_turn(&self.reports, async move |store| store.database.is_live(code, calendar).await)
            .await
    }

    pub async fn own_game(
        &self,
        player: PlayerId,
        date: NaiveDate,
    ) -> Result<Option<OwnGame>, StoreError> {
        self.store.outages.patiently(self.openings.ask(date, player)).await
    }

    /// Returns the game as it is on stable storage, whether or not the move could be made.
    pub async fn make_move(&self, wish: Move) -> Result<Option<OwnGame>, StoreError> {
        self.store.outages.patiently(self.moves.ask(wish.to.played.date, wish)).await
    }

    pub async fn find(&self, lookup: Lookup) -> Result<Option<Player>, JoinError> {
        match self.store.outages.patiently(self.lookups.ask((), lookup)).await? {
            Some(player) if player.is_blocked => Err(JoinError::Blocked),
            found => Ok(found),
        }
    }

    pub async fn excused(&self) -> Result<Vec<NaiveDate>, StoreError> {
        self.store.outages.patiently(self.excuses.ask((), ())).await
    }

    /// Succeeds once the player has a result for that day on stable storage: true if it is this one.
    pub async fn record(&self, player: PlayerId, result: DayResult) -> Result<bool, StoreError> {
        let standing = self.finishes.ask(result.date, (player, result.clone()));
        Ok(self.store.outages.patiently(standing).await? == Some(result))
    }

    pub async fn leaderboard(
        &self,
        asked: LeaderboardQuery,
        caller: Option<PlayerId>,
    ) -> Result<Leaderboard, RankingError> {
        self.leaderboards.ask(asked, caller).await
    }

    /// A full list of results ends the days that it covers.
    pub async fn record_since(
        &self,
        player: PlayerId,
        since: NaiveDate,
    ) -> Result<Record, StoreError> {
        self.in_turn(&self.reports, async move |store| {
            let results = store.database.results_since(player, since).await?;
            let last = results.get(MAX_OWN_RESULTS - 1).map_or(NaiveDate::MAX, |last| last.date);
            let unranked = store.database.unranked_games(player, [since, last]).await?;
            Ok(Record { results, unranked })
        })
        .await
    }

    pub async fn count(&self) -> Result<i64, StoreError> {
        self.in_turn(&self.reports, async |store| store.database.count().await).await
    }

    /// Succeeds if a result could be stored.
    pub async fn check(&self) -> Result<(), StoreError> {
        self.in_turn(&self.joins, async |store| store.database.check().await).await
    }

    pub async fn close(&self) {
        self.store.database.close().await;
    }

    /// The work has a task of its own, so a caller that gives up does not free the turn too soon.
    async fn in_turn<T: Send + 'static, F>(
        &self,
        turns: &Arc<Semaphore>,
        work: impl FnOnce(Arc<Store>) -> F,
    ) -> Result<T, StoreError>
    where
        F: Future<Output = Result<T, Failure>> + Send + 'static,
    {
        let outages = &self.store.outages;
        let done = async {
            let (turn, work) =
                (Arc::clone(turns).acquire_owned().await, work(Arc::clone(&self.store)));
            let task = tokio::spawn(async move { (work.await, turn).0 });
            task.await.map_err(|_| StoreError)?.map_err(|failure| outages.report(&failure))
        };
        outages.patiently(done).await
    }
}

impl Store {
    async fn rank(
        &self,
        asked: LeaderboardQuery,
        callers: Vec<PlayerId>,
    ) -> Result<Leaderboard, RankingError> {
        let _turn =
            timeout(RANKING_WAIT, self.ranking.acquire()).await.map_err(|_| RankingError::Busy)?;
        let ranked = async {
            self.database
                .leaderboard(asked, callers)
                .await
                .map_err(|failure| self.outages.report(&failure))
        };
        self.outages.patiently(ranked).await.map_err(RankingError::Store)
    }

    /// `work` takes a batch, and answers by the key of each request.
    async fn in_batches<Request: Clone, Key: Eq + std::hash::Hash, Answer: Clone, F>(
        &self,
        requests: Vec<Request>,
        key: impl Fn(&Request) -> Key,
        work: impl Fn(Vec<Request>) -> F,
    ) -> Vec<Result<Option<Answer>, StoreError>>
    where
        F: Future<Output = Result<HashMap<Key, Answer>, Failure>>,
    {
        let mut answers = Vec::new();
        for batch in requests.chunks(MAX_BATCH) {
            let found = work(batch.into()).await.map_err(|failure| self.outages.report(&failure));
            let answer =
                |request| Ok(found.as_ref().map_err(|&error| error)?.get(&key(request)).cloned());
            answers.extend(batch.iter().map(answer));
        }
        answers
    }
}
