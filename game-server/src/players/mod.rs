//! Named players: who they are, their result for each day, and the leaderboard.

mod calendar;
mod challenges;
mod changes;
mod chores;
mod crowns;
mod database;
mod days_off;
mod decided;
mod devices;
mod forget;
mod games;
mod group;
mod group_streak;
mod hosting;
mod identity;
mod imports;
mod journeys;
mod leaderboard;
mod links;
mod moves;
mod names;
mod period;
mod reactions;
mod record;
mod roster;
mod snapshot;
mod sqlite;
mod tallies;
mod totals;
mod transaction;
mod upgrade;
mod upkeep;

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use chrono::NaiveDate;
use tokio::runtime::Handle;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use wordle_platform::{Failure, lock};
use wordle_rules::{AsOf, DaysOff, Deadline, LanguageCode, LiveDates};

pub use self::calendar::Calendar;
pub use self::challenges::{Challenge, ChallengeBoard, ChallengeGame, ChallengeStatus, Riddle};
pub use self::changes::{Change, Changed};
pub use self::chores::{Chore, Done, PlayerChore};
pub use self::crowns::{Crown, CrownsQuery};
pub use self::database::Database;
pub use self::days_off::{DayRange, DaysOffError, RestDays};
use self::devices::Visit;
pub use self::devices::{Arrival, Device, DeviceId};
use self::games::Games;
pub use self::games::{DayResult, GameStatus, OwnGame};
pub use self::group::{Group, InviteCode};
pub use self::hosting::{ExcusedRun, Hosting, MemberDetails};
pub use self::identity::{
    Actor, GroupName, IdentityError, JoinError, KeyHash, Label, Name, Player, PlayerId, one_line,
};
use self::journeys::Journey;
pub use self::leaderboard::{Leaderboard, LeaderboardQuery, Standing};
pub use self::links::{CodeHash, LinkCode, Proof};
pub use self::moves::Move;
pub use self::names::Lookup;
pub use self::period::Period;
pub use self::reactions::{React, Reaction, RecentReactions};
use self::record::OwnRecords;
pub use self::record::{OwnRecord, RecordQuery};
pub use self::roster::Member;
pub use self::snapshot::Snapshot;
use self::upkeep::Upkeep;
use crate::batch::Batcher;
use crate::outages::{Outages, StoreError};
use crate::word_client::{Fetched, WordClient};

/// At a time, so that a commit ends well within its timeout, however many are waiting.
const MAX_MOVES: usize = 2000;
/// Less than a player waits for the store, so that a queue is not taken for an outage.
const RANKING_WAIT: Duration = Duration::from_secs(3);
/// A start goes on after this long, whether or not its time zone is stored.
const TIMEZONE_WAIT: Duration = Duration::from_secs(1);
/// No guess waits for a visit, so a crowd's visits gather, and leave the one writer to its guesses.
const BETWEEN_VISITS: Duration = Duration::from_millis(100);
/// Without it, a crowd's pages would have the same boards read again as fast as the processor allows.
const BETWEEN_REPORTS: Duration = Duration::from_millis(20);
/// Whatever tells the group's name must work without the players' database too.
const GROUP_NAME_WAIT: Duration = Duration::from_secs(1);

pub struct Players {
    store: Arc<Store>,
    lookups: Shared<(), Lookup, HashMap<Lookup, Player>>,
    openings: Shared<NaiveDate, PlayerId, Games>,
    /// Guesses and finishes share a commit.
    moves: Batcher<NaiveDate, Move, Result<Option<OwnGame>, StoreError>>,
    games_apart: Shared<NaiveDate, (PlayerId, Deadline), ()>,
    visits: Arc<Shared<(), Visit, ()>>,
    room_to_move: Semaphore,
    days_off: Shared<(), (), DaysOff>,
    group: Shared<(), (), Group>,
    timezones: Shared<(), (), Vec<String>>,
    records: Shared<RecordQuery, Option<PlayerId>, OwnRecords>,
    reactions: Shared<NaiveDate, PlayerId, HashMap<PlayerId, RecentReactions>>,
    challenges: Shared<(), (SystemTime, Option<PlayerId>), Vec<ChallengeStatus>>,
    crowns: Batcher<CrownsQuery, (), Result<Arc<Vec<Crown>>, RankingError>>,
    leaderboards:
        Batcher<LeaderboardQuery, Option<PlayerId>, Result<Arc<Leaderboard>, RankingError>>,
    /// Changes go one at a time, so however many ask, a finish is behind one at most.
    joins: Arc<Semaphore>,
    upkeep: Upkeep,
}

