//! A host's chores through gRPC and the command line, and who is refused them.

use std::os::unix::fs::PermissionsExt;

use serde_json::Value;
use tonic::{Request, Status};
use wordle_proto::InviteNeeded;
use wordle_proto::v1::change::Change;
use wordle_proto::v1::chore::Chore;
use wordle_proto::v1::daily_wordle_client::DailyWordleClient;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::rejection::Reason;
use wordle_proto::v1::{
    self, Changed, ClaimHost, ErrorReason, ExcusedDays, FreeName, GetStatsRequest,
    GetStatsResponse, Hosting, HostingRequest, Leave, LinkPlayer, Member, NewInvite, Period,
    PlayRequest, PlayResponse, Player, RecordRequest, RemovePlayers, RenamePlayer, SetBlocked,
    SetDoor, SetExcused, SetGroupName, SetHost, SetRestDays, SignOut, SignOutPlayer, Start,
    StrikeResult,
};
use wordle_tests::{Api, Process, Site, TODAY, TOMORROW, YESTERDAY};

use crate::device_keys::{change, chore as command, player, reason};
use crate::stores::{Stage, against_both_stores};

against_both_stores!(
    every_chore_is_for_hosts_only_and_is_logged,
    the_claim_code_makes_one_host_even_at_a_closed_door,
    a_new_invite_ends_the_old_one_on_every_replica,
    a_closed_door_keeps_out_only_newcomers,
    the_last_host_cannot_be_closed,
    a_given_name_stays_until_it_is_freed_or_undone,
    a_struck_result_is_gone_and_its_token_cannot_bring_it_back,
    a_host_sees_the_newest_players_and_the_days_off
);

const CODE: &str = "1f2e-3d4c-5b6a";

/// Otter is the host, and each player's key is their name.
async fn group(stage: &Stage, others: &[&str]) -> (Process, Api) {
    let (server, api) = stage.server();
    for name in ["otter"].iter().chain(others) {
        api.play_as(name, name, "").await.unwrap();
    }
    command(stage, "players host otter");
    (server, api)
}

fn with_invite(stage: &Stage, code: &str) -> (Process, Api) {
    stage.site.write("invite", code);
    let flags = format!("--invite-file invite {}", stage.store_flag());
    let server = stage.site.serve("game-server", &flags);
    let api = Api::of(&server);
    (server, api)
}

fn bearing<T>(token: &str, message: T) -> Request<T> {
    let mut request = Request::new(message);
    request.metadata_mut().insert("authorization", format!("Bearer {token}").parse().unwrap());
    request
}

async fn knock(api: &Api, token: &str, action: Action) -> Result<PlayResponse, Status> {
    let first = tokio_stream::once(PlayRequest { action: Some(action), ..Default::default() });
    let call = DailyWordleClient::new(api.0.clone()).play(bearing(token, first)).await;
    Ok(call?.into_inner().message().await?.unwrap())
}

async fn read(api: &Api, token: &str) -> Result<GetStatsResponse, Status> {
    let request = bearing(token, GetStatsRequest::default());
    Ok(DailyWordleClient::new(api.0.clone()).get_stats(request).await?.into_inner())
}

fn joining(name: &str) -> Action {
    Action::Start(Api::as_player(name, name))
}

fn as_change(chore: Chore) -> Change {
    Change::Chore(v1::Chore { chore: Some(chore) })
}

fn changing(key: &str, change: Change) -> Action {
    Action::Change(v1::Change { player_key: player(key).key, change: Some(change) })
}

async fn as_host(api: &Api, chore: Chore) -> Result<Changed, Status> {
    let response = knock(api, &player("otter").key, changing("otter", as_change(chore))).await;
    Ok(response?.changed.unwrap())
}

