//! The commands and flags that any player may use. None names a server, a folder or a file, so
//! these are all that a visitor over SSH has.
//!
//! A new command is a variant of [`PlayerCommand`] with its flags, and an arm that makes its task.

use std::num::NonZeroU32;

use clap::builder::{FalseyValueParser, NonEmptyStringValueParser};
use clap::{Arg, ArgGroup, ArgMatches, Args, Subcommand};
use wordle_rules::{ChallengeId, Figures, MAX_GUESSES};

use super::parsing::{challenge_id, day, one_of, six_counts};
use super::request::{PlayOptions, Removal, Request, Task};
use crate::player::{Choice, Join, Keyboard, Period, Setting, Zone};
use crate::text::Format;

#[derive(Subcommand)]
pub enum PlayerCommand {
    /// Play a game (the default)
    Play(PlayFlags),
    /// Show the day's statistics and your own record
    #[command(defer(ignoring_play_flags))]
    Stats {
        /// Another day: YYYY-MM-DD, today or yesterday
        #[arg(long, value_name = "DAY", value_parser = day)]
        date: Option<Choice>,
        #[command(flatten)]
        output: Output,
    },
    /// List your finished games on this server
    History {
        /// Print a table for a spreadsheet
        #[arg(long, conflicts_with = "json")]
        csv: bool,
        #[command(flatten)]
        output: Output,
    },
    /// Print the grid of the game that you finished last
    Share {
        #[command(flatten)]
        game: Game,
        #[command(flatten)]
        colours: Colours,
        #[command(flatten)]
        speech: Speech,
    },
    /// Hold the game that you finished last against best play
    Review {
        #[command(flatten)]
        game: Game,
        #[command(flatten)]
        output: Output,
    },
    /// Show who won
    Leaderboard {
        #[arg(default_value = "day", value_parser = one_of(&Period::ALL, Period::name))]
        period: Period,
        /// A day in that period: YYYY-MM-DD, today or yesterday
        #[arg(long, value_name = "DAY", default_value = "today", value_parser = day)]
        date: Choice,
        /// Print a few lines for a chat
        #[arg(long, conflicts_with = "json")]
        summary: bool,
        #[command(flatten)]
        colours: Colours,
        #[command(flatten)]
        output: Output,
    },
    /// List the winners of past weeks or months
    Winners {
        #[arg(default_value = "week", value_parser = one_of(&[Period::Week, Period::Month], Period::name))]
        period: Period,
        #[command(flatten)]
        output: Output,
    },
    /// Set a word for the others, and print its id
    Challenge {
        /// Any five letters
        word: String,
        /// A line that they see before they guess
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        hint: Option<String>,
        #[command(flatten)]
        language: LanguageFlag,
        #[command(flatten)]
        output: Output,
    },
    /// List the words that were set this week, or show how one was played
    Challenges {
        #[arg(value_parser = challenge_id)]
        id: Option<ChallengeId>,
        /// Delete that one, with everyone's games of it
        #[arg(long, requires = "id")]
        delete: bool,
        #[command(flatten)]
        output: Output,
    },
    /// Take a name on a server, and play there from now on
    #[command(group = ArgGroup::new("who").args(["name", "key", "link", "invite", "keep"]).required(true).multiple(true))]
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
        /// With --link or --key: take the place of this device's player without asking
        #[arg(long)]
        replace: bool,
        /// The host's invite code, if the server needs one
        #[arg(long, value_name = "CODE", allow_hyphen_values = true)]
        invite: Option<String>,
        /// Whether the games that were played here without a name are yours
        #[arg(long, value_name = "ANSWER", value_parser = one_of(&[true, false], |is_yes| if is_yes { "yes" } else { "no" }))]
        keep: Option<bool>,
    },
    /// Bring your streak and figures from another game; giving them again corrects them
    Import {
        #[command(flatten)]
        figures: Option<FigureFlags>,
        /// Remove what you brought along
        #[arg(long, conflicts_with = "FigureFlags")]
        remove: bool,
        #[command(flatten)]
        output: Output,
    },
    /// List your devices, or remove one that is lost
    Devices {
        /// Take this device off, at once
        #[arg(long, value_name = "ID")]
        remove: Option<i64>,
        /// Take off every device but this one
        #[arg(long, conflicts_with = "remove")]
        remove_others: bool,
        /// Give this device a new key, so that one with a copy of the old can be taken off
        #[arg(long, conflicts_with_all = ["remove", "remove_others"])]
        change_key: bool,
        #[command(flatten)]
        output: Output,
    },
    /// Leave the group for good, with all your results; `history --csv` saves them first
    Leave {
        /// Your name, to show that you mean it
        name: String,
    },
    /// Print a code that makes another device the same player
    Link(Output),
    /// Print your key for this server, to use with `join --key` elsewhere
    Key,
    /// Play Werdle, the menu-driven game; Ctrl-D leaves it
    #[command(defer(ignoring_play_flags))]
    Werdle,
}

