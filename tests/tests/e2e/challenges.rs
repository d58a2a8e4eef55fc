//! Words that players set for each other: through gRPC on both stores, in a terminal, and on the pages.

use serde_json::Value;
use tonic::Status;
use wordle_proto::v1::challenge_status::Progress;
use wordle_proto::v1::change::Change;
use wordle_proto::v1::rejection::Reason;
use wordle_proto::v1::{
    Challenge, ChallengeStatus, ChallengesRequest, Changed, DeleteChallenge, ErrorReason,
    GetStatsRequest, Leave, Period, PlayResponse, SetChallenge, Start, start,
};
use wordle_tests::{Api, Browser, Game, Process, Site, TODAY, TOMORROW, Terminal, marks};

use crate::assert_has;
use crate::device_keys::{change, chore, player, reason};
use crate::own_games::words;
use crate::stores::{Stage, against_both_stores};
use crate::web::{run_in_chromium, web, with_invite};

against_both_stores!(
    each_player_has_one_game_of_a_challenge_on_any_replica_and_it_counts_nowhere,
    the_word_and_the_boards_are_only_for_the_setter_and_those_who_have_finished,
    only_the_setter_or_a_host_deletes_a_challenge_and_it_goes_with_its_setter,
    a_challenge_is_refused_past_its_limits_and_is_not_set_twice
);

/// Each player's key is their name.
async fn group(stage: &Stage) -> (Process, Api) {
    let (server, api) = stage.server();
    for name in ["wren", "otter", "heron"] {
        api.play_as(name, name, "").await.unwrap();
    }
    (server, api)
}

async fn set(api: &Api, key: &str, word: &str, hint: &str) -> Result<Challenge, Status> {
    let set = SetChallenge { word: word.into(), hint: hint.into(), ..SetChallenge::default() };
    Ok(change(api, key, Change::SetChallenge(set)).await?.challenge.unwrap())
}

async fn delete(api: &Api, key: &str, id: &str) -> Result<Changed, Status> {
    change(api, key, Change::DeleteChallenge(DeleteChallenge { id: id.into() })).await
}

async fn open(api: &Api, key: &str, id: &str) -> Result<(Game, PlayResponse), Status> {
    let puzzle = Some(start::Puzzle::Challenge(id.into()));
    api.start(Start { puzzle, ..Api::as_player(key, "") }).await
}

async fn look(api: &Api, key: &str, id: &str) -> Result<Vec<ChallengeStatus>, Status> {
    let player_key = if key.is_empty() { String::new() } else { player(key).key };
    let challenges = Some(ChallengesRequest { id: id.into() });
    Ok(api.ask(GetStatsRequest { player_key, challenges, ..Default::default() }).await?.challenges)
}

async fn each_player_has_one_game_of_a_challenge_on_any_replica_and_it_counts_nowhere(
    stage: &Stage,
) {
    let ((_one, api), (_other, replica)) = (group(stage).await, stage.server());
    let id = set(&api, "wren", " PHOTO ", "").await.unwrap().id;
    let (mut phone, blank) = open(&api, "otter", &id).await.unwrap();
    let (mut laptop, _) = open(&replica, "otter", &id).await.unwrap();
    assert_eq!(marks(&phone.guess("spoon").await.unwrap()), "x?*?x");

    let behind = laptop.guess("cloud").await.unwrap();
    assert_eq!(behind.rejection.as_ref().unwrap().reason(), Reason::MovedOn);
    assert_eq!((words(&behind), &behind.row), (vec!["spoon"], &None));
    // An earlier token repeats a guess for free, but tries no other.
    let again = replica.continue_with(&blank.resume_token, "spoon").await.unwrap();
    assert_eq!((marks(&again), again.guesses_left), ("x?*?x".into(), 5));
    assert_eq!(replica.continue_with(&blank.resume_token, "photo").await.unwrap().row, None);

    let won = laptop.guess("photo").await.unwrap();
    assert!(won.correct && won.answer == "photo" && !won.counts && !won.ranked, "{won:?}");
    let (_, over) = open(&api, "otter", &id).await.unwrap();
    assert_eq!((words(&over), over.game_over), (vec!["spoon", "photo"], true));
    assert_eq!(api.totals(TODAY).await, (0, [0; 6]));
    assert_eq!(api.leaderboard(Period::All, TODAY, "").await.players, 0);
    assert_eq!(reason(open(&api, "wren", &id).await), ErrorReason::OwnChallenge);
    let nameless = Start { puzzle: Some(start::Puzzle::Challenge(id)), ..Start::default() };
    assert_eq!(reason(api.start(nameless).await), ErrorReason::BadRequest);
}

