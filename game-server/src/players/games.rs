//! The table of games: a player's one game of each day, whichever device plays it.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use chrono::NaiveDate;
use serde::Serialize;
use wordle_platform::Failure;
use wordle_rules::{Deadline, Finish, LanguageCode};

use super::database::{Access, Database};
use super::transaction::{List, Row, Transaction, damaged, day_number};
use super::{Actor, DeviceId, JoinError, Period, PlayerId};
use crate::stats::GameId;

/// So many results end a list of games.
const MAX_RESULTS: i64 = 1000;

#[derive(Debug, Clone)]
pub struct DayResult {
    pub date: NaiveDate,
    pub game: GameId,
    /// `None` stands for the installation's first language.
    pub language: Option<LanguageCode>,
    pub hard_mode: bool,
    pub deadline: Deadline,
    pub rows: Vec<wordle_rules::Row>,
}

impl DayResult {
    pub fn language_or(&self, first: LanguageCode) -> LanguageCode {
        self.language.unwrap_or(first)
    }
}

#[derive(Debug, Clone)]
pub struct OwnGame {
    /// It may be under way.
    pub played: DayResult,
    pub status: GameStatus,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameStatus {
    /// Begun on time, and not ranked yet.
    Open,
    Late,
    Ranked,
    /// Finished on time, but too late to be ranked: by a guest, or after its day's crown was final.
    RecordOnly,
}

impl GameStatus {
    /// Whether it is in the player's record, where it stays.
    pub fn is_result(self) -> bool {
        matches!(self, Self::Ranked | Self::RecordOnly)
    }
}

/// A device's wish to go from the rows that it knows to more of them, or to have a finish ranked.
pub struct Move {
    pub by: Actor,
    /// `None` for a finish that was played apart, and takes the place of whatever rows there are.
    pub known_rows: Option<usize>,
    pub to: OwnGame,
    /// That of a stored game that names none.
    pub first_language: LanguageCode,
}

/// As `store_games.sql` reads it.
#[derive(Serialize)]
#[expect(clippy::struct_excessive_bools, reason = "it is a table's row")]
struct StoredGame<'a> {
    player: i64,
    game: String,
    language: Option<&'a str>,
    hard_mode: bool,
    board: String,
    deadline: Option<i64>,
    is_late: bool,
    is_ranked: bool,
    is_record_only: bool,
    points: i64,
}

pub(super) type Games = HashMap<PlayerId, OwnGame>;

/// The players of a batch of moves, with their devices and their games of its day.
#[derive(Default)]
pub(super) struct Movers {
    is_blocked: HashMap<PlayerId, bool>,
    devices: HashSet<(PlayerId, DeviceId)>,
    games: Games,
    struck: HashMap<PlayerId, Vec<GameId>>,
    /// Those for whom the day gives no points.
    too_late: HashSet<PlayerId>,
}

impl Movers {
    pub(super) fn game_of(&self, actor: Actor) -> Result<Option<&OwnGame>, JoinError> {
        let is_in = actor.device.is_none_or(|it| self.devices.contains(&(actor.player, it)));
        match self.is_blocked.get(&actor.player) {
            Some(false) if is_in => Ok(self.games.get(&actor.player)),
            Some(true) if is_in => Err(JoinError::Blocked),
            _ => Err(JoinError::UnknownKey),
        }
    }
}

impl Move {
    /// The first stored row fixes the day's language. In that, the first finish to be ranked takes
    /// the place of any other game, and stays. Until then, only a device that knows every stored row
    /// may add to them.
    fn may_follow(&self, stored: &OwnGame) -> bool {
        let language = |game: &OwnGame| game.played.language_or(self.first_language);
        !stored.status.is_result()
            && language(stored) == language(&self.to)
            && self
                .known_rows
                .is_none_or(|known| stored.played.rows == self.to.played.rows[..known])
    }
}

