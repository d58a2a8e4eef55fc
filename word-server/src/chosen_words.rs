//! `--set-word`, `--unset-word` and `--list-words`, each of which is about one language.

use std::io::{self, Write};

use chrono::NaiveDate;
use wordle_platform::Failure;
use wordle_rules::LanguageCode;

use crate::calendar::{Clock, WordHistory};
use crate::language::Languages;
use crate::settings::{Settings, chosen_word};

pub enum Command {
    Set(NaiveDate, String),
    Unset(NaiveDate),
    List,
}

impl Command {
    pub fn run(
        self,
        code: Option<LanguageCode>,
        languages: &Languages,
        settings: &Settings,
    ) -> Result<(), Failure> {
        languages.check()?;
        let language = languages.named(code)?;
        let dictionary = settings.dictionary(language, languages)?;
        let clock = Clock::new(settings.timezone.clone(), settings.clock_offset)?;
        let live = clock.live_dates(clock.now());
        let mut history = WordHistory::in_folder(&languages.folder_of(language));
        match self {
            Self::Set(date, text) => {
                let word = chosen_word(&text, &language.alphabet);
                languages.claim()?;
                history.choose(date, word, settings.note.clone().unwrap_or_default(), live)?;
                let _ = writeln!(io::stdout(), "the word of {date} is set");
            }
            Self::Unset(date) => {
                history.take_back(date, live)?;
                let _ = writeln!(io::stdout(), "the word of {date} comes from the lists again");
            }
            Self::List => {
                for (date, word, note) in history.upcoming(live)? {
                    let warning =
                        if dictionary.is_playable(word) { "" } else { " (not in the dictionary)" };
                    let entry = format!("{date}  {word}{warning}  {note}");
                    let _ = writeln!(io::stdout(), "{}", entry.trim_end());
                }
            }
        }
        Ok(())
    }
}
