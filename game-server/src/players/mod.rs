//! Named players: who they are, their result for each day, and the leaderboard.

mod changes;
mod database;
mod devices;
mod forget;
mod games;
mod identity;
mod leaderboard;
mod links;
mod names;
mod period;
mod roster;
mod sqlite;
mod streaks;
mod transaction;
mod upgrade;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use chrono::NaiveDate;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use wordle_platform::Failure;

pub use self::changes::{Change, Changed};
pub use self::database::Database;
use self::devices::Visit;
pub use self::devices::{Arrival, Device, DeviceId};
pub use self::games::{DayResult, Move, OwnGame, Record};
use self::games::{Games, Movers};
pub use self::identity::{Actor, IdentityError, JoinError, KeyHash, Label, Name, Player, PlayerId};
pub use self::leaderboard::{Leaderboard, LeaderboardQuery, Standing};
pub use self::links::{CodeHash, LinkCode, Proof};
pub use self::names::Lookup;
pub use self::period::Period;
pub use self::roster::Member;
use crate::batch::Batcher;
use crate::outages::{Outages, StoreError};

/// At a time, so that a commit ends well within its timeout, however many are waiting.
const MAX_MOVES: usize = 2000;
/// Less than a player waits for the store, so that a queue is not taken for an outage.
const RANKING_WAIT: Duration = Duration::from_secs(3);

pub struct Players {
    store: Arc<Store>,
    lookups: Shared<(), Lookup, HashMap<Lookup, Player>>,
    openings: Shared<NaiveDate, PlayerId, Games>,
    /// Guesses and finishes share a commit.
    moves: Shared<NaiveDate, Move, Movers>,
    visits: Arc<Shared<NaiveDate, Visit, ()>>,
    room_to_move: Semaphore,
    excuses: Shared<(), (), Vec<NaiveDate>>,
    leaderboards:
        Batcher<LeaderboardQuery, Option<PlayerId>, Result<Arc<Leaderboard>, RankingError>>,
    /// Each kind goes one at a time, so however many ask, a finish is behind one at most.
    joins: Arc<Semaphore>,
    reports: Arc<Semaphore>,
}

/// Those who ask together get one answer, in which each finds their own part.
type Shared<Key, Request, Answer> = Batcher<Key, Request, Result<Arc<Answer>, StoreError>>;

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
    pub label: Label,
    /// It joins, or is renamed.
    pub name: Option<Name>,
    /// It must not be renamed.
    pub is_new: bool,
    /// It becomes one more device of that player.
    pub proof: Option<Proof>,
}

impl Players {
    pub fn new(database: Database, outages: Outages) -> Self {
        let store = Arc::new(Store { database, outages, ranking: Semaphore::new(1) });
        Self {
            lookups: shared(&store, async |store, (), lookups| {
                store.database.read().await?.find(lookups).await
            }),
            openings: shared(&store, async |store, date, players| {
                store.database.read().await?.games(date, players).await
            }),
            moves: shared(&store, async |store, date, moves| {
                store.database.make_moves(date, moves).await.inspect(|_| store.outages.end())
            }),
            visits: Arc::new(shared(&store, async |store, today, visits| {
                store.database.note_visits(today, visits).await
            })),
            excuses: shared(&store, async |store, (), _| {
                store.database.read().await?.excused().await
            }),
            leaderboards: Batcher::new(&store, async |store, asked, callers: Vec<_>| {
                vec![store.rank(asked, &callers).await.map(Arc::new); callers.len()]
            }),
            room_to_move: Semaphore::new(MAX_MOVES),
            joins: Semaphore::new(1).into(),
            reports: Semaphore::new(1).into(),
            store,
        }
    }

    /// `calendar` is the time at the word server, here and below.
    pub async fn identify(
        &self,
        claim: Claim,
        today: NaiveDate,
        calendar: SystemTime,
    ) -> Result<Player, JoinError> {
        let Claim { key, label, name, is_new, proof } = claim;
        let arrival = Arrival { key, label, today };
        if let Some(proof) = proof {
            let arrival = arrival.clone();
            let link =
                async move |store: Arc<Store>| store.database.link(&arrival, proof, calendar).await;
            self.in_turn(&self.joins, link).await??;
        }
        if let Some(name) = name {
            let arrival = arrival.clone();
            let join =
                async move |store: Arc<Store>| store.database.join(&arrival, name, is_new).await;
            self.in_turn(&self.joins, join).await??;
        }
        let player = self.with_key(key).await?;
        if proof.is_some() {
            tracing::info!("{} has linked a device", player.name);
        }
        self.note_visit(&player, arrival.label, today);
        Ok(player)
    }

    /// Nobody waits for this write. If it fails, the device's next game tries again.
    pub fn note_visit(&self, player: &Player, label: Label, today: NaiveDate) {
        let visit = player.device.clone().map(|device| Visit { device, label });
        if let Some(visit) = visit.filter(|visit| visit.is_news(today)) {
            let visits = Arc::clone(&self.visits);
            tokio::spawn(async move { visits.ask(today, visit).await });
        }
    }

    pub async fn with_key(&self, key: KeyHash) -> Result<Player, JoinError> {
        self.find(Lookup::Key(key)).await?.ok_or(JoinError::UnknownKey)
    }

