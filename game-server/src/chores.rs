//! What a host does to the players from the command line, while servers may be running.

use chrono::NaiveDate;
use clap::Subcommand;
use wordle_platform::Failure;
use wordle_proto::parse_date;

use crate::players::{Actor, Database, Member, Name, Player};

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
    /// Let a day neither add to a streak nor break it
    Excuse {
        #[arg(value_parser = parse_date)]
        date: NaiveDate,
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
        Chore::Excuse { date } => {
            database.excuse(date).await.map(|()| format!("{date} is excused"))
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
    let Player { id, name, is_blocked, .. } = database.named(&asked).await?.map_err(|nearest| {
        let remedy = nearest.map_or(
            "Give the same --state-dir or --database-url as the server has.".into(),
            |nearest| format!("The nearest is {nearest}; `game-server players` lists them all."),
        );
        Failure::new(format!("no player has the name {}", asked.as_str()), remedy)
    })?;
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
