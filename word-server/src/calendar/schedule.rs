//! Which word belongs to which day. Pure, and fixed for good: past days that were never recorded
//! depend on it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate};
use wordle_rules::Word;

use super::Secret;

/// The days cycle through the answers, and each cycle has an order of its own. Were the order the
/// same, an old day's word would give today's away.
pub struct Schedule {
    answers: Vec<Word>,
    pub secret: Secret,
    pub recorded: BTreeMap<NaiveDate, Word>,
    /// Each cycle is shuffled once. This holds a word for each day since the year 1, at the most.
    cycles: RefCell<BTreeMap<i32, Vec<Word>>>,
}

/// Days since 0000-12-31.
type Day = i32;

impl Schedule {
    pub fn new(answers: Vec<Word>, secret: Secret) -> Self {
        Self { answers, secret, recorded: BTreeMap::new(), cycles: RefCell::default() }
    }

    /// The recorded word, or else one that differs from the words of the days on either side.
    pub fn word_on(&self, date: NaiveDate) -> Word {
        match (self.recorded.get(&date), &self.answers[..]) {
            (Some(&word), _) | (None, &[word]) => word,
            (None, &[one, other]) => self.alternating(date, [one, other]),
            (None, _) => self.unlike_neighbours(date.num_days_from_ce()),
        }
    }

    /// Whether today's lists and secret alone would give this day another word than its record.
    pub fn is_overridden(&self, date: NaiveDate) -> bool {
        self.recorded.get(&date).is_some_and(|&word| word != self.shuffled(date.num_days_from_ce()))
    }

    /// Two words can only take turns, in step with the nearest record of either.
    fn alternating(&self, date: NaiveDate, pair: [Word; 2]) -> Word {
        let further = self.recorded.range(..date).rev().chain(self.recorded.range(date..));
        // A record next to this day goes before any that is further off.
        let beside =
            [date.pred_opt(), date.succ_opt()].map(|other| self.recorded.get_key_value(&other?));
        let mut nearest_first = beside.into_iter().flatten().chain(further);
        match nearest_first.find(|(_, word)| pair.contains(word)) {
            Some((&then, &word)) if (date - then).num_days() % 2 == 0 => word,
            Some((_, &word)) => pair[usize::from(word == pair[0])],
            None => self.shuffled(date.num_days_from_ce()),
        }
    }

    /// The shuffle's word, unless a record made with other lists put that word next to this day.
    fn unlike_neighbours(&self, day: Day) -> Word {
        let before = match (self.record(day - 1), self.record(day - 2)) {
            (None, Some(_)) => Some(self.unlike_neighbours(day - 1)),
            (record, _) => record,
        };
        let after = self.record(day + 1);
        let word = self.shuffled(day);
        if ![before, after].contains(&Some(word)) {
            return word;
        }
        let before = before.unwrap_or_else(|| self.shuffled(day - 1));
        let after = after.unwrap_or_else(|| self.shuffled(day + 1));
        let others = self.answers.iter().filter(|&&other| other != before && other != after);
        // Cycles count up from 0, so a negative number gives this day an order of its own.
        others.copied().min_by_key(|&other| self.rank(-day, other)).unwrap_or(word)
    }

    fn shuffled(&self, day: Day) -> Word {
        let count = self.answers.len();
        let length = Day::try_from(count).expect("there are fewer than 2^31 five-letter words");
        let (cycle, position) = (day.div_euclid(length), day.rem_euclid(length) as usize);
        if count <= 2 {
            return self.nth_of_cycle(0, position);
        }
        // Where a cycle would open with the word that closed the last, its first two change places.
        if position < 2 && self.nth_of_cycle(cycle, 0) == self.nth_of_cycle(cycle - 1, count - 1) {
            return self.nth_of_cycle(cycle, 1 - position);
        }
        self.nth_of_cycle(cycle, position)
    }

    /// Ordering by a keyed hash depends neither on the file's order nor on a crate's shuffle.
    fn nth_of_cycle(&self, cycle: i32, position: usize) -> Word {
        let shuffle = || {
            let mut order = self.answers.clone();
            order.sort_by_cached_key(|&word| self.rank(cycle, word));
            order
        };
        self.cycles.borrow_mut().entry(cycle).or_insert_with(shuffle)[position]
    }

    fn rank(&self, cycle: i32, word: Word) -> impl Ord + use<> {
        self.secret.rank(&[&cycle.to_be_bytes()[..], &word.letters()].concat())
    }

    fn record(&self, day: Day) -> Option<Word> {
        self.recorded.get(&NaiveDate::from_num_days_from_ce_opt(day)?).copied()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn answers(count: usize) -> Vec<Word> {
        let letters = || 'a'..='z';
        let words =
            letters().flat_map(|a| letters().map(move |b| format!("zzz{a}{b}").parse().unwrap()));
        words.take(count).collect()
    }

    fn date(day: usize) -> NaiveDate {
        NaiveDate::from_num_days_from_ce_opt(day.try_into().unwrap()).unwrap()
    }

    fn words_on(days: std::ops::Range<usize>, answers: &[Word], secret: &[u8]) -> Vec<Word> {
        let schedule = Schedule::new(answers.into(), Secret::from_text(secret));
        days.map(|day| schedule.word_on(date(day))).collect()
    }

    #[test]
    fn no_word_repeats_within_a_cycle_or_on_consecutive_days() {
        for count in 2..=50 {
            // Short lists meet the boundary between cycles most often, and cost the least.
            let cycles = (300 / (count * count)).max(3);
            let first = 739_000 / count * count;
            let words = words_on(first..first + cycles * count, &answers(count), b"one");
            assert!(words.windows(2).all(|pair| pair[0] != pair[1]), "{count} words");
            for cycle in words.chunks(count) {
                assert_eq!(cycle.iter().collect::<HashSet<_>>().len(), count);
            }
        }
    }

    #[test]
    fn the_order_depends_on_the_secret_and_the_cycle_but_not_on_the_file() {
        let mut list = answers(20);
        let words = words_on(20..60, &list, b"one");
        assert_ne!(words, words_on(20..60, &list, b"two"));
        assert_ne!(words[..20], words[20..]);
        list.reverse();
        assert_eq!(words, words_on(20..60, &list, b"one"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn consecutive_days_differ_across_an_edit(
            secret: u8,
            (before, after) in (2..7_usize, 2..7_usize),
            played in prop::collection::vec(any::<bool>(), 12),
        ) {
            let mut recorded = BTreeMap::new();
            let word_on = |day, count, recorded: &BTreeMap<_, _>| {
                let schedule = Schedule::new(answers(count), Secret::from_text(&[secret]));
                Schedule { recorded: recorded.clone(), ..schedule }.word_on(date(day))
            };
            for day in (1..=12).filter(|day| *day == 4 || played[day - 1]) {
                let word = word_on(day, if day <= 4 { before } else { after }, &recorded);
                recorded.insert(date(day), word);
            }
            for day in 4..12 {
                prop_assert_ne!(word_on(day, after, &recorded), word_on(day + 1, after, &recorded));
            }
        }
    }
}