async fn hosting_for(api: &Api, key: &str, skip_members: u32) -> Result<Hosting, Status> {
    let request = GetStatsRequest {
        player_key: player(key).key,
        key_may_be_unknown: true,
        hosting: Some(HostingRequest { skip_members }),
        ..Default::default()
    };
    Ok(api.ask(request).await?.hosting.unwrap())
}

async fn hosting(api: &Api) -> Hosting {
    hosting_for(api, "otter", 0).await.unwrap()
}

async fn member(api: &Api, name: &str) -> Member {
    hosting(api).await.members.into_iter().find(|it| it.name == name).unwrap()
}

fn days(first: &str, last: &str, player_id: &str) -> ExcusedDays {
    ExcusedDays { first_date: first.into(), last_date: last.into(), player_id: player_id.into() }
}

fn excuse(days: ExcusedDays, excused: bool) -> Chore {
    Chore::SetExcused(SetExcused { days: Some(days), excused })
}

fn strike(member: &Member) -> Chore {
    let result = &member.results[0];
    let (player_id, game_id) = (member.id.clone(), result.game_id.clone());
    Chore::StrikeResult(StrikeResult {
        player_id,
        game_id,
        date: result.result.clone().unwrap().date,
    })
}

/// Each with what the log says of it.
fn every_chore(wren: &Member) -> Vec<(Chore, &'static str)> {
    let id = || wren.id.clone();
    vec![
        (Chore::NewInvite(NewInvite { old_code: CODE.into() }), "the old invite code is ended"),
        (Chore::SetDoor(SetDoor { closed: true }), "the door is closed"),
        (Chore::SetGroupName(SetGroupName { name: "Burrow".into() }), "the group is now Burrow"),
        (Chore::SetRestDays(SetRestDays { rest_days: vec![7] }), "rest days: Sun"),
        (excuse(days(TODAY, TODAY, ""), true), "2026-03-28 is excused"),
        (Chore::LinkPlayer(LinkPlayer { player_id: id() }), "wren has a new link code"),
        (strike(wren), "the game of wren on 2026-03-28 is struck out"),
        (Chore::SetHost(SetHost { player_id: id(), host: true }), "wren is a host"),
        (Chore::SignOutPlayer(SignOutPlayer { player_id: id() }), "wren is signed out"),
        (Chore::SetBlocked(SetBlocked { player_id: id(), blocked: true }), "wren is blocked"),
        (
            Chore::RenamePlayer(RenamePlayer { player_id: id(), name: "tit".into() }),
            "wren is now tit",
        ),
        (Chore::FreeName(FreeName { player_id: id() }), "tit may choose"),
        (Chore::RemovePlayers(RemovePlayers { player_ids: vec![id()] }), "tit is forgotten"),
    ]
}

async fn every_chore_is_for_hosts_only_and_is_logged(stage: &Stage) {
    let (open, api) = group(stage, &["wren", "mole", "vole"]).await;
    api.play_as("wren", "", "spoon").await.unwrap();
    for words in ["host mole", "block mole", "host vole", "sign-out vole"] {
        command(stage, &format!("players {words}"));
    }
    let (server, api) = with_invite(stage, CODE);
    let (before, chores) = (hosting(&api).await, every_chore(&member(&api, "wren").await));
    for (key, refusal, refusal_to_read) in [
        ("guest", ErrorReason::UnknownKey, ErrorReason::NotHost),
        ("wren", ErrorReason::NotHost, ErrorReason::NotHost),
        ("mole", ErrorReason::Blocked, ErrorReason::Blocked),
        ("vole", ErrorReason::UnknownKey, ErrorReason::NotHost),
    ] {
        for (chore, _) in &chores {
            let answer = knock(&api, CODE, changing(key, as_change(chore.clone()))).await;
            assert_eq!(reason(answer), refusal, "{key}: {chore:?}");
        }
        assert_eq!(reason(hosting_for(&Api::of(&open), key, 0).await), refusal_to_read, "{key}");
    }
    assert_eq!(hosting(&api).await, before);
    assert!(!server.log().contains("by the host"));

    let mut secrets = Vec::new();
    for (chore, logged) in chores {
        let changed = as_host(&api, chore.clone()).await.unwrap();
        server.expect_log(&format!("by the host otter: {logged}"));
        secrets.extend([changed.invite_code, changed.link_code]);
        let once = hosting(&api).await;
        as_host(&api, chore.clone()).await.unwrap();
        assert_eq!(hosting(&api).await, once, "sent twice: {chore:?}");
    }
    secrets.retain(|secret| !secret.is_empty());
    assert_eq!(secrets.len(), 2);
    assert!(!secrets.iter().any(|secret| server.log().contains(secret)));
}

