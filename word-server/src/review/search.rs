//! Branch and bound over the most promising guesses.
//!
//! A group of n words needs at least 2n − 1 guesses: one for the word that is tried first, and two
//! for each other. A guess is given up once its groups cannot beat the best so far.

use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};

use wordle_rules::{Row, Word};

use super::allowed::Allowed;
use super::ranking::{estimates, promising};
use super::table::{self, Table, WIN};

/// The guesses that are tried at each step: one for every three words, within this range.
const WIDTH: RangeInclusive<usize> = 10..=24;
/// A position that the review shows is searched as widely as it can afford: this many guesses
/// divided by its words, within the next range.
const WIDTH_SHOWN_BY_SIZE: usize = 8000;
const WIDTH_SHOWN: RangeInclusive<usize> = 6..=40;
/// In words estimated against answers. Past it, a search tries one guess at each step, so that no
/// list can make it endless.
const MAX_WORK: usize = 4_000_000_000;

/// A guess, and its total with best play after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Solved {
    pub word: Word,
    pub total: u32,
}

/// The best guess, and the best of those that are on the list of answers.
#[derive(Clone, Copy)]
pub struct Advice {
    pub best: Solved,
    pub familiar: Solved,
}

/// Whoever asked for the review has gone.
#[derive(Debug)]
pub struct Stopped;

pub struct Search<'a> {
    table: &'a Table,
    should_stop: &'a dyn Fn() -> bool,
    known: HashMap<(Vec<u16>, Allowed), Known>,
    work: usize,
}

#[derive(Clone, Copy)]
enum Known {
    Exactly(u32),
    AtLeast(u32),
}

impl<'a> Search<'a> {
    pub fn new(table: &'a Table, should_stop: &'a dyn Fn() -> bool) -> Self {
        Self { table, should_stop, known: HashMap::new(), work: 0 }
    }

    /// Any five letters, whether or not the table has them.
    pub fn played(
        &mut self,
        word: Word,
        fitting: &[u16],
        allowed: Allowed,
    ) -> Result<Solved, Stopped> {
        self.begin();
        let codes =
            fitting.iter().map(|&answer| table::code(Row::mark(word, self.table.word(answer))));
        let groups = Groups::new(fitting, codes);
        Ok(Solved { word, total: self.total_after(word, &groups, allowed, u32::MAX)? })
    }

    /// Among equally good words, one that can win comes first, and then an everyday one.
    pub fn advice(
        &mut self,
        fitting: &[u16],
        allowed: Allowed,
        must_win: bool,
    ) -> Result<Advice, Stopped> {
        self.begin();
        let width =
            (WIDTH_SHOWN_BY_SIZE / fitting.len()).clamp(*WIDTH_SHOWN.start(), *WIDTH_SHOWN.end());
        let (table, estimates) = (self.table, estimates(self.table, fitting));
        let all = (0..).zip(estimates.iter().copied());
        let that_fit = fitting.iter().map(|&answer| (answer, estimates[usize::from(answer)]));
        let mut guesses =
            promising(that_fit, if must_win { width } else { width / 2 }, allowed, table);
        if !must_win {
            guesses.extend(promising(
                all.clone().take(table.answers().len()),
                width / 2,
                allowed,
                table,
            ));
            guesses.extend(promising(all, width, allowed, table));
        }
        // The answers are tried first, since each only has to beat the best so far.
        guesses.sort_by_key(|&guess| usize::from(guess) >= table.answers().len());
        let mut best = Solved { word: table.word(guesses[0]), total: u32::MAX };
        let mut familiar = best;
        for (at, &guess) in guesses.iter().enumerate() {
            if !guesses[..at].contains(&guess) {
                let total = self.try_guess(guess, fitting, allowed, best.total)?;
                if total < best.total {
                    best = Solved { word: table.word(guess), total };
                    if usize::from(guess) < table.answers().len() {
                        familiar = best;
                    }
                }
            }
        }
        Ok(Advice { best, familiar })
    }

    /// Each question has the whole limit of work, and none of what an earlier one left rough.
    fn begin(&mut self) {
        if std::mem::take(&mut self.work) > MAX_WORK {
            self.known.clear();
        }
    }