// A switch that can be saved is an `Option`: unset leaves it as saved, and `WORDLE_HARD=0` does not.
#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "they are flags")]
pub struct PlayFlags {
    #[command(flatten)]
    game: Game,

    /// Continue your newest unfinished game, of any word
    #[arg(long, conflicts_with_all = ["date", "practice", "challenge", "new"])]
    resume: bool,

    /// Start a new game, even if you have one of that word
    #[arg(long, conflicts_with = "challenge")]
    new: bool,

    #[command(flatten)]
    language: LanguageFlag,

    /// Every guess must use the hints so far
    #[arg(long, env = "WORDLE_HARD", value_parser = FalseyValueParser::new())]
    #[arg(num_args = 0, default_missing_value = "true")]
    hard: Option<bool>,

    /// Print a review when the game ends
    #[arg(long, env = "WORDLE_REVIEW", value_parser = FalseyValueParser::new())]
    review: bool,

    /// Print a grid to share when the game ends
    #[arg(long, env = "WORDLE_SHARE", value_parser = FalseyValueParser::new())]
    share: bool,

    /// Play line by line, not full screen
    #[arg(long, env = "WORDLE_PLAIN", value_parser = FalseyValueParser::new())]
    plain: bool,

    #[command(flatten)]
    speech: Speech,

    #[command(flatten)]
    colours: Colours,

    /// Tell the marks by shape as well as by colour
    #[arg(long, env = "WORDLE_SHAPES", value_parser = FalseyValueParser::new())]
    #[arg(num_args = 0, default_missing_value = "true")]
    shapes: Option<bool>,

    /// The drawn keyboard [default: the language's usual one]
    #[arg(long, env = "WORDLE_KEYBOARD", value_parser = one_of(&Keyboard::ALL, Keyboard::name))]
    keyboard: Option<Keyboard>,
}

// As the other game's statistics screen shows them.
#[derive(Args)]
pub struct FigureFlags {
    /// Games played
    #[arg(long, value_name = "N", required = false, required_unless_present = "remove")]
    played: u32,
    /// The percentage of them that you won
    #[arg(long, value_name = "N", required = false, required_unless_present = "remove")]
    win_percent: u32,
    /// Your current streak
    #[arg(long, value_name = "N", required = false, required_unless_present = "remove")]
    streak: u32,
    /// Your longest streak
    #[arg(long, value_name = "N", required = false, required_unless_present = "remove")]
    longest: u32,
    /// Your wins in one guess, in two, and so on
    #[arg(long, value_name = "A,B,C,D,E,F", value_parser = six_counts)]
    distribution: Option<[u32; MAX_GUESSES]>,
    /// The figures include today's game; otherwise they are as of yesterday
    #[arg(long)]
    includes_today: bool,
}

#[derive(Args)]
pub struct Game {
    /// Another day: YYYY-MM-DD, today or yesterday
    #[arg(long, value_name = "DAY", value_parser = day)]
    date: Option<Choice>,

    /// Practice word N, or one drawn at random
    #[arg(long, value_name = "N", conflicts_with = "date")]
    #[expect(clippy::option_option, reason = "clap's way to make a flag's value optional")]
    practice: Option<Option<NonZeroU32>>,

    /// A word that another player has set, by its id or its link
    #[arg(long, value_name = "ID", conflicts_with_all = ["date", "practice"], value_parser = challenge_id)]
    challenge: Option<ChallengeId>,
}

#[derive(Args)]
pub struct LanguageFlag {
    /// Which of the group's languages a new game is in, such as es
    #[arg(long, env = "WORDLE_MY_LANGUAGE", value_name = "CODE")]
    language: Option<String>,
}

#[derive(Args)]
pub struct Colours {
    /// Use orange and blue, not green and yellow
    #[arg(long, env = "WORDLE_HIGH_CONTRAST", value_parser = FalseyValueParser::new())]
    #[arg(num_args = 0, default_missing_value = "true")]
    high_contrast: Option<bool>,
}

#[derive(Args)]
pub struct Speech {
    /// Print short sentences and nothing else
    #[arg(long, env = "WORDLE_SCREEN_READER", value_parser = FalseyValueParser::new())]
    screen_reader: bool,
}

#[derive(Args)]
pub struct Output {
    /// Print one JSON document
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    speech: Speech,
}