async fn the_claim_code_makes_one_host_even_at_a_closed_door(stage: &Stage) {
    let (_server, api) = with_invite(stage, CODE);
    knock(&api, CODE, joining("wren")).await.unwrap();
    command(stage, "invite --close");
    let code = command(stage, "players host").trim().to_owned();
    let printed = || serde_json::from_str::<Value>(&command(stage, "invite --json")).unwrap();
    assert_eq!(printed()["claim_code"], code);
    let claim = async |key, code: &str| {
        let claim = Change::ClaimHost(ClaimHost { code: code.into() });
        knock(&api, &player(key).key, changing(key, claim)).await
    };
    for wrong in ["", CODE] {
        assert_eq!(reason(claim("wren", wrong).await), ErrorReason::UnknownClaimCode);
    }

    read(&api, &code).await.unwrap();
    knock(&api, &code, joining("otter")).await.unwrap();
    for _ in 0..2 {
        claim("otter", &code).await.unwrap();
    }
    let request = GetStatsRequest { player_key: player("otter").key, ..Default::default() };
    assert!(api.ask(request).await.unwrap().caller.unwrap().is_host);
    assert_eq!(reason(claim("wren", &code).await), ErrorReason::UnknownClaimCode);
    assert_eq!(reason(read(&api, &code).await), ErrorReason::InviteNeeded);
    assert_eq!(printed()["claim_code"], Value::Null);

    command(stage, "players host otter --undo");
    assert_eq!(reason(claim("wren", &code).await), ErrorReason::UnknownClaimCode);
    claim("wren", command(stage, "players host").trim()).await.unwrap();
}

async fn a_new_invite_ends_the_old_one_on_every_replica(stage: &Stage) {
    let (_open, open) = group(stage, &[]).await;
    let renew = |old: &str| Chore::NewInvite(NewInvite { old_code: old.into() });
    assert_eq!(reason(as_host(&open, renew(CODE)).await), ErrorReason::NoInvite);
    let ((_one, one), (_other, other)) = (with_invite(stage, CODE), with_invite(stage, CODE));
    let announcer = command(stage, "invite --for-announcer");
    read(&other, "1F2E 3D4C 5B6A").await.unwrap();

    let second = as_host(&one, renew(CODE)).await.unwrap().invite_code;
    assert_eq!(reason(read(&other, CODE).await), ErrorReason::InviteNeeded);
    assert_eq!(reason(knock(&other, CODE, joining("wren")).await), ErrorReason::InviteNeeded);
    knock(&other, &second.to_uppercase(), joining("wren")).await.unwrap();
    assert_eq!(hosting(&other).await.invite_code, second);
    assert_eq!(command(stage, "invite --invite-file invite").trim(), second);

    let third = command(stage, "invite --new --invite-file invite");
    assert_eq!(reason(read(&one, &second).await), ErrorReason::InviteNeeded);
    read(&one, third.trim()).await.unwrap();
    read(&one, announcer.trim()).await.unwrap();
    let answer = knock(&one, announcer.trim(), joining("mole")).await;
    assert_eq!(reason(answer), ErrorReason::InviteNeeded);

    let (_edited, edited) = with_invite(stage, "come-in");
    read(&edited, "come-in").await.unwrap();
    assert_eq!(reason(read(&edited, third.trim()).await), ErrorReason::InviteNeeded);
}