    /// The position's total if that is below `bound`, and otherwise any number from `bound` up.
    fn total(&mut self, fitting: &[u16], allowed: Allowed, bound: u32) -> Result<u32, Stopped> {
        // Most groups are small, and one of their own words tells the others apart, or all but two.
        let (least, clashes) = (2 * size(fitting) - 1, self.fewest_clashes(fitting));
        if clashes <= 1 || least + 1 >= bound {
            return Ok(least + clashes.min(1));
        }
        let position = (fitting.to_vec(), allowed);
        match self.known.get(&position) {
            Some(&Known::Exactly(total)) => return Ok(total),
            Some(&Known::AtLeast(total)) if total >= bound => return Ok(total),
            _ if (self.should_stop)() => return Err(Stopped),
            _ => {}
        }
        self.work += self.table.spellings().len() * fitting.len().max(16);
        let estimates = estimates(self.table, fitting);
        let (mut best, width) = (bound, (fitting.len() / 3).clamp(*WIDTH.start(), *WIDTH.end()));
        for guess in promising((0..).zip(estimates), width, allowed, self.table) {
            best = best.min(self.try_guess(guess, fitting, allowed, best)?);
            if best == least + 1 || self.work > MAX_WORK {
                break;
            }
        }
        self.known.insert(
            position,
            if best < bound { Known::Exactly(best) } else { Known::AtLeast(bound) },
        );
        Ok(best)
    }

    fn try_guess(
        &mut self,
        guess: u16,
        fitting: &[u16],
        allowed: Allowed,
        bound: u32,
    ) -> Result<u32, Stopped> {
        let groups =
            Groups::new(fitting, fitting.iter().map(|&answer| self.table.code(guess, answer)));
        if groups.iter().next().is_some_and(|group| group.len() == fitting.len()) {
            // It tells nothing, and would lead back here.
            return Ok(bound);
        }
        self.total_after(self.table.word(guess), &groups, allowed, bound)
    }

    /// Starts from the least that the groups could need, and corrects that one group at a time.
    fn total_after(
        &mut self,
        guess: Word,
        groups: &Groups,
        allowed: Allowed,
        bound: u32,
    ) -> Result<u32, Stopped> {
        let least = |group: &[u16]| 2 * size(group) - 1;
        let mut total = size(&groups.answers) + groups.iter().map(least).sum::<u32>();
        for group in groups.iter().filter(|group| group.len() > 2) {
            if total >= bound {
                break;
            }
            let allowed = allowed.after(Row::mark(guess, self.table.word(group[0])));
            let others = total - least(group);
            total = others.saturating_add(self.total(group, allowed, bound - others)?);
        }
        Ok(total)
    }

    /// Over the words that fit: how few answers can be left sharing their marks with an earlier one.
    /// It counts no further than two.
    fn fewest_clashes(&self, fitting: &[u16]) -> u32 {
        let mut fewest = 2;
        for &guess in fitting {
            let mut seen = [false; 256];
            let mut clashes = fitting.iter().filter(|&&answer| {
                std::mem::replace(&mut seen[usize::from(self.table.code(guess, answer))], true)
            });
            fewest = fewest
                .min(u32::from(clashes.next().is_some()) + u32::from(clashes.next().is_some()));
            if fewest == 0 {
                break;
            }
        }
        fewest
    }
}

/// Answers, sorted by the marks that one guess gets from them.
struct Groups {
    answers: Vec<u16>,
    /// Without the guess's own group, which needs no more guesses.
    ranges: Vec<Range<usize>>,
}

impl Groups {
    fn new(fitting: &[u16], codes: impl Iterator<Item = u8>) -> Self {
        let mut sorted: Vec<(u8, u16)> = codes.zip(fitting.iter().copied()).collect();
        sorted.sort_unstable();
        let (mut ranges, mut start) = (Vec::new(), 0);
        for group in
            sorted.chunk_by(|one, other| one.0 == other.0).filter(|group| group[0].0 != WIN)
        {
            ranges.push(start..start + group.len());
            start += group.len();
        }
        // Small groups are cheap, and leave a tighter bound for the large ones.
        ranges.sort_by_key(ExactSizeIterator::len);
        Self { answers: sorted.into_iter().map(|(_, answer)| answer).collect(), ranges }
    }

    fn iter(&self) -> impl Iterator<Item = &[u16]> {
        self.ranges.iter().map(|range| &self.answers[range.clone()])
    }
}

pub fn size(answers: &[u16]) -> u32 {
    answers.len().try_into().expect("a table has few enough answers")
}
