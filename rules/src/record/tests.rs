//! The streak, held against a model that walks back from today one day at a time.

use std::collections::BTreeMap;

use chrono::{Days, Weekday};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::{Figures, Guesses, Puzzle, Terms};

/// Day 0 is a Monday.
fn date(day: u64) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 3, 2).unwrap() + Days::new(day)
}

/// The date so many hours after day 2 began in UTC, in a zone so many half hours ahead of it.
fn date_at(hours: u64, half_hours: i64) -> NaiveDate {
    date((96 + 2 * hours).checked_add_signed(half_hours).unwrap() / 48)
}

fn finish(guesses: u8) -> Finish {
    Guesses::new(guesses).map_or(Finish::Lost, Finish::Won)
}

fn imported(streak: u32, day: u64, includes_that_day: bool) -> ImportedRecord {
    let figures = Figures {
        played: 700,
        win_percent: 98,
        streak,
        longest_streak: streak.max(12),
        guess_distribution: None,
    };
    ImportedRecord::new(figures, date(day), includes_that_day).unwrap()
}

/// The streak, and whether it is an imported one, if days from `today` on cannot be missed.
fn model(
    keeper: &RecordKeeper,
    results: &BTreeMap<NaiveDate, Finish>,
    AsOf { today, latest }: AsOf,
) -> (u32, bool) {
    let (mut own, mut with_imported) = (0, 0);
    for day in (0..60).rev().map(date).filter(|&day| day <= latest) {
        if let Some(imported) = keeper.imported.filter(|it| it.last_date() == day) {
            with_imported = own + imported.figures().streak;
        }
        match results.get(&day) {
            _ if keeper.days_off.contains(day) => {}
            Some(Finish::Won(_)) => own += 1,
            None if day >= today || keeper.days_off.skipped.contains(&day) => {}
            Some(Finish::Lost) | None => break,
        }
    }
    (own.max(with_imported), with_imported > own)
}

#[test]
fn an_imported_streak_goes_on_or_ends_by_the_games_here() {
    // Each game is a day from day 1 on: its guesses, X for a loss, or - for none.
    for (includes_that_day, games, today, expected) in [
        (false, "", 1, 612),
        (false, "3", 1, 613),
        (false, "X", 1, 0),
        (false, "", 2, 0),
        (true, "", 1, 612),
        (true, "3", 1, 612),
        (true, "-3", 2, 613),
        (true, "--3", 3, 1),
    ] {
        let keeper = RecordKeeper {
            imported: Some(imported(612, 1, includes_that_day)),
            ..RecordKeeper::default()
        };
        let results = (1..)
            .zip(games.bytes())
            .filter(|it| it.1 != b'-')
            .map(|(day, it)| (date(day), finish(it - b'0')));
        let record = keeper.record(results, AsOf { today: date(today), latest: date(today) });
        assert_eq!(
            (record.streak, record.streak_is_imported),
            (expected, expected > 1),
            "{games} on day {today}"
        );
    }
}

#[test]
fn today_is_not_missed_for_a_result_of_tomorrow() {
    let results = [4, 5, 6, 7, 8, 10].map(|day| (date(day), finish(3)));
    let streak_on = |day| {
        RecordKeeper::default().record(results, AsOf { today: date(day), latest: date(10) }).streak
    };
    assert_eq!([streak_on(9), streak_on(10)], [6, 1]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_travellers_record_matches_the_model(
        visits in prop::collection::vec((4..34_u64, prop::option::weighted(0.15, -22..=28_i64), 0..=6_u8), 0..30),
        excused in prop::collection::btree_set((0..30_u64).prop_map(date), 0..6),
        skipped in prop::collection::btree_set((0..30_u64).prop_map(date), 0..6),
        rest_days in prop::collection::vec((0..7_u8).prop_map(|it| Weekday::try_from(it).unwrap()), 0..3),
        import in prop::option::of((0..12_u32, 1..30_u64, any::<bool>())),
        from_the_future in 30..60_u64,
    ) {
        let keeper = RecordKeeper {
            days_off: DaysOff { excused, skipped, rest_days: rest_days.into_iter().collect() },
            imported: import.map(|(streak, day, includes)| imported(streak, day, includes)),
        };
        let mut results = BTreeMap::from([(date(from_the_future), finish(1))]);
        let (mut hours, mut zone) = (0, 0);
        for (pause, journey, guesses) in visits {
            (hours, zone) = (hours + pause, journey.unwrap_or(zone));
            let as_of = AsOf { today: date_at(hours, zone), latest: date_at(hours, 28) };
            let record = keeper.record(results.clone(), as_of);
            prop_assert_eq!((record.streak, record.streak_is_imported), model(&keeper, &results, as_of));

            let counted: Vec<_> = results.range(..=as_of.latest).map(|(&date, &it)| (date, it)).collect();
            let imported = keeper.imported.filter(|it| it.last_date() <= as_of.latest);
            let won = counted.iter().filter(|it| it.1 != Finish::Lost).count();
            let (played_before, won_before) = imported.map_or((0, 0), |_| (700, 686));
            prop_assert_eq!((record.played as usize, record.won as usize), (played_before + counted.len(), won_before + won));
            let then = counted.iter().map(|&(day, _)| model(&keeper, &results, as_of.no_later_than(day)).0);
            prop_assert_eq!(record.longest_streak, then.chain(imported.map(|it| it.figures().longest_streak)).max().unwrap_or(0));

            let (before, after) = counted.split_at(counted.partition_point(|it| it.0 <= as_of.today) / 2);
            let tally = before.iter().fold(Tally::default(), |tally, it| keeper.add(tally, it.0, it.1));
            prop_assert_eq!(keeper.record_from(tally, after.to_vec(), as_of), record);

            let played_on = Terms::at_start(Puzzle::Today, false, as_of.today).counts_on().unwrap();
            results.entry(played_on).or_insert(finish(guesses));
        }
    }
}