async fn the_word_and_the_boards_are_only_for_the_setter_and_those_who_have_finished(
    stage: &Stage,
) {
    let (_server, api) = group(stage).await;
    let told = set(&api, "wren", "qxjzv", "our\u{1b}\n cat").await.unwrap();
    assert_eq!((&*told.setter, &*told.hint, told.in_dictionary), ("wren", "our cat", false));
    let (mut game, opened) = open(&api, "otter", &told.id).await.unwrap();
    assert_eq!(opened.challenge.as_ref(), Some(&told));
    assert_eq!(game.guess("qxjzz").await.unwrap().rejection.unwrap().reason(), Reason::NotAWord);
    assert!(game.guess("qxjzv").await.unwrap().correct);
    let (mut game, _) = open(&api, "heron", &told.id).await.unwrap();
    let begun = game.guess("cloud").await.unwrap();
    assert_eq!(reason(api.review(&begun.resume_token).await), ErrorReason::BadRequest);

    for (key, progress, word, boards) in [
        ("", Progress::NotBegun, "", 0),
        ("heron", Progress::UnderWay, "", 0),
        ("otter", Progress::Finished, "qxjzv", 1),
        ("wren", Progress::Setter, "qxjzv", 1),
    ] {
        let status = look(&api, key, &told.id).await.unwrap().remove(0);
        let seen = (status.progress(), &*status.word, status.boards.len(), status.players);
        assert_eq!(seen, (progress, word, boards, 1), "{key}");
        assert_eq!(look(&api, key, "").await.unwrap()[0].word, word);
    }
    assert!(!format!("{opened:?}{begun:?}").contains("qxjzv"));
}

async fn only_the_setter_or_a_host_deletes_a_challenge_and_it_goes_with_its_setter(stage: &Stage) {
    let (_server, api) = group(stage).await;
    chore(stage, "players host heron");
    for deleter in ["wren", "heron"] {
        let id = set(&api, "wren", "photo", "").await.unwrap().id;
        let (mut game, _) = open(&api, "otter", &id).await.unwrap();
        game.guess("cloud").await.unwrap();
        assert_eq!(reason(delete(&api, "otter", &id).await), ErrorReason::NotSetter);
        for _ in 0..2 {
            delete(&api, deleter, &id).await.unwrap();
        }
        assert_eq!(reason(game.guess("spoon").await), ErrorReason::UnknownChallenge);
    }
    let id = set(&api, "wren", "photo", "").await.unwrap().id;
    chore(stage, "players block wren");
    assert_eq!(reason(open(&api, "otter", &id).await), ErrorReason::UnknownChallenge);
    chore(stage, "players unblock wren");
    open(&api, "otter", &id).await.unwrap().0.guess("photo").await.unwrap();
    change(&api, "wren", Change::Leave(Leave {})).await.unwrap();
    assert_eq!(reason(look(&api, "otter", &id).await), ErrorReason::UnknownChallenge);
}

async fn a_challenge_is_refused_past_its_limits_and_is_not_set_twice(stage: &Stage) {
    let (_server, api) = group(stage).await;
    for (word, hint, expected) in [
        ("four", "", ErrorReason::BadChallengeWord),
        ("ab1de", "", ErrorReason::BadChallengeWord),
        ("photo", &"é".repeat(101), ErrorReason::HintTooLong),
        ("renee", "Aunt Renée", ErrorReason::HintHasWord),
        ("photo", "a PHOTOgraph", ErrorReason::HintHasWord),
    ] {
        assert_eq!(reason(set(&api, "wren", word, hint).await), expected);
    }
    let first = set(&api, "wren", "photo", "0").await.unwrap();
    for number in 1..10 {
        set(&api, "wren", "photo", &number.to_string()).await.unwrap();
    }
    assert_eq!(set(&api, "wren", "photo", "0").await.unwrap(), first);
    assert_eq!(reason(set(&api, "wren", "cloud", "").await), ErrorReason::TooManyChallenges);
    set(&api, "otter", "cloud", "").await.unwrap();
    let open = look(&api, "", "").await.unwrap();
    assert_eq!((open.len(), &*open[0].challenge.as_ref().unwrap().setter), (11, "otter"));
}

