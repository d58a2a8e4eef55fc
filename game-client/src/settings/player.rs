//! The commands and flags that any player may use. None names a server, a folder or a file, so
//! these are all that a visitor over SSH has.

use std::num::NonZeroU32;

use clap::builder::{FalseyValueParser, NonEmptyStringValueParser};
use clap::parser::ValueSource;
use clap::{ArgGroup, ArgMatches, Args, Subcommand};
use wordle_proto::parse_date;

use super::request::{PlayOptions, Request, Task};
use crate::player::{Choice, Join, Keyboard, Period, Setting};
use crate::text::Format;

/// Every flag is accepted anywhere, but a command's help shows only these, and the host's.
const FLAGS_USED: [(&str, &str); 10] = [
    (
        "play",
        "plain screen_reader hard date practice resume new review share high_contrast shapes keyboard",
    ),
    ("stats", "date json screen_reader"),
    ("werdle", ""),
    ("announce", "date"),
    ("winners", "json screen_reader"),
    ("link", "json"),
    ("leaderboard", "date json high_contrast screen_reader"),
    ("review", "date practice json screen_reader"),
    ("history", "json screen_reader"),
    ("share", "date practice high_contrast screen_reader"),
];

#[derive(Args)]
#[command(about = None, long_about = None)]
#[expect(clippy::struct_excessive_bools, reason = "they are flags")]
pub struct PlayerFlags {
    /// Play line by line, not full screen
    #[arg(long, global = true, env = "WORDLE_PLAIN", value_parser = FalseyValueParser::new())]
    plain: bool,

    /// Print short sentences and nothing else
    #[arg(long, global = true, env = "WORDLE_SCREEN_READER", value_parser = FalseyValueParser::new())]
    screen_reader: bool,

    /// Every guess must use the hints so far
    #[arg(long, global = true, env = "WORDLE_HARD", value_parser = FalseyValueParser::new())]
    hard: bool,

    /// Another day: YYYY-MM-DD, today or yesterday
    #[arg(long, global = true, value_name = "DAY", value_parser = day)]
    pub(super) date: Option<Choice>,

    /// Practice word N, or one drawn at random
    #[arg(long, global = true, value_name = "N")]
    #[expect(clippy::option_option, reason = "clap's way to make a flag's value optional")]
    practice: Option<Option<NonZeroU32>>,

    /// Continue your newest unfinished game, of any word
    #[arg(long, global = true)]
    resume: bool,

    /// Start a new game, even if you have one of that word
    #[arg(long, global = true)]
    new: bool,

    /// Print a review when the game ends
    #[arg(long, global = true, env = "WORDLE_REVIEW", value_parser = FalseyValueParser::new())]
    review: bool,

    /// Print a grid to share when the game ends
    #[arg(long, global = true, env = "WORDLE_SHARE", value_parser = FalseyValueParser::new())]
    share: bool,

    /// Use orange and blue, not green and yellow
    #[arg(long, global = true, env = "WORDLE_HIGH_CONTRAST", value_parser = FalseyValueParser::new())]
    high_contrast: bool,

    /// Tell the marks by shape as well as by colour
    #[arg(long, global = true, env = "WORDLE_SHAPES", value_parser = FalseyValueParser::new())]
    shapes: bool,

    /// The drawn keyboard [default: the language's usual one]
    #[arg(long, global = true, env = "WORDLE_KEYBOARD", value_enum)]
    keyboard: Option<Keyboard>,

