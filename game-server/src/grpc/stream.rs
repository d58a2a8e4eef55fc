//! The Play RPC: the life of a bidirectional stream, from taking a seat to being counted.
//!
//! Each stream has a task of its own. hyper drops a cancelled response stream without polling it
//! again, and never polls an unread one, so code inside that stream could neither count an
//! abandoned game nor time out.

use std::pin::pin;
use std::sync::Arc;

use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Status, Streaming};
use tracing::Instrument;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{ErrorReason, PlayRequest, PlayResponse, Player, Start};
use wordle_rules::Puzzle;

use super::door::{Admission, door_closed};
use super::seats::Seat;
use super::status::bad_request;
use super::{Shared, change, guesses, response, status};
use crate::play::{Backends, Options, Play, PlayError};
use crate::players::{Claim, CodeHash, JoinError, KeyHash, Label, Name, Proof};

const FULL: &str = "the game server has as many open games as it allows";
const IDLE: &str = "the game was idle for too long; resume it with its token";

pub type Responses = BoxStream<'static, Result<PlayResponse, Status>>;
/// Boxed, because a channel allocates room for 32 of its items at once.
type Outbox = mpsc::Sender<Box<Result<PlayResponse, Status>>>;

impl Shared {
    /// Returns at once: a client may wait for the response headers before it sends anything.
    pub fn open(
        self: &Arc<Self>,
        requests: Streaming<PlayRequest>,
        admission: Admission,
        is_brief: bool,
    ) -> Result<Responses, Status> {
        if self.shutdown.is_requested() {
            return Err(status::shutting_down());
        }
        let seat = self.seats.take().ok_or_else(|| ErrorReason::ServerFull.status(FULL))?;
        // One slot for the response under way, and one reserved for the final response or status.
        let (outbox, responses) = mpsc::channel(2);
        tokio::spawn(
            Arc::clone(self).run(seat, requests, outbox, admission, is_brief).in_current_span(),
        );
        Ok(ReceiverStream::new(responses).map(|reply| *reply).boxed())
    }

    async fn run(
        self: Arc<Self>,
        seat: Seat,
        mut requests: Streaming<PlayRequest>,
        outbox: Outbox,
        admission: Admission,
        is_brief: bool,
    ) {
        let final_slot = outbox.try_reserve();
        self.backends.metrics.open_games.inc();
        let mut play = None;
        let ending = tokio::select! {
            biased;
            ending = self.answer_requests(&mut play, &mut requests, &outbox, admission) => ending,
            () = self.shutdown.requested() => Err(status::shutting_down()),
        };
        if let Some(play) = &play {
            play.leave(is_brief, &self.backends).await;
        }
        self.backends.metrics.open_games.dec();
        // Freed first, so that a player who sees the end can start again at once.
        self.seats.release(seat);
        if let (Ok(slot), Some(ending)) = (final_slot, ending.transpose()) {
            slot.send(Box::new(ending));
        }
    }

    /// Answers in order. Returns the response that ends the stream, if it comes to that.
    async fn answer_requests(
        &self,
        play: &mut Option<Play>,
        requests: &mut Streaming<PlayRequest>,
        outbox: &Outbox,
        admission: Admission,
    ) -> Result<Option<PlayResponse>, Status> {
        let mut idle_timer = pin!(sleep(self.idle_timeout));
        loop {
            // Room for the response comes first, so a client that does not read is not read from.
            let next = async { Some((outbox.reserve().await.ok()?, requests.next().await?)) };
            let next = tokio::select! {
                biased;
                next = next => next,
                () = self.seats.idle_too_long(self.idle_timeout, idle_timer.as_mut()) => return Err(ErrorReason::Idle.status(IDLE)),
            };
            // A half-close and a cancel look the same from here.
            let Some((slot, request)) = next else { return Ok(None) };
            let request = request.map_err(ErrorReason::add_to)?;
            if play.is_none() {
                admission.check(&request, &self.backends).await?;
            }
            // Boxed, so that a game that is only waiting does not hold the memory of a turn.
            let response = Box::pin(answer(request, play, admission, self)).await?;
            if response.game_over || play.is_none() {
                return Ok(Some(response));
            }
            slot.send(Box::new(Ok(response)));
        }
    }
}

