//! A day in memory.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry::{Occupied, Vacant};

use crate::stats::tally::{Entry, GameId, Outcome, Tally};
use wordle_rules::Finish;

/// A day's games in memory. Each is one player, and its first finish stands.
#[derive(Default)]
pub(super) struct Ledger {
    outcomes: BTreeMap<GameId, Outcome>,
    tally: Tally,
}

impl Ledger {
    pub(super) fn tally(&self) -> Tally {
        self.tally
    }

    pub(super) fn has(&self, id: GameId) -> bool {
        self.outcomes.contains_key(&id)
    }

    pub(super) fn apply(&mut self, mut entries: Vec<Entry>) {
        // In the tree's order, a large day loads without a cache miss for each game. The sort is
        // stable, so a game's own entries keep theirs.
        entries.sort_by_key(|entry| entry.id);
        for entry in entries {
            self.apply_one(entry);
        }
    }

    fn apply_one(&mut self, Entry { id, outcome }: Entry) {
        match self.outcomes.entry(id) {
            Vacant(new) => {
                new.insert(outcome);
                self.tally.players += 1;
            }
            Occupied(mut known) if *known.get() == Outcome::Unfinished => {
                *known.get_mut() = outcome;
            }
            Occupied(_) => return,
        }
        if let Outcome::Finished(Finish::Won(guesses)) = outcome {
            self.tally.guess_distribution[usize::from(guesses.get()) - 1] += 1;
        }
    }

    /// What the journal needs for this entry. A repeated finish gets the standing one again,
    /// because a record that can be read may never have been synced.
    pub(super) fn record_for(&self, entry: Entry) -> Option<Entry> {
        match (self.outcomes.get(&entry.id), entry.outcome) {
            (Some(_), Outcome::Unfinished) => None,
            (Some(&standing @ Outcome::Finished(_)), _) => {
                Some(Entry { outcome: standing, ..entry })
            }
            _ => Some(entry),
        }
    }
}
