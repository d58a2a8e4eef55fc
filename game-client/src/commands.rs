//! What each command does, on whatever terminal it is handed.

use chrono::NaiveDate;
use wordle_platform::Failure;
use wordle_proto::v1::Period;
use wordle_rules::Puzzle;

use crate::group::{self, Joining};
use crate::notice::Notice;
use crate::player::{Choice, Opening, Player};
use crate::profile::{Record, Switch, Switches, Unfinished};
use crate::remote::{Board, RemoteGame};
use crate::session::Session;
use crate::ui::{Console, Format, plain, reports, screen, spoken, werdle};

/// A command line, checked.
pub struct Request {
    pub task: Task,
    pub format: Format,
    /// What flags and variables have set. It goes before the saved preferences.
    pub switches: Vec<(Switch, bool)>,
}

pub enum Task {
    Play(PlayOptions),
    Werdle,
    Stats(Option<Choice>),
    History,
    Share(Option<Choice>),
    Review(Option<Choice>),
    Leaderboard(Period, Option<Choice>),
    Join(Joining),
    Key,
}

pub struct PlayOptions {
    pub game: Wanted,
    pub is_plain: bool,
    pub then_review: bool,
    pub then_share: bool,
}

#[derive(Clone, Copy)]
pub enum Wanted {
    Newest,
    New(Choice),
    /// The plain interface starts a new one, and the others continue.
    Usual(Choice),
}

impl Task {
    /// These work without the server, or bring their own invite code.
    pub fn works_signed_out(&self) -> bool {
        matches!(self, Self::History | Self::Share(_) | Self::Join(Joining { invite: Some(_), .. }))
    }
}

/// The caller has signed the player in, or tried to.
pub async fn run(session: &Session, mut console: Console, request: Request) -> Result<(), Failure> {
    let Request { task, format, switches: overrides } = request;
    let mut switches = session.profile.preferences().switches;
    for (switch, is_on) in overrides {
        *switches.get_mut(switch) = is_on;
    }
    match task {
        Task::Join(joining) => console.say(join(session, joining).await?),
        Task::Key => console.say(group::own_key(session)?),
        Task::Leaderboard(period, day) => {
            let today = match day {
                Some(Choice::Yesterday) => Some(session.connection.statistics(None).await?.date),
                _ => None,
            };
            let board = session.connection.leaderboard(period, date_of(day, today)).await?;
            console.say(reports::leaderboard::leaderboard(
                &board,
                period,
                switches.high_contrast,
                format,
            ));
        }
        Task::Play(options) => play(session, &mut console, &options, switches, format).await?,
        Task::Werdle => {
            werdle::Game::new(&session.connection).run(&mut console).await?;
        }
        Task::Stats(day) => console.say(stats(session, day, format).await?),
        Task::History => {
            let todays = session.connection.statistics(None).await.ok();
            console
                .say(reports::history(&session.record(todays.as_ref()).await.0.history(), format));
        }
        Task::Review(choice) => {
            let board =
                RemoteGame::complete(&session.connection, finished_game(session, choice).await?)
                    .await;
            console.say(reports::review::review(
                &session.connection.review(&board).await?,
                &board,
                format,
            ));
        }
        Task::Share(choice) => {
            console.say(reports::share(
                &finished_game(session, choice).await?,
                switches.high_contrast,
                format,
            ));
        }
    }
    console.close()
}

