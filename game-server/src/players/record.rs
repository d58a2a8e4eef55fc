//! A caller's own record, with their games of some days.

use std::ops::RangeInclusive;

use chrono::NaiveDate;
use wordle_platform::Failure;
use wordle_rules::{AsOf, Record, RecordKeeper};

use super::transaction::{Row, Transaction, day_number};
use super::{OwnGame, PlayerId};

/// A guest has only the group's days off, and its earliest date.
#[derive(Default)]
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

impl Transaction<'_> {
    pub(super) async fn own_record(
        &mut self,
        player: Option<PlayerId>,
        days: RangeInclusive<NaiveDate>,
        as_of: AsOf,
    ) -> Result<OwnRecord, Failure> {
        let first_ranked = self.ranked_days(as_of.latest).await?.map(|(first, _)| first);
        let history = self.histories(player.iter().map(|it| it.0).collect(), as_of.latest).await?;
        let Some((PlayerId(player), history)) = history.into_iter().next() else {
            let keeper = RecordKeeper { days_off: self.days_off().await?, imported: None };
            return Ok(OwnRecord { keeper, earliest: first_ranked, ..OwnRecord::default() });
        };
        let select =
            "SELECT * FROM wordle_games WHERE player = $1 AND day BETWEEN $2 AND $3 ORDER BY day";
        let [first, last] = [*days.start(), as_of.latest.min(*days.end())].map(day_number);
        let games = self.fetch(select, &[&player, &first, &last], OwnGame::read).await?;

        let select = "
            SELECT (SELECT min(day) FROM wordle_games WHERE player = $1) AS any_game,
                (SELECT day FROM wordle_games WHERE player = $1 AND NOT is_late ORDER BY day LIMIT 1) AS on_time";
        let read = |row: &Row| Ok((row.optional_date("any_game")?, row.optional_date("on_time")?));
        let (any_game, on_time) =
            self.fetch(select, &[&player], read).await?.pop().unwrap_or_default();
        let after_import = history.keeper.imported.and_then(|it| it.last_date().succ_opt());
        let first_of = |dates: [Option<NaiveDate>; 2]| dates.into_iter().flatten().min();
        let has_come = |date: &NaiveDate| *date <= as_of.latest;
        Ok(OwnRecord {
            figures: Some(history.record(as_of)),
            keeper: history.keeper,
            games,
            began: first_of([on_time.filter(has_come), after_import]),
            earliest: first_of([any_game.filter(has_come), first_ranked]),
        })
    }
}