#[tokio::test]
async fn a_challenge_leaves_the_list_after_seven_days_and_its_link_still_plays() {
    let site = Site::with_answers("spoon cloud").with_movable_clock();
    let (_words, server) = site.servers();
    let api = Api::of(&server);
    for name in ["wren", "otter"] {
        api.play_as(name, name, "").await.unwrap();
    }
    let id = set(&api, "wren", "photo", "").await.unwrap().id;
    site.pass_hours(7 * 24 - 1);
    assert_eq!(look(&api, "otter", "").await.unwrap().len(), 1);
    site.pass_hours(1);
    assert_eq!(look(&api, "otter", "").await.unwrap(), []);
    let (mut game, _) = open(&api, "otter", &id).await.unwrap();
    game.guess("spoon").await.unwrap();
    let review = api.review(&game.guess("photo").await.unwrap().resume_token).await.unwrap();
    assert_eq!(review.guesses.iter().map(|it| it.words_after).collect::<Vec<_>>(), [1, 1]);
}

#[tokio::test]
async fn setting_the_days_word_is_answered_as_any_other_even_if_the_host_chose_it() {
    let site = Site::with_answers("spoon").with_movable_clock();
    let (_words, server) = site.servers();
    site.run("word-server", &format!("--set-word {TOMORROW}=qxjzv")).succeeded();
    site.pass_hours(24);
    let api = Api::of(&server);
    assert!(api.play_as("wren", "wren", "qxjzv").await.unwrap().correct);
    for word in ["qxjzv", "vzjxq"] {
        let told = set(&api, "wren", word, "").await.unwrap();
        let expected =
            Challenge { setter: "wren".into(), language: "en".into(), ..Challenge::default() };
        assert_eq!(Challenge { id: String::new(), ..told }, expected);
    }
}

#[test]
fn a_terminal_sets_a_challenge_and_another_plays_it() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    let wren = |flags: &str| site.play(&format!("--state-dir wren {flags}"), "");
    wren("challenge photo").failed(1, &["join --name"]);
    wren("join --name wren").succeeded();
    wren("challenge photos").failed(1, &["not five letters"]);
    let told = wren("challenge oscar --hint Gran’s-cat --public-url http://h.test/w/").succeeded();
    let id = told.lines().next().unwrap();
    assert_has(&told, &[&format!("http://h.test/w/?challenge={id}")]);
    wren(&format!("--challenge {id}")).failed(1, &["yourself", "challenges ID"]);

    site.play(&format!("--challenge {id}"), "").failed(1, &["join --name"]);
    site.play("join --name otter", "").succeeded();
    site.play("--challenge 00000000", "").failed(1, &["no such challenge"]);
    let begun =
        site.play(&format!("--challenge http://h.test/?challenge={id}"), "cloud").succeeded();
    assert_has(&begun, &["wren has set this word.", "Hint: Gran’s-cat"]);
    assert!(!site.play("challenges --json", "").succeeded().contains("oscar"));
    let ended = site.play("--resume", "oscar").succeeded();
    assert_has(&ended, &["(1): cloud", "You win!", "2/6   otter (you): cloud oscar"]);
    for share in ["share".into(), format!("share --challenge {id}")] {
        assert_has(&site.play(&share, "").succeeded(), &["Wordled challenge from wren 2/6"]);
    }
    assert_has(&site.play("history", "").succeeded(), &["no finished games"]);

    let seen: Value =
        serde_json::from_str(&wren(&format!("challenges {id} --json")).succeeded()).unwrap();
    assert_eq!(
        (&seen["progress"], &seen["boards"][0]["rows"][0]["word"]),
        (&"setter".into(), &"cloud".into())
    );
    site.play(&format!("challenges {id} --delete"), "").failed(1, &["setter or a host"]);
    assert_has(&wren(&format!("challenges {id} --delete")).succeeded(), &["is deleted"]);
}

#[test]
fn the_full_screen_offers_a_challenge_after_the_days_game() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    for flags in [
        "--state-dir wren join --name wren",
        "--state-dir wren challenge photo --hint Smile",
        "join --name otter",
    ] {
        site.play(flags, "").succeeded();
    }
    let mut terminal = Terminal::run(&site.program("game-client", ""));
    terminal.expect("2026-03-28");
    terminal.press("spoon\r");
    terminal.expect("wren has set a word. W plays it.");
    terminal.press("w");
    terminal.expect("Hint: Smile");
    terminal.press("cloud\rphoto\r");
    terminal.expect("otter 2/6");
}

/// A full screen that has just found its challenge deleted. `play` comes before the deletion.
fn at_a_deleted_challenge(site: &Site, play: fn(&mut Terminal)) -> Terminal {
    let wren = |flags: &str| site.play(&format!("--state-dir wren {flags}"), "").succeeded();
    wren("join --name wren");
    let told = wren("challenge photo");
    let id = told.lines().next().unwrap();
    site.play("join --name otter", "").succeeded();
    let mut terminal = Terminal::run(&site.program("game-client", &format!("--challenge {id}")));
    terminal.expect("challenge from wren");
    play(&mut terminal);
    wren(&format!("challenges {id} --delete"));
    terminal.press("cloud\r");
    terminal.expect("Today's word is ready: press N.");
    terminal
}

