//! The screen's loop: keys and news in, frames out.

use std::io;
use std::sync::{Arc, Mutex};

use tokio::sync::mpsc::{Sender, UnboundedReceiver, UnboundedSender, channel, unbounded_channel};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use wordle_platform::{Failure, lock};

use super::answers::Answer;
use super::app::{App, Effect};
use super::model::Model;
use super::view;
use super::worker::{self, Request, Update};
use crate::catalogue::Catalogue;
use crate::player::{Board, Notice, Opening, Player, Sitting, Switches, wall_clock};
use crate::terminal::{FullScreen, Input, Keys, Terminal};
use crate::view::Audience;

const MAX_WARNINGS: usize = 20;
const MAX_REQUESTS: usize = 16;

/// How things stood when the player quit.
pub struct Ending {
    /// The games that ended in this run, or else the one on the screen, if that was over.
    pub finished: Vec<Board>,
    /// The finished game that was seen last.
    pub last: Option<Board>,
    pub is_saved: bool,
    pub words: &'static Catalogue,
}

/// Plays until the player quits, and gives the terminal back whatever happens.
pub async fn play(
    player: &Player,
    terminal: &dyn Terminal,
    audience: Audience,
    opening: Opening,
    switches: &mut Switches,
) -> Result<Ending, Failure> {
    let ((updates, news), (requests, requested)) = (unbounded_channel(), channel(MAX_REQUESTS));
    // One line cannot hold a warning, so each is told in full once the screen is gone.
    let warnings = Arc::new(Mutex::new(Vec::new()));
    let (kept, shown) = (Arc::clone(&warnings), updates.clone());
    let on_screen = player.telling(Arc::new(move |notice| {
        if matches!(notice, Notice::Warning(_)) && lock(&kept).len() < MAX_WARNINGS {
            lock(&kept).push(notice.clone());
        }
        let _ = shown.send(Update::Notice(notice));
    }));
    let playing = async {
        let sitting = Box::pin(Sitting::begin(on_screen.clone(), opening)).await;
        let mut sitting = sitting.map_err(|error| audience.explain(&error))?;
        let words = terminal.capabilities().words(&sitting.day().language.code);
        let model =
            Model::new(sitting.snapshot(), *switches, terminal.capabilities().colours, words);
        let mut app = App::new(model, audience);
        if player.is_guest() {
            app.apply(Update::Notice(Notice::Guest));
        }
        tokio::select! {
            interacted = interact(&mut app, &on_screen, terminal, requests, &updates, news) => interacted.or_else(|error| unless_gone(&error))?,
            error = worker::serve(&mut sitting, audience, requested, &updates) => return Err(audience.explain(&error)),
        }
        *switches = app.model.switches;
        Ok((sitting, words))
    };
    let outcome = playing.await;
    lock(&warnings).drain(..).for_each(|warning| player.notify(warning));
    let (mut sitting, words) = outcome?;
    let (game, is_saved) = (sitting.game().board().clone(), sitting.game().is_saved());
    sitting.game().leave().await;
    let (shown, mut finished) = (game.finish().map(|_| game), sitting.finished);
    if finished.is_empty() {
        finished.extend(shown.clone());
    }
    Ok(Ending { last: shown.or(finished.last().cloned()), finished, is_saved, words })
}

async fn interact(
    app: &mut App,
    player: &Player,
    terminal: &dyn Terminal,
    requests: Sender<Request>,
    updates: &UnboundedSender<Update>,
    mut news: UnboundedReceiver<Update>,
) -> io::Result<()> {
    let (mut screen, mut keys) = (FullScreen::enter(terminal)?, Keys::default());
    let (mut queries, mut wake_at) = (JoinSet::new(), None);
    loop {
        for effect in app.take_effects() {
            match effect {
                // Keys can ask for these faster than they are served. The rest come one at a time.
                Effect::Request(
                    Request::History
                    | Request::Join(_)
                    | Request::HardMode(_)
                    | Request::Language(_),
                ) if requests.capacity() < MAX_REQUESTS / 2 => {}
                Effect::Request(request) => drop(requests.try_send(request)),
                Effect::Query(query) => {
                    while queries.try_join_next().is_some() {}
                    let (player, updates) = (player.clone(), updates.clone());
                    let (audience, words) = (app.audience, app.model.words);
                    queries.spawn(async move {
                        let failed = |error| Answer::Failed(audience.describe(&error, words));
                        let answer = worker::ask(&player, &query).await.unwrap_or_else(failed);
                        let _ = updates.send(Update::Answer(query, answer));
                    });
                }
                Effect::Save(setting) => player.save_setting(setting).await,
                Effect::Copy(text) => screen.copy(&text)?,
                Effect::Suspend => screen.suspend()?,
                Effect::Quit => return Ok(()),
            }
        }
        screen.draw(|frame| view::draw(frame, app, wall_clock()))?;
        // A key must not put a timer back, so the earlier of the two stands.
        wake_at =
            wake_at.into_iter().chain(app.next_tick().map(|wait| Instant::now() + wait)).min();

        tokio::select! {
            input = terminal.read() => match input? {
                Input::Bytes(bytes) => keys.parse(&bytes).iter().for_each(|event| app.handle(event)),
                Input::Redraw => screen.start_over()?,
                Input::End => return Ok(()),
            },
            Some(escape) = keys.lone_escape() => app.handle(&escape),
            Some(update) = news.recv() => app.apply(update),
            Some(()) = async { sleep_until(wake_at?).await; Some(()) } => {
                wake_at = None;
                app.tick();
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
