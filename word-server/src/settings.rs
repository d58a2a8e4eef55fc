//! The command line.

use std::path::{Path, PathBuf};

use chrono::{NaiveDate, TimeDelta};
use clap::builder::BoolishValueParser;
use clap::{CommandFactory, Parser};
use wordle_platform::{Failure, StateDirFlag};
use wordle_proto::{MalformedDate, parse_date};
use wordle_rules::{Alphabet, LanguageCode, UnfitLetter, Word};
use wordle_transport::ServerFlags;

use crate::calendar::Zone;
use crate::chosen_words::Command;
use crate::dictionary::Dictionary;
use crate::language::{ForLanguage, Language, Languages};

/// The dictionary and the calendar of Wordled. It knows the answers, so only game servers should
/// reach it.
#[derive(Debug, Parser)]
#[command(version)]
pub struct Settings {
    #[command(flatten)]
    pub server: ServerFlags,

    #[command(flatten)]
    pub state_dir: StateDirFlag,

    /// One or more of en, es, fr, de, nl and pt, such as en,es; any other code needs --words. A flag
    /// below is for the first, unless its value begins with CODE: [default: the state folder's, or en]
    #[arg(long, env = "WORDLE_LANGUAGE", value_name = "CODES", value_delimiter = ',')]
    pub language: Vec<LanguageCode>,

    /// With --words: the letters beyond z that have tiles of their own, such as åäö
    #[arg(long, env = "WORDLE_LETTERS", requires = "words", value_parser = letters)]
    pub letters: Vec<ForLanguage<Alphabet>>,

    /// Playable words (JSON, CSV or text), in place of the built-in lists
    #[arg(long, env = "WORDLE_WORDS", value_name = "FILE")]
    words: Vec<PathBuf>,

    /// The words that answers come from; they are playable as well
    #[arg(long, env = "WORDLE_ANSWERS", value_name = "FILE")]
    answers: Vec<PathBuf>,

    /// Read the lists, print their counts, and exit
    #[arg(long)]
    pub check: bool,

    /// Print the licences of this program and its built-in lists, and exit
    #[arg(long, conflicts_with_all = ["check", "set_word"])]
    pub licences: bool,

    /// Choose the word of a day that has yet to come, and exit; servers may be running
    #[arg(long, value_name = "DATE=WORD", value_parser = date_and_word, conflicts_with = "check")]
    set_word: Option<ForLanguage<(NaiveDate, String)>>,

    /// With --set-word: a message, which is shown after the game in place of the definition
    #[arg(long, value_name = "TEXT", requires = "set_word", value_parser = note)]
    pub note: Option<String>,

    /// Take back the word that was chosen for a day that has yet to come, and exit
    #[arg(long, value_name = "DATE", value_parser = date, conflicts_with_all = ["check", "set_word"])]
    unset_word: Option<ForLanguage<NaiveDate>>,

    /// Print the chosen words that are to come, in the first language or this one, and exit
    #[expect(
        clippy::option_option,
        reason = "it is how clap takes a flag whose value is optional"
    )]
    #[arg(long, value_name = "CODE", conflicts_with_all = ["check", "set_word", "unset_word"])]
    list_words: Option<Option<LanguageCode>>,

    /// Whose midnight changes the word, such as Europe/Paris or +05:45 [default: local time]
    #[arg(long, env = "WORDLE_TIMEZONE", value_name = "ZONE", allow_hyphen_values = true)]
    pub timezone: Option<Zone>,

    /// Move this server's clock, such as by 1d, 90m or -2h
    #[arg(long, env = "WORDLE_CLOCK_OFFSET", value_name = "DURATION", default_value = "0s")]
    #[arg(allow_hyphen_values = true, value_parser = signed_duration)]
    pub clock_offset: TimeDelta,

    /// Key the order of the words with this file, which replicas share [default: a secret made in
    /// the state folder]
    #[arg(long, env = "WORDLE_SECRET_FILE", value_name = "FILE")]
    pub secret_file: Option<PathBuf>,

    /// Serve only callers that present the bearer token in this file
    #[arg(long, env = "WORDLE_TOKEN_FILE", value_name = "FILE")]
    pub token_file: Option<PathBuf>,

    /// Allow listening beyond this machine without a token
    #[arg(long, env = "WORDLE_NO_AUTH", value_parser = BoolishValueParser::new())]
    pub no_auth: bool,
}

