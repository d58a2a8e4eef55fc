//! Named players: who they are, their result for each day, and the leaderboard.

mod database;
mod identity;
mod leaderboard;
mod names;
mod period;
mod results;
mod sqlite;

use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use wordle_platform::Failure;
use wordle_proto::NO_ROOM_TO_JOIN;

pub use self::database::Database;
pub use self::identity::{IdentityError, KeyHash, Name, PlayerId};
pub use self::leaderboard::{Leaderboard, LeaderboardQuery, Standing};
pub use self::names::Lookup;
pub use self::period::Period;
pub use self::results::DayResult;
use crate::batch::Batcher;
use crate::outages::{Outages, StoreError};

/// Within both databases' limits on the values of one statement.
const MAX_BATCH: usize = 1000;
/// Less than a player waits for the store, so that a queue is not taken for an outage.
const RANKING_WAIT: Duration = Duration::from_secs(3);

pub struct Players {
    store: Arc<Store>,
    lookups: Batcher<(), Lookup, Result<Option<Player>, StoreError>>,
    finishes: Batcher<NaiveDate, (PlayerId, DayResult), Result<bool, StoreError>>,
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

#[derive(Clone)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
}

#[derive(Debug, thiserror::Error)]
pub enum JoinError {
    #[error("another player has that name")]
    NameTaken,
    #[error("{NO_ROOM_TO_JOIN}")]
    Full,
    #[error("the database's encoding is {0}, which cannot hold every name; it must be UTF8")]
    Encoding(String),
    #[error("no player on this server has that key")]
    UnknownKey,
    #[error("the game server cannot reach its list of players now")]
    Store(#[from] StoreError),
}

impl Players {
    pub fn new(database: Database, outages: Outages) -> Self {
        let store = Arc::new(Store { database, outages, ranking: Semaphore::new(1) });
        Self {
            lookups: Batcher::new(&store, async |store, (), lookups| {
                store.find_all(&lookups).await
            }),
            finishes: Batcher::new(&store, async |store, date, finishes| {
                store.record_all(date, &finishes).await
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

    /// With a name, the key joins or is renamed. Without one, it must be known.
    pub async fn identify(&self, key: KeyHash, name: Option<Name>) -> Result<Player, JoinError> {
        let Some(name) = name else {
            return self.find(Lookup::Key(key)).await?.ok_or(JoinError::UnknownKey);
        };
        let joined = self
            .in_turn(&self.joins, async move |store| store.database.join(key, name).await)
            .await?;
        joined.ok_or(StoreError)?
    }

    pub async fn find(&self, lookup: Lookup) -> Result<Option<Player>, StoreError> {
        self.store.outages.patiently(self.lookups.ask((), lookup)).await
    }

    /// Succeeds once the player has a result for that day on stable storage: true if it is this one.
    pub async fn record(&self, player: PlayerId, result: DayResult) -> Result<bool, StoreError> {
        self.store.outages.patiently(self.finishes.ask(result.date, (player, result))).await
    }

    pub async fn leaderboard(
        &self,
        asked: LeaderboardQuery,
        caller: Option<PlayerId>,
    ) -> Result<Leaderboard, RankingError> {
        self.leaderboards.ask(asked, caller).await
    }

    pub async fn results_since(
        &self,
        player: PlayerId,
        since: NaiveDate,
    ) -> Result<Vec<DayResult>, StoreError> {
        self.in_turn(&self.reports, async move |store| {
            store.database.results_since(player, since).await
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

    async fn find_all(&self, lookups: &[Lookup]) -> Vec<Result<Option<Player>, StoreError>> {
        let mut players = Vec::new();
        for batch in lookups.chunks(MAX_BATCH) {
            let found = self
                .database
                .find(batch.into())
                .await
                .map_err(|failure| self.outages.report(&failure));
            players.extend(
                batch
                    .iter()
                    .map(|lookup| Ok(found.as_ref().map_err(|&error| error)?.get(lookup).cloned())),
            );
        }
        players
    }

    async fn record_all(
        &self,
        date: NaiveDate,
        finishes: &[(PlayerId, DayResult)],
    ) -> Vec<Result<bool, StoreError>> {
        let mut ranked = Vec::new();
        for batch in finishes.chunks(MAX_BATCH) {
            let standing = self.database.record(date, batch.into()).await;
            let standing = standing
                .inspect(|_| self.outages.end())
                .map_err(|failure| self.outages.report(&failure));
            ranked.extend(batch.iter().map(|(player, result)| {
                Ok(standing.as_ref().map_err(|&error| error)?.get(player) == Some(result))
            }));
        }
        ranked
    }
}
