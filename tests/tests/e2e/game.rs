//! The rules and the contract, through gRPC.

use tonic::Code;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::rejection::Reason;
use wordle_proto::v1::start::Puzzle;
use wordle_proto::v1::{PlayResponse, Start};
use wordle_tests::{Api, Site, TODAY, TOMORROW, YESTERDAY, marks};

use crate::assert_status;

fn start(puzzle: Puzzle) -> Start {
    Start { puzzle: Some(puzzle), ..Start::default() }
}

fn reason(response: &PlayResponse) -> Option<Reason> {
    response.rejection.as_ref().map(wordle_proto::v1::Rejection::reason)
}

#[tokio::test]
async fn repeated_letters_are_marked_exactly() {
    let site = Site::with_answers("those dread terse mania spoon");
    let (_words, server) = site.servers();
    let cases = [
        ("geese", "xxx**"),
        ("added", "??x?*"),
        ("steer", "?????"),
        ("india", "x?x**"),
        ("ovolo", "?x*xx"),
    ];
    // India is a name, so it is not in the list.
    for (number, (guess, expected)) in (1..).zip(cases) {
        let any_letters = Start { any_letters: true, ..start(Puzzle::Sequence(number)) };
        let (mut game, _) = Api::of(&server).start(any_letters).await.unwrap();
        let response = game.guess(guess).await.unwrap();
        assert_eq!(marks(&response), expected, "{guess}");
        if guess == "ovolo" {
            assert_eq!((&*response.included, &*response.excluded), ("o", "lv"));
        }
    }
}

#[tokio::test]
async fn the_sixth_guess_wins_or_loses_and_only_then_is_the_word_told() {
    let site = Site::with_answers("spoon");
    let (words, server) = site.servers();
    let api = Api::of(&server);
    for (last, correct) in [("spoon", true), ("spoof", false)] {
        let (mut game, fifth) = api.play(&"cloud ".repeat(5)).await;
        assert_eq!((fifth.game_over, fifth.guesses_left, &*fifth.answer), (false, 1, ""));
        let sixth = game.guess(last).await.unwrap();
        assert_eq!(
            (sixth.game_over, sixth.correct, sixth.guesses_left, &*sixth.answer),
            (true, correct, 0, "spoon")
        );
        assert_eq!(game.next().await.unwrap(), None);
    }
    let stats = api.stats("").await.unwrap();
    assert_eq!((&*stats.date, stats.players, stats.winners, stats.win_percent), (TODAY, 2, 1, 50));
    assert_eq!(
        site.read(&format!("state/stats/{TODAY}.json")),
        "{\"version\": 1, \"date\": \"2026-03-28\", \"players\": 2, \"winners\": 1, \
         \"guess_distribution\": [0, 0, 0, 0, 0, 1]}\n"
    );
    assert!(!(words.terminate().stderr + &server.terminate().stderr).contains("spoon"));
}

#[tokio::test]
async fn a_rejection_costs_no_turn() {
    let site = Site::with_answers("spoon");
    let (_words, server) = site.servers();
    let mut game = Api::of(&server).open().await.unwrap();
    for (guess, expected) in [
        ("", Reason::WrongLength),
        ("spoons", Reason::WrongLength),
        ("12345", Reason::NotLetters),
        ("spoön", Reason::NotLetters),
        ("\x1b[2Ja", Reason::NotLetters),
        ("aaaaa", Reason::NotAWord),
    ] {
        let response = game.guess(guess).await.unwrap();
        assert_eq!(
            (reason(&response), response.guesses_left, &response.row),
            (Some(expected), 6, &None),
            "{guess}"
        );
    }
    assert!(game.guess("  SPOON \r").await.unwrap().correct);
    assert!(!server.terminate().stderr.contains('\x1b'));
}

#[tokio::test]
async fn hard_mode_holds_across_a_resume() {
    let site = Site::with_answers("cynic knoll");
    let (_words, server) = site.servers();
    let api = Api::of(&server);
    for (number, first, second, message) in [
        (1, "cecum", "candy", "Guess must contain C 2 times"),
        (2, "alley", "slows", "Guess must contain L 2 times"),
        (1, "cecum", "slows", "1st letter must be C"),
    ] {
        let (mut game, _) =
            api.start(Start { hard_mode: true, ..start(Puzzle::Sequence(number)) }).await.unwrap();
        let token = game.guess(first).await.unwrap().resume_token;
        let refused = api.continue_with(&token, second).await.unwrap();
        assert_eq!(
            (reason(&refused), refused.guesses_left, refused.hard_mode),
            (Some(Reason::HardMode), 5, true)
        );
        assert_eq!(refused.rejection.unwrap().message, message);
        assert_eq!(
            reason(&api.continue_with(&token, "aaaaa").await.unwrap()),
            Some(Reason::NotAWord)
        );
    }
}

