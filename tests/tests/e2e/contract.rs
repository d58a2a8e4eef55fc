//! What a program learns without starting a game: the day, the caller, and why a call failed.

use std::num::NonZeroU32;

use tonic::{Request, Status};
use wordle_proto::v1::daily_wordle_client::DailyWordleClient;
use wordle_proto::v1::{ErrorReason, GetStatsRequest, GetStatsResponse, Standing};
use wordle_rules::Puzzle;
use wordle_tests::{Api, Postgres, Process, Site, TODAY, YESTERDAY};
use wordle_transport::SmallCodec;

use crate::assert_has;

const OTTER: &str = "the-long-secret-of-an-otter";
const STRANGER: &str = "the-long-secret-of-a-stranger";

fn who_is(key: &str) -> GetStatsRequest {
    GetStatsRequest {
        player_key: key.into(),
        key_may_be_unknown: true,
        skip_statistics: true,
        ..GetStatsRequest::default()
    }
}

#[track_caller]
fn reason<T>(result: Result<T, Status>) -> ErrorReason {
    ErrorReason::of(&result.err().expect("the call succeeded")).expect("it has no reason")
}

fn name(response: GetStatsResponse) -> Option<String> {
    response.caller.map(|caller| caller.name)
}

#[tokio::test]
async fn get_stats_tells_the_day_and_the_caller() {
    let site = Site::with_answers("señor");
    let (words, server) = (site.word_server("--language es"), site.game_server(""));
    let api = Api::of(&server);
    api.play_as(OTTER, "otter", "señor").await.unwrap();
    site.run("game-server", &format!("excuse {YESTERDAY}")).succeeded();

    let brief = api.ask(who_is(OTTER)).await.unwrap();
    assert_eq!((brief.players, brief.excused_dates.len()), (0, 0));
    let today = brief.today.clone().unwrap();
    assert_eq!((&*today.date, &*today.language.unwrap().code), (TODAY, "es"));
    assert_eq!(today.next_word_time.unwrap().to_string(), "2026-03-29T00:00:00Z");
    assert!(today.server_time.unwrap().to_string().starts_with("2026-03-28T12:0"));
    assert_eq!(name(brief).unwrap(), "otter");

    let record = |key| GetStatsRequest { own_results_since: YESTERDAY.into(), ..who_is(key) };
    let (own, guests) = (api.ask(record(OTTER)).await, api.ask(record(STRANGER)).await);
    let (own, guests) = (own.unwrap(), guests.unwrap());
    assert_eq!((own.own_results.len(), own.excused_dates), (1, vec![YESTERDAY.into()]));
    assert_eq!((guests.own_results.len(), name(guests)), (0, None));
    let strict = GetStatsRequest { key_may_be_unknown: false, ..who_is(STRANGER) };
    assert_eq!(reason(api.ask(strict).await), ErrorReason::UnknownKey);

    assert_eq!(api.stats(YESTERDAY).await.unwrap().today.unwrap().date, TODAY);
    words.freeze();
    let dated = api.stats(TODAY).await.unwrap();
    assert_eq!((dated.players, dated.today), (1, None));
    assert_eq!(reason(api.ask(who_is("")).await), ErrorReason::NoWordServer);
}

#[tokio::test]
async fn a_guest_learns_the_day_while_the_stores_are_down() {
    let (site, mut postgres) = (Site::new(), Postgres::start());
    let (_words, server) = (site.word_server(""), site.game_server(&postgres.flag()));
    postgres.crash();
    let api = Api::of(&server);
    assert_eq!(api.ask(who_is("")).await.unwrap().today.unwrap().date, TODAY);
    assert_eq!(reason(api.stats("").await), ErrorReason::StoreUnavailable);
}

#[tokio::test]
async fn a_members_key_admits_get_stats_whatever_the_bearer_token() {
    let site = Site::new();
    let (_words, open) = site.servers();
    Api::of(&open).play_as(OTTER, "otter", "").await.unwrap();
    open.terminate().succeeded();
    site.write("invite", "come-in");
    let api = site.game_server("--invite-file invite");
    let ask = async |bearer: &str, key| {
        let mut request = Request::new(who_is(key));
        request.metadata_mut().insert("authorization", bearer.parse().unwrap());
        let response = DailyWordleClient::new(Api::of(&api).0).get_stats(request).await;
        response.map(|response| name(response.into_inner()))
    };
    for bearer in ["Bearer come-in", "Bearer outdated", "none"] {
        assert_eq!(ask(bearer, OTTER).await.unwrap().unwrap(), "otter");
    }
    assert_eq!(ask("Bearer come-in", STRANGER).await.unwrap(), None);
    for (bearer, key) in [("Bearer outdated", STRANGER), ("none", STRANGER), ("none", "short")] {
        assert_eq!(reason(ask(bearer, key).await), ErrorReason::InviteNeeded);
    }
    site.run("game-server", "players block otter").succeeded();
    assert_eq!(reason(ask("Bearer outdated", OTTER).await), ErrorReason::Blocked);
}

#[tokio::test]
async fn a_review_tells_how_its_words_are_written() {
    let site = Site::with_answers("cañón\nárbol\nhotel");
    site.write("words", "lápiz\ncanon\nhótel");
    let (_words, server) = (site.word_server("--language es --words words"), site.game_server(""));
    let api = Api::of(&server);
    let (mut game, _) = api.start(Puzzle::Sequence(NonZeroU32::MIN).into()).await.unwrap();
    for guess in ["lapiz", "canon", "arbol", "hotel"] {
        game.guess(guess).await.unwrap();
    }
    let review = api.review(&game.guess("cañon").await.unwrap().resume_token).await.unwrap();
    let written = [("lapiz", "lápiz"), ("arbol", "árbol"), ("cañon", "cañón")];
    assert_eq!(review.spellings, written.map(|(tiles, word)| (tiles.into(), word.into())).into());
    assert_eq!(review.guesses[4].word, "cañon");
}

#[tokio::test]
async fn a_message_that_cannot_be_read_has_its_reason_too() {
    let site = Site::new();
    let server = site.game_server("");
    let api = Api::of(&server);
    assert_eq!(reason(api.stats(&"9".repeat(5000)).await), ErrorReason::MessageTooLarge);
    assert_eq!(reason(api.resume(&"a".repeat(5000)).await), ErrorReason::MessageTooLarge);

    // Its first field is a number, where a request has text.
    let request = Request::new(Standing { rank: 1, ..Standing::default() });
    let codec = SmallCodec::<Standing, GetStatsResponse>::default();
    let mut client = tonic::client::Grpc::new(api.0);
    client.ready().await.unwrap();
    let path = "/wordle.v1.DailyWordle/GetStats".parse().unwrap();
    assert_eq!(reason(client.unary(request, path, codec).await), ErrorReason::UnreadableMessage);
}

#[test]
fn grpcurl_prints_the_reason_of_an_error() {
    let site = Site::new();
    for (program, method, date, reason) in [
        ("word-server", "wordle.v1.DailyWord/GetWord", "2999-01-01", "FUTURE_DAY"),
        ("game-server", "wordle.v1.DailyWordle/GetStats", "soon", "BAD_REQUEST"),
    ] {
        let (server, request) = (site.serve(program, ""), format!(r#"{{"date": "{date}"}}"#));
        let arguments = ["-plaintext", "-d", &request, &server.address(), method];
        let printed = Process::run(site.command("grpcurl").args(arguments), "").stderr;
        assert_has(&printed, &[&format!(r#""reason": "{reason}""#), r#""domain": "wordled""#]);
    }
}