impl Settings {
    /// What is asked about chosen words, in place of serving.
    pub fn command_on_words(&self) -> Option<ForLanguage<Command>> {
        let set =
            self.set_word.clone().map(|(code, (date, text))| (code, Command::Set(date, text)));
        let unset = self.unset_word.map(|(code, date)| (code, Command::Unset(date)));
        set.or(unset).or(self.list_words.map(|code| (code, Command::List)))
    }

    /// From that language's `--words` and `--answers`.
    pub fn dictionary(&self, of: &Language, languages: &Languages) -> Result<Dictionary, Failure> {
        let words = list_of(of.code, "--words", &self.words, languages)?;
        let answers = list_of(of.code, "--answers", &self.answers, languages)?;
        Dictionary::load(of, words, answers)
    }
}

/// Only the language can tell whether the word of `--set-word` is one.
pub fn chosen_word(text: &str, alphabet: &Alphabet) -> Word {
    alphabet.word(text).unwrap_or_else(|_| {
        let rule = format!("the word must be five letters. {}", alphabet.rule());
        Settings::command().error(clap::error::ErrorKind::InvalidValue, rule).exit()
    })
}

fn list_of<'a>(
    code: LanguageCode,
    flag: &str,
    values: &'a [PathBuf],
    languages: &Languages,
) -> Result<Option<&'a Path>, Failure> {
    let mut found = None;
    for value in values {
        // A file's own name may have a colon.
        let (named, path) = match value.to_str().filter(|_| !value.exists()).map(split_language) {
            Some((named, path)) => (named, Path::new(path)),
            None => (None, value.as_path()),
        };
        if languages.named(named)?.code == code && found.replace(path).is_some() {
            let problem = format!("{flag} is given twice for {code}");
            return Err(Failure::new(problem, "Name another language's list as in es:FILE."));
        }
    }
    Ok(found)
}

/// Such as `es:theme.txt`.
fn split_language(text: &str) -> ForLanguage<&str> {
    let named =
        text.split_once(':').and_then(|(code, rest)| Some((Some(code.parse().ok()?), rest)));
    named.unwrap_or((None, text))
}

fn letters(text: &str) -> Result<ForLanguage<Alphabet>, UnfitLetter> {
    let (code, letters) = split_language(text);
    Ok((code, Alphabet::with(letters)?))
}

fn date(text: &str) -> Result<ForLanguage<NaiveDate>, MalformedDate> {
    let (code, date) = split_language(text);
    Ok((code, parse_date(date)?))
}

fn signed_duration(text: &str) -> Result<TimeDelta, String> {
    let length = humantime::parse_duration(text.strip_prefix(['-', '+']).unwrap_or(text))
        .map_err(|error| format!("{error}; write it like 1d, 90m or -2h"))?;
    let length = TimeDelta::from_std(length).map_err(|_| "that is too long")?;
    Ok(if text.starts_with('-') { -length } else { length })
}

fn note(text: &str) -> Result<String, &'static str> {
    let is_line = text.chars().count() <= 200 && !text.contains(char::is_control);
    is_line.then(|| text.trim().into()).ok_or("a note is one line of at most 200 characters")
}

fn date_and_word(text: &str) -> Result<ForLanguage<(NaiveDate, String)>, String> {
    let (day, word) = text.split_once('=').ok_or("write it like 2027-03-14=party")?;
    let (code, day) = date(day).map_err(|error| error.to_string())?;
    Ok((code, (day, word.into())))
}
