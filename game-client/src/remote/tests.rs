//! Reconnecting, on paused time, against a stand-in game server.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use tokio::time::{Instant, sleep};
use tonic::{Code, Request, Response, Status, Streaming};
use wordle_proto::v1::daily_wordle_server::{DailyWordle, DailyWordleServer};
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{GetStatsRequest, GetStatsResponse, PlayRequest, PlayResponse};
use wordle_transport::{Address, Replicas, Server, Shutdown};

use super::{Connection, ErrorKind, RemoteGame, example};
use crate::notice::{Audience, Notify};
use crate::player::{Choice, Opening, Player};
use crate::profile::Profile;
use crate::session::{ServerChoice, Session};
use crate::terminal::LocalTerminal;

/// Ends every stream at a guess of `cloud` with `code`, until `until`.
#[derive(Clone, Copy)]
struct Failing {
    code: Code,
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
                    Err(Status::new(failing.code, "no"))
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
        Err(Status::unimplemented(""))
    }
}

/// Starts a stand-in that fails for so many seconds, with its socket in `folder`.
async fn connect(folder: &Path, code: Code, failing_for: u64, notify: Notify) -> Connection {
    // Paused time jumps to the next timer even while bytes are on their way. Small steps let the
    // sockets keep up.
    tokio::spawn(async {
        loop {
            sleep(Duration::from_millis(1)).await;
        }
    });
    let address: Address = format!("unix:{}/socket", folder.display()).parse().unwrap();
    let listener = Server::bind(&address.clone().into(), 10).await.unwrap();
    let until = Instant::now() + Duration::from_secs(failing_for);
    let service = DailyWordleServer::new(Failing {
        code,
        until,
        spares_resumed: code == Code::DeadlineExceeded,
    });
    tokio::spawn(async move {
        listener.serve(service, wordle_proto::DESCRIPTORS, &Shutdown::default()).await;
    });

    let servers = Replicas::new("server", &[address], None, "").unwrap();
    Connection::new(servers.into(), notify, Audience::Owner)
}

/// The rows after one guess or the kind of error, the seconds that it took, and the notices.
async fn guess_at(code: Code, failing_for: u64) -> (Result<usize, ErrorKind>, u64, Vec<String>) {
    let (folder, began) = (tempfile::tempdir().unwrap(), Instant::now());
    let notices = Arc::new(Mutex::new(Vec::new()));
    let heard = Arc::clone(&notices);
    let notify: Notify = Arc::new(move |notice| heard.lock().unwrap().push(notice.to_string()));
    let connection = connect(folder.path(), code, failing_for, notify).await;
    let (mut game, _) = RemoteGame::start_today(&connection, false).await.unwrap();
    let outcome =
        game.guess("cloud").await.map(|_| game.board.rows.len()).map_err(|error| error.kind);
    (outcome, began.elapsed().as_secs(), notices.lock().unwrap().clone())
}

#[tokio::test(start_paused = true)]
async fn an_outage_of_twenty_seconds_costs_no_turn() {
    let (outcome, seconds, notices) = guess_at(Code::Unavailable, 20).await;
    assert!(outcome == Ok(1) && (20..=21).contains(&seconds), "{outcome:?} after {seconds} s");
    assert_eq!(notices, ["Connection lost; reconnecting...", "Reconnected."]);
}

#[tokio::test(start_paused = true)]
async fn the_client_gives_up_after_thirty_seconds() {
    let (outcome, seconds, notices) = guess_at(Code::Unavailable, 60).await;
    assert!(
        outcome == Err(ErrorKind::Outage) && (30..=31).contains(&seconds),
        "{outcome:?} after {seconds} s"
    );
    assert_eq!(notices, ["Connection lost; reconnecting..."]);
}

#[tokio::test(start_paused = true)]
async fn giving_up_says_that_the_game_is_saved_only_if_it_is() {
    let (folder, notify): (_, Notify) = (tempfile::tempdir().unwrap(), Arc::new(drop));
    let session = Session {
        terminal: Arc::new(LocalTerminal::new().unwrap()),
        profile: Profile::new(Some(folder.path().into()), notify.clone(), Audience::Owner),
        connection: connect(folder.path(), Code::Unavailable, 600, notify).await,
        server: ServerChoice::default(),
    };
    let mut player = Player::arrive(session, Opening::New(Choice::Today), false).await.unwrap();
    for is_saved in [false, true] {
        if is_saved {
            player.guess("photo").await.unwrap();
        }
        let told = player.guess("cloud").await.err().unwrap().to_string();
        assert_eq!(told.ends_with("continue it with --resume."), is_saved, "{told}");
    }
}

#[tokio::test(start_paused = true)]
async fn an_idle_stream_is_resumed_in_silence() {
    assert_eq!(guess_at(Code::DeadlineExceeded, 60).await, (Ok(1), 0, Vec::new()));
}
