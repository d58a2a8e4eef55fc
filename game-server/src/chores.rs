//! What a host does to the players from the command line, while servers may be running.

use std::ops::RangeInclusive;

use chrono::{NaiveDate, Weekday, WeekdaySet};
use clap::Subcommand;
use wordle_platform::Failure;
use wordle_proto::parse_date;

use crate::players::{Actor, Database, Member, Name, Player};

/// So that a mistyped year is noticed.
const MAX_EXCUSED_DAYS: i64 = 366;

#[derive(Subcommand)]
pub enum Chore {
    /// List the players, or change one
    Players {
        /// Print the list as JSON
        #[arg(long)]
        json: bool,
        #[command(subcommand)]
        change: Option<Change>,
    },
    /// Let days neither add to a streak nor break it
    Excuse {
        /// One day, or the first and the last, as in 2026-12-24..2026-12-26
        #[arg(value_name = "DATE[..DATE]", value_parser = days)]
        days: RangeInclusive<NaiveDate>,
        /// For this player only
        #[arg(long, value_name = "NAME")]
        player: Option<String>,
        /// Let them count again
        #[arg(long)]
        undo: bool,
    },
    /// Excuse the same days of every week, past and future
    RestDays {
        /// Such as sat,sun; or none
        #[arg(value_name = "DAYS", value_parser = weekdays)]
        weekdays: WeekdaySet,
    },
}

#[derive(Subcommand)]
pub enum Change {
    /// Print a link code, for someone who has lost their device
    Link { name: String },
    /// Remove all of a player's devices, such as a lost one; `link` lets them in again
    SignOut { name: String },
    /// Give a player another name; nobody can take the old one again
    Rename {
        old: String,
        #[arg(value_parser = Name::parse)]
        new: Name,
    },
    /// Stop a player's keys and codes; their results stay
    Block { name: String },
    /// Let a blocked player in again
    Unblock { name: String },
    /// Remove a player with all their results
    Forget { name: String },
}

/// Returns what to print.
pub async fn run(chore: Chore, database: &Database) -> Result<String, Failure> {
    match chore {
        Chore::Excuse { days, player, undo } => {
            excuse(days, player.as_deref(), undo, database).await
        }
        Chore::RestDays { weekdays } => {
            database.set_rest_days(weekdays).await?;
            let names: Vec<_> = weekdays.iter(Weekday::Mon).map(|day| day.to_string()).collect();
            Ok(format!(
                "rest days: {}",
                if names.is_empty() { "none".into() } else { names.join(", ") }
            ))
        }
        Chore::Players { change: Some(change), .. } => make(change, database).await,
        Chore::Players { json: true, .. } => {
            Ok(serde_json::to_string_pretty(&database.members().await?)
                .expect("it is plain values"))
        }
        Chore::Players { .. } => Ok(table(&database.members().await?)),
    }
}

async fn make(change: Change, database: &Database) -> Result<String, Failure> {
    let (Change::Link { name }
    | Change::SignOut { name }
    | Change::Rename { old: name, .. }
    | Change::Block { name }
    | Change::Unblock { name }
    | Change::Forget { name }) = &change;
    let asked = Name::as_stored(name);
    let Player { id, name, is_blocked, .. } = find(&asked, database).await?;
    match change {
        Change::Link { .. } if is_blocked => {
            Err(Failure::new(format!("{name} is blocked"), "Use `players unblock` first."))
        }
        Change::Link { .. } => {
            database.make_link_code(Actor { player: id, device: None }, None).await
        }
        Change::SignOut { .. } => database.remove_all_devices(id).await.map(|count| {
            format!(
                "{name} is signed out; devices removed: {count}. `players link` lets them in again"
            )
        }),
        Change::Rename { new, .. } if database.rename(id, &new).await? => {
            Ok(format!("{name} is now {}", new.as_str()))
        }
        Change::Rename { new, .. } => {
            Err(Failure::new(format!("the name {} is taken", new.as_str()), "Choose another."))
        }
        Change::Block { .. } => database.set_blocked(id, true).await.map(|()| {
            format!("{name} is blocked; change the invite code too, or they can join anew")
        }),
        Change::Unblock { .. } => {
            database.set_blocked(id, false).await.map(|()| format!("{name} is unblocked"))
        }
        Change::Forget { .. } => {
            let results = database.forget(id).await?;
            Ok(format!("{} is forgotten; results removed: {results}", asked.as_str()))
        }
    }
}

async fn excuse(
    days: RangeInclusive<NaiveDate>,
    player: Option<&str>,
    undo: bool,
    database: &Database,
) -> Result<String, Failure> {
    let player = match player {
        Some(name) => Some(find(&Name::as_stored(name), database).await?),
        None => None,
    };
    database.set_excused(days.clone(), player.as_ref().map(|it| it.id), !undo).await?;
    let (first, last) = days.into_inner();
    let days = if first == last { format!("{first} is") } else { format!("{first} to {last} are") };
    let whom = player.map(|player| format!(" for {}", player.name)).unwrap_or_default();
    Ok(format!("{days} {}excused{whom}", if undo { "no longer " } else { "" }))
}

async fn find(name: &Name, database: &Database) -> Result<Player, Failure> {
    database.named(name).await?.map_err(|nearest| {
        let remedy = nearest.map_or(
            "Give the same --state-dir or --database-url as the server has.".into(),
            |nearest| format!("The nearest is {nearest}; `game-server players` lists them all."),
        );
        Failure::new(format!("no player has the name {}", name.as_str()), remedy)
    })
}

fn days(text: &str) -> Result<RangeInclusive<NaiveDate>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let date = |text| parse_date(text).map_err(|error| error.to_string());
    let (first, last) = (date(first)?, date(last)?);
    match (last - first).num_days() {
        ..0 => Err("write the earlier day first".into()),
        0..MAX_EXCUSED_DAYS => Ok(first..=last),
        _ => Err(format!("excuse at most {MAX_EXCUSED_DAYS} days at a time")),
    }
}

fn weekdays(text: &str) -> Result<WeekdaySet, &'static str> {
    let names = text.split(',').filter(|_| text != "none");
    match names.map(|name| name.trim().parse::<Weekday>()).collect() {
        Ok(WeekdaySet::ALL) => Err("leave at least one day of the week to play"),
        Ok(weekdays) => Ok(weekdays),
        Err(_) => Err("write English days such as sat,sun, or none"),
    }
}

/// The name comes last, so that its width and its direction move nothing.
fn table(members: &[Member]) -> String {
    let line = |Member { name, played, streak, last_played, keys, blocked, .. }: &Member| {
        let last = if last_played.is_empty() { "never" } else { last_played };
        let note = if *blocked { " (blocked)" } else { "" };
        format!("\n{last:11}  {played:6}  {streak:6}  {keys:4}  {name}{note}")
    };
    "last played  played  streak  keys  name".to_owned()
        + &members.iter().map(line).collect::<String>()
}