    /// Print one JSON document
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
pub enum PlayerCommand {
    /// Play a game (the default)
    Play,
    /// Show the day's statistics and your own record
    Stats,
    /// List your finished games on this server
    History,
    /// Print the grid of the game that you finished last
    Share,
    /// Hold the game that you finished last against best play
    Review,
    /// Show who won
    Leaderboard {
        #[arg(value_enum, default_value = "day")]
        period: Period,
        /// Print a few lines for a chat
        #[arg(long)]
        summary: bool,
    },
    /// List the winners of past weeks or months
    Winners {
        #[arg(default_value = "week", value_parser = ["week", "month"])]
        period: String,
    },
    /// Take a name on a server, and play there from now on
    #[command(group = ArgGroup::new("who").args(["name", "key", "link", "invite"]).required(true).multiple(true))]
    Join {
        /// The name that the others see; joining again renames
        #[arg(long, value_parser = NonEmptyStringValueParser::new())]
        name: Option<String>,
        /// Become the player whose `key` command printed this
        #[arg(long, allow_hyphen_values = true)]
        key: Option<String>,
        /// Become the player whose `link` command printed this
        #[arg(long, value_name = "CODE", conflicts_with = "key")]
        link: Option<String>,
        /// The host's invite code, if the server needs one
        #[arg(long, value_name = "CODE", allow_hyphen_values = true)]
        invite: Option<String>,
    },
    /// Print a code that makes another device the same player
    Link,
    /// Print your key for this server, to use with `join --key` elsewhere
    Key,
    /// Play Werdle, the menu-driven game; Ctrl-D leaves it
    Werdle,
}

impl PlayerFlags {
    /// clap misses a conflict between flags on the two sides of a subcommand, so this finds them.
    pub fn request(
        &self,
        command: Option<PlayerCommand>,
        matches: &ArgMatches,
    ) -> Result<Request, &'static str> {
        let practice = self.practice.map(Choice::Practice);
        let choice = self.date.or(practice);
        if self.date.is_some() && practice.is_some()
            || self.resume && (choice.is_some() || self.new)
        {
            return Err(
                "--date, --practice and --resume each choose a game, and --new starts one; give only one",
            );
        }
        if self.json && !uses(matches.subcommand_name().unwrap_or("play"), "json") {
            return Err("--json is for the reports, such as stats and history");
        }
        let task = match command.unwrap_or(PlayerCommand::Play) {
            PlayerCommand::Play => Task::Play(PlayOptions {
                choice: if self.resume { Choice::Latest } else { choice.unwrap_or(Choice::Today) },
                is_fresh: self.new,
                is_plain: self.plain,
                then_review: self.review,
                then_share: self.share,
            }),
            PlayerCommand::Stats => Task::Stats(self.date),
            PlayerCommand::History => Task::History,
            PlayerCommand::Share => Task::Share(choice.unwrap_or(Choice::Latest)),
            PlayerCommand::Review => Task::Review(choice.unwrap_or(Choice::Latest)),
            PlayerCommand::Winners { period } => {
                Task::Winners(if period == "week" { Period::Week } else { Period::Month })
            }
            PlayerCommand::Leaderboard { summary: true, .. } if self.json => {
                return Err("--summary is text, and has no --json");
            }
            PlayerCommand::Leaderboard { period, summary: true } => {
                Task::Summary(period, self.date.unwrap_or(Choice::Today))
            }
            PlayerCommand::Leaderboard { period, .. } => {
                Task::Leaderboard(period, self.date.unwrap_or(Choice::Today))
            }
            PlayerCommand::Join { name, key, link, invite } => {
                Task::Join(Join { name, key, link_code: link, invite })
            }
            PlayerCommand::Link => Task::Link,
            PlayerCommand::Key => Task::Key,
            PlayerCommand::Werdle => Task::Werdle,
        };
        let format = match (self.json, self.screen_reader) {
            (true, _) => Format::Json,
            (false, true) => Format::Sentences,
            (false, false) => Format::Text,
        };
        let settings = [
            ("hard", Setting::HardMode(self.hard)),
            ("high_contrast", Setting::HighContrast(self.high_contrast)),
            ("shapes", Setting::Shapes(self.shapes)),
            ("keyboard", Setting::Keyboard(self.keyboard)),
        ];
        let is_given =
            |flag| matches.value_source(flag).is_some_and(|it| it != ValueSource::DefaultValue);
        let given = settings.into_iter().filter(|(flag, _)| is_given(flag));
        Ok(Request { task, format, settings: given.map(|(_, setting)| setting).collect() })
    }
}

/// A command's own copy of a global flag takes the place of the inherited one.
pub fn with_focused_help(command: clap::Command) -> clap::Command {
    let is_players = |flag: &&clap::Arg| {
        FLAGS_USED.iter().any(|(command, _)| uses(command, flag.get_id().as_str()))
    };
    let flags: Vec<_> = command.get_arguments().filter(is_players).cloned().collect();
    command.mut_subcommands(|subcommand| {
        let unused =
            flags.iter().filter(|flag| !uses(subcommand.get_name(), flag.get_id().as_str()));
        let hidden: Vec<_> = unused.map(|flag| flag.clone().hide(true)).collect();
        subcommand.args(hidden)
    })
}

fn uses(command: &str, flag: &str) -> bool {
    FLAGS_USED
        .iter()
        .any(|&(name, flags)| name == command && flags.split(' ').any(|used| used == flag))
}

fn day(text: &str) -> Result<Choice, String> {
    match text {
        "today" => Ok(Choice::Today),
        "yesterday" => Ok(Choice::Yesterday),
        _ => parse_date(text)
            .map(Choice::Date)
            .map_err(|error| format!("{error}, or be today or yesterday")),
    }
}
