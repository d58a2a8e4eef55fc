//! Who won a week or a month that is over, or leads it so far.

use super::leaderboard::names;
use crate::catalogue::Catalogue;
use crate::player::Crown;

pub struct Winner {
    pub period: String,
    /// Ties share the crown.
    pub names: String,
    pub points: String,
    /// Until the crown is certain, it says so, and who can still change it.
    pub caveat: Option<String>,
}

impl Winner {
    pub fn of(crown: &Crown, words: &Catalogue) -> Self {
        let caveat = [Some(words.leading()), still_open(&crown.can_still_finish, words)];
        Self {
            period: words.period_and_year(crown.period, crown.first_date),
            names: names(&crown.names),
            points: words.points_count(words.thousands(crown.points)),
            caveat: (!crown.is_final)
                .then(|| caveat.into_iter().flatten().collect::<Vec<_>>().join(" ")),
        }
    }

    /// With that heading, on one line.
    pub fn line(&self, period: &str) -> String {
        let caveat = self.caveat.as_ref().map(|it| format!(". {it}")).unwrap_or_default();
        format!("{period}: {} ({}){caveat}", self.names, self.points)
    }
}

pub(super) fn still_open(can_finish: &[String], words: &Catalogue) -> Option<String> {
    (!can_finish.is_empty()).then(|| words.can_still_finish(names(can_finish)))
}
