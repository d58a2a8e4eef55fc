use std::collections::HashMap;
use std::collections::hash_map::Entry::{Occupied, Vacant};

use crate::rules::Finish;
use crate::stats::tally::{Entry, GameId, Outcome, Tally};

/// A day's games in memory. Each is one player, and its first finish stands.
#[derive(Default)]
pub(super) struct Ledger {
    outcomes: HashMap<GameId, Outcome>,
    tally: Tally,
}

impl Ledger {
    pub(super) fn tally(&self) -> Tally {
        self.tally
    }

    /// Growing step by step would hash a large day several times over.
    pub(super) fn make_room_for(&mut self, games: usize) {
        self.outcomes.reserve(games);
    }

    pub(super) fn apply(&mut self, Entry { id, outcome }: Entry) {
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
