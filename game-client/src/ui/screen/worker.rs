//! Does what the screen asks for. A game's requests go in order, and questions go beside them.

use tokio::sync::mpsc::{Receiver, Sender, UnboundedSender, channel};
use tokio::task::JoinSet;
use wordle_platform::Failure;

use super::app::{Query, Request, Update};
use crate::player::Player;
use crate::profile::Switch;
use crate::remote::{Connection, Verdict};
use crate::session::Session;

const MAX_WAITING: usize = 16;

pub struct Worker {
    session: Session,
    requests: Sender<Request>,
    updates: UnboundedSender<Update>,
    /// Dropping it cancels the calls under way.
    queries: JoinSet<()>,
}

impl Worker {
    pub fn new(session: Session, updates: UnboundedSender<Update>) -> (Self, Receiver<Request>) {
        let (requests, requested) = channel(MAX_WAITING);
        (Self { session, requests, updates, queries: JoinSet::new() }, requested)
    }

    pub fn request(&self, request: Request) {
        // Keys can ask for these faster than they are served. The rest come one at a time.
        let can_pile_up = matches!(request, Request::History | Request::Join(_));
        if !can_pile_up || self.requests.capacity() > MAX_WAITING / 2 {
            let _ = self.requests.try_send(request);
        }
    }

    pub fn query(&mut self, query: Query) {
        while self.queries.try_join_next().is_some() {}
        let (connection, updates) = (self.session.connection.clone(), self.updates.clone());
        self.queries.spawn(async move {
            let _ = updates.send(ask(&connection, query).await);
        });
    }

    pub fn save(&self, switch: Switch, is_on: bool) {
        self.session.profile.save_switch(switch, is_on);
    }
}

async fn ask(connection: &Connection, query: Query) -> Update {
    match query {
        Query::Leaderboard((period, date)) => Update::Leaderboard(
            (period, date),
            connection.leaderboard(period, Some(date)).await.map_err(Failure::from),
        ),
        Query::Review(board) => Update::Review(
            board.token.clone(),
            connection.review(&board).await.map_err(Failure::from),
        ),
        Query::Stats(date) => {
            Update::Stats(date, connection.statistics(Some(date)).await.map_err(Failure::from))
        }
    }
}

/// Ends only if the game cannot go on.
pub async fn serve(
    player: &mut Player,
    mut requests: Receiver<Request>,
    updates: &UnboundedSender<Update>,
) -> Failure {
    while let Some(request) = requests.recv().await {
        // Boxed, so that a screen that is only waiting does not hold the memory of a request.
        match Box::pin(answer(player, request)).await {
            Ok(update) => drop(updates.send(update)),
            Err(failure) => return failure,
        }
    }
    std::future::pending().await
}

async fn answer(player: &mut Player, request: Request) -> Result<Update, Failure> {
    Ok(match request {
        Request::Guess(text) => match player.guess(&text).await? {
            Verdict::Accepted => Update::Accepted(player.board().clone()),
            Verdict::Rejected(message) => Update::Rejected(message),
        },
        Request::Open(opening, hard_mode) => match player.switch(opening, hard_mode).await {
            Ok(()) => Update::Opened(
                player.board().clone(),
                player.day.clone(),
                player.record().history(),
            ),
            Err(failure) => Update::NotOpened(failure),
        },
        Request::NewDay => {
            player.refresh_day().await;
            Update::Day(player.day.clone())
        }
        Request::History => Update::History(player.history().await),
        Request::Join(name) => match player.join(name).await {
            Ok(()) => Update::Joined(player.name.clone()),
            Err(failure) => Update::Refused(failure),
        },
    })
}