impl From<PlayerCommand> for Request {
    fn from(command: PlayerCommand) -> Self {
        let (task, format, setting) = match command {
            PlayerCommand::Play(flags) => return flags.into(),
            PlayerCommand::Stats { date, output } => (Task::Stats(date), output.format(), None),
            PlayerCommand::History { csv, output } => {
                (if csv { Task::Csv } else { Task::History }, output.format(), None)
            }
            PlayerCommand::Share { game, colours, speech } => {
                (Task::Share(game.or(Choice::Latest)), speech.format(), colours.setting())
            }
            PlayerCommand::Review { game, output } => {
                (Task::Review(game.or(Choice::Latest)), output.format(), None)
            }
            PlayerCommand::Leaderboard { period, date, summary, colours, output } => {
                let task = if summary { Task::Summary } else { Task::Leaderboard };
                (task(period, date), output.format(), colours.setting())
            }
            PlayerCommand::Winners { period, output } => {
                (Task::Winners(period), output.format(), None)
            }
            PlayerCommand::Challenge { word, hint, language, output } => {
                let (hint, language) = (hint.unwrap_or_default(), language.code());
                (Task::SetChallenge { word, hint, language }, output.format(), None)
            }
            PlayerCommand::Challenges { id, delete, output } => {
                let deletion = id.filter(|_| delete).map(Task::DeleteChallenge);
                (deletion.unwrap_or(Task::Challenges(id)), output.format(), None)
            }
            PlayerCommand::Join { name, key, link, replace, invite, keep } => {
                // A whole link may be pasted, and a key may have spaces in it.
                let proof = key.as_ref().or(link.as_ref()).and_then(|it| Join::proof(it));
                let proof = proof.unwrap_or(Join { key, link_code: link, ..Join::default() });
                (
                    Task::Join(Join { name, invite, may_replace: replace, ..proof }, keep),
                    Format::Text,
                    None,
                )
            }
            PlayerCommand::Devices { remove, remove_others, change_key, output } => {
                let removal = remove.map(Removal::One).or(remove_others.then_some(Removal::Others));
                (
                    Task::Devices(removal.or(change_key.then_some(Removal::OwnKey))),
                    output.format(),
                    None,
                )
            }
            PlayerCommand::Import { figures, output, .. } => (
                Task::Import(figures.map(|it| (it.figures(), it.includes_today))),
                output.format(),
                None,
            ),
            PlayerCommand::Leave { name } => (Task::Leave(name), Format::Text, None),
            PlayerCommand::Link(output) => (Task::Link, output.format(), None),
            PlayerCommand::Key => (Task::Key, Format::Text, None),
            PlayerCommand::Werdle => (Task::Werdle, Format::Text, None),
        };
        Self { task, format, settings: Vec::from_iter(setting) }
    }
}

impl From<PlayFlags> for Request {
    fn from(flags: PlayFlags) -> Self {
        let task = Task::Play(PlayOptions {
            choice: flags.game.or(if flags.resume { Choice::Latest } else { Choice::Today }),
            language: flags.language.code(),
            is_fresh: flags.new,
            is_plain: flags.plain,
            then_review: flags.review,
            then_share: flags.share,
        });
        let settings = [
            flags.hard.map(Setting::HardMode),
            flags.colours.setting(),
            flags.shapes.map(Setting::Shapes),
            flags.keyboard.map(|keyboard| Setting::Keyboard(Some(keyboard))),
        ];
        let settings = settings.into_iter().flatten().collect();
        Self { task, format: flags.speech.format(), settings }
    }
}

impl FigureFlags {
    fn figures(&self) -> Figures {
        let &Self { played, win_percent, streak, longest, distribution, .. } = self;
        Figures {
            played,
            win_percent,
            streak,
            longest_streak: longest,
            guess_distribution: distribution,
        }
    }
}

impl Game {
    fn or(&self, default: Choice) -> Choice {
        let named = self.practice.map(Choice::Practice).or(self.challenge.map(Choice::Challenge));
        self.date.or(named).unwrap_or(default)
    }
}

impl LanguageFlag {
    fn code(&self) -> Option<String> {
        self.language
            .as_ref()
            .map(|code| code.trim().to_lowercase())
            .filter(|code| !code.is_empty())
    }
}

impl Colours {
    fn setting(&self) -> Option<Setting> {
        self.high_contrast.map(Setting::HighContrast)
    }
}

impl Speech {
    fn format(&self) -> Format {
        if self.screen_reader { Format::Sentences } else { Format::Text }
    }
}

impl Output {
    fn format(&self) -> Format {
        if self.json { Format::Json } else { self.speech.format() }
    }
}

/// Every command of a player has `--timezone`, since it says who they are rather than what to do.
pub fn with_timezone(root: clap::Command) -> clap::Command {
    let flag = Arg::new("timezone")
        .long("timezone")
        .env("WORDLE_TIMEZONE")
        .value_name("ZONE")
        .allow_hyphen_values(true)
        .help("Where your day turns at midnight, such as Europe/Paris or +05:30");
    root.arg(flag.clone()).mut_subcommands(|command| {
        if PlayerCommand::has_subcommand(command.get_name()) {
            command.arg(flag.clone())
        } else {
            command
        }
    })
}

pub fn timezone(root: &ArgMatches) -> Option<Zone> {
    let matches = root.subcommand().map_or(root, |(_, matches)| matches);
    matches.try_get_one::<String>("timezone").ok()?.cloned().map(Zone::typed)
}

/// So that an alias such as `game-client --hard` serves for this command too.
fn ignoring_play_flags(command: clap::Command) -> clap::Command {
    let play = PlayFlags::augment_args(clap::Command::new("play"));
    let others =
        play.get_arguments().filter(|flag| !command.get_arguments().any(|own| own == *flag));
    let hidden: Vec<_> = others.map(|flag| flag.clone().env(None).hide(true)).collect();
    command.args(hidden)
}