impl Database {
    /// Makes the moves in order, and returns each player's game as it then stands.
    pub(super) async fn make_moves(
        &self,
        date: NaiveDate,
        wishes: Vec<Move>,
    ) -> Result<Movers, Failure> {
        let mut db = self.begin(Access::Write).await?;
        let mut movers = db.movers(date, wishes.iter().map(|it| it.by.player.0).collect()).await?;
        let mut changed = HashSet::new();
        for mut wish in wishes {
            let struck = movers.struck.get(&wish.by.player);
            if !struck.is_some_and(|games| games.contains(&wish.to.played.game))
                && movers
                    .game_of(wish.by)
                    .is_ok_and(|stored| stored.is_none_or(|it| wish.may_follow(it)))
            {
                if wish.to.status == GameStatus::Ranked && movers.too_late.contains(&wish.by.player)
                {
                    wish.to.status = GameStatus::RecordOnly;
                }
                changed.insert(wish.by.player);
                movers.games.insert(wish.by.player, wish.to);
            }
        }
        let changed = changed.iter().map(|player| (*player, &movers.games[player]));
        let batch: Vec<_> = changed.clone().map(|(player, game)| game.to_stored(player)).collect();
        let batch = serde_json::to_string(&batch).expect("it is plain values");
        let players_whose = |status: fn(GameStatus) -> bool| {
            List(
                changed
                    .clone()
                    .filter(|(_, game)| status(game.status))
                    .map(|(it, _)| it.0)
                    .collect(),
            )
        };
        let (finished, ranked) =
            (players_whose(GameStatus::is_result), players_whose(|it| it == GameStatus::Ranked));
        let day = day_number(date);
        db.execute(include_str!("store_games.sql"), &[&batch, &day]).await?;
        if !ranked.0.is_empty() {
            let ([week, month, all], add) =
                (Period::keys_of(date), include_str!("add_to_totals.sql"));
            db.execute(add, &[&ranked, &day, &week, &month, &all]).await?;
            db.drop_group_tallies(date).await?;
        }
        if !finished.0.is_empty() {
            let outdated = "DELETE FROM wordle_tallies WHERE player = ANY($1) AND day >= $2";
            db.execute(outdated, &[&finished, &day]).await?;
        }
        db.commit().await.map(|()| movers)
    }
}

impl Transaction<'_> {
    /// One statement, so that checking who is still in costs a guess no round trip.
    async fn movers(&mut self, date: NaiveDate, players: Vec<i64>) -> Result<Movers, Failure> {
        let select = "
            SELECT known.id, is_blocked, device.id AS device, own.*, (
                SELECT string_agg(game, ',') FROM wordle_struck_games WHERE player = known.id AND day = $2
            ) AS struck, decided.player AS too_late FROM wordle_players AS known
            LEFT JOIN wordle_decided_days AS decided ON decided.player = known.id AND decided.day = $2
            LEFT JOIN wordle_games AS own ON own.player = known.id AND own.day = $2
            LEFT JOIN wordle_devices AS device ON device.player = known.id
            WHERE known.id = ANY($1)";
        let read = |row: &Row| {
            let game = OwnGame::read_if_any(row)?;
            let device = row.get::<Option<i64>>("device")?.map(DeviceId);
            let struck = row.list("struck", |id| hex::FromHex::from_hex(id).ok().map(GameId))?;
            let too_late = row.get::<Option<i64>>("too_late")?.map(PlayerId);
            Ok((PlayerId(row.get("id")?), row.get("is_blocked")?, device, game, struck, too_late))
        };
        let rows = self.fetch(select, &[&List(players), &day_number(date)], read).await?;
        let mut movers = Movers::default();
        for (player, is_blocked, device, game, struck, too_late) in rows {
            movers.too_late.extend(too_late);
            movers.struck.insert(player, struck);
            movers.is_blocked.insert(player, is_blocked);
            movers.devices.extend(device.map(|device| (player, device)));
            movers.games.extend(game.map(|game| (player, game)));
        }
        Ok(movers)
    }

    pub(super) async fn games(
        &mut self,
        date: NaiveDate,
        players: Vec<PlayerId>,
    ) -> Result<Games, Failure> {
        let select = "SELECT * FROM wordle_games WHERE player = ANY($1) AND day = $2";
        let players = List(players.into_iter().map(|it| it.0).collect());
        let read = |row: &Row| Ok((PlayerId::read(row)?, OwnGame::read(row)?));
        Ok(self.fetch(select, &[&players, &day_number(date)], read).await?.into_iter().collect())
    }

    /// Removes that day's game if it is `only` that one, or any. Returns whether it did.
    pub(super) async fn strike(
        &mut self,
        player: PlayerId,
        date: NaiveDate,
        only: Option<GameId>,
    ) -> Result<bool, Failure> {
        let stored = self.games(date, vec![player]).await?.remove(&player);
        let Some(OwnGame { played, status }) =
            stored.filter(|it| only.is_none_or(|id| id == it.played.game))
        else {
            return Ok(false);
        };
        let (player, day) = (player.0, day_number(date));
        if let Some(finish) = Finish::of(&played.rows).filter(|_| status == GameStatus::Ranked) {
            let subtract = "
                UPDATE wordle_totals SET points = points - $3, games = games - 1, wins = wins - $4
                WHERE player = $1 AND period = ANY($2)";
            let periods = List(Period::keys_of(date).into());
            let (points, wins) = (i64::from(finish.points()), i64::from(finish.points() > 0));
            self.execute(subtract, &[&player, &periods, &points, &wins]).await?;
            let empty =
                "DELETE FROM wordle_totals WHERE player = $1 AND period = ANY($2) AND games = 0";
            self.execute(empty, &[&player, &periods]).await?;
        }
        for statement in [
            "INSERT INTO wordle_struck_games SELECT player, day, game FROM wordle_games WHERE player = $1 AND day = $2",
            "DELETE FROM wordle_games WHERE player = $1 AND day = $2",
            "DELETE FROM wordle_tallies WHERE player = $1 AND day >= $2",
        ] {
            self.execute(statement, &[&player, &day]).await?;
        }
        self.drop_group_tallies(date).await?;
        Ok(true)
    }

    /// Oldest first.
    pub(super) async fn games_since(
        &mut self,
        PlayerId(player): PlayerId,
        days: &RangeInclusive<NaiveDate>,
    ) -> Result<Vec<OwnGame>, Failure> {
        let select = "
            SELECT * FROM wordle_games WHERE player = $1 AND day <= $3 AND day BETWEEN $2 AND coalesce((
                SELECT day FROM wordle_games WHERE player = $1 AND day >= $2 AND (is_ranked OR is_record_only)
                ORDER BY day LIMIT 1 OFFSET $4 - 1
            ), $3) ORDER BY day";
        let [from, to] = [*days.start(), *days.end()].map(day_number);
        self.fetch(select, &[&player, &from, &to, &MAX_RESULTS], OwnGame::read).await
    }
}