async fn a_closed_door_keeps_out_only_newcomers(stage: &Stage) {
    let (_open, open) = group(stage, &["wren"]).await;
    let (_server, api) = with_invite(stage, CODE);
    let guests_game = knock(&api, CODE, Action::Guess("cloud".into())).await.unwrap();
    let name = |name: &str| Chore::SetGroupName(SetGroupName { name: name.into() });
    assert_eq!(reason(as_host(&api, name(&"x".repeat(41))).await), ErrorReason::BadName);
    as_host(&api, name(" Tom &\n\u{202e}Jerry 🐭")).await.unwrap();
    as_host(&api, Chore::SetDoor(SetDoor { closed: true })).await.unwrap();

    let told = |refusal: Status| {
        InviteNeeded::of(&refusal).map(|it| (it.group_name, it.door_is_closed)).unwrap()
    };
    let closed = ("Tom & Jerry 🐭".to_owned(), true);
    assert_eq!(told(read(&api, "wrong").await.unwrap_err()), (closed.0.clone(), false));
    assert_eq!(told(read(&api, CODE).await.unwrap_err()), closed);
    for action in
        [joining("mole"), Action::Start(Start::default()), Action::Resume(guests_game.resume_token)]
    {
        assert_eq!(told(knock(&api, CODE, action).await.unwrap_err()), closed);
    }
    let wren = player("wren").key;
    assert_eq!(told(knock(&api, &wren, joining("mole")).await.unwrap_err()), closed);
    assert_eq!(told(open.play_as("mole", "mole", "").await.unwrap_err()), closed);

    assert_eq!(read(&api, &wren).await.unwrap().group_name, closed.0);
    let started = knock(&api, CODE, joining("wren")).await.unwrap();
    knock(&api, CODE, Action::Resume(started.resume_token)).await.unwrap();
    let link = Chore::LinkPlayer(LinkPlayer { player_id: member(&api, "wren").await.id });
    let code = as_host(&api, link).await.unwrap().link_code;
    let phone = Player { link_code: code.clone(), ..player("phone") };
    let start = Action::Start(Start { player: Some(phone), ..Start::default() });
    assert_eq!(knock(&api, &code, start).await.unwrap().player_name, "wren");

    command(stage, "invite --open");
    knock(&api, CODE, joining("mole")).await.unwrap();
}

async fn the_last_host_cannot_be_closed(stage: &Stage) {
    let (_server, api) = group(stage, &["wren"]).await;
    let (before, otter) = (hosting(&api).await, member(&api, "otter").await);
    let (id, wren) = (|| otter.id.clone(), member(&api, "wren").await.id);
    let step_down = || as_change(Chore::SetHost(SetHost { player_id: id(), host: false }));
    for way_out in [
        Change::Leave(Leave {}),
        Change::SignOut(SignOut {}),
        Change::RemoveDevice(v1::RemoveDevice { id: otter.devices[0].id }),
        step_down(),
        as_change(Chore::SignOutPlayer(SignOutPlayer { player_id: id() })),
        as_change(Chore::SetBlocked(SetBlocked { player_id: id(), blocked: true })),
        as_change(Chore::RemovePlayers(RemovePlayers { player_ids: vec![wren.clone(), id()] })),
    ] {
        assert_eq!(reason(change(&api, "otter", way_out).await), ErrorReason::LastHost);
    }
    assert_eq!(hosting(&api).await, before);

    as_host(&api, Chore::SetHost(SetHost { player_id: wren.clone(), host: true })).await.unwrap();
    let kept = as_host(&api, Chore::LinkPlayer(LinkPlayer { player_id: wren })).await.unwrap();
    change(&api, "otter", step_down()).await.unwrap();
    assert_eq!(reason(change(&api, "wren", Change::Leave(Leave {})).await), ErrorReason::LastHost);
    let phone = Player { link_code: kept.link_code, ..player("phone") };
    let comeback = api.start(Start { player: Some(phone), ..Start::default() }).await;
    assert_eq!(reason(comeback), ErrorReason::UnknownLinkCode);
}

