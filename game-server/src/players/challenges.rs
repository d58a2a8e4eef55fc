//! The tables of challenges, and of each player's one game of each.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use wordle_platform::Failure;
use wordle_rules::{
    CHALLENGE_OPEN_FOR, ChallengeId, Finish, Game, LanguageCode, MAX_OPEN_CHALLENGES, Word,
};

use super::database::Access;
use super::transaction::{List, Row, Transaction, damaged};
use super::{JoinError, Player, PlayerId, Players, Store};
use crate::outages::StoreError;

const MAX_LISTED: i64 = 50;
const MAX_BOARDS: i64 = 100;
/// The score that sorts a loss after every win.
const LOST: i64 = 7;

/// What a setter chooses.
pub struct Riddle {
    pub word: Word,
    pub language: LanguageCode,
    pub is_in_dictionary: bool,
    pub hint: String,
}

pub struct Challenge {
    pub id: ChallengeId,
    pub setter: PlayerId,
    pub setter_name: String,
    pub riddle: Riddle,
}

/// A challenge, and how it has gone so far.
pub struct ChallengeStatus {
    pub challenge: Challenge,
    /// Those who have finished.
    pub players: u32,
    /// Of those who asked, from their first guess on.
    pub games: HashMap<PlayerId, ChallengeGame>,
}

pub struct ChallengeGame {
    pub hard_mode: bool,
    pub rows: Vec<wordle_rules::Row>,
}

pub struct ChallengeBoard {
    pub player: PlayerId,
    pub name: String,
    pub game: ChallengeGame,
}

impl Players {
    /// A blocked player's challenges are not found.
    pub async fn challenge(
        &self,
        id: ChallengeId,
        caller: Option<PlayerId>,
    ) -> Result<ChallengeStatus, JoinError> {
        let read =
            async move |store: Arc<Store>| store.database.read().await?.challenge(id, caller).await;
        self.in_turn(&self.store.reports, read).await?.ok_or(JoinError::UnknownChallenge)
    }

    /// Newest first. Every page of results asks, so those who ask together share the answer.
    pub async fn open_challenges(
        &self,
        now: SystemTime,
        caller: Option<PlayerId>,
    ) -> Result<Arc<Vec<ChallengeStatus>>, StoreError> {
        self.store.outages.patiently(self.challenges.ask((), (now, caller))).await
    }

    /// The finished ones, best first.
    pub async fn challenge_boards(
        &self,
        id: ChallengeId,
    ) -> Result<Vec<ChallengeBoard>, StoreError> {
        let select = "
            SELECT player, name, hard_mode, board FROM wordle_challenge_games
            JOIN wordle_players ON id = player
            WHERE challenge = $1 AND score IS NOT NULL AND NOT is_blocked
            ORDER BY score, folded LIMIT $2";
        let board = |row: &Row| {
            let game = ChallengeGame::read(row)?;
            Ok(ChallengeBoard { player: PlayerId::read(row)?, name: row.get("name")?, game })
        };
        let read = async move |store: Arc<Store>| {
            store
                .database
                .read()
                .await?
                .fetch(select, &[&i64::from(id.0), &MAX_BOARDS], board)
                .await
        };
        self.in_turn(&self.store.reports, read).await
    }

    /// Stores the newest row of `game`, if the store has exactly the rows before it. Returns the game
    /// as it then is on stable storage.
    pub async fn play_challenge(
        &self,
        id: ChallengeId,
        player: PlayerId,
        game: Game,
    ) -> Result<ChallengeGame, JoinError> {
        let write = async move |store: Arc<Store>| {
            let mut db = store.database.begin(Access::Write).await?;
            let stored = db.add_row(id, player, &game).await?;
            db.commit().await.map(|()| stored)
        };
        self.in_turn(&self.joins, write).await?.ok_or(JoinError::UnknownChallenge)
    }
}

