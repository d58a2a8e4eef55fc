//! Reconnecting, on paused time, against a stand-in game server.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use tokio::time::{Instant, sleep};
use tonic::{Request, Response, Status, Streaming};
use wordle_proto::v1::daily_wordle_server::{DailyWordle, DailyWordleServer};
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{
    ErrorReason, GetStatsRequest, GetStatsResponse, PlayRequest, PlayResponse, Today,
};
use wordle_transport::{Address, Shutdown};

use super::{Choice, Destination, Error, Notify, Opening, Player, Server, example};

const TODAY: Opening = Opening { choice: Choice::Today, is_fresh: true, hard_mode: false };

/// Ends every stream at a guess of `cloud` with `reason`, until `until`.
#[derive(Clone, Copy)]
struct Failing {
    reason: ErrorReason,
    until: Instant,
    /// Only a resumed stream takes the guess.
    spares_resumed: bool,
}

#[tonic::async_trait]
impl DailyWordle for Failing {
    type PlayStream = BoxStream<'static, Result<PlayResponse, Status>>;

    async fn play(
        &self,
        request: Request<Streaming<PlayRequest>>,
    ) -> Result<Response<Self::PlayStream>, Status> {
        let (failing, mut is_spared) = (*self, false);
        let responses = request.into_inner().map(move |request| {
            let board = PlayResponse { date: "2026-03-28".into(), ..PlayResponse::default() };
            match request?.action.unwrap() {
                Action::Guess(word)
                    if word == "cloud" && Instant::now() < failing.until && !is_spared =>
                {
                    Err(failing.reason.status("no"))
                }
                Action::Guess(word) => {
                    Ok(PlayResponse { row: Some(example(&word).rows[0].into()), ..board })
                }
                first => {
                    is_spared = failing.spares_resumed && matches!(first, Action::Resume(_));
                    Ok(board)
                }
            }
        });
        Ok(Response::new(responses.boxed()))
    }

    async fn get_stats(
        &self,
        _: Request<GetStatsRequest>,
    ) -> Result<Response<GetStatsResponse>, Status> {
        let time = Some(std::time::SystemTime::UNIX_EPOCH.into());
        let [date, latest_date] = ["2026-03-28"; 2].map(String::from);
        let today = Today {
            date,
            latest_date,
            next_word_time: time,
            server_time: time,
            ..Today::default()
        };
        Ok(Response::new(GetStatsResponse { today: Some(today), ..Default::default() }))
    }
}

/// Starts a stand-in that fails for so many seconds, with its socket in `folder`.
async fn connect(folder: &Path, reason: ErrorReason, failing_for: u64, notify: Notify) -> Player {
    // Paused time jumps to the next timer even while bytes are on their way. Small steps let the
    // sockets keep up.
    tokio::spawn(async {
        loop {
            sleep(Duration::from_millis(1)).await;
        }
    });
    let address: Address = format!("unix:{}/socket", folder.display()).parse().unwrap();
    let listener = wordle_transport::Server::bind(&address.clone().into(), 10).await.unwrap();
    let until = Instant::now() + Duration::from_secs(failing_for);
    let service = DailyWordleServer::new(Failing {
        reason,
        until,
        spares_resumed: reason == ErrorReason::Idle,
    });
    tokio::spawn(async move {
        listener
            .serve(service, || async { true }, &wordle_proto::CONTRACT, &Shutdown::default())
            .await;
    });

    Player::visiting(
        Server::of_gateway(Destination { server: vec![address], ..Destination::default() })
            .unwrap(),
        Some(folder.into()),
        notify,
    )
}

/// The rows after one guess or whether its error is an outage, the seconds that it took, and the notices.
async fn guess_at(
    reason: ErrorReason,
    failing_for: u64,
) -> (Result<usize, bool>, u64, Vec<String>) {
    let (folder, began) = (tempfile::tempdir().unwrap(), Instant::now());
    let notices = Arc::new(Mutex::new(Vec::new()));
    let heard = Arc::clone(&notices);
    let notify: Notify = Arc::new(move |notice| heard.lock().unwrap().push(format!("{notice:?}")));
    let player = connect(folder.path(), reason, failing_for, notify).await;
    let mut game = player.open(TODAY).await.unwrap();
    let outcome = game
        .guess("cloud")
        .await
        .map(|_| game.board().rows.len())
        .map_err(|error| error.is_outage());
    (outcome, began.elapsed().as_secs(), notices.lock().unwrap().clone())
}

#[tokio::test(start_paused = true)]
async fn an_outage_of_twenty_seconds_costs_no_turn() {
    let (outcome, seconds, notices) = guess_at(ErrorReason::StoreUnavailable, 20).await;
    assert!(outcome == Ok(1) && (20..=21).contains(&seconds), "{outcome:?} after {seconds} s");
    assert_eq!(notices, ["Reconnecting", "Reconnected"]);
}

#[tokio::test(start_paused = true)]
async fn the_client_gives_up_after_thirty_seconds() {
    let (outcome, seconds, notices) = guess_at(ErrorReason::StoreUnavailable, 60).await;
    assert!(outcome == Err(true) && (30..=31).contains(&seconds), "{outcome:?} after {seconds} s");
    assert_eq!(notices, ["Reconnecting"]);
}

#[tokio::test(start_paused = true)]
async fn giving_up_says_that_the_game_is_saved_only_if_it_is() {
    let (folder, notify): (_, Notify) = (tempfile::tempdir().unwrap(), Arc::new(drop));
    let player = connect(folder.path(), ErrorReason::StoreUnavailable, 600, notify).await;
    let mut game = player.open(TODAY).await.unwrap();
    assert!(matches!(game.guess("cloud").await, Err(Error::GuessNotTaken(_))));
    game.guess("photo").await.unwrap();
    assert!(matches!(game.guess("cloud").await, Err(Error::GameSaved(_))));
}

#[tokio::test(start_paused = true)]
async fn an_idle_stream_is_resumed_in_silence() {
    assert_eq!(guess_at(ErrorReason::Idle, 60).await, (Ok(1), 0, Vec::new()));
}
