//! A player's devices, through gRPC: coming in, being listed, being removed, and leaving.

use std::fs;

use tonic::{Request, Status};
use wordle_proto::InviteNeeded;
use wordle_proto::v1::change::Change;
use wordle_proto::v1::daily_wordle_client::DailyWordleClient;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{
    self, Changed, Device, ErrorReason, GetStatsRequest, GetStatsResponse, Leave, Period,
    PlayRequest, Player, RemoveDevice, RemoveOtherDevices, SignOut, Start,
};
use wordle_tests::{Api, Process, Site, TODAY, TOMORROW, eventually, project_root};

use crate::stores::{Stage, against_both_stores};

against_both_stores!(
    a_new_player_never_renames_another,
    a_saved_key_and_a_link_code_may_be_sent_again,
    a_device_has_a_label_and_a_day_of_last_use,
    a_removed_device_is_out_at_its_next_request,
    a_device_that_signs_out_leaves_a_saved_key,
    the_device_unused_longest_makes_room,
    no_open_stream_outlasts_its_player,
    a_used_link_code_opens_the_door_only_for_its_own_key
);

pub fn player(key: &str) -> Player {
    Api::as_player(key, "").player.unwrap()
}

#[track_caller]
pub fn reason<T>(result: Result<T, Status>) -> ErrorReason {
    ErrorReason::of(&result.err().expect("the call succeeded")).expect("it has no reason")
}

/// Checks that there is one response, and then the end.
pub async fn change(api: &Api, key: &str, change: Change) -> Result<Changed, Status> {
    let mut call = api.open().await?;
    call.send(Some(Action::Change(v1::Change {
        player_key: player(key).key,
        change: Some(change),
    })));
    let changed = call.next().await?.unwrap().changed.unwrap();
    assert_eq!(call.next().await.unwrap(), None);
    Ok(changed)
}

pub fn chore(stage: &Stage, words: &str) -> String {
    stage.run(words).succeeded()
}

async fn arrive(api: &Api, player: Player) -> Result<String, Status> {
    Ok(api.start(Start { player: Some(player), ..Start::default() }).await?.1.player_name)
}

async fn add(api: &Api, key: &str, saved_key: &str) -> Result<String, Status> {
    let saved_key = player(saved_key).key;
    arrive(api, Player { saved_key, device_label: key.into(), ..player(key) }).await
}

async fn link(api: &Api, key: &str, code: &str) -> Result<String, Status> {
    arrive(api, Player { link_code: code.into(), device_label: key.into(), ..player(key) }).await
}

async fn code_from(api: &Api, key: &str) -> String {
    api.start(Start { make_link_code: true, ..Api::as_player(key, "") }).await.unwrap().1.link_code
}

async fn ask(api: &Api, key: &str) -> Result<GetStatsResponse, Status> {
    let player_key = player(key).key;
    api.ask(GetStatsRequest { player_key, devices: true, date: TODAY.into(), ..Default::default() })
        .await
}

async fn devices(api: &Api, key: &str) -> Vec<Device> {
    ask(api, key).await.unwrap().devices
}

async fn labels(api: &Api, key: &str) -> Vec<String> {
    devices(api, key).await.into_iter().map(|device| device.label).collect()
}

async fn a_new_player_never_renames_another(stage: &Stage) {
    let (_server, api) = stage.server();
    let join = async |key, name: &str| {
        arrive(&api, Player { name: name.into(), is_new: true, ..player(key) }).await
    };
    for _ in 0..2 {
        assert_eq!(join("a", "ｏｔｔｅｒ").await.unwrap(), "otter");
    }
    for (key, name, expected) in [
        ("a", "heron", ErrorReason::KeyTaken),
        ("a", "Otter", ErrorReason::KeyTaken),
        ("b", "otter", ErrorReason::NameTaken),
        ("b", "   ", ErrorReason::BadName),
        ("b", "", ErrorReason::BadName),
    ] {
        assert_eq!(reason(join(key, name).await), expected, "{name}");
    }
    for (key, name) in [("b", "Papa Bear 1965"), ("c", "Anna-Lena-2012"), ("d", "امیر\u{200c}علی")]
    {
        assert_eq!(join(key, name).await.unwrap(), name.replace('\u{200c}', ""));
    }
    let both =
        Player { link_code: "3467".into(), name: "vole".into(), is_new: true, ..player("e") };
    assert_eq!(reason(arrive(&api, both).await), ErrorReason::BadRequest);

    let id = async |key| ask(&api, key).await.unwrap().caller.unwrap().id;
    let otters = id("a").await;
    add(&api, "phone", "a").await.unwrap();
    api.play_as("phone", "heron", "").await.unwrap();
    assert_eq!(id("phone").await, otters);
    assert_ne!(id("b").await, otters);
}

