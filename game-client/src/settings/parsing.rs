//! How words become values, on the host's command line and on a visitor's.

use std::ffi::OsString;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};
use wordle_proto::parse_date;
use wordle_rules::{ChallengeId, MAX_GUESSES, MalformedChallengeId};

use crate::player::Choice;

/// Turns `--json stats` into `stats --json`, since clap looks for a command's flags only after it.
pub fn command_first(root: &Command, words: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut words: Vec<_> = words.collect();
    let needs_value = |flag: &&Arg| {
        flag.get_action().takes_values() && flag.get_num_args().is_none_or(|n| n.min_values() > 0)
    };
    let flags = root.get_arguments().filter(needs_value).filter_map(Arg::get_long);
    let flags: Vec<OsString> = flags.map(|flag| format!("--{flag}").into()).collect();
    let command = (1..words.len())
        .filter(|&at| !flags.contains(&words[at - 1]))
        .take_while(|&at| words[at] != "help")
        .find(|&at| root.find_subcommand(&words[at]).is_some());
    if let Some(at) = command {
        words[1..=at].rotate_right(1);
    }
    words
}

/// Applies `change` to a command and to all those below it.
pub fn throughout(command: Command, change: fn(Command) -> Command) -> Command {
    change(command).mut_subcommands(|below| throughout(below, change))
}

pub fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().copied().map(name)).try_map(move |text| {
        values.iter().copied().find(|&value| name(value) == text).ok_or("no such value")
    })
}

pub fn day(text: &str) -> Result<Choice, String> {
    match text {
        "today" => Ok(Choice::Today),
        "yesterday" => Ok(Choice::Yesterday),
        _ => parse_date(text)
            .map(Choice::Date)
            .map_err(|error| format!("{error}, or be today or yesterday")),
    }
}

/// An id, or a whole link that ends with one.
pub fn challenge_id(text: &str) -> Result<ChallengeId, MalformedChallengeId> {
    text.rsplit_once("challenge=").map_or(text, |(_, id)| id).trim().parse()
}

pub fn six_counts(text: &str) -> Result<[u32; MAX_GUESSES], &'static str> {
    let counts: Option<Vec<_>> = text.split(',').map(|it| it.trim().parse().ok()).collect();
    counts.and_then(|it| it.try_into().ok()).ok_or("write six numbers, such as 1,40,200,250,90,20")
}
