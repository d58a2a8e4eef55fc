//! The names of the host's own backups, and which of them are kept.

use std::fmt;

use chrono::{Datelike, NaiveDate};
use wordle_proto::parse_date;

const DAYS: usize = 7;
const MONTHS: usize = 12;
const BEFORE_UPGRADE: &str = "-before-upgrade";

/// Such as `wordled-2026-03-28.tar.gz`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    pub date: NaiveDate,
    /// Made before a migration, and not as that day's. Further ones of a day are numbered on.
    pub before_upgrade: Option<u32>,
}

impl Name {
    pub fn parse(text: &str) -> Option<Self> {
        let middle = text.strip_prefix("wordled-")?.strip_suffix(".tar.gz")?;
        let (date, rest) = middle.split_at_checked("YYYY-MM-DD".len())?;
        let number = rest.rsplit('-').next().and_then(|number| number.parse().ok());
        let before_upgrade = (!rest.is_empty()).then_some(number.unwrap_or(1));
        let name = Self { date: parse_date(date).ok()?, before_upgrade };
        // Any other file is the host's, and must never be pruned.
        (name.to_string() == text).then_some(name)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let date = self.date;
        match self.before_upgrade {
            None => write!(f, "wordled-{date}.tar.gz"),
            Some(1) => write!(f, "wordled-{date}{BEFORE_UPGRADE}.tar.gz"),
            Some(number) => write!(f, "wordled-{date}{BEFORE_UPGRADE}-{number}.tar.gz"),
        }
    }
}

/// What is left over after the latest seven days and the first of each of the latest twelve months.
///
/// Backups are counted, and their age is not, so a wrong clock or a long pause costs none. One from
/// before an upgrade goes with its month.
pub fn surplus(names: &[Name], today: NaiveDate) -> Vec<Name> {
    let month = |date: &NaiveDate| (date.year(), date.month());
    let past = names.iter().filter(|name| name.date <= today);
    let daily = past.clone().filter(|name| name.before_upgrade.is_none());
    let mut days: Vec<_> = daily.map(|name| name.date).collect();
    days.sort_unstable();
    let mut months = days.clone();
    months.dedup_by_key(|date| month(date));
    let has_a_year = months.len() >= MONTHS;
    let days = &days[days.len().saturating_sub(DAYS)..];
    let months = &months[months.len().saturating_sub(MONTHS)..];
    let is_surplus = |name: &Name| match name.before_upgrade {
        None => !days.contains(&name.date) && !months.contains(&name.date),
        Some(_) => has_a_year && month(&name.date) < month(&months[0]),
    };
    past.copied().filter(is_surplus).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(middle: &str) -> Name {
        Name::parse(&format!("wordled-{middle}.tar.gz")).unwrap()
    }

    #[test]
    fn two_years_leave_seven_days_and_twelve_months() {
        let mut kept = ["2025-03-31-before-upgrade", "2025-04-02-before-upgrade-2", "2099-01-01"]
            .map(name)
            .to_vec();
        let last = name("2026-03-28").date;
        for date in name("2024-03-15").date.iter_days().take_while(|date| *date <= last) {
            kept.push(Name { date, before_upgrade: None });
            let gone = surplus(&kept, date);
            kept.retain(|name| !gone.contains(name));
        }
        kept.sort();
        let expected = "2025-04-01 2025-04-02-before-upgrade-2 2025-05-01 2025-06-01 2025-07-01 \
            2025-08-01 2025-09-01 2025-10-01 2025-11-01 2025-12-01 2026-01-01 2026-02-01 2026-03-01 \
            2026-03-22 2026-03-23 2026-03-24 2026-03-25 2026-03-26 2026-03-27 2026-03-28 2099-01-01";
        assert_eq!(kept, expected.split(' ').map(name).collect::<Vec<_>>());
    }

    #[test]
    fn a_long_pause_costs_no_backup() {
        let names = ["2020-01-01", "2020-01-02", "2026-03-28"].map(name);
        assert_eq!(surplus(&names, names[2].date), []);
    }

    #[test]
    fn a_name_that_the_host_chose_is_not_ours() {
        for text in ["wordled-2026-03-28-mine.tar.gz", "wordled-2026-03-28-7.tar.gz", "wordled-é"]
        {
            assert_eq!(Name::parse(text), None, "{text}");
        }
    }
}