impl Transaction<'_> {
    /// One that is open already is not set again, so a request may be repeated.
    pub(super) async fn set_challenge(
        &mut self,
        setter: &Player,
        riddle: Riddle,
        now: SystemTime,
    ) -> Result<Result<Challenge, JoinError>, Failure> {
        let select = "
            SELECT *, CAST($3 AS text) AS name FROM wordle_challenges WHERE setter = $1 AND set_at > $2";
        let mut open = self
            .fetch(select, &[&setter.id.0, &open_since(now), &setter.name], Challenge::read)
            .await?;
        let Riddle { word, language, is_in_dictionary, hint } = &riddle;
        let is_same = |Challenge { riddle: it, .. }: &Challenge| {
            (it.word, it.language, &it.hint) == (*word, *language, hint)
        };
        if let Some(at) = open.iter().position(is_same) {
            return Ok(Ok(open.swap_remove(at)));
        }
        if open.len() >= MAX_OPEN_CHALLENGES as usize {
            return Ok(Err(JoinError::TooManyChallenges));
        }
        let id = self.unused_challenge_id().await?;
        let insert = "
            INSERT INTO wordle_challenges (id, setter, word, language, is_in_dictionary, hint, set_at)
            VALUES ($1, $2, $3, $4, $5, $6, $7)";
        let (number, word, language) = (i64::from(id.0), word.to_string(), language.to_string());
        let set_at = milliseconds(now);
        self.execute(
            insert,
            &[&number, &setter.id.0, &word, &language, is_in_dictionary, hint, &set_at],
        )
        .await?;
        Ok(Ok(Challenge { id, setter: setter.id, setter_name: setter.name.clone(), riddle }))
    }

    pub(super) async fn delete_challenge(
        &mut self,
        caller: &Player,
        id: ChallengeId,
    ) -> Result<Result<(), JoinError>, Failure> {
        if self.challenge(id, None).await?.is_some_and(|it| !it.challenge.may_be_deleted_by(caller))
        {
            return Ok(Err(JoinError::NotSetter));
        }
        let delete = "DELETE FROM wordle_challenges WHERE id = $1 AND (setter = $2 OR $3)";
        self.execute(delete, &[&i64::from(id.0), &caller.id.0, &caller.is_host]).await.map(Ok)
    }

    async fn unused_challenge_id(&mut self) -> Result<ChallengeId, Failure> {
        let count = "SELECT count(*) AS count FROM wordle_challenges WHERE id = $1";
        loop {
            let id = ChallengeId(rand::random());
            if self.count(count, &[&i64::from(id.0)]).await? == 0 {
                return Ok(id);
            }
        }
    }

    /// `None` if the challenge is gone.
    async fn add_row(
        &mut self,
        id: ChallengeId,
        player: PlayerId,
        game: &Game,
    ) -> Result<Option<ChallengeGame>, Failure> {
        let Some(mut found) = self.challenge(id, Some(player)).await? else { return Ok(None) };
        let own = found.games.remove(&player);
        let known = &game.rows()[..game.rows().len().saturating_sub(1)];
        if own.as_ref().is_some_and(|stored| stored.rows != known) {
            return Ok(own);
        }
        let upsert = "
            INSERT INTO wordle_challenge_games (challenge, player, hard_mode, board, score)
            VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (challenge, player) DO UPDATE SET board = $4, score = $5";
        let (hard_mode, board) = (game.is_hard_mode(), wordle_rules::Row::all_to_text(game.rows()));
        let score = game.finish().map(|finish| finish.won_in().map_or(LOST, i64::from));
        self.execute(upsert, &[&i64::from(id.0), &player.0, &hard_mode, &board, &score]).await?;
        Ok(Some(ChallengeGame { hard_mode, rows: game.rows().into() }))
    }

    pub(super) async fn open_challenges(
        &mut self,
        asked: Vec<(SystemTime, Option<PlayerId>)>,
    ) -> Result<Vec<ChallengeStatus>, Failure> {
        let since = asked.iter().map(|&(now, _)| open_since(now)).max().unwrap_or(i64::MAX);
        self.challenges(None, since, asked.iter().filter_map(|it| it.1).collect()).await
    }

    async fn challenge(
        &mut self,
        id: ChallengeId,
        caller: Option<PlayerId>,
    ) -> Result<Option<ChallengeStatus>, Failure> {
        Ok(self.challenges(Some(id), i64::MAX, Vec::from_iter(caller)).await?.pop())
    }

    /// The one with that id, and those that were set after `since`.
    async fn challenges(
        &mut self,
        id: Option<ChallengeId>,
        since: i64,
        callers: Vec<PlayerId>,
    ) -> Result<Vec<ChallengeStatus>, Failure> {
        let select = "
            SELECT posed.*, name, (
                SELECT count(*) FROM wordle_challenge_games JOIN wordle_players ON id = player
                WHERE challenge = posed.id AND score IS NOT NULL AND NOT is_blocked
            ) AS players FROM wordle_challenges AS posed
            JOIN wordle_players AS known ON known.id = setter AND NOT known.is_blocked
            WHERE posed.id IN (
                SELECT id FROM wordle_challenges WHERE set_at > $2 UNION ALL SELECT CAST($1 AS bigint)
            ) ORDER BY set_at DESC LIMIT $3";
        let read = |row: &Row| {
            let (challenge, players) = (Challenge::read(row)?, row.number("players")?);
            Ok(ChallengeStatus { challenge, players, games: HashMap::new() })
        };
        let mut found =
            self.fetch(select, &[&id.map(|it| i64::from(it.0)), &since, &MAX_LISTED], read).await?;
        if found.is_empty() || callers.is_empty() {
            return Ok(found);
        }
        let select =
            "SELECT * FROM wordle_challenge_games WHERE challenge = ANY($1) AND player = ANY($2)";
        let ids = List(found.iter().map(|it| i64::from(it.challenge.id.0)).collect());
        let callers = List(callers.iter().map(|it| it.0).collect());
        let read = |row: &Row| {
            Ok((row.number("challenge")?, PlayerId::read(row)?, ChallengeGame::read(row)?))
        };
        for (id, player, game) in self.fetch(select, &[&ids, &callers], read).await? {
            if let Some(status) = found.iter_mut().find(|it| it.challenge.id.0 == id) {
                status.games.insert(player, game);
            }
        }
        Ok(found)
    }
}