async fn a_given_name_stays_until_it_is_freed_or_undone(stage: &Stage) {
    let (_server, api) = group(stage, &["rude"]).await;
    let id = member(&api, "rude").await.id;
    let rename = async |name: &str| {
        let rename = RenamePlayer { player_id: id.clone(), name: name.into() };
        as_host(&api, Chore::RenamePlayer(rename)).await
    };
    let held = async |name| {
        let member = member(&api, name).await;
        (member.name_is_held, member.previous_name)
    };
    assert_eq!(reason(rename("Otter").await), ErrorReason::NameTaken);
    rename("wren").await.unwrap();
    rename("mole").await.unwrap();
    assert_eq!(held("mole").await, (true, "rude".into()));
    assert_eq!(reason(api.play_as("rude", "rude2", "").await), ErrorReason::NameHeld);
    assert_eq!(reason(api.play_as("other", "rude", "").await), ErrorReason::NameTaken);
    api.play_as("rude", "mole", "").await.unwrap();

    for _ in 0..2 {
        rename("rude").await.unwrap();
        assert_eq!(held("rude").await, (false, String::new()));
    }
    api.play_as("other", "mole", "").await.unwrap();

    command(stage, "players rename rude vole");
    command(stage, "players free-name vole");
    assert_eq!(held("vole").await, (false, "rude".into()));
    api.play_as("rude", "heron", "").await.unwrap();
    assert_eq!(held("heron").await, (false, String::new()));
}

async fn a_struck_result_is_gone_and_its_token_cannot_bring_it_back(stage: &Stage) {
    let (_server, api) = group(stage, &["wren"]).await;
    let points = async |period| -> Vec<_> {
        let board = api.leaderboard(period, "", "").await;
        board.standings.iter().map(|it| (it.points, it.played, it.won, it.streak)).collect()
    };
    stage.move_to(YESTERDAY);
    api.play_as("wren", "", "cloud cloud spoon").await.unwrap();
    stage.move_to(TODAY);
    let (mut game, _) = api.own("wren").await;
    let halfway = game.guess("cloud").await.unwrap().resume_token;
    let won = game.guess("spoon").await.unwrap().resume_token;
    let strike = strike(&member(&api, "wren").await);
    as_host(&api, strike.clone()).await.unwrap();

    assert!(!api.resume(&won).await.unwrap().1.ranked);
    let adopt = Start { own_game: true, adopt_token: won, ..Api::as_player("wren", "") };
    assert_eq!(api.start(adopt).await.unwrap().1.guesses_left, 6);
    let afresh = api.continue_with(&halfway, "spoon").await.unwrap();
    assert_eq!((afresh.rejection.unwrap().reason(), afresh.guesses_left), (Reason::MovedOn, 6));
    assert_eq!(points(Period::Day).await, []);
    for period in [Period::Week, Period::Month, Period::All] {
        assert_eq!(points(period).await, [(4, 1, 1, 1)]);
    }

    assert!(api.continue_with(&afresh.resume_token, "spoon").await.unwrap().ranked);
    as_host(&api, strike).await.unwrap();
    assert_eq!(points(Period::All).await, [(10, 2, 2, 2)]);
    for date in [YESTERDAY, TODAY] {
        command(stage, &format!("players strike wren {date}"));
    }
    assert_eq!(points(Period::All).await, []);
}

