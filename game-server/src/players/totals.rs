//! The totals of weeks, months and all time, which keep a ranking's cost from growing with the years.
//!
//! To add each finish would write a page of its own, so a day is added as a whole, once it is over.
//! Until then it is *untotalled*, and the view `wordle_scores` takes its games one by one.

use chrono::NaiveDate;
use wordle_platform::Failure;

use super::Period;
use super::database::{Access, Database};
use super::transaction::{Parameter, Row, Transaction, day_number};

impl Database {
    /// Adds one untotalled day before this one to one of its periods. Returns whether there was any.
    pub(super) async fn total_a_day_before(&self, date: NaiveDate) -> Result<bool, Failure> {
        let take = "
            DELETE FROM wordle_untotalled WHERE (period, day) IN (
                SELECT period, day FROM wordle_untotalled WHERE day < $1 LIMIT 1
            ) RETURNING *";
        let mut db = self.begin(Access::Write).await?;
        let taken = db.add_to_totals(take, &[&day_number(date)], 1).await?;
        db.commit().await.map(|()| taken)
    }
}

impl Transaction<'_> {
    /// Takes a day out of the totals, if it is in them. Its ranked games may change only after this.
    pub(super) async fn untotal(&mut self, date: NaiveDate) -> Result<(), Failure> {
        let note = "
            INSERT INTO wordle_untotalled (day, period) VALUES ($1, $2), ($1, $3), ($1, $4)
            ON CONFLICT DO NOTHING RETURNING *";
        let [week, month, all] = [Period::Week, Period::Month, Period::All].map(|it| it.key(date));
        self.add_to_totals(note, &[&day_number(date), &week, &month, &all], -1).await.map(drop)
    }

    /// Adds each day that the statement returns to its period, so many times.
    async fn add_to_totals(
        &mut self,
        days: &'static str,
        parameters: &[&dyn Parameter],
        times: i64,
    ) -> Result<bool, Failure> {
        let read = |row: &Row| Ok((row.get::<String>("period")?, row.get::<i64>("day")?));
        let days = self.fetch(days, parameters, read).await?;
        for (period, day) in &days {
            self.execute(include_str!("add_to_totals.sql"), &[period, day, &times]).await?;
        }
        Ok(!days.is_empty())
    }
}