/// Those who ask together get one answer, in which each finds their own part.
type Shared<Key, Request, Answer> = Batcher<Key, Request, Result<Arc<Answer>, StoreError>>;

struct Store {
    database: Database,
    outages: Outages,
    /// One leaderboard at a time, so that games never wait for a connection.
    ranking: Semaphore,
    /// The same for all else that is only read for a page.
    reports: Arc<Semaphore>,
    /// As it was last read.
    group: Mutex<Option<Arc<Group>>>,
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
    /// It came with the claim code.
    pub passes_closed_door: bool,
    /// It becomes one more device of that player.
    pub proof: Option<Proof>,
    pub timezone: Option<String>,
}

impl Players {
    /// Batches are worked on in `runtime`. A transaction takes many short steps, and on a thread that
    /// serves a crowd, the database would stand idle before each.
    pub fn new(database: Database, outages: Outages, runtime: &Handle) -> Self {
        let _entered = runtime.enter();
        let store = Arc::new(Store {
            database,
            outages,
            ranking: Semaphore::new(1),
            reports: Semaphore::new(1).into(),
            group: Mutex::default(),
        });
        Self {
            lookups: shared(&store, async |store, (), lookups| {
                store.database.glance().await?.find(lookups).await
            }),
            openings: shared(&store, async |store, date, players| {
                store.database.glance().await?.games(date, players).await
            }),
            moves: Batcher::new(&store, async |store, date, moves: Vec<Move>| {
                let callers = moves.len();
                match store.database.make_moves(date, moves).await {
                    Ok(answers) => {
                        store.outages.end();
                        answers.into_iter().map(Ok).collect()
                    }
                    Err(failure) => vec![Err(store.outages.report(&failure)); callers],
                }
            }),
            games_apart: shared(&store, async |store, date, games| {
                store.database.note_games_apart(date, games).await
            }),
            visits: Arc::new(
                shared(&store, async |store, (), visits| store.database.note_visits(visits).await)
                    .pausing_for_crowds(BETWEEN_VISITS),
            ),
            days_off: shared(&store, async |store, (), _| {
                store.database.read().await?.days_off(NaiveDate::MIN).await
            }),
            group: shared(&store, async |store, (), _| {
                let group = store.database.group().await?;
                *lock(&store.group) = Some(group.clone().into());
                Ok(group)
            }),
            timezones: shared(&store, async |store, (), _| {
                store.database.glance().await?.timezones().await
            }),
            records: shared(&store, async |store, asked, callers| {
                let _turn = store.reports.acquire().await;
                store.database.read().await?.own_records(asked, callers).await
            })
            .pausing_for_crowds(BETWEEN_REPORTS),
            reactions: shared(&store, async |store, today, players: Vec<PlayerId>| {
                let (_turn, players) =
                    (store.reports.acquire().await, players.iter().map(|it| it.0).collect());
                store.database.glance().await?.recent_reactions(today, players).await
            }),
            challenges: shared(&store, async |store, (), asked| {
                let _turn = store.reports.acquire().await;
                store.database.read().await?.open_challenges(asked).await
            }),
            crowns: Batcher::new(&store, async |store, asked, callers: Vec<()>| {
                let crowns = async { store.database.read().await?.crowns(&asked).await };
                vec![store.rank(crowns).await; callers.len()]
            })
            .pausing_for_crowds(BETWEEN_REPORTS),
            leaderboards: Batcher::new(
                &store,
                async |store, asked, callers: Vec<Option<PlayerId>>| {
                    let players = callers.iter().flatten().map(|it| it.0).collect();
                    let board =
                        async { store.database.read().await?.leaderboard(&asked, players).await };
                    vec![store.rank(board).await; callers.len()]
                },
            )
            .pausing_for_crowds(BETWEEN_REPORTS),
            upkeep: Upkeep::start(Arc::clone(&store)),
            room_to_move: Semaphore::new(MAX_MOVES),
            joins: Semaphore::new(1).into(),
            store,
        }
    }

