//! The command line.

use std::path::PathBuf;

use chrono::{NaiveDate, TimeDelta};
use clap::builder::BoolishValueParser;
use clap::{CommandFactory, Parser};
use wordle_platform::StateDirFlag;
use wordle_proto::parse_date;
use wordle_rules::{Alphabet, Word};
use wordle_transport::ServerFlags;

use crate::calendar::Zone;

/// The dictionary and the calendar of Wordled. It knows the answers, so only game servers should
/// reach it.
#[derive(Debug, Parser)]
#[command(version)]
pub struct Settings {
    #[command(flatten)]
    pub server: ServerFlags,

    #[command(flatten)]
    pub state_dir: StateDirFlag,

    /// en, es, fr, de, nl or pt; any other code needs --words [default: the state folder's, or en]
    #[arg(long, env = "WORDLE_LANGUAGE", value_name = "CODE", value_parser = language_code)]
    pub language: Option<String>,

    /// With --words: the letters beyond z that have tiles of their own, such as åäö
    #[arg(long, env = "WORDLE_LETTERS", requires = "words", value_parser = Alphabet::with)]
    pub letters: Option<Alphabet>,

    /// Playable words (JSON, CSV or text), in place of the built-in lists
    #[arg(long, env = "WORDLE_WORDS", value_name = "FILE")]
    pub words: Option<PathBuf>,

    /// The words that answers come from; they are playable as well
    #[arg(long, env = "WORDLE_ANSWERS", value_name = "FILE")]
    pub answers: Option<PathBuf>,

    /// Read the lists, print their counts, and exit
    #[arg(long)]
    pub check: bool,

    /// Print the licences of this program and its built-in lists, and exit
    #[arg(long, conflicts_with_all = ["check", "set_word"])]
    pub licences: bool,

    /// Choose the word of a day that has yet to come, and exit; servers may be running
    #[arg(long, value_name = "DATE=WORD", value_parser = date_and_word, conflicts_with = "check")]
    set_word: Option<(NaiveDate, String)>,

    /// With --set-word: a message, which is shown after the game in place of the definition
    #[arg(long, value_name = "TEXT", requires = "set_word", value_parser = note)]
    pub note: Option<String>,

    /// Take back the word that was chosen for a day that has yet to come, and exit
    #[arg(long, value_name = "DATE", value_parser = parse_date, conflicts_with_all = ["check", "set_word"])]
    pub unset_word: Option<NaiveDate>,

    /// Print the chosen words that are to come, and exit
    #[arg(long, conflicts_with_all = ["check", "set_word", "unset_word"])]
    pub list_words: bool,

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
    /// What `--set-word` asks for. Only the language can tell whether its word is one.
    pub fn chosen_word(&self, alphabet: &Alphabet) -> Option<(NaiveDate, Word)> {
        let (date, text) = self.set_word.as_ref()?;
        let word = alphabet.word(text).unwrap_or_else(|_| {
            let rule = format!("the word must be five letters. {}", alphabet.rule());
            Self::command().error(clap::error::ErrorKind::InvalidValue, rule).exit()
        });
        Some((*date, word))
    }
}

fn signed_duration(text: &str) -> Result<TimeDelta, String> {
    let length = humantime::parse_duration(text.strip_prefix(['-', '+']).unwrap_or(text))
        .map_err(|error| format!("{error}; write it like 1d, 90m or -2h"))?;
    let length = TimeDelta::from_std(length).map_err(|_| "that is too long")?;
    Ok(if text.starts_with('-') { -length } else { length })
}

fn language_code(text: &str) -> Result<String, &'static str> {
    let is_code = (2..=12).contains(&text.len())
        && text.chars().all(|it| it.is_ascii_alphanumeric() || it == '-');
    is_code.then(|| text.to_lowercase()).ok_or("write a code such as es or sv")
}

fn note(text: &str) -> Result<String, &'static str> {
    let is_line = text.chars().count() <= 200 && !text.contains(char::is_control);
    is_line.then(|| text.trim().into()).ok_or("a note is one line of at most 200 characters")
}

fn date_and_word(text: &str) -> Result<(NaiveDate, String), String> {
    let (date, word) = text.split_once('=').ok_or("write it like 2027-03-14=party")?;
    Ok((parse_date(date).map_err(|error| error.to_string())?, word.into()))
}