async fn a_saved_key_and_a_link_code_may_be_sent_again(stage: &Stage) {
    let ((_one, one), (_other, other)) = (stage.server(), stage.server());
    one.play_as("a", "otter", "").await.unwrap();
    one.play_as("w", "wren", "").await.unwrap();
    let code = code_from(&one, "a").await;
    for api in [&one, &other] {
        assert_eq!(add(api, "phone", "a").await.unwrap(), "otter");
        assert_eq!(link(api, "tablet", &code).await.unwrap(), "otter");
    }
    assert_eq!(add(&one, "laptop", "a").await.unwrap(), "otter");
    assert_eq!(labels(&one, "a").await, ["", "phone", "tablet", "laptop"]);
    for key in ["stranger", "phone"] {
        assert_eq!(reason(link(&one, key, &code).await), ErrorReason::UnknownLinkCode);
    }
    assert_eq!(reason(add(&one, "w", "a").await), ErrorReason::KeyTaken);
    assert_eq!(reason(add(&one, "new", "stranger").await), ErrorReason::UnknownKey);

    let tablet = RemoveDevice { id: devices(&one, "a").await[2].id };
    change(&one, "a", Change::RemoveDevice(tablet)).await.unwrap();
    assert_eq!(reason(link(&one, "tablet", &code).await), ErrorReason::UnknownLinkCode);
    chore(stage, "players block otter");
    assert_eq!(reason(add(&one, "new", "a").await), ErrorReason::Blocked);
}

async fn a_device_has_a_label_and_a_day_of_last_use(stage: &Stage) {
    let (_server, api) = stage.server();
    let token = api.play_as("a", "otter", "").await.unwrap().resume_token;
    for key in ["phone", "tablet"] {
        add(&api, key, "a").await.unwrap();
    }
    let list = async || {
        let line = |it: Device| format!("{} {} {}", it.label, it.last_used, it.is_this);
        devices(&api, "tablet").await.into_iter().map(line).collect::<Vec<_>>().join("; ")
    };
    assert_eq!(list().await, " 2026-03-28 false; phone 2026-03-28 false; tablet 2026-03-28 true");

    stage.move_to(TOMORROW);
    api.resume(&token).await.unwrap();
    eventually(TOMORROW.to_owned(), async || devices(&api, "a").await.remove(0).last_used).await;
    for key in ["a", "phone"] {
        arrive(&api, Player { device_label: "Pixel,\n\0Chrome".into(), ..player(key) })
            .await
            .unwrap();
    }
    let expected = "Pixel, Chrome 2026-03-29 false; phone 2026-03-29 false; tablet 2026-03-28 true";
    eventually(expected.to_owned(), list).await;
}

