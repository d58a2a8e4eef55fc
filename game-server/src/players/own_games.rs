//! The table of own games: a player's one game of each day, whichever device plays it.

use std::collections::HashMap;

use chrono::NaiveDate;
use sqlx::{AssertSqlSafe, QueryBuilder, query_as};
use wordle_platform::Failure;
use wordle_rules::Row;

use super::database::{Access, Database, Engine, on_database};
use super::identity::PlayerId;
use super::results::{DayResult, board_of, day_number};

#[derive(Debug, Clone)]
pub struct OwnGame {
    /// It may be under way.
    pub played: DayResult,
    pub is_late: bool,
    pub is_ranked: bool,
}

/// A device's wish to go from the rows that it knows to more of them.
#[derive(Clone)]
pub struct Move {
    pub player: PlayerId,
    pub known_rows: usize,
    pub to: OwnGame,
}

/// `player` or `day`, and then `game, hard_mode, board, is_late, is_ranked`.
type Columns = (i64, Vec<u8>, bool, Vec<u8>, bool, bool);

impl Move {
    /// Only a device that knows every stored row may add to them.
    fn follows(&self, stored: Option<&OwnGame>) -> bool {
        let known: &[Row] = &self.to.played.rows[..self.known_rows];
        stored.is_none_or(|stored| stored.played.rows == known)
    }
}

impl Database {
    pub(super) async fn own_games(
        &self,
        date: NaiveDate,
        players: Vec<PlayerId>,
    ) -> Result<HashMap<PlayerId, OwnGame>, Failure> {
        let select = select_games(date, players.into_iter());
        on_database!(self, Access::Read, |db| {
            by_player(date, query_as(select).persistent(false).fetch_all(db).await?)
        })
    }

    /// Makes the moves in order, and returns each player's game as it then stands.
    pub(super) async fn make_moves(
        &self,
        date: NaiveDate,
        moves: Vec<Move>,
    ) -> Result<HashMap<PlayerId, OwnGame>, Failure> {
        let select = select_games(date, moves.iter().map(|it| it.player));
        on_database!(self, Access::Write, |db| {
            let mut games =
                by_player(date, query_as(select).persistent(false).fetch_all(&mut *db).await?);
            let mut changed = HashMap::new();
            for wish in moves {
                if wish.follows(games.get(&wish.player)) {
                    games.insert(wish.player, wish.to.clone());
                    changed.insert(wish.player, wish.to);
                }
            }
            if !changed.is_empty() {
                let mut sql = QueryBuilder::<Db>::new("INSERT INTO wordle_games ");
                sql.push_values(
                    &changed,
                    |mut values, (player, OwnGame { played, is_late, .. })| {
                        values
                            .push_bind(player.0)
                            .push_bind(day_number(date))
                            .push_bind(&played.game.0[..]);
                        values
                            .push_bind(played.hard_mode)
                            .push_bind(board_of(&played.rows))
                            .push_bind(is_late);
                    },
                );
                sql.push(" ON CONFLICT (player, day) DO UPDATE SET board = excluded.board, is_late = excluded.is_late");
                sql.build().persistent(false).execute(db).await?;
            }
            games
        })
    }

    /// The player's games that have no result: late ones, and those under way. Oldest first.
    pub(super) async fn unranked_games(
        &self,
        player: PlayerId,
        days: [NaiveDate; 2],
    ) -> Result<Vec<DayResult>, Failure> {
        let [first, last] = days.map(day_number);
        let rows = on_database!(self, Access::Read, |db| {
            let select = query_as(
                "SELECT day, game, hard_mode, board FROM wordle_games AS own
                 WHERE player = $1 AND day BETWEEN $2 AND $3
                 AND NOT EXISTS (SELECT 1 FROM wordle_results WHERE day = own.day AND player = $1)
                 ORDER BY day",
            );
            select.bind(player.0).bind(first).bind(last).fetch_all(db).await?
        })?;
        Ok(rows.into_iter().filter_map(DayResult::from_columns).collect())
    }
}

fn select_games(date: NaiveDate, players: impl Iterator<Item = PlayerId>) -> AssertSqlSafe<String> {
    let players: Vec<String> = players.map(|player| player.0.to_string()).collect();
    let chosen = format!("WHERE day = {} AND player IN ({})", day_number(date), players.join(","));
    AssertSqlSafe(format!(
        "SELECT player, game, hard_mode, board, is_late, false AS is_ranked FROM wordle_games {chosen}
         UNION ALL SELECT player, game, hard_mode, board, false, true FROM wordle_results {chosen}
         ORDER BY is_ranked"
    ))
}

/// Of a player's two rows, the later stands.
fn by_player(date: NaiveDate, rows: Vec<Columns>) -> HashMap<PlayerId, OwnGame> {
    let game = |(player, game, hard_mode, board, is_late, is_ranked): Columns| {
        let played = DayResult::from_columns((day_number(date), game, hard_mode, board))?;
        Some((PlayerId(player), OwnGame { played, is_late, is_ranked }))
    };
    rows.into_iter().filter_map(game).collect()
}