    /// `word` was fetched in the claim's time zone.
    pub async fn identify(
        &self,
        claim: Claim,
        word: &Fetched,
        words: &WordClient,
    ) -> Result<Player, JoinError> {
        let (as_of, calendar) = (word.as_of(), word.server_time);
        let Claim { key, label, name, is_new, passes_closed_door, proof, timezone } = claim;
        let arrival = Arrival { key, label, today: as_of.today };
        if let Some(proof) = proof {
            let arrival = arrival.clone();
            let link =
                async move |store: Arc<Store>| store.database.link(&arrival, proof, calendar).await;
            Box::pin(self.in_turn(&self.joins, link)).await??;
        }
        if let Some(name) = name {
            let arrival = arrival.clone();
            let join = async move |store: Arc<Store>| {
                store.database.join(&arrival, name, is_new, passes_closed_door).await
            };
            Box::pin(self.in_turn(&self.joins, join)).await??;
        }
        let player = self.with_key(key).await?;
        if proof.is_some() {
            tracing::info!("{} has linked a device", player.name);
        }
        let journey = Journey::of(&player, timezone, word, words).await;
        if let Some(journey) = &journey {
            Box::pin(self.protect_crowns(player.id, journey.days_regained(), word, words)).await?;
        }
        self.note_visit(&player, arrival.label, journey, as_of).await;
        Ok(player)
    }

    /// Only a new time zone is waited for, since the next leaderboard goes by it. If the write fails,
    /// the device's next game tries again.
    pub async fn note_visit(
        &self,
        player: &Player,
        label: Label,
        journey: Option<Journey>,
        as_of: AsOf,
    ) {
        let Some(visit) = Visit::of(player, label, journey, as_of) else { return };
        let (visits, has_moved) = (Arc::clone(&self.visits), visit.journey.is_some());
        let noted = tokio::spawn(async move { visits.ask((), visit).await });
        if has_moved {
            let _ = timeout(TIMEZONE_WAIT, noted).await;
        }
    }

    /// Tells the background work what the dates are.
    pub fn follow(&self, live: LiveDates) {
        self.upkeep.follow(live);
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
        let drops_tallies = matches!(change, Change::Chore(_) | Change::Leave);
        let change = async move |store: Arc<Store>| store.database.change(key, change).await;
        let done = self.in_turn(&self.joins, change).await??;
        if drops_tallies {
            self.upkeep.run_again();
        }
        Ok(done)
    }

    /// While the database fails it is as it was last read, so that anonymous games go on.
    pub async fn group(&self) -> Result<Arc<Group>, StoreError> {
        let read = self.store.outages.patiently(self.group.ask((), ())).await;
        read.or_else(|error| lock(&self.store.group).clone().ok_or(error))
    }

    /// As it was last read, if it cannot be read soon.
    pub async fn group_name(&self) -> String {
        let _ = timeout(GROUP_NAME_WAIT, self.group.ask((), ())).await;
        self.last_group_name()
    }

    pub fn last_group_name(&self) -> String {
        lock(&self.store.group).as_ref().map(|group| group.name.clone()).unwrap_or_default()
    }

    pub async fn hosting(&self, skip: u32, as_of: AsOf) -> Result<Hosting, StoreError> {
        let read =
            async move |store: Arc<Store>| store.database.read().await?.hosting(skip, as_of).await;
        self.in_turn(&self.store.reports, read).await
    }

    pub async fn devices(&self, player: PlayerId) -> Result<Vec<Device>, StoreError> {
        let read =
            async move |store: Arc<Store>| store.database.read().await?.devices(player).await;
        self.in_turn(&self.store.reports, read).await
    }