async fn play(
    session: &Session,
    console: &mut Console,
    options: &PlayOptions,
    mut switches: Switches,
    format: Format,
) -> Result<(), Failure> {
    let is_spoken = format == Format::Sentences;
    let is_plain = !is_spoken && (options.is_plain || !session.terminal.abilities().has_screen);
    let opening = match options.game {
        Wanted::Newest => Opening::Resume { or_new: is_plain },
        Wanted::Usual(choice) if !is_plain => Opening::Continue(choice),
        Wanted::Usual(choice) | Wanted::New(choice) => Opening::New(choice),
    };
    let mut player = if is_plain || is_spoken {
        let mut player = Player::arrive(session.clone(), opening, switches.hard_mode).await?;
        if is_spoken {
            spoken::play(session, &mut player, console).await?;
        } else {
            plain::play(session, &mut player, console).await?;
        }
        player
    } else {
        screen::play(session, console, opening, &mut switches).await?
    };
    player.leave().await;

    // A day that was finished before this run is still the one to share.
    let shown =
        Some(player.board()).filter(|board| board.finish().is_some() && player.finished.is_empty());
    for board in player.finished.iter().chain(shown) {
        if options.then_review {
            match session.connection.review(board).await {
                Ok(review) => {
                    console.say_apart(reports::review::review(&review, board, format), format);
                }
                Err(error) => session.notify(Notice::Warning(error.failure)),
            }
        }
        if options.then_share {
            console.say_apart(reports::share(board, switches.high_contrast, format), format);
        }
    }
    Ok(())
}

async fn join(session: &Session, joining: Joining) -> Result<String, Failure> {
    session.profile.refuse_guest()?;
    if session.server.is_exposed {
        session.profile.warn(Failure::new(
            "your key goes to this server without TLS, so others on the network could read it",
            "Ask its host for an https:// address.",
        ));
    }
    let was_anonymous = session.connection.credentials().key.is_none();
    let Some(name) = group::join(session, joining).await? else {
        return Ok("The invite code is saved. You play anonymously until you take a name with `join --name NAME`.".into());
    };
    // So that the history is here, even if the server is down when it is first wanted.
    let day = RemoteGame::ask_day(&session.connection).await?;
    group::fill_history(session, &Record::new(&session.profile, &day.installation), day.today)
        .await;
    session.profile.remember_server(&session.server.addresses, &day);
    let waiting = Unfinished::new(&session.profile, &day.installation)
        .claim_newest_first(Some(day.today.to_string()))
        .count();
    let note = if was_anonymous && waiting > 0 {
        " Your unfinished game began before you joined, so it stays anonymous."
    } else {
        ""
    };
    Ok(format!("You are {name} on this server.{note}"))
}

async fn stats(session: &Session, day: Option<Choice>, format: Format) -> Result<String, Failure> {
    let todays = session.connection.statistics(None).await;
    let (record, today) = session.record(todays.as_ref().ok()).await;
    let stats = match (date_of(day, todays.as_ref().ok().map(|todays| todays.date)), todays) {
        (Some(date), _) => session.connection.statistics(Some(date)).await?,
        (None, todays) => todays?,
    };
    Ok(reports::stats(&stats, day.is_some(), &record.history().own_stats(today), format))
}

fn date_of(day: Option<Choice>, today: Option<NaiveDate>) -> Option<NaiveDate> {
    match day?.puzzle(today)? {
        Puzzle::Date(date) => Some(date),
        Puzzle::Today | Puzzle::Sequence(_) => None,
    }
}

/// Without a choice, the game that finished last.
async fn finished_game(session: &Session, choice: Option<Choice>) -> Result<Board, Failure> {
    let (record, today) =
        session.record(session.connection.statistics(None).await.ok().as_ref()).await;
    let board = match choice {
        Some(choice) => choice.puzzle(today).and_then(|puzzle| record.board(Some(puzzle))),
        None => record.board(None),
    };
    let played = date_of(choice, today).and_then(|date| record.day(date));
    match (board, played) {
        (Some(board), _) => Ok(board),
        (None, Some(played)) => played.board.ok_or_else(|| {
            Failure::new(
                "release 1 kept that day's result, but not its rows",
                "Choose a later day.",
            )
        }),
        (None, None) => Err(Failure::new(
            if choice.is_some() {
                "you have not finished that game on this server"
            } else {
                "you have no finished game on this server"
            },
            "Play it first; `history` lists the days that you have.",
        )),
    }
}
