//! Who won a week or a month that is over.

use super::leaderboard::names;
use crate::catalogue::Catalogue;
use crate::player::Crown;

pub struct Winner {
    pub period: String,
    /// Ties share the crown.
    pub names: String,
    pub points: String,
}

impl Winner {
    pub fn of(crown: &Crown, words: &Catalogue) -> Self {
        Self {
            period: words.period(crown.period, crown.first_date),
            names: names(&crown.names),
            points: words.points_count(words.thousands(crown.points)),
        }
    }
}