    /// `calendar` is the time at the word server, here and below.
    pub async fn make_link_code(
        &self,
        maker: Actor,
        calendar: SystemTime,
    ) -> Result<String, StoreError> {
        self.in_turn(&self.joins, async move |store| {
            store.database.make_link_code(maker, calendar).await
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
        self.in_turn(&self.store.reports, find).await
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
        let (by, date) = (wish.by, wish.to.played.date);
        let made = async {
            let _room = self.room_to_move.acquire().await;
            self.moves.ask(date, wish).await
        };
        if let Some(made) = self.store.outages.patiently(made).await? {
            return Ok(Some(made));
        }
        Box::pin(self.confirm(by)).await?;
        Ok(Box::pin(self.own_game(by.player, date)).await?)
    }

    pub async fn find(&self, lookup: Lookup) -> Result<Option<Player>, JoinError> {
        match self.store.outages.patiently(self.lookups.ask((), lookup)).await?.get(&lookup) {
            Some(player) if player.is_blocked => Err(JoinError::Blocked),
            found => Ok(found.cloned()),
        }
    }

    /// The group's.
    pub async fn days_off(&self) -> Result<DaysOff, StoreError> {
        self.store.outages.patiently(self.days_off.ask((), ())).await.map(Arc::unwrap_or_clone)
    }

    /// Every time zone that a player has.
    pub async fn timezones(&self) -> Result<Arc<Vec<String>>, StoreError> {
        self.store.outages.patiently(self.timezones.ask((), ())).await
    }

    pub async fn crowns(&self, asked: CrownsQuery) -> Result<Arc<Vec<Crown>>, RankingError> {
        self.crowns.ask(asked, ()).await
    }

    /// True if this is the player's result for that day, on stable storage. It is not if they have
    /// another, or a game in another language.
    pub async fn record(
        &self,
        by: Actor,
        result: DayResult,
        first_language: LanguageCode,
    ) -> Result<bool, JoinError> {
        let to = OwnGame { played: result.clone(), status: GameStatus::Ranked };
        let stored = self.make_move(Move { by, to, is_apart: true, first_language }).await?;
        let stored = stored.filter(|it| it.status == GameStatus::Ranked);
        Ok(stored.is_some_and(|it| it.played.game == result.game && it.played.rows == result.rows))
    }

    pub async fn leaderboard(
        &self,
        asked: LeaderboardQuery,
        caller: Option<PlayerId>,
    ) -> Result<Arc<Leaderboard>, RankingError> {
        self.leaderboards.ask(asked, caller).await
    }

    pub async fn own_record(
        &self,
        asked: RecordQuery,
        caller: Option<PlayerId>,
    ) -> Result<OwnRecord, StoreError> {
        let records = self.store.outages.patiently(self.records.ask(asked, caller)).await?;
        Ok(records.get(&caller).cloned().unwrap_or_default())
    }

    pub async fn recent_reactions(
        &self,
        player: PlayerId,
        today: NaiveDate,
    ) -> Result<RecentReactions, StoreError> {
        let recent = self.store.outages.patiently(self.reactions.ask(today, player)).await?;
        Ok(recent.get(&player).cloned().unwrap_or_default())
    }

    /// A full list of results ends the days that it covers.
    pub async fn games_since(
        &self,
        player: PlayerId,
        days: RangeInclusive<NaiveDate>,
    ) -> Result<(Vec<OwnGame>, DaysOff), StoreError> {
        let read = async move |store: Arc<Store>| {
            let mut db = store.database.read().await?;
            let history = db
                .histories_with_days_off(vec![player.0], *days.end(), *days.start())
                .await?
                .remove(&player);
            Ok((
                db.games_since(player, &days).await?,
                history.map(|it| it.keeper.days_off).unwrap_or_default(),
            ))
        };
        self.in_turn(&self.store.reports, read).await
    }

    pub async fn count(&self) -> Result<i64, StoreError> {
        let count = async |store: Arc<Store>| store.database.read().await?.count_players().await;
        self.in_turn(&self.store.reports, count).await.map(i64::from)
    }

    /// Notices a file that was deleted, replaced or damaged.
    pub async fn look(&self) -> Result<(), StoreError> {
        self.in_turn(&self.joins, async |store| store.database.look().await).await
    }

    /// Succeeds if a result could be stored.
    pub async fn check(&self) -> Result<(), StoreError> {
        self.in_turn(&self.joins, async |store| store.database.check().await).await
    }

    pub async fn close(&self) {
        self.upkeep.stop().await;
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
    async fn rank<T>(
        &self,
        ranked: impl Future<Output = Result<T, Failure>>,
    ) -> Result<Arc<T>, RankingError> {
        let _turn =
            timeout(RANKING_WAIT, self.ranking.acquire()).await.map_err(|_| RankingError::Busy)?;
        let ranked = async { ranked.await.map_err(|failure| self.outages.report(&failure)) };
        self.outages.patiently(ranked).await.map(Arc::new).map_err(RankingError::Store)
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