#[tokio::test]
async fn only_todays_word_counts() {
    let site = Site::with_answers("spoon");
    let (_words, server) = site.servers();
    let api = Api::of(&server);
    for (puzzle, expected) in [
        (Puzzle::Date(TODAY.into()), (TODAY, 0, true)),
        (Puzzle::Date(YESTERDAY.into()), (YESTERDAY, 0, false)),
        (Puzzle::Sequence(7), ("", 7, false)),
    ] {
        let response = api.start(start(puzzle)).await.unwrap().0.guess("spoon").await.unwrap();
        assert_eq!((&*response.date, response.sequence, response.counts), expected);
    }
    assert_eq!([api.totals(TODAY).await.0, api.totals(YESTERDAY).await.0], [1, 0]);
}

#[tokio::test]
async fn a_refused_request_has_its_status_and_writes_nothing() {
    let site = Site::with_answers("spoon");
    let (_words, server) = site.servers();
    let api = Api::of(&server);
    let token = api.play("").await.1.resume_token;
    let before = site.snapshot("state");

    let begin = |start| Some(Action::Start(start));
    let today = || begin(Start::default());
    for (requests, code, part) in [
        (vec![None], Code::InvalidArgument, "needs one of"),
        (vec![today(), None], Code::InvalidArgument, "needs one of"),
        (vec![today(), today()], Code::InvalidArgument, "only the first"),
        (vec![today(), Some(Action::Resume(token))], Code::InvalidArgument, "only the first"),
        (
            vec![begin(start(Puzzle::Date("28/03/2026".into())))],
            Code::InvalidArgument,
            "YYYY-MM-DD",
        ),
        (vec![Some(Action::Resume("nonsense".into()))], Code::InvalidArgument, "damaged"),
        (vec![begin(start(Puzzle::Sequence(0)))], Code::InvalidArgument, "from 1"),
        (
            vec![begin(Start { any_letters: true, ..Start::default() })],
            Code::InvalidArgument,
            "any_letters",
        ),
        (vec![begin(start(Puzzle::Date(TOMORROW.into())))], Code::OutOfRange, "no word yet"),
        (vec![Some(Action::Guess("a".repeat(4097)))], Code::OutOfRange, "4096 bytes"),
    ] {
        let mut game = api.open().await.unwrap();
        let mut last = Ok(None);
        for request in requests {
            game.send(request);
            last = game.next().await;
        }
        assert_status(last, code, part);
    }
    assert_status(api.stats("../../etc").await, Code::InvalidArgument, "YYYY-MM-DD");
    for date in ["0001-01-01", TODAY, "9999-12-31"] {
        assert_eq!(api.totals(date).await, (0, [0; 6]));
    }
    assert_eq!(site.snapshot("state"), before);
}

#[tokio::test]
async fn four_pairs_started_together_agree_and_count_every_game() {
    let site = Site::new();
    let spawn = |name, flags: String| wordle_tests::Process::spawn(&mut site.program(name, &flags));
    let pairs = ["a", "b", "c", "d"].map(|name| {
        let socket = site.socket(name);
        (
            spawn("word-server", format!("--listen {socket}")),
            spawn("game-server", format!("--word-server {socket}")),
        )
    });
    let words = pairs.each_ref().map(|(words, _)| wordle_tests::WordApi::of(words));
    let words =
        futures_util::future::join_all(words.iter().map(wordle_tests::WordApi::today)).await;
    assert!(words.iter().all(|today| today.word == words[0].word));

    let apis = pairs.each_ref().map(|(_, server)| Api::of(server));
    let guesses = format!("adieu {}", words[0].word);
    futures_util::future::join_all(apis.iter().cycle().take(700).map(|api| api.play(&guesses)))
        .await;
    for api in &apis {
        assert_eq!(api.totals("").await, (700, [0, 700, 0, 0, 0, 0]));
    }
    assert_eq!(site.day_file(TODAY), (700, [0, 700, 0, 0, 0, 0]));
}
