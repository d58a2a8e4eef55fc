//! A player's record, and the one rule for a streak.
//!
//! A streak is wins on consecutive dates, each played on time. A loss or a missed day ends it, today
//! is not missed until it is over, and a day off does nothing to it. Nor is a date missed that a change
//! of time zone skipped.

#[cfg(test)]
mod tests;

use chrono::NaiveDate;

use crate::{DaysOff, Finish, ImportedRecord, MAX_GUESSES};

/// What a player's statistics show.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Record {
    /// Games finished on time.
    pub played: u32,
    /// Above the sum of the six counts, if a record was brought along without them.
    pub won: u32,
    /// The wins in one guess, in two, and so on.
    pub guess_distribution: [u32; MAX_GUESSES],
    /// The current streak.
    pub streak: u32,
    /// The longest streak.
    pub longest_streak: u32,
    /// The current streak began with one that was brought along.
    pub streak_is_imported: bool,
}

/// The moment that a record is told for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct AsOf {
    /// The player's date: the first that is not missed yet.
    pub today: NaiveDate,
    /// A result after it is from the future, and counts nowhere. A traveller may have one that is
    /// after `today`, so this is the latest date that has begun anywhere.
    pub latest: NaiveDate,
}

/// A record part of the way through a player's results, which a store may keep to go on from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tally {
    /// The last day that it covers.
    pub through: NaiveDate,
    /// It has an imported streak, but none of the other imported figures.
    pub record: Record,
}

/// What a player's record depends on, beside their results.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RecordKeeper {
    /// The group's and their own.
    pub days_off: DaysOff,
    /// What they brought along.
    pub imported: Option<ImportedRecord>,
}

impl AsOf {
    /// The same moment, or the end of `date` if that is earlier: a past period is told as it was.
    #[must_use]
    pub fn no_later_than(self, date: NaiveDate) -> Self {
        Self {
            today: self.today.min(date.succ_opt().unwrap_or(date)),
            latest: self.latest.min(date),
        }
    }
}

impl Default for Tally {
    fn default() -> Self {
        Self { through: NaiveDate::MIN, record: Record::default() }
    }
}

impl RecordKeeper {
    /// From all the results that were on time, in order of date.
    pub fn record(
        &self,
        results: impl IntoIterator<Item = (NaiveDate, Finish)>,
        as_of: AsOf,
    ) -> Record {
        self.record_from(Tally::default(), results, as_of)
    }

    /// From a tally that does not pass `as_of.today` or `as_of.latest`, and the results after it.
    pub fn record_from(
        &self,
        tally: Tally,
        results: impl IntoIterator<Item = (NaiveDate, Finish)>,
        AsOf { today, latest }: AsOf,
    ) -> Record {
        let results = results.into_iter().filter(|&(date, _)| date <= latest);
        let mut tally =
            results.fold(tally, |tally, (date, finish)| self.add_on(today, tally, date, finish));
        let imported = self.imported.filter(|imported| imported.last_date() <= latest);
        self.miss_days_before(&mut tally, today, today, imported);
        let Some(imported) = imported else { return tally.record };

        let (mut record, figures) = (tally.record, imported.figures());
        if imported.last_date() > tally.through {
            record.take_streak(figures.streak);
        }
        record.played += figures.played;
        record.won += imported.won();
        record.longest_streak = record.longest_streak.max(figures.longest_streak);
        let counts = figures.guess_distribution.unwrap_or_default();
        record.guess_distribution.iter_mut().zip(counts).for_each(|(own, count)| *own += count);
        record
    }

    /// Takes in the next result, as it stands once the days before it are over.
    pub fn add(&self, tally: Tally, date: NaiveDate, finish: Finish) -> Tally {
        self.add_on(date, tally, date, finish)
    }

    /// A traveller's result may be after `today`, and the days between can still be played.
    fn add_on(&self, today: NaiveDate, mut tally: Tally, date: NaiveDate, finish: Finish) -> Tally {
        self.miss_days_before(&mut tally, date, today, self.imported);
        let mut record = tally.record;
        record.played += 1;
        if let Some(guesses) = finish.won_in() {
            record.won += 1;
            record.guess_distribution[usize::from(guesses) - 1] += 1;
        }
        match finish {
            _ if self.days_off.contains(date) => {}
            Finish::Won(_) => record.set_streak(record.streak + 1),
            Finish::Lost => record.end_streak(),
        }
        if let Some(imported) = self.imported.filter(|imported| imported.last_date() == date) {
            record.take_streak(imported.figures().streak);
        }
        Tally { through: date, record }
    }

    /// Passes the days with no result, among which the imported record may end.
    fn miss_days_before(
        &self,
        tally: &mut Tally,
        date: NaiveDate,
        today: NaiveDate,
        imported: Option<ImportedRecord>,
    ) {
        let Some(last) = date.pred_opt().filter(|&last| last > tally.through) else { return };
        if let Some(imported) =
            imported.filter(|it| tally.through < it.last_date() && it.last_date() <= last)
        {
            self.miss_days_through(tally, imported.last_date(), today);
            tally.record.take_streak(imported.figures().streak);
        }
        self.miss_days_through(tally, last, today);
    }

    fn miss_days_through(&self, tally: &mut Tally, last: NaiveDate, today: NaiveDate) {
        let mut missed =
            tally.through.iter_days().skip(1).take_while(|&day| day <= last && day < today);
        if tally.record.streak > 0 && missed.any(|day| self.days_off.needs_game(day)) {
            tally.record.end_streak();
        }
        tally.through = last;
    }
}

impl Record {
    fn set_streak(&mut self, streak: u32) {
        (self.streak, self.longest_streak) = (streak, self.longest_streak.max(streak));
    }

    fn end_streak(&mut self) {
        (self.streak, self.streak_is_imported) = (0, false);
    }

    /// Both streaks end on the same day, so they overlap: the longer stands.
    fn take_streak(&mut self, imported: u32) {
        if imported > self.streak {
            self.set_streak(imported);
            self.streak_is_imported = true;
        }
    }
}
