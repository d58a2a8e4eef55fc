//! The table of games: a player's one game of each day, whichever device plays it.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use chrono::NaiveDate;
use wordle_platform::Failure;
use wordle_rules::{Deadline, LanguageCode};

use super::PlayerId;
use super::transaction::{List, Row, Transaction, damaged, day_number};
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

pub(super) type Games = HashMap<PlayerId, OwnGame>;

impl Transaction<'_> {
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
        if stored.is_none_or(|it| only.is_some_and(|id| id != it.played.game)) {
            return Ok(false);
        }
        self.untotal(date).await?;
        let (player, day) = (player.0, day_number(date));
        for statement in [
            "INSERT INTO wordle_struck_games SELECT player, day, game FROM wordle_games WHERE player = $1 AND day = $2",
            "DELETE FROM wordle_games WHERE player = $1 AND day = $2",
            "DELETE FROM wordle_games_apart WHERE player = $1 AND day = $2",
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
}
