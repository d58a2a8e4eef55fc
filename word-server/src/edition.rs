//! The game in one language: its words, its word of each day, and the table for its reviews.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use wordle_platform::Failure;

use crate::calendar::{Calendar, Clock, Secret, WordHistory};
use crate::dictionary::Dictionary;
use crate::language::Languages;
use crate::review::Table;

pub struct Edition {
    pub dictionary: Dictionary,
    pub calendar: Arc<Calendar>,
    /// Made by this language's first review, or by preparing one.
    pub table: OnceLock<Table>,
}

impl Edition {
    /// One for each of `dictionaries`, which are the offered languages', and each dropped language.
    pub fn open_all(
        languages: &Languages,
        mut dictionaries: Vec<Dictionary>,
        secret: Secret,
        clock: &Clock,
    ) -> Result<Vec<Arc<Self>>, Failure> {
        let first = dictionaries.remove(0);
        for further in &dictionaries {
            further.save_copy(&languages.folder_of(&further.language))?;
        }
        for dropped in &languages.dropped {
            match Dictionary::from_copy(dropped.clone(), &languages.folder_of(dropped)) {
                Ok(dictionary) => dictionaries.push(dictionary),
                Err(failure) => {
                    tracing::error!("{failure} Until then, games in {} do not open.", dropped.code);
                }
            }
        }
        let mut editions = Vec::new();
        for dictionary in dictionaries {
            let folder = languages.folder_of(&dictionary.language);
            let secret = secret.for_further(dictionary.language.code);
            editions.push(Self::open(dictionary, secret, clock, &folder)?);
        }
        editions
            .insert(0, Self::open(first, secret, clock, &languages.folder_of(&languages.first))?);
        Ok(editions)
    }

    fn open(
        dictionary: Dictionary,
        secret: Secret,
        clock: &Clock,
        folder: &Path,
    ) -> Result<Arc<Self>, Failure> {
        let history = WordHistory::in_folder(folder);
        let calendar = Calendar::open(dictionary.answers().into(), secret, clock.clone(), history)?;
        Ok(Arc::new(Self { dictionary, calendar: calendar.into(), table: OnceLock::new() }))
    }
}