async fn a_removed_device_is_out_at_its_next_request(stage: &Stage) {
    let ((_one, one), (_other, other)) = (stage.server(), stage.server());
    one.play_as("a", "otter", "").await.unwrap();
    one.play_as("w", "wren", "").await.unwrap();
    add(&one, "lost", "a").await.unwrap();
    let code = code_from(&one, "lost").await;
    let (mut own, _) = one.own("lost").await;
    let token = own.guess("cloud").await.unwrap().resume_token;
    let (mut mistyped, _) = one.own("lost").await;
    let (mut replay, _) = one.start(Api::as_player("lost", "")).await.unwrap();

    let remove = Change::RemoveDevice(RemoveDevice { id: devices(&one, "a").await[1].id });
    change(&other, "w", remove.clone()).await.unwrap();
    assert_eq!(labels(&one, "a").await, ["", "lost"]);
    for _ in 0..2 {
        change(&other, "a", remove.clone()).await.unwrap();
    }
    assert_eq!(reason(own.guess("spoon").await), ErrorReason::UnknownKey);
    assert_eq!(reason(mistyped.guess("zzzzz").await), ErrorReason::UnknownKey);
    assert_eq!(reason(replay.guess("cloud").await), ErrorReason::UnknownKey);
    assert_eq!(reason(one.resume(&token).await), ErrorReason::UnknownKey);
    assert_eq!(reason(one.play_as("lost", "", "").await), ErrorReason::UnknownKey);
    assert_eq!(reason(link(&one, "finder", &code).await), ErrorReason::UnknownLinkCode);
    let others = Change::RemoveOtherDevices(RemoveOtherDevices {});
    assert_eq!(reason(change(&one, "lost", others.clone()).await), ErrorReason::UnknownKey);
    assert_eq!(one.own("a").await.1.guesses_left, 5);

    add(&one, "new", "a").await.unwrap();
    let code = chore(stage, "players link otter");
    change(&other, "new", others).await.unwrap();
    assert_eq!(labels(&one, "new").await, ["new"]);
    assert_eq!(reason(link(&one, "finder", &code).await), ErrorReason::UnknownLinkCode);

    let (mut own, _) = one.own("new").await;
    assert!(chore(stage, "players sign-out otter").contains("devices removed: 1"));
    assert_eq!(reason(own.guess("spoon").await), ErrorReason::UnknownKey);
    link(&one, "newer", &chore(stage, "players link otter")).await.unwrap();
    assert!(one.own("newer").await.0.guess("spoon").await.unwrap().ranked);
    assert_eq!(labels(&one, "w").await, [""]);
}

async fn a_device_that_signs_out_leaves_a_saved_key(stage: &Stage) {
    let (_server, api) = stage.server();
    api.play_as("a", "otter", "").await.unwrap();
    add(&api, "phone", "a").await.unwrap();
    let sign_out = async |key| change(&api, key, Change::SignOut(SignOut {})).await;
    let saved =
        async |key| devices(&api, key).await.iter().map(|it| it.is_saved_key).collect::<Vec<_>>();
    sign_out("phone").await.unwrap();
    assert_eq!(saved("phone").await, [false, true]);
    let own_id = RemoveDevice { id: devices(&api, "a").await[0].id };
    change(&api, "a", Change::RemoveDevice(own_id)).await.unwrap();
    assert_eq!(saved("a").await, [true, true]);
    api.own("a").await;
    eventually(vec![false, true], async || saved("a").await).await;
}

async fn the_device_unused_longest_makes_room(stage: &Stage) {
    let (_server, api) = stage.server();
    api.play_as("a", "otter", "").await.unwrap();
    for number in 2..=20 {
        add(&api, &format!("k{number}"), "a").await.unwrap();
    }
    link(&api, "k21", &code_from(&api, "a").await).await.unwrap();
    assert_eq!(labels(&api, "a").await[..2], ["", "k3"]);

    stage.move_to(TOMORROW);
    api.own("k3").await;
    eventually(TOMORROW.to_owned(), async || devices(&api, "a").await.remove(1).last_used).await;
    add(&api, "k22", "a").await.unwrap();
    let labels = labels(&api, "a").await;
    assert_eq!((labels.len(), labels[..3].join(" ")), (20, " k3 k5".into()));
}