    /// Fails if the device has been removed since, or its player forgotten or blocked.
    pub async fn confirm(&self, actor: Actor) -> Result<Player, JoinError> {
        let found =
            self.find(actor.device.map_or(Lookup::Id(actor.player), Lookup::Device)).await?;
        found.filter(|player| player.id == actor.player).ok_or(JoinError::UnknownKey)
    }

    pub async fn change(&self, key: KeyHash, change: Change) -> Result<Changed, JoinError> {
        self.in_turn(&self.joins, async move |store| store.database.change(key, change).await)
            .await?
    }

    pub async fn devices(&self, player: PlayerId) -> Result<Vec<Device>, StoreError> {
        let read =
            async move |store: Arc<Store>| store.database.read().await?.devices(player).await;
        self.in_turn(&self.reports, read).await
    }

    pub async fn make_link_code(
        &self,
        maker: Actor,
        calendar: SystemTime,
    ) -> Result<String, StoreError> {
        self.in_turn(&self.joins, async move |store| {
            store.database.make_link_code(maker, Some(calendar)).await
        })
        .await
    }

    pub async fn link_code(
        &self,
        code: CodeHash,
        calendar: Option<SystemTime>,
    ) -> Result<Option<LinkCode>, StoreError> {
        let find = async move |store: Arc<Store>| {
            store.database.read().await?.link_code(code, calendar).await
        };
        self.in_turn(&self.reports, find).await
    }

    pub async fn own_game(
        &self,
        player: PlayerId,
        date: NaiveDate,
    ) -> Result<Option<OwnGame>, StoreError> {
        Ok(self
            .store
            .outages
            .patiently(self.openings.ask(date, player))
            .await?
            .get(&player)
            .cloned())
    }

    /// Returns the game as it is on stable storage, whether or not the move could be made.
    pub async fn make_move(&self, wish: Move) -> Result<Option<OwnGame>, JoinError> {
        let actor = wish.by;
        let movers = async {
            let _room = self.room_to_move.acquire().await;
            self.moves.ask(wish.to.played.date, wish).await
        };
        Ok(self.store.outages.patiently(movers).await?.game_of(actor)?.cloned())
    }

    pub async fn find(&self, lookup: Lookup) -> Result<Option<Player>, JoinError> {
        match self.store.outages.patiently(self.lookups.ask((), lookup)).await?.get(&lookup) {
            Some(player) if player.is_blocked => Err(JoinError::Blocked),
            found => Ok(found.cloned()),
        }
    }

    pub async fn excused(&self) -> Result<Vec<NaiveDate>, StoreError> {
        self.store.outages.patiently(self.excuses.ask((), ())).await.map(Arc::unwrap_or_clone)
    }

    /// Succeeds once the player has a result for that day on stable storage: true if it is this one.
    pub async fn record(&self, by: Actor, result: DayResult) -> Result<bool, JoinError> {
        let to = OwnGame { played: result.clone(), is_late: false, is_ranked: true };
        let stored = self.make_move(Move { by, known_rows: 0, to }).await?;
        Ok(stored.is_some_and(|it| it.played.game == result.game && it.played.rows == result.rows))
    }

    pub async fn leaderboard(
        &self,
        asked: LeaderboardQuery,
        caller: Option<PlayerId>,
    ) -> Result<Leaderboard, RankingError> {
        Ok(self.leaderboards.ask(asked, caller).await?.for_caller(caller))
    }

    /// A full list of results ends the days that it covers.
    pub async fn record_since(
        &self,
        player: PlayerId,
        since: NaiveDate,
    ) -> Result<Record, StoreError> {
        let read = async move |store: Arc<Store>| {
            store.database.read().await?.record_since(player, since).await
        };
        self.in_turn(&self.reports, read).await
    }

    pub async fn count(&self) -> Result<i64, StoreError> {
        let count = async |store: Arc<Store>| store.database.read().await?.count_players().await;
        self.in_turn(&self.reports, count).await.map(i64::from)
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
        callers: &[Option<PlayerId>],
    ) -> Result<Leaderboard, RankingError> {
        let _turn =
            timeout(RANKING_WAIT, self.ranking.acquire()).await.map_err(|_| RankingError::Busy)?;
        let ranked =
            self.database.leaderboard(asked, callers.iter().flatten().map(|it| it.0).collect());
        let ranked = async { ranked.await.map_err(|failure| self.outages.report(&failure)) };
        self.outages.patiently(ranked).await.map_err(RankingError::Store)
    }
}

fn shared<Key, Request, Answer, F>(
    store: &Arc<Store>,
    work: impl Fn(Arc<Store>, Key, Vec<Request>) -> F + Send + Sync + 'static,
) -> Shared<Key, Request, Answer>
where
    Key: Copy + Eq + std::hash::Hash + Send + 'static,
    Request: Send + 'static,
    Answer: Send + Sync + 'static,
    F: Future<Output = Result<Answer, Failure>> + Send + 'static,
{
    Batcher::new(store, move |store, key, requests| {
        let (callers, answer) = (requests.len(), work(Arc::clone(&store), key, requests));
        async move { vec![answer.await.map(Arc::new).map_err(|it| store.outages.report(&it)); callers] }
    })
}
