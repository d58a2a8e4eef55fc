//! Callers' own records, with their games of some days.

use std::collections::HashMap;

use chrono::NaiveDate;
use wordle_platform::Failure;
use wordle_rules::{AsOf, Record, RecordKeeper};

use super::transaction::{List, Row, Transaction, day_number};
use super::{OwnGame, PlayerId};

/// The first day of each of the players $1: with any game, and with one that was on time.
const FIRST_DAYS: &str = "
    SELECT id AS player, (SELECT min(day) FROM wordle_games WHERE player = known.id) AS any_game,
        (SELECT day FROM wordle_games WHERE player = known.id AND NOT is_late ORDER BY day LIMIT 1) AS on_time
    FROM wordle_players AS known WHERE id = ANY($1)";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RecordQuery {
    /// The days whose games are listed.
    pub first: NaiveDate,
    pub last: NaiveDate,
    pub as_of: AsOf,
}

/// A guest has only the group's days off, and its earliest date.
#[derive(Clone, Default)]
pub struct OwnRecord {
    pub figures: Option<Record>,
    pub keeper: RecordKeeper,
    /// Oldest first.
    pub games: Vec<OwnGame>,
    /// No day before it is missed.
    pub began: Option<NaiveDate>,
    /// The first day with anything to see.
    pub earliest: Option<NaiveDate>,
}

/// `None` stands for the guests.
pub(super) type OwnRecords = HashMap<Option<PlayerId>, OwnRecord>;

impl Transaction<'_> {
    pub(super) async fn own_records(
        &mut self,
        RecordQuery { first, last, as_of }: RecordQuery,
        callers: Vec<Option<PlayerId>>,
    ) -> Result<OwnRecords, Failure> {
        let first_ranked = self.ranked_days(as_of.latest).await?.map(|(first, _)| first);
        let mut records = OwnRecords::new();
        if callers.contains(&None) {
            let keeper =
                RecordKeeper { days_off: self.days_off(NaiveDate::MIN).await?, imported: None };
            records
                .insert(None, OwnRecord { keeper, earliest: first_ranked, ..OwnRecord::default() });
        }
        let players = List(callers.iter().flatten().map(|it| it.0).collect());
        if players.0.is_empty() {
            return Ok(records);
        }
        let mut histories =
            self.histories_with_days_off(players.0.clone(), as_of.latest, first).await?;
        let read = |row: &Row| {
            Ok((
                PlayerId::read(row)?,
                row.optional_date("any_game")?,
                row.optional_date("on_time")?,
            ))
        };
        let first_of = |dates: [Option<NaiveDate>; 2]| dates.into_iter().flatten().min();
        let has_come = |date: &NaiveDate| *date <= as_of.latest;
        for (player, any_game, on_time) in self.fetch(FIRST_DAYS, &[&players], read).await? {
            let Some(history) = histories.remove(&player) else { continue };
            let (figures, mut keeper) = (Some(history.record(as_of)), history.keeper);
            keeper.days_off.excused.retain(|&date| date >= first);
            keeper.days_off.skipped.retain(|&date| date >= first);
            let after_import = keeper.imported.and_then(|it| it.last_date().succ_opt());
            let began = first_of([on_time.filter(has_come), after_import]);
            let earliest = first_of([any_game.filter(has_come), first_ranked]);
            records.insert(
                Some(player),
                OwnRecord { figures, keeper, games: Vec::new(), began, earliest },
            );
        }

        let select = "
            SELECT * FROM wordle_games WHERE player = ANY($1) AND day BETWEEN $2 AND $3
            ORDER BY player, day";
        let [first, last] = [first, last.min(as_of.latest)].map(day_number);
        let read = |row: &Row| Ok((PlayerId::read(row)?, OwnGame::read(row)?));
        for (player, game) in self.fetch(select, &[&players, &first, &last], read).await? {
            records.entry(Some(player)).or_default().games.push(game);
        }
        Ok(records)
    }
}
