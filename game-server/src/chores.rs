//! A host's chores as commands, which work while servers are running.

use chrono::{NaiveDate, Weekday};
use clap::{Args, Subcommand};
use wordle_platform::Failure;
use wordle_proto::parse_date;

use crate::players::{
    Chore, Database, DayRange, Done, GroupName, InviteCode, JoinError, Member, Name, Player,
    PlayerChore, RestDays,
};

#[derive(Subcommand)]
pub enum Command {
    /// List the players, or change one
    Players {
        /// Print the list as JSON
        #[arg(long)]
        json: bool,
        #[command(subcommand)]
        change: Option<Change>,
    },
    /// Print the invite code that is good now, or change who may come in
    Invite(InviteFlags),
    /// Name the group; an empty name takes that back
    GroupName {
        #[arg(value_parser = GroupName::parse)]
        name: GroupName,
    },
    /// Let days neither add to a streak nor break it
    Excuse {
        /// One day, or the first and the last, as in 2026-12-24..2026-12-26
        #[arg(value_name = "DATE[..DATE]", value_parser = days)]
        days: DayRange,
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
        weekdays: RestDays,
    },
}

#[derive(Args)]
#[group(multiple = false)]
#[expect(clippy::struct_excessive_bools, reason = "they are flags, of which clap allows one")]
pub struct InviteFlags {
    /// End it on every server, and print another
    #[arg(long)]
    new: bool,
    /// Keep newcomers out; members and link codes still work
    #[arg(long)]
    close: bool,
    /// Let newcomers in again
    #[arg(long)]
    open: bool,
    /// Print a code for `game-client announce`, which only reads, and outlasts the invite code
    #[arg(long)]
    for_announcer: bool,
    /// Print every code, the door and the group's name as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Subcommand)]
pub enum Change {
    /// Print a link code, for someone who has lost their device
    Link { name: String },
    /// Remove all of a player's devices, such as a lost one; `link` lets them in again
    SignOut { name: String },
    /// Give a player a name that they cannot change; renaming them back undoes it
    Rename {
        old: String,
        #[arg(value_parser = Name::parse)]
        new: Name,
    },
    /// Let a player whom you renamed choose their name again
    FreeName { name: String },
    /// Stop a player's keys and codes; their results stay
    Block { name: String },
    /// Let a blocked player in again
    Unblock { name: String },
    /// Remove players with all their results
    Forget {
        #[arg(value_name = "NAME", required = true)]
        names: Vec<String>,
    },
    /// Make a player a host; with no name, print a code that makes its user the first one
    Host {
        name: Option<String>,
        /// Make them a plain member again
        #[arg(long, requires = "name")]
        undo: bool,
    },
    /// Remove a player's game of one day, so that they can play it again or late
    Strike {
        name: String,
        #[arg(value_parser = parse_date)]
        date: NaiveDate,
    },
}

/// Returns what to print. `in_file` reads the invite file, which few commands need.
pub async fn run(
    command: Command,
    database: &Database,
    in_file: impl FnOnce() -> Result<Option<InviteCode>, Failure>,
) -> Result<String, Failure> {
    let chore = match command {
        Command::Players { change: Some(change), .. } => return make(change, database).await,
        Command::Players { json: true, .. } => {
            let members = database.members().await?;
            return Ok(serde_json::to_string_pretty(&members).expect("it is plain values"));
        }
        Command::Players { .. } => return Ok(table(&database.members().await?)),
        Command::Invite(flags) if flags.close || flags.open => {
            Chore::SetDoor { is_closed: flags.close }
        }
        Command::Invite(flags) if flags.for_announcer => return database.announcer_code().await,
        Command::Invite(flags) => return invite(&flags, in_file()?, database).await,
        Command::GroupName { name } => Chore::SetGroupName(name),
        Command::Excuse { days, player: None, undo } => {
            Chore::ExcuseAll { days, is_excused: !undo }
        }
        Command::Excuse { days, player: Some(name), undo } => {
            let excuse = PlayerChore::Excuse { days, is_excused: !undo };
            Chore::ForPlayer(find(&name, database).await?.id.opaque(), excuse)
        }
        Command::RestDays { weekdays } => Chore::SetRestDays(weekdays),
    };
    Ok(perform(chore, database).await?.summary)
}

async fn invite(
    flags: &InviteFlags,
    in_file: Option<InviteCode>,
    database: &Database,
) -> Result<String, Failure> {
    let group = database.group().await?;
    let code = in_file.as_ref().map(|in_file| group.invite(in_file).as_str().to_owned());
    if flags.json {
        let all = serde_json::json!({
            "invite_code": code,
            "claim_code": database.claim_code().await?,
            "announcer_code": database.announcer_code().await?,
            "door_is_closed": group.is_door_closed,
            "group_name": group.name,
        });
        return Ok(format!("{all:#}"));
    }
    let code = code.ok_or_else(|| refusal(&JoinError::NoInvite))?;
    if group.is_door_closed {
        eprintln!("The door is closed, so no code lets anyone in until `invite --open`.");
    }
    if !flags.new {
        return Ok(code);
    }
    let done = perform(Chore::NewInvite { in_file, old: code }, database).await?;
    Ok(done.invite_code.unwrap_or_default())
}

async fn make(change: Change, database: &Database) -> Result<String, Failure> {
    let (name, chore, advice) = match change {
        Change::Host { name: None, .. } => return claim_code(database).await,
        Change::Forget { names } => return forget(&names, database).await,
        Change::Link { name } => (name, PlayerChore::Link, ""),
        Change::SignOut { name } => {
            (name, PlayerChore::SignOut, ". `players link` lets them in again")
        }
        Change::Rename { old, new } => (old, PlayerChore::Rename(new), ""),
        Change::FreeName { name } => (name, PlayerChore::FreeName, ""),
        Change::Block { name } => {
            (name, PlayerChore::SetBlocked(true), "; use `invite --new` too, or they can join anew")
        }
        Change::Unblock { name } => (name, PlayerChore::SetBlocked(false), ""),
        Change::Host { name: Some(name), undo } => (name, PlayerChore::SetHost(!undo), ""),
        Change::Strike { name, date } => (name, PlayerChore::Strike { date, game: None }, ""),
    };
    let player = find(&name, database).await?;
    let done = perform(Chore::ForPlayer(player.id.opaque(), chore), database).await?;
    let Some(code) = done.link_code else { return Ok(done.summary + advice) };
    eprintln!(
        "Send {} the address of your pages with link/{code} on its end. In a terminal, they run \
         `game-client join HOST --link {code}`. It works once, within a day.",
        player.name
    );
    Ok(code)
}

async fn claim_code(database: &Database) -> Result<String, Failure> {
    let code = database.claim_code().await?.ok_or_else(|| {
        Failure::new("the group has a host", "To make another, use `players host NAME`. One who is locked out needs `players link NAME`.")
    })?;
    eprintln!("Open the address of your pages with host?claim={code} on its end. It works once.");
    Ok(code)
}

async fn forget(names: &[String], database: &Database) -> Result<String, Failure> {
    let mut ids = Vec::new();
    for name in names {
        ids.push(find(name, database).await?.id.opaque());
    }
    Ok(perform(Chore::Remove(ids), database).await?.summary)
}

async fn perform(chore: Chore, database: &Database) -> Result<Done, Failure> {
    database.do_chore(chore).await?.map_err(|error| refusal(&error))
}

fn refusal(error: &JoinError) -> Failure {
    match error {
        JoinError::NameTaken => Failure::new("that name is taken", "Choose another."),
        JoinError::PlayerBlocked(_) => {
            Failure::new(error.to_string(), "Use `players unblock` first.")
        }
        JoinError::NoInvite => {
            Failure::new(error.to_string(), "Give the same --invite-file as the server has.")
        }
        _ => Failure::new(error.to_string(), "`game-server players` lists who is there."),
    }
}

async fn find(name: &str, database: &Database) -> Result<Player, Failure> {
    let name = Name::as_stored(name);
    database.named(&name).await?.map_err(|nearest| {
        let remedy = nearest.map_or(
            "Give the same --state-dir or --database-url as the server has.".into(),
            |nearest| format!("The nearest is {nearest}; `game-server players` lists them all."),
        );
        Failure::new(format!("no player has the name {}", name.as_str()), remedy)
    })
}

fn days(text: &str) -> Result<DayRange, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let date = |text| parse_date(text).map_err(|error| error.to_string());
    DayRange::new(date(first)?, date(last)?).map_err(|error| error.to_string())
}

fn weekdays(text: &str) -> Result<RestDays, String> {
    let names = text.split(',').filter(|_| text != "none");
    let weekdays = names.map(|name| name.trim().parse::<Weekday>()).collect::<Result<_, _>>();
    let weekdays = weekdays.map_err(|_| "write English days such as sat,sun, or none")?;
    RestDays::new(weekdays).map_err(|error| error.to_string())
}

/// The name comes last, so that its width and its direction move nothing.
fn table(members: &[Member]) -> String {
    let line = |Member { name, played, streak, last_played, keys, blocked, host }: &Member| {
        let last = if last_played.is_empty() { "never" } else { last_played };
        let host = if *host { " (host)" } else { "" };
        let blocked = if *blocked { " (blocked)" } else { "" };
        format!("\n{last:11}  {played:6}  {streak:6}  {keys:4}  {name}{host}{blocked}")
    };
    "last played  played  streak  keys  name".to_owned()
        + &members.iter().map(line).collect::<String>()
}
