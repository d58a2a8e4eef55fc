//! Storing guesses and finishes: all that arrive together share one transaction.
//! `store_games.sql` decides which of them may be stored.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use serde::Serialize;
use wordle_platform::Failure;
use wordle_rules::{Finish, LanguageCode};

use super::database::{Access, Database};
use super::transaction::{List, Row, Transaction, day_number};
use super::{Actor, GameStatus, OwnGame, PlayerId};

/// A device's wish to add rows to its player's game, or to have a finish ranked.
pub struct Move {
    pub by: Actor,
    pub to: OwnGame,
    /// It is a finish that was played apart, and takes the place of whatever rows there are.
    pub is_apart: bool,
    /// That of a stored game that names none.
    pub first_language: LanguageCode,
}

impl Move {
    /// As `store_games.sql` reads it.
    fn values(&self) -> impl Serialize {
        let OwnGame { played, status } = &self.to;
        let finish = Finish::of(&played.rows).filter(|_| *status == GameStatus::Ranked);
        (
            self.by.player.0,
            self.by.device.map(|it| it.0),
            hex::encode(played.game.0),
            played.language.as_ref().map(LanguageCode::as_str),
            played.hard_mode,
            wordle_rules::Row::all_to_text(&played.rows),
            played.deadline.seconds(),
            match status {
                GameStatus::Open => "open",
                GameStatus::Late => "late",
                GameStatus::Ranked => "ranked",
                GameStatus::RecordOnly => "record only",
            },
            finish.map_or(0, Finish::points),
        )
    }
}

impl Database {
    /// Makes the moves in order. Each is answered with its game as it was stored, if it was.
    pub(super) async fn make_moves(
        &self,
        date: NaiveDate,
        moves: Vec<Move>,
    ) -> Result<Vec<Option<OwnGame>>, Failure> {
        let mut db = self.begin(Access::Write).await?;
        let (mut answers, mut moves) = (Vec::with_capacity(moves.len()), moves.into_iter());
        while moves.len() > 0 {
            // One statement may change a row only once, so a player's next move begins another.
            let mut players = HashSet::with_capacity(moves.len());
            let count =
                moves.as_slice().iter().take_while(|it| players.insert(it.by.player)).count();
            let stored = db.store_games(date, &moves.as_slice()[..count]).await?;
            answers.extend(moves.by_ref().take(count).map(|Move { by, to, .. }| {
                let status =
                    if *stored.get(&by.player)? { GameStatus::RecordOnly } else { to.status };
                Some(OwnGame { status, ..to })
            }));
        }
        db.commit().await.map(|()| answers)
    }
}

impl Transaction<'_> {
    /// Returns the players whose games it stored, each with whether that is in the record only.
    async fn store_games(
        &mut self,
        date: NaiveDate,
        moves: &[Move],
    ) -> Result<HashMap<PlayerId, bool>, Failure> {
        let players_of = |is_meant: &dyn Fn(&Move) -> bool| {
            List(moves.iter().filter(|it| is_meant(it)).map(|it| it.by.player.0).collect())
        };
        if moves.iter().any(|it| it.to.status == GameStatus::Ranked) {
            self.untotal(date).await?;
        }
        let batch: Vec<_> = moves.iter().map(Move::values).collect();
        let batch = serde_json::to_string(&batch).expect("it is plain values");
        let (day, apart) = (day_number(date), players_of(&|it| it.is_apart));
        let (store, first) = (include_str!("store_games.sql"), moves[0].first_language.as_str());
        let read = |row: &Row| Ok((PlayerId::read(row)?, row.get("is_record_only")?));
        let stored = self.fetch(store, &[&batch, &day, &apart, &first], read).await?;
        let stored: HashMap<_, _> = stored.into_iter().collect();

        let finished =
            players_of(&|it| it.to.status.is_result() && stored.contains_key(&it.by.player));
        if !finished.0.is_empty() {
            self.drop_group_tallies(date).await?;
            let outdated = "DELETE FROM wordle_tallies WHERE player = ANY($1) AND day >= $2";
            self.execute(outdated, &[&finished, &day]).await?;
        }
        Ok(stored)
    }
}
