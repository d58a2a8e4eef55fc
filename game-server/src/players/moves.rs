//! Storing guesses and finishes: all that arrive together share one transaction.

use std::collections::HashMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use wordle_platform::Failure;
use wordle_rules::{Finish, LanguageCode};

use super::database::{Access, Database};
use super::transaction::{List, Row, Transaction, damaged, day_number};
use super::{Actor, DeviceId, GameStatus, JoinError, OwnGame, Period, PlayerId};

/// A device's wish to go from the rows that it knows to more of them, or to have a finish ranked.
pub struct Move {
    pub by: Actor,
    /// `None` for a finish that was played apart, and takes the place of whatever rows there are.
    pub known_rows: Option<usize>,
    pub to: OwnGame,
    /// That of a stored game that names none.
    pub first_language: LanguageCode,
}

/// The player's game as it is stored, whether or not the move could be made.
pub(super) type Moved = Result<Option<OwnGame>, JoinError>;

/// What decides on a player's move, in the order of `movers.sql`. A flag is 0 or 1.
#[derive(Deserialize)]
struct Mover {
    player: i64,
    device: i64,
    is_blocked: u8,
    /// The ids of that day's games that a host struck out, with commas between them.
    struck: Option<String>,
    /// The day gives them no points.
    is_too_late: u8,
    /// These three are of the stored game, if there is one.
    board: Option<String>,
    language: Option<String>,
    is_result: u8,
}

struct Movers {
    by_player: HashMap<PlayerId, Mover>,
    devices: HashMap<DeviceId, PlayerId>,
}

impl Movers {
    fn admit(&mut self, Actor { player, device }: Actor) -> Result<&mut Mover, JoinError> {
        let is_in = device.is_none_or(|device| self.devices.get(&device) == Some(&player));
        match self.by_player.get_mut(&player).filter(|_| is_in) {
            Some(mover) if mover.is_blocked == 0 => Ok(mover),
            Some(_) => Err(JoinError::Blocked),
            None => Err(JoinError::UnknownKey),
        }
    }
}

impl Mover {
    /// The first stored row fixes the day's language. In that, the first finish to be ranked takes
    /// the place of any other game, and stays. Until then, only a device that knows every stored row
    /// may add to them.
    fn allows(&self, Move { known_rows, to, first_language, .. }: &Move) -> bool {
        let is_struck =
            self.struck.as_ref().is_some_and(|ids| ids.contains(&hex::encode(to.played.game.0)));
        let Some(board) = &self.board else { return !is_struck };
        let language = self.language.as_deref().unwrap_or(first_language.as_str());
        let is_known = |rows| *board == wordle_rules::Row::all_to_text(&to.played.rows[..rows]);
        !is_struck
            && self.is_result == 0
            && language == to.played.language_or(*first_language).as_str()
            && known_rows.is_none_or(is_known)
    }

    /// Returns the game as it is to be stored. A later move of the same batch must follow it.
    fn take(&mut self, mut game: OwnGame) -> OwnGame {
        if game.status == GameStatus::Ranked && self.is_too_late == 1 {
            game.status = GameStatus::RecordOnly;
        }
        self.board = Some(wordle_rules::Row::all_to_text(&game.played.rows));
        self.language = game.played.language.map(|it| it.as_str().into());
        self.is_result = game.status.is_result().into();
        game
    }
}

/// As `store_games.sql` reads it.
fn values(player: PlayerId, OwnGame { played, status }: &OwnGame) -> impl Serialize {
    let is_ranked = *status == GameStatus::Ranked;
    (
        player.0,
        hex::encode(played.game.0),
        played.language.as_ref().map(LanguageCode::as_str),
        played.hard_mode,
        wordle_rules::Row::all_to_text(&played.rows),
        played.deadline.seconds(),
        *status == GameStatus::Late,
        is_ranked,
        *status == GameStatus::RecordOnly,
        Finish::of(&played.rows).filter(|_| is_ranked).map_or(0, Finish::points),
    )
}

impl Database {
    /// Makes the moves in order, and answers each.
    pub(super) async fn make_moves(
        &self,
        date: NaiveDate,
        wishes: Vec<Move>,
    ) -> Result<Vec<Moved>, Failure> {
        let mut db = self.begin(Access::Write).await?;
        let mut movers = db.movers(date, &wishes).await?;
        // Each player's place among the answers: of their last move that is made, or of one that is not.
        let (mut made, mut behind) = (HashMap::with_capacity(wishes.len()), Vec::new());
        let mut answers = Vec::with_capacity(wishes.len());
        for (at, wish) in wishes.into_iter().enumerate() {
            answers.push(movers.admit(wish.by).map(|mover| {
                if mover.allows(&wish) {
                    made.insert(wish.by.player, at);
                    Some(mover.take(wish.to))
                } else {
                    behind.push((at, wish.by.player));
                    None
                }
            }));
        }
        let game_at =
            |(player, at): (_, usize)| Some((player, answers[at].as_ref().ok()?.as_ref()?));
        db.store_games(date, made.into_iter().filter_map(game_at).collect()).await?;
        if !behind.is_empty() {
            let stored = db.games(date, behind.iter().map(|it| it.1).collect()).await?;
            for (at, player) in behind {
                answers[at] = Ok(stored.get(&player).cloned());
            }
        }
        db.commit().await.map(|()| answers)
    }
}

impl Transaction<'_> {
    async fn movers(&mut self, date: NaiveDate, wishes: &[Move]) -> Result<Movers, Failure> {
        let [with_device, without] = [true, false].map(|has_device| {
            let actors = wishes.iter().filter(|it| it.by.device.is_some() == has_device);
            List(actors.map(|it| it.by.player.0).collect())
        });
        let read = |row: &Row| {
            let list = row.get::<Option<String>>("movers")?.unwrap_or("[]".into());
            serde_json::from_str::<Vec<Mover>>(&list).map_err(|_| damaged("movers"))
        };
        let select = include_str!("movers.sql");
        let found = self.fetch(select, &[&with_device, &day_number(date), &without], read).await?;
        let found: Vec<_> = found.into_iter().flatten().collect();
        Ok(Movers {
            devices: found.iter().map(|it| (DeviceId(it.device), PlayerId(it.player))).collect(),
            by_player: found.into_iter().map(|it| (PlayerId(it.player), it)).collect(),
        })
    }

    async fn store_games(
        &mut self,
        date: NaiveDate,
        games: Vec<(PlayerId, &OwnGame)>,
    ) -> Result<(), Failure> {
        let batch: Vec<_> = games.iter().map(|&(player, game)| values(player, game)).collect();
        let (batch, day) =
            (serde_json::to_string(&batch).expect("it is plain values"), day_number(date));
        self.execute(include_str!("store_games.sql"), &[&batch, &day]).await?;
        let players_whose = |status: fn(GameStatus) -> bool| {
            List(games.iter().filter(|(_, it)| status(it.status)).map(|(it, _)| it.0).collect())
        };
        let ranked = players_whose(|it| it == GameStatus::Ranked);
        if !ranked.0.is_empty() {
            let ([week, month, all], add) =
                (Period::keys_of(date), include_str!("add_to_totals.sql"));
            self.execute(add, &[&ranked, &day, &week, &month, &all]).await?;
            self.drop_group_tallies(date).await?;
        }
        let finished = players_whose(GameStatus::is_result);
        if !finished.0.is_empty() {
            let outdated = "DELETE FROM wordle_tallies WHERE player = ANY($1) AND day >= $2";
            self.execute(outdated, &[&finished, &day]).await?;
        }
        Ok(())
    }
}
