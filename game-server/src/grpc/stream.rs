//! The life of a Play stream, from taking a seat to being counted.
//!
//! Each stream has a task of its own. hyper drops a cancelled response stream without polling it
//! again, and never polls an unread one, so code inside that stream could neither count an
//! abandoned game nor time out.

use std::sync::Arc;
use std::time::Duration;

use futures_util::stream::{self, BoxStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::time::timeout;
use tonic::{Status, Streaming};
use wordle_proto::v1::{PlayRequest, PlayResponse};
use wordle_transport::Shutdown;

use crate::grpc::request;
use crate::play::{Backends, Play};
use crate::settings::Settings;

pub type Responses = BoxStream<'static, Result<PlayResponse, Status>>;
/// Boxed, because a channel allocates room for 32 of its items at once.
type Reply = Box<Result<PlayResponse, Status>>;

pub struct Streams {
    backends: Arc<Backends>,
    seats: Arc<Semaphore>,
    max_games: u32,
    idle_timeout: Duration,
    shutdown: Shutdown,
}

impl Streams {
    pub fn new(backends: Arc<Backends>, settings: &Settings, shutdown: Shutdown) -> Arc<Self> {
        let Settings { max_games, idle_timeout, .. } = *settings;
        let seats = Arc::new(Semaphore::new(max_games as usize));
        Arc::new(Self { backends, seats, max_games, idle_timeout, shutdown })
    }

    /// Returns at once: a client may wait for the response headers before it sends anything.
    pub fn open(self: &Arc<Self>, requests: Streaming<PlayRequest>) -> Result<Responses, Status> {
        if self.shutdown.is_requested() {
            return Err(shutting_down());
        }
        let seat = Arc::clone(&self.seats).try_acquire_owned().map_err(|_| {
            Status::resource_exhausted("the game server has as many open games as it allows")
        })?;
        // One place for the response under way, and one kept for the last word.
        let (outbox, mut responses) = mpsc::channel(2);
        tokio::spawn(Arc::clone(self).run(seat, Box::new(requests), outbox));
        Ok(Box::pin(stream::poll_fn(move |context| {
            responses.poll_recv(context).map(|next| next.map(|boxed| *boxed))
        })))
    }

    pub fn has_free_seat(&self) -> bool {
        self.seats.available_permits() > 0
    }

    pub async fn all_ended(&self) {
        drop(self.seats.acquire_many(self.max_games).await);
    }

    async fn run(
        self: Arc<Self>,
        seat: OwnedSemaphorePermit,
        mut requests: Box<Streaming<PlayRequest>>,
        outbox: mpsc::Sender<Reply>,
    ) {
        let Ok(last_word) = outbox.try_reserve() else { return };
        self.backends.metrics.open_games.inc();
        let mut play = None;
        let ending = tokio::select! {
            biased;
            ending = self.converse(&mut play, &mut requests, &outbox) => ending,
            () = self.shutdown.requested() => Err(shutting_down()),
        };
        let ending = ending.transpose().map(Box::new);
        if let Some(play) = &play {
            Box::pin(play.leave(&self.backends)).await;
        }
        self.backends.metrics.open_games.dec();
        // Freed first, so that a player who sees the end can start again at once.
        drop(seat);
        if let Some(ending) = ending {
            last_word.send(ending);
        }
    }

    /// Answers requests in order. Returns the response with `game_over`, if it comes to that.
    async fn converse(
        &self,
        play: &mut Option<Play>,
        requests: &mut Streaming<PlayRequest>,
        outbox: &mpsc::Sender<Reply>,
    ) -> Result<Option<PlayResponse>, Status> {
        loop {
            let next = timeout(self.idle_timeout, next_request(requests, outbox));
            let Some((request, room)) = next.await.map_err(|_| idle())?? else { return Ok(None) };
            // Boxed, so that a game that is only waiting does not hold the memory of a call.
            let response = Box::pin(request::answer(request, play, &self.backends)).await?;
            if response.game_over {
                return Ok(Some(response));
            }
            room.send(Box::new(Ok(response)));
        }
    }
}

/// Room for the response comes first, so a client that does not read is not read from.
async fn next_request<'a>(
    requests: &mut Streaming<PlayRequest>,
    outbox: &'a mpsc::Sender<Reply>,
) -> Result<Option<(PlayRequest, mpsc::Permit<'a, Reply>)>, Status> {
    let Ok(room) = outbox.reserve().await else { return Ok(None) };
    Ok(requests.message().await?.map(|request| (request, room)))
}

fn idle() -> Status {
    Status::deadline_exceeded("the game was idle for too long; resume it with its token")
}

fn shutting_down() -> Status {
    Status::unavailable("the game server is shutting down")
}
