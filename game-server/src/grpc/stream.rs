//! The Play RPC: the life of a bidirectional stream, from taking a seat to being counted.
//!
//! Each stream has a task of its own. hyper drops a cancelled response stream without polling it
//! again, and never polls an unread one, so code inside that stream could neither count an
//! abandoned game nor time out.

use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use tokio::sync::mpsc;
use tokio::time::Instant;
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Status, Streaming};
use tracing::Instrument;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{PlayRequest, PlayResponse, Start};
use wordle_rules::Puzzle;
use wordle_transport::Shutdown;

use super::seats::{Seat, Seats};
use super::{response, status};
use crate::play::{Backends, Options, Play};
use crate::players::{KeyHash, Name};

pub type Responses = BoxStream<'static, Result<PlayResponse, Status>>;
/// Boxed, because a channel allocates room for 32 of its items at once.
type Outbox = mpsc::Sender<Box<Result<PlayResponse, Status>>>;

/// What all streams share.
pub struct Streams {
    pub backends: Backends,
    pub seats: Seats,
    pub idle_timeout: Duration,
    pub shutdown: Shutdown,
}

impl Streams {
    /// Returns at once: a client may wait for the response headers before it sends anything.
    pub fn open(self: &Arc<Self>, requests: Streaming<PlayRequest>) -> Result<Responses, Status> {
        if self.shutdown.is_requested() {
            return Err(status::shutting_down());
        }
        let seat = self.seats.take().ok_or_else(status::full)?;
        // One slot for the response under way, and one reserved for the final response or status.
        let (outbox, responses) = mpsc::channel(2);
        tokio::spawn(Arc::clone(self).run(seat, requests, outbox).in_current_span());
        Ok(ReceiverStream::new(responses).map(|reply| *reply).boxed())
    }

    async fn run(
        self: Arc<Self>,
        seat: Seat,
        mut requests: Streaming<PlayRequest>,
        outbox: Outbox,
    ) {
        let final_slot = outbox.try_reserve();
        self.backends.metrics.open_games.inc();
        let mut play = None;
        let ending = tokio::select! {
            biased;
            ending = self.answer_requests(&mut play, &mut requests, &outbox) => ending,
            () = self.shutdown.requested() => Err(status::shutting_down()),
        };
        if let Some(play) = &play {
            play.leave(&self.backends).await;
        }
        self.backends.metrics.open_games.dec();
        // Freed first, so that a player who sees the end can start again at once.
        self.seats.release(seat);
        if let (Ok(slot), Some(ending)) = (final_slot, ending.transpose()) {
            slot.send(Box::new(ending));
        }
    }

    /// Answers in order. Returns the response with `game_over`, if it comes to that.
    async fn answer_requests(
        &self,
        play: &mut Option<Play>,
        requests: &mut Streaming<PlayRequest>,
        outbox: &Outbox,
    ) -> Result<Option<PlayResponse>, Status> {
        loop {
            // Room for the response comes first, so a client that does not read is not read from.
            let next = async { Some((outbox.reserve().await.ok()?, requests.next().await?)) };
            let next = tokio::select! {
                biased;
                next = next => next,
                () = self.seats.idle_too_long(self.idle_timeout) => return Err(status::idle()),
            };
            // A half-close and a cancel look the same from here.
            let Some((slot, request)) = next else { return Ok(None) };
            // Boxed, so that a game that is only waiting does not hold the memory of a turn.
            let response = Box::pin(answer(request?, play, &self.backends)).await?;
            if response.game_over {
                return Ok(Some(response));
            }
            slot.send(Box::new(Ok(response)));
        }
    }
}

/// `play` is `None` until the stream's first request has begun a game.
async fn answer(
    request: PlayRequest,
    play: &mut Option<Play>,
    backends: &Backends,
) -> Result<PlayResponse, Status> {
    let arrived = Instant::now();
    match (request.action, play) {
        (Some(Action::Start(start)), play @ None) => {
            let started = Play::start(options(&start)?, arrived, backends).await?;
            Ok(response::opened(play.insert(started)))
        }
        (Some(Action::Resume(token)), play @ None) => {
            let resumed = Play::resume(&token, arrived, backends).await?;
            Ok(response::opened(play.insert(resumed)))
        }
        (Some(Action::Guess(text)), play) => {
            let play = match play {
                Some(play) => play,
                None => {
                    play.insert(Play::start(options(&Start::default())?, arrived, backends).await?)
                }
            };
            let verdict = play.guess(&text, arrived, backends).await;
            backends.metrics.guess_seconds.observe(arrived.elapsed().as_secs_f64());
            Ok(response::judged(play, verdict?))
        }
        (Some(_), Some(_)) => {
            Err(Status::invalid_argument("only the first request may be start or resume"))
        }
        (None, _) => Err(Status::invalid_argument("a request needs one of guess, start or resume")),
    }
}

fn options(start: &Start) -> Result<Options, Status> {
    let puzzle = Puzzle::try_from(start)?;
    if start.any_letters && !matches!(puzzle, Puzzle::Sequence(_)) {
        return Err(Status::invalid_argument("any_letters is allowed with sequence only"));
    }
    let key = match &start.player {
        Some(player) if player.name.is_empty() => Some((KeyHash::of(&player.key)?, None)),
        Some(player) => Some((KeyHash::of(&player.key)?, Some(Name::parse(&player.name)?))),
        None => None,
    };
    Ok(Options { puzzle, hard_mode: start.hard_mode, any_letters: start.any_letters, key })
}
