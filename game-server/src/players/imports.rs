//! The table of records that players have brought along.

use wordle_platform::Failure;
use wordle_rules::{Figures, ImportedRecord};

use super::PlayerId;
use super::transaction::{Row, Transaction, damaged, day_number};

impl Transaction<'_> {
    /// A correction keeps the day of the first entry, or the games since then would be lost to the
    /// streak. Only a day that has yet to come, from a wrong clock, is replaced. One from a later
    /// day need not say again that the figures include that first day.
    pub(super) async fn import(
        &mut self,
        player: PlayerId,
        record: ImportedRecord,
    ) -> Result<(), Failure> {
        let upsert = "
            INSERT INTO wordle_imports AS stored (player, figures, entered_on, includes_that_day)
            VALUES ($1, $2, $3, $4)
            ON CONFLICT (player) DO UPDATE SET figures = $2,
                includes_that_day = $4 OR (stored.includes_that_day AND stored.entered_on < $3),
                entered_on = CASE WHEN stored.entered_on < $3 THEN stored.entered_on ELSE $3 END";
        let (figures, day) = (to_text(record.figures()), day_number(record.entered_on));
        self.execute(upsert, &[&player.0, &figures, &day, &record.includes_that_day]).await?;
        self.replace_tallies(player).await
    }

    pub(super) async fn remove_import(&mut self, player: PlayerId) -> Result<(), Failure> {
        self.execute("DELETE FROM wordle_imports WHERE player = $1", &[&player.0]).await?;
        self.replace_tallies(player).await
    }
}

/// `None` from a row that was joined with no import.
pub(super) fn read(row: &Row) -> sqlx::Result<Option<ImportedRecord>> {
    let Some(entered_on) = row.optional_date("entered_on")? else { return Ok(None) };
    let numbers: Vec<u32> = row.list("figures", |number| number.parse().ok())?;
    let (&[played, win_percent, streak, longest_streak], counts) =
        numbers.split_first_chunk().ok_or_else(|| damaged("figures"))?;
    let figures = Figures {
        played,
        win_percent,
        streak,
        longest_streak,
        guess_distribution: counts.try_into().ok(),
    };
    let record = ImportedRecord::new(figures, entered_on, row.get("includes_that_day")?);
    record.map(Some).map_err(|_| damaged("figures"))
}

fn to_text(figures: Figures) -> String {
    let first = [figures.played, figures.win_percent, figures.streak, figures.longest_streak];
    let numbers = first.into_iter().chain(figures.guess_distribution.into_iter().flatten());
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(",")
}
