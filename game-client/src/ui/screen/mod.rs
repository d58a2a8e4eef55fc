//! The full-screen interface. [`app`] decides, [`view`] draws, and only this file does I/O.
//!
//! The keyboard and the network are two loops joined by channels, so a key never waits for a server.

mod app;
mod help;
mod keyboard;
mod layout;
mod results;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod tile;
mod typing;
mod view;

use std::cell::RefCell;
use std::convert::Infallible;
use std::io;
use std::time::{Duration, SystemTime};

use crossterm::event::EventStream;
use futures_util::StreamExt;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep, sleep_until};
use wordle_platform::Failure;
use wordle_transport::Shutdown;

use self::app::{App, Effect, Request, Results, Update};
use self::terminal::FullScreen;
use self::theme::Theme;
use crate::notice::{self, Notice, Notify};
use crate::player::Player;
use crate::remote::connection::Connection;
use crate::remote::game::Verdict;
use crate::settings::{Settings, random_practice};
use crate::ui::share;

const TILE_REVEAL: Duration = Duration::from_millis(70);

/// Plays until the player quits, and gives the terminal back whatever happens.
pub async fn play<'a>(
    connection: &'a Connection,
    settings: &Settings,
) -> Result<Player<'a>, Failure> {
    let (requests, requested) = unbounded_channel();
    let (updates, news) = unbounded_channel();
    // One line cannot hold a warning, so each is told in full once the screen is gone.
    let warnings = RefCell::new(Vec::new());
    let notify = |notice: Notice| {
        if matches!(notice, Notice::Warning(_)) {
            warnings.borrow_mut().push(notice.clone());
        }
        let _ = updates.send(Update::Notice(notice));
    };

    let played = async {
        let mut player = Player::arrive(connection, settings, &notify).await?;
        let app = App::new(player.board().clone());
        tokio::select! {
            interacted = interact(app, settings, &requests, news) => interacted?,
            Err(failure) = serve_requests(&mut player, requested, &updates, &notify) => return Err(failure),
        }
        Ok(player)
    };
    let played = played.await;
    warnings.take().into_iter().for_each(notice::print);
    if played.as_ref().is_ok_and(Player::can_resume) {
        notice::print(Notice::Saved);
    }
    played
}

async fn interact(
    mut app: App,
    settings: &Settings,
    requests: &UnboundedSender<Request>,
    mut updates: UnboundedReceiver<Update>,
) -> Result<(), Failure> {
    let broken = |error: io::Error| {
        Failure::new(format!("cannot use the terminal: {error}"), "Try --plain.")
    };
    let shutdown = Shutdown::on_signals()?;
    let theme = Theme::for_this_terminal(settings.high_contrast);
    let mut screen = FullScreen::enter().map_err(broken)?;
    let mut events = EventStream::new();
    let mut next_tile = None;
    loop {
        let now = wall_clock();
        screen.draw(|frame| view::draw(frame, &app, theme, now)).map_err(broken)?;
        next_tile = app.is_revealing().then(|| next_tile.unwrap_or(Instant::now() + TILE_REVEAL));
        let countdown = results::until_countdown_changes(&app, now);

        let effect = tokio::select! {
            event = events.next() => match event {
                Some(event) => app.handle(&event.map_err(broken)?),
                None => Some(Effect::Quit),
            },
            Some(update) = updates.recv() => app.apply(update),
            Some(()) = async { sleep_until(next_tile?).await; Some(()) } => {
                next_tile = None;
                app.apply(Update::RevealTile)
            }
            Some(()) = async { sleep(countdown?).await; Some(()) } => None,
            () = shutdown.requested() => Some(Effect::Quit),
        };
        match effect {
            Some(Effect::Ask(request)) => drop(requests.send(request)),
            Some(Effect::CopyGrid) => {
                screen.copy(&share::grid(app.board(), settings.high_contrast)).map_err(broken)?;
            }
            Some(Effect::Quit) => return Ok(()),
            None => {}
        }
    }
}

/// Ends only if the game cannot go on.
async fn serve_requests(
    player: &mut Player<'_>,
    mut requests: UnboundedReceiver<Request>,
    updates: &UnboundedSender<Update>,
    notify: Notify<'_>,
) -> Result<Infallible, Failure> {
    let tell = |update| drop(updates.send(update));
    while let Some(request) = requests.recv().await {
        match request {
            Request::Guess(text) => match player.guess(&text, notify).await? {
                Verdict::Rejected(message) => tell(Update::Rejected(message)),
                Verdict::Accepted => {
                    tell(Update::Accepted(player.board().clone()));
                    if player.board().ending.is_some() {
                        let (day, own) =
                            tokio::join!(player.day_stats(notify), player.own_stats(notify));
                        tell(Update::Results(Results { day, own }));
                    }
                }
            },
            Request::Practice => match player.start_another(random_practice(), notify).await {
                Ok(()) => tell(Update::Started(player.board().clone())),
                Err(failure) => {
                    notify(Notice::Warning(failure));
                    tell(Update::NotStarted);
                }
            },
        }
    }
    std::future::pending().await
}

#[expect(clippy::disallowed_methods, reason = "a countdown to an instant decides no date")]
fn wall_clock() -> SystemTime {
    SystemTime::now()
}