/// `play` is `None` until the stream's first request has begun a game. All that is no guess is boxed,
/// or its memory would be copied for every guess too.
async fn answer(
    request: PlayRequest,
    play: &mut Option<Play>,
    admission: Admission,
    shared: &Shared,
) -> Result<PlayResponse, Status> {
    let (arrived, backends) = (Instant::now(), &*shared.backends);
    match (request.action, play) {
        (Some(Action::Start(asked)), play @ None) => {
            Box::pin(start(&asked, play, admission, backends)).await
        }
        (Some(Action::Resume(token)), play @ None) => {
            let timezone = &request.resume_timezone;
            let resumed = Box::pin(Play::resume(&token, timezone, arrived, backends)).await?;
            Ok(response::opened(play.insert(resumed)))
        }
        (Some(Action::Guess(text)), play) => {
            let play = if let Some(play) = play {
                play
            } else {
                let todays = options(&Start::default(), admission)?;
                play.insert(Box::pin(Play::start(todays, arrived, backends)).await?)
            };
            let verdict = play.guess(&text, arrived, backends).await?;
            Ok(response::guessed(play, verdict))
        }
        (Some(Action::Guesses(asked)), None) => Box::pin(guesses::answer(asked, shared)).await,
        (Some(Action::Change(asked)), None) => Box::pin(change::answer(asked, shared)).await,
        (Some(_), Some(_)) => {
            Err(bad_request("only the first request may be start, resume, guesses or change"))
        }
        (None, _) => {
            Err(bad_request("a request needs one of guess, start, resume, guesses or change"))
        }
    }
}

async fn start(
    asked: &Start,
    play: &mut Option<Play>,
    admission: Admission,
    backends: &Backends,
) -> Result<PlayResponse, Status> {
    let started = match Play::start(options(asked, admission)?, Instant::now(), backends).await {
        Err(PlayError::Join(JoinError::DoorClosed)) => {
            return Err(Box::pin(door_closed(backends)).await);
        }
        started => started?,
    };
    let mut link_code = String::new();
    if let Some(actor) = started.actor.filter(|_| asked.make_link_code) {
        let code = backends.players.make_link_code(actor, started.word.server_time);
        link_code = Box::pin(code).await.map_err(JoinError::from)?;
    }
    Ok(PlayResponse { link_code, ..response::opened(play.insert(started)) })
}

fn options(start: &Start, admission: Admission) -> Result<Options, Status> {
    let puzzle = Puzzle::try_from(start)?;
    if start.any_letters && !matches!(puzzle, Puzzle::Sequence(_)) {
        return Err(bad_request("any_letters is allowed with sequence only"));
    }
    let is_challenge = matches!(puzzle, Puzzle::Challenge(_));
    let needs_player = start.own_game || start.make_link_code || is_challenge;
    if needs_player && start.player.is_none() {
        return Err(bad_request("challenge, own_game and make_link_code need player"));
    }
    if start.own_game && matches!(puzzle, Puzzle::Sequence(_)) {
        return Err(bad_request("own_game needs a day's word, not sequence"));
    }
    let adopt_token = given(&start.adopt_token).map(String::from);
    if adopt_token.is_some() && (is_challenge || !start.own_game) {
        return Err(bad_request("adopt_token needs own_game, and a day's word"));
    }
    let player = start
        .player
        .as_ref()
        .map(|player| claim(player, &start.timezone, admission))
        .transpose()?;
    let (hard_mode, any_letters) = (start.hard_mode, start.any_letters);
    Ok(Options {
        puzzle,
        language: start.language.clone(),
        timezone: start.timezone.clone(),
        hard_mode,
        any_letters,
        player,
        own_game: start.own_game.then_some(adopt_token),
    })
}

fn claim(player: &Player, timezone: &str, admission: Admission) -> Result<Claim, Status> {
    let proof = match (given(&player.link_code), given(&player.saved_key), player.is_new) {
        (None, None, _) => None,
        (Some(code), None, false) => Some(Proof::LinkCode(CodeHash::of(code))),
        (None, Some(key), false) => Some(Proof::SavedKey(KeyHash::of(key)?)),
        _ => return Err(bad_request("give only one of link_code, saved_key and is_new")),
    };
    let needs_name = player.is_new || !player.name.is_empty();
    Ok(Claim {
        key: KeyHash::of(&player.key)?,
        label: Label::new(&player.device_label),
        name: needs_name.then(|| Name::parse(&player.name)).transpose()?,
        is_new: player.is_new,
        passes_closed_door: admission == Admission::Claimant,
        proof,
        timezone: given(timezone).map(String::from),
    })
}

/// proto3 cannot tell an empty string from none.
pub fn given(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty())
}