impl Challenge {
    pub fn may_be_deleted_by(&self, player: &Player) -> bool {
        player.is_host || player.id == self.setter
    }

    fn read(row: &Row) -> sqlx::Result<Self> {
        let riddle = Riddle {
            word: Word::from_tiles(&row.get::<String>("word")?).ok_or_else(|| damaged("word"))?,
            language: row.get::<String>("language")?.parse().map_err(|_| damaged("language"))?,
            is_in_dictionary: row.get("is_in_dictionary")?,
            hint: row.get("hint")?,
        };
        let (id, setter) = (ChallengeId(row.number("id")?), PlayerId(row.get("setter")?));
        Ok(Self { id, setter, setter_name: row.get("name")?, riddle })
    }
}

impl ChallengeGame {
    pub fn is_finished(&self) -> bool {
        Finish::of(&self.rows).is_some()
    }

    fn read(row: &Row) -> sqlx::Result<Self> {
        let board = row.get::<String>("board")?;
        let rows = wordle_rules::Row::all_from_text(&board).ok_or_else(|| damaged("board"))?;
        Ok(Self { hard_mode: row.get("hard_mode")?, rows })
    }
}

fn open_since(now: SystemTime) -> i64 {
    milliseconds(now - CHALLENGE_OPEN_FOR)
}

fn milliseconds(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis().try_into().unwrap_or(i64::MAX)
}