async fn a_host_sees_the_newest_players_and_the_days_off(stage: &Stage) {
    let (_server, api) = group(stage, &["wren"]).await;
    api.play_as("wren", "", "cloud spoon").await.unwrap();
    stage.move_to(TOMORROW);
    api.play_as("mole", "mole", "").await.unwrap();
    let wren = member(&api, "wren").await;
    for chore in [
        excuse(days("2026-03-01", "2026-03-05", ""), true),
        excuse(days("2026-03-03", "2026-03-03", ""), false),
        excuse(days("2026-03-05", "2026-03-06", &wren.id), true),
        Chore::SetRestDays(SetRestDays { rest_days: vec![7, 6] }),
    ] {
        as_host(&api, chore).await.unwrap();
    }
    for (chore, refusal) in [
        (excuse(days(TODAY, YESTERDAY, ""), true), ErrorReason::BadRequest),
        (excuse(days(TODAY, "2027-03-29", ""), true), ErrorReason::BadRequest),
        (excuse(days(TODAY, TODAY, "nobody"), true), ErrorReason::UnknownPlayer),
        (Chore::SetRestDays(SetRestDays { rest_days: (1..=7).collect() }), ErrorReason::BadRequest),
        (Chore::SetRestDays(SetRestDays { rest_days: vec![0] }), ErrorReason::BadRequest),
    ] {
        assert_eq!(reason(as_host(&api, chore).await), refusal);
    }

    let seen = hosting(&api).await;
    let row = |it: &Member| {
        format!("{} {} {} {}", it.name, it.joined_date, it.last_played_date, it.devices.len())
    };
    assert_eq!(
        seen.members.iter().map(row).collect::<Vec<_>>(),
        ["mole 2026-03-29  1", "wren 2026-03-28 2026-03-28 1", "otter 2026-03-28  1"]
    );
    let rows = &wren.results[0].result.as_ref().unwrap().rows;
    assert_eq!(rows.iter().map(|row| &*row.word).collect::<Vec<_>>(), ["", ""]);
    assert_eq!((seen.rest_days, seen.member_count), (vec![6, 7], 3));
    assert_eq!(
        seen.excused_days,
        [
            days("2026-03-05", "2026-03-06", &wren.id),
            days("2026-03-04", "2026-03-05", ""),
            days("2026-03-01", "2026-03-02", ""),
        ]
    );
    let record = Some(RecordRequest::default());
    let request = GetStatsRequest { player_key: player("wren").key, record, ..Default::default() };
    let days_off = api.ask(request).await.unwrap().record.unwrap().days_off.unwrap();
    assert_eq!(days_off.excused_dates.len(), 5);
    assert_eq!(hosting_for(&api, "otter", 2).await.unwrap().members, seen.members[2..]);

    let player_ids = vec![wren.id, seen.members[0].id.clone(), "nobody".into()];
    as_host(&api, Chore::RemovePlayers(RemovePlayers { player_ids })).await.unwrap();
    assert_eq!(hosting(&api).await.members, seen.members[2..]);
}

#[tokio::test]
async fn the_command_line_says_what_to_send_and_keeps_the_codes_private() {
    let site = Site::with_answers("spoon");
    let (_words, server) = site.servers();
    let run = |words| site.run("game-server", words);
    Api::of(&server).play_as("otter", "otter", "").await.unwrap();
    let link = run("players link otter");
    assert!(link.stderr.contains(&format!("--link {}", link.stdout.trim())), "{link:?}");
    assert!(run("players host otter").stderr.contains("by the command line: otter is a host"));
    assert!(run("players").succeeded().ends_with("otter (host)\n"));
    run("players host").failed(1, &["has a host"]);
    run("invite").failed(1, &["--invite-file"]);
    site.write("state/invite", CODE);
    assert_eq!(run("invite").succeeded().trim(), CODE);
    run("group-name Burrow").succeeded();
    assert_eq!(Api::of(&server).stats("").await.unwrap().group_name, "Burrow");
    for file in ["state/players.sqlite", "state/players.sqlite-wal"] {
        assert_eq!(site.path(file).metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}
