//! Notices replicas that disagree. The first word served for a day stands.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;

use chrono::NaiveDate;
use tokio::time::Instant;
use wordle_platform::{RareWarning, lock};
use wordle_rules::{LanguageCode, Word};
use wordle_transport::Address;

const REMEMBERED_WORDS: usize = 1000;

#[derive(Default)]
pub(super) struct Agreement {
    words: Mutex<BTreeMap<(NaiveDate, LanguageCode), (Word, Address)>>,
    /// The latest answer's date, who gave it, and the earliest that this date can end there.
    today: Mutex<Option<(NaiveDate, Address, Instant)>>,
    other_date: RareWarning,
}

impl Agreement {
    /// Fails with the replica that served another word. A replica may correct its own.
    pub(super) fn check_word(
        &self,
        date: NaiveDate,
        language: LanguageCode,
        word: Word,
        from: &Address,
    ) -> Result<(), Address> {
        let mut words = lock(&self.words);
        let (served, by) = words.entry((date, language)).or_insert_with(|| (word, from.clone()));
        if *served != word && by != from {
            return Err(by.clone());
        }
        *served = word;
        if words.len() > REMEMBERED_WORDS {
            words.pop_first();
        }
        Ok(())
    }

    /// `left` is what remains of that day, by that replica's clock.
    pub(super) fn check_date(&self, date: NaiveDate, left: Duration, from: &Address) {
        let before = lock(&self.today).replace((date, from.clone(), Instant::now() + left));
        if let Some((other_date, other, ends)) = before
            && other != *from
            && (date < other_date || (date > other_date && Instant::now() < ends))
        {
            self.other_date.log(format_args!(
                "the word servers disagree about the date: it is {date} at {from}, and {other_date} at {other}; give them one --timezone"
            ));
        }
    }
}