impl OwnGame {
    /// `None` from a row that was joined with no game.
    pub(super) fn read_if_any(row: &Row) -> sqlx::Result<Option<Self>> {
        row.get::<Option<i64>>("day")?.map(|_| Self::read(row)).transpose()
    }

    pub(super) fn read(row: &Row) -> sqlx::Result<Self> {
        let game = hex::FromHex::from_hex(row.get::<String>("game")?);
        let board = wordle_rules::Row::all_from_text(&row.get::<String>("board")?);
        let language = row.get::<Option<String>>("language")?.map(|code| code.parse());
        let played = DayResult {
            date: row.date("day")?,
            game: GameId(game.map_err(|_| damaged("game"))?),
            language: language.transpose().map_err(|_| damaged("language"))?,
            hard_mode: row.get("hard_mode")?,
            deadline: Deadline::from_seconds(row.get("deadline")?),
            rows: board.ok_or_else(|| damaged("board"))?,
        };
        let status = match (row.get("is_ranked")?, row.get("is_record_only")?, row.get("is_late")?)
        {
            (true, ..) => GameStatus::Ranked,
            (_, true, _) => GameStatus::RecordOnly,
            (.., true) => GameStatus::Late,
            _ => GameStatus::Open,
        };
        Ok(Self { played, status })
    }

    fn to_stored(&self, player: PlayerId) -> StoredGame<'_> {
        let is_ranked = self.status == GameStatus::Ranked;
        StoredGame {
            player: player.0,
            game: hex::encode(self.played.game.0),
            language: self.played.language.as_ref().map(LanguageCode::as_str),
            hard_mode: self.played.hard_mode,
            board: wordle_rules::Row::all_to_text(&self.played.rows),
            deadline: self.played.deadline.seconds(),
            is_late: self.status == GameStatus::Late,
            is_ranked,
            is_record_only: self.status == GameStatus::RecordOnly,
            points: Finish::of(&self.played.rows)
                .filter(|_| is_ranked)
                .map_or(0, |it| it.points().into()),
        }
    }
}