async fn no_open_stream_outlasts_its_player(stage: &Stage) {
    let ((_one, one), (_other, other)) = (stage.server(), stage.server());
    for (name, expected) in [
        ("left", ErrorReason::UnknownKey),
        ("forget", ErrorReason::UnknownKey),
        ("block", ErrorReason::Blocked),
    ] {
        one.play_as(name, name, "").await.unwrap();
        let (mut own, opened) = one.own(name).await;
        let (mut replay, _) = one.start(Api::as_player(name, "")).await.unwrap();
        if name == "left" {
            change(&other, name, Change::Leave(Leave {})).await.unwrap();
        } else {
            chore(stage, &format!("players {name} {name}"));
        }
        assert_eq!(reason(own.guess("cloud").await), expected, "{name}");
        assert_eq!(reason(replay.guess("spoon").await), expected, "{name}");
        assert_eq!(reason(one.resume(&opened.resume_token).await), expected, "{name}");
        assert_eq!(reason(change(&one, name, Change::Leave(Leave {})).await), expected, "{name}");
    }
    chore(stage, "players unblock block");
    assert_eq!(one.own("block").await.1.guesses_left, 6);
    assert_eq!(chore(stage, "players").lines().count(), 2);
}

async fn a_used_link_code_opens_the_door_only_for_its_own_key(stage: &Stage) {
    let (_open, api) = stage.server();
    let installation = api.play_as("a", "otter", "").await.unwrap().installation;
    stage.site.write("invite", "come-in");
    let closed =
        stage.site.serve("game-server", &format!("--invite-file invite {}", stage.store_flag()));
    let code = code_from(&api, "a").await;
    let knock = async |action| {
        let mut request = Request::new(tokio_stream::once(PlayRequest {
            action: Some(action),
            ..Default::default()
        }));
        request.metadata_mut().insert("authorization", format!("Bearer {code}").parse().unwrap());
        DailyWordleClient::new(Api::of(&closed).0).play(request).await?.into_inner().message().await
    };
    let as_key = |key| {
        Action::Start(Start {
            player: Some(Player { link_code: code.clone(), ..player(key) }),
            ..Start::default()
        })
    };
    for _ in 0..2 {
        assert_eq!(knock(as_key("phone")).await.unwrap().unwrap().player_name, "otter");
    }
    let door = InviteNeeded { installation, language: "en".into(), ..Default::default() };
    for action in [as_key("stranger"), Action::Guess("cloud".into())] {
        assert_eq!(InviteNeeded::of(&knock(action).await.unwrap_err()).unwrap(), door);
    }
    assert_eq!(InviteNeeded::of(&Api::of(&closed).stats("").await.unwrap_err()).unwrap(), door);
}

#[tokio::test]
async fn a_change_needs_no_word_server_and_comes_first() {
    let site = Site::new();
    let (words, server) = site.servers();
    let api = Api::of(&server);
    let (mut game, _) = api.start(Api::as_player("a", "otter")).await.unwrap();
    let leave = Change::Leave(Leave {});
    game.send(Some(Action::Change(v1::Change {
        player_key: player("a").key,
        change: Some(leave.clone()),
    })));
    assert_eq!(reason(game.next().await), ErrorReason::BadRequest);
    words.kill();
    change(&api, "a", leave).await.unwrap();
    assert_eq!(reason(ask(&api, "a").await), ErrorReason::UnknownKey);
}

#[tokio::test]
async fn a_forgotten_name_is_in_no_byte_of_any_file() {
    let site = Site::with_answers("spoon");
    let fixture = project_root().join("tests/fixtures/v1.2/state/players.sqlite");
    site.write("state/players.sqlite", fs::read(fixture).unwrap());
    let (_words, server) = site.servers();
    let api = Api::of(&server);
    // So many that rows move between pages, and leave copies behind.
    let names: Vec<_> = (0..150).map(|number| format!("marten{:03}q", number * 67 % 150)).collect();
    for name in &names {
        api.play_as(name, name, "spoon").await.unwrap();
    }
    let is_anywhere = |name: &str| {
        Process::run(site.command("grep").args(["-rqa", name, "state"]), "").code == Some(0)
    };
    assert!(is_anywhere("garza"));
    site.run("game-server", "players forget garza").succeeded();
    assert!(!is_anywhere("garza"));
    for name in names.iter().step_by(3) {
        assert!(is_anywhere(name));
        change(&api, name, Change::Leave(Leave {})).await.unwrap();
        assert!(!is_anywhere(name), "{name}");
    }
    assert_eq!(api.leaderboard(Period::Day, "", "").await.players, 100);
}