#[test]
fn a_deleted_challenge_is_not_said_to_be_saved() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    let mut terminal = at_a_deleted_challenge(&site, |terminal| {
        terminal.press("crane\rzzzzz\r");
        // The second word is judged only once the first is kept.
        terminal.expect("not in the word list");
        terminal.press(&"\x7f".repeat(5));
    });
    terminal.press("\x03");
    assert_eq!(terminal.wait(), 0);
    assert_eq!(terminal.times_sent("is saved"), 0);
}

#[test]
fn the_full_screen_offers_todays_game_once_its_challenge_is_deleted() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    let mut terminal = at_a_deleted_challenge(&site, |_| {});
    terminal.press("photo\rn");
    terminal.expect(TODAY);
    terminal.press("spoon\r");
    terminal.expect("You won in 1!");
}

#[tokio::test]
async fn the_pages_keep_the_word_until_the_finish_and_a_hint_stays_text() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (site.servers(), web(&site, ""));
    let (mut wren, mut otter) = (Browser::at(gateway.address()), Browser::at(gateway.address()));
    wren.submit("/join", "name=wren").await;
    let refused = wren.post("/challenge", "word=cat&hint=mine").await;
    assert_eq!((refused.status, refused.field("hint")), (400, "mine".into()));
    let form = "word=qxjzv&hint=%3Cimg+src%3Dx%3E";
    let set = wren.post("/challenge", form).await;
    let link = set.headers["location"].to_str().unwrap().trim_start_matches('.').to_owned();
    let own = wren.submit("/challenge", form).await.text;
    assert_has(
        &own,
        &["You have set QXJZV", "not in the dictionary", &format!("{link}</textarea>")],
    );

    let offer = otter.open(&link).await;
    let board = otter.submit("/join", &format!("name=otter&next={}", offer.field("next"))).await;
    assert_has(&board.text, &["challenge from wren", "not in the dictionary", "Hint: &#60;img"]);
    let turn = |guess, turn| format!("guess={guess}&turn={turn}&game={}", board.field("game"));
    let begun = otter.submit("/", &turn("cloud", 0)).await;
    let results = otter.submit("/", "guess=spoon").await;
    assert_has(&results.text, &["wren has set a word", &link]);
    let list = otter.get("/challenge").await;
    for page in [&offer, &board, &begun, &results, &list] {
        assert!(!page.text.to_lowercase().contains("qxjzv") && !page.text.contains("<img src=x"));
    }
    assert_has(
        &otter.submit("/", &turn("qxjzv", 1)).await.text,
        &["QXJZV", "<bdi>otter</bdi> <span>2/6"],
    );
    assert_has(&wren.get(&link).await.text, &["<bdi>otter</bdi>", "cloud: "]);

    let delete = format!("delete={}", link.rsplit('=').next().unwrap());
    assert_eq!(otter.post("/challenge", &delete).await.status, 403);
    assert_has(&wren.submit("/challenge", &delete).await.text, &["The challenge is deleted."]);
    for gone in [&*link, "/?challenge=12"] {
        let page = otter.get(gone).await;
        assert!(page.status == 404 && page.text.contains("no such challenge"), "{page:?}");
        assert_has(&page.text, &["data-ends-game"]);
    }
}

#[tokio::test]
async fn on_a_shared_device_a_link_hides_its_word_and_outlasts_a_change_of_player() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (site.servers(), web(&site, ""));
    let mut tablet = Browser::at(gateway.address());
    for name in ["otter", "wren"] {
        tablet.submit("/join", &format!("name={name}")).await;
    }
    let set = tablet.submit("/challenge", "word=zebra").await;
    assert_eq!(set.between("<h1>", "</h1>"), "wren has set a word");
    assert!(!tablet.get("/challenge").await.text.contains("ZEBRA"));
    let who = tablet.get(set.between("class=\"who\" href=\".", "\"")).await;
    let board =
        tablet.submit("/players", &format!("switch=otter&next={}", who.field("next"))).await;
    assert_has(&board.text, &["challenge from wren", "id=\"guess\""]);
}

#[test]
fn a_challenge_is_set_and_played_in_chromium() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (with_invite(&site), web(&site, ""));
    run_in_chromium(&site, &gateway, "challenges.test.js", &[]);
}
