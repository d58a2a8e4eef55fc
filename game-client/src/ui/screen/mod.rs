//! The full screen. [`app`] and [`input`] decide, [`view`] draws, and [`worker`] calls the server.
//!
//! The keyboard and the network are two loops joined by channels, so a key never waits for a server.

mod app;
mod board;
mod input;
mod layout;
mod pages;
#[cfg(test)]
mod tests;
mod theme;
mod tile;
mod typing;
mod view;
mod worker;

use std::io;
use std::sync::{Arc, Mutex};

use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::time::{Instant, sleep_until};
use wordle_platform::{Failure, lock};

use self::app::{App, Effect, Update};
use self::worker::Worker;
use super::{Console, Format, reports};
use crate::notice::Notice;
use crate::player::{Opening, Player};
use crate::profile::Switches;
use crate::remote::wall_clock;
use crate::session::Session;
use crate::terminal::{FullScreen, Input, Keys, Terminal};

const MAX_WARNINGS: usize = 20;

/// Plays until the player quits, and gives the terminal back whatever happens.
pub async fn play(
    session: &Session,
    console: &mut Console,
    opening: Opening,
    switches: &mut Switches,
) -> Result<Player, Failure> {
    let (updates, news) = unbounded_channel();
    // One line cannot hold a warning, so each is told in full once the screen is gone.
    let warnings = Arc::new(Mutex::new(Vec::new()));
    let (mut on_screen, kept, shown) = (session.clone(), Arc::clone(&warnings), updates.clone());
    on_screen.profile.notify = Arc::new(move |notice| {
        if matches!(notice, Notice::Warning(_)) && lock(&kept).len() < MAX_WARNINGS {
            lock(&kept).push(notice.clone());
        }
        let _ = shown.send(Update::Notice(notice));
    });

    on_screen.connection.notify = Arc::clone(&on_screen.profile.notify);

    let playing = async {
        let mut player = Player::arrive(on_screen.clone(), opening, switches.hard_mode).await?;
        let colours = session.terminal.abilities().colours;
        let mut app = App::new(
            player.board().clone(),
            player.day.clone(),
            player.record().history(),
            player.name.clone(),
            *switches,
            colours,
        );
        if session.profile.is_guest() {
            app.apply(Update::Notice(Notice::Guest));
        }
        let (mut worker, requests) = Worker::new(on_screen, updates.clone());
        tokio::select! {
            interacted = interact(&mut app, &*session.terminal, &mut worker, news) => interacted.or_else(|error| unless_gone(&error))?,
            failure = worker::serve(&mut player, requests, &updates) => return Err(failure),
        }
        *switches = app.switches;
        Ok(player)
    };
    let outcome = playing.await;
    for warning in lock(&warnings).drain(..) {
        session.notify(warning);
    }
    let player: Player = outcome?;
    let shown = Some(player.board()).filter(|board| board.finish().is_some());
    if let Some(board) = shown.or(player.finished.last()) {
        console.say(format_args!("Wordled {}: {}", board.name(), reports::verdict(board)));
    }
    if player.is_saved() {
        session.notify(session.profile.audience.saved());
    }
    Ok(player)
}

async fn interact(
    app: &mut App,
    terminal: &dyn Terminal,
    worker: &mut Worker,
    mut updates: UnboundedReceiver<Update>,
) -> io::Result<()> {
    let mut screen = FullScreen::enter(terminal)?;
    let mut keys = Keys::default();
    let mut wake_at: Option<Instant> = None;
    loop {
        for effect in app.take_effects() {
            match effect {
                Effect::Request(request) => worker.request(request),
                Effect::Query(query) => worker.query(query),
                Effect::Save(switch, is_on) => worker.save(switch, is_on),
                Effect::CopyGrid => screen.copy(&reports::share(
                    &app.board,
                    app.switches.high_contrast,
                    Format::Text,
                ))?,
                Effect::Suspend => screen.suspend()?,
                Effect::Quit => return Ok(()),
            }
        }
        let now = wall_clock();
        screen.draw(|frame| app.scroll = view::draw(frame, app, now))?;
        // A key must not put a timer back, so the earlier of the two stands.
        wake_at =
            wake_at.into_iter().chain(app.next_tick(now).map(|wait| Instant::now() + wait)).min();

        tokio::select! {
            input = terminal.read() => match input? {
                Input::Bytes(bytes) => {
                    // A timer does not run while a laptop sleeps.
                    app.check_midnight(wall_clock());
                    keys.parse(&bytes).iter().for_each(|event| app.handle(event));
                }
                Input::Redraw => screen.start_over()?,
                Input::End => return Ok(()),
            },
            Some(update) = updates.recv() => app.apply(update),
            Some(()) = async { sleep_until(wake_at?).await; Some(()) } => {
                wake_at = None;
                app.tick(wall_clock());
            }
        }
    }
}

/// A terminal that has gone away is the player's way of leaving.
fn unless_gone(error: &io::Error) -> Result<(), Failure> {
    if error.kind() == io::ErrorKind::BrokenPipe {
        return Ok(());
    }
    Err(Failure::new(format!("cannot use the terminal: {error}"), "Try --plain."))
}
