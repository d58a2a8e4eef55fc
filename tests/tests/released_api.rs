//! A program that uses every public item of release 1's three libraries, under its released path.

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{CommandFactory, FromArgMatches, Parser};
use tonic::service::Routes;
use tonic::{Request, Response, Status};
use wordle_platform::{
    Failure, StateDirFlag, Unusable, create_folder, create_once, exit_code, files_in,
    from_versioned_json, printable, read_at_most, read_secret, read_versioned_json, start_logging,
};
use wordle_proto::v1::daily_word_client::DailyWordClient;
use wordle_proto::v1::daily_word_server::{DailyWord, DailyWordServer, SERVICE_NAME};
use wordle_proto::v1::{
    GetWordRequest, GetWordResponse, Start, ValidateWordRequest, ValidateWordResponse,
};
use wordle_proto::{
    DESCRIPTORS, MAX_GUESSES, MalformedDate, MalformedWord, Puzzle, Word, parse_date, percent,
};
use wordle_transport::{
    Address, BearerToken, CallError, Health, HttpService, MAX_MESSAGE_BYTES, Miss, Replicas,
    Server, ServerFlags, Shutdown, SidePort, SmallCodec, block_on,
};

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    server: ServerFlags,
    #[command(flatten)]
    state_dir: StateDirFlag,
}

struct OneWord(BearerToken);

#[tonic::async_trait]
impl DailyWord for OneWord {
    async fn get_word(
        &self,
        request: Request<GetWordRequest>,
    ) -> Result<Response<GetWordResponse>, Status> {
        self.0.check(&request)?;
        match Puzzle::try_from(request.into_inner())? {
            Puzzle::Today | Puzzle::Sequence(_) => {
                Ok(Response::new(GetWordResponse { word: "spoon".into(), ..Default::default() }))
            }
            Puzzle::Date(_) => Err(MalformedDate.into()),
        }
    }

    async fn validate_word(
        &self,
        _: Request<ValidateWordRequest>,
    ) -> Result<Response<ValidateWordResponse>, Status> {
        Err(Status::unimplemented(""))
    }
}

fn servable<S: HttpService>(service: S) -> S {
    service
}

#[test]
fn the_contracts_types_are_where_they_were() {
    let word: Word = "Spoon".parse().unwrap();
    assert_eq!((word.as_str(), word.letters().len(), Word::LENGTH), ("spoon", 5, 5));
    assert_eq!(
        ["no", "12345"].map(str::parse::<Word>),
        [Err(MalformedWord::WrongLength), Err(MalformedWord::NotLetters)]
    );
    let puzzle = Puzzle::Date(parse_date("2026-03-28").unwrap());
    assert_eq!(Puzzle::try_from(&Start::from(puzzle)).unwrap(), puzzle);
    assert_eq!((percent(1, 8), MAX_GUESSES, MAX_MESSAGE_BYTES), (13, 6, 4096));
    assert_eq!(size_of_val(&SmallCodec::<Start, Start>::default()), 0);
}

#[test]
fn the_platforms_files_and_failures_are_where_they_were() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("a/b.json");
    create_folder(&folder.path().join("a"))?;
    create_once(&path, b"{\"version\": 2}\n")?;
    assert_eq!(files_in(&folder.path().join("a"), "json")?, [("b".to_owned(), path.clone())]);
    assert_eq!(
        (read_at_most(&path, 99)?.len(), read_secret(&path, "--flag").unwrap().len()),
        (15, 14)
    );
    assert!(matches!(from_versioned_json::<()>(b"?", 1), Err(Unusable::Damaged)));
    let failure = match read_versioned_json::<()>(&path, 1).unwrap_err() {
        newer @ Unusable::Newer(2) => newer.at(&path).and_then("Then retry."),
        Unusable::Unreadable(_) | Unusable::Damaged | Unusable::Newer(_) => {
            Failure::new("no", "No.")
        }
    };
    assert!(failure.to_string().ends_with("--state-dir. Then retry."));
    assert_eq!((exit_code(Ok(())), printable("a\n")), (ExitCode::SUCCESS, "a ".into()));
    Ok(())
}

#[test]
fn a_server_and_its_caller_still_work() {
    start_logging();
    let folder = tempfile::tempdir().unwrap();
    let socket = |name| format!("unix:{}/{name}", folder.path().display());
    let command = ServerFlags::adapt(Flags::command(), "RELEASED", "127.0.0.1:0");
    let matches =
        command.get_matches_from(["", "--listen", &socket("main"), "--state-dir", "here"]);
    let flags = Flags::from_arg_matches(&matches).unwrap();
    assert_eq!(flags.state_dir.path().unwrap(), PathBuf::from("here"));
    std::fs::write(folder.path().join("token"), "secret").unwrap();

    let program = async {
        let shutdown = Shutdown::on_signals()?;
        let token = BearerToken::read(&folder.path().join("token"), "--token")?;
        let server = Server::bind(&flags.server, 10).await?;
        let side_port = SidePort::bind(&socket("side").parse().unwrap(), "--side").await?;
        let health: Health = server.health(SERVICE_NAME).await;
        health.set(server.is_loopback() && !shutdown.is_requested()).await;
        let addresses: [Address; 1] = [socket("main").parse().unwrap()];
        let replicas = Replicas::new("server", &addresses, None, "--ca")?;
        replicas.pass_over();
        let call = replicas.call(Duration::from_mins(1), async |channel| {
            let mut request = Request::new(GetWordRequest::from(Puzzle::Today));
            token.attach(&mut request);
            DailyWordClient::new(channel).get_word(request).await
        });
        let service = servable(DailyWordServer::new(OneWord(token.clone())));
        let answer = tokio::select! {
            answer = call => answer,
            () = server.serve(service, DESCRIPTORS, &shutdown) => unreachable!(),
            () = side_port.serve("side on", Routes::default(), &shutdown) => unreachable!(),
            () = shutdown.requested() => unreachable!(),
        };
        let said = match answer {
            Ok(response) => response.into_inner().word,
            Err(CallError::Refused(status)) => status.to_string(),
            Err(CallError::Unanswered(misses)) => match &misses[0].1 {
                Miss::Unreachable(cause) | Miss::Tls(cause) => cause.clone(),
                Miss::Declined(status) => status.to_string(),
                other => other.to_string(),
            },
        };
        assert_eq!(said, "spoon");
        Ok(())
    };
    block_on(program).unwrap();
}
