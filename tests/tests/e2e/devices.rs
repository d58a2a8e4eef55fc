//! One player on several devices, through the client.

use wordle_tests::{Site, Ssh, TODAY, TOMORROW, Terminal};

use crate::assert_has;
use crate::daily::json_of;
use crate::full_screen::open;

fn link_code(site: &Site) -> String {
    json_of(site, "link")["code"].as_str().unwrap().into()
}

/// The default profile and `desktop` are both otter.
fn two_devices(site: &Site) {
    site.play("join --name otter", "").succeeded();
    let joined = site.play(&format!("--state-dir desktop join --link {}", link_code(site)), "");
    assert_eq!(joined.succeeded(), "You are otter on this server.\n");
}

#[test]
fn two_open_screens_share_one_board_and_the_one_behind_keeps_its_letters() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    two_devices(&site);
    let mut desktop = open(&site, "--state-dir desktop");
    site.play("", "cloud photo").succeeded();
    desktop.press("spoon\r");
    desktop.expect("Caught up: this game had gone on.");
    desktop.press("\r");
    desktop.expect("You won in 3!");
    assert_has(&site.play("--resume", "").stderr, &["No game to resume", "replay"]);
    assert_eq!(site.play("history", "").succeeded(), "2026-03-28  3/6   cloud photo spoon\n");
}

#[test]
fn a_replay_is_marked_and_changes_nothing_of_the_players() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    two_devices(&site);
    site.play("", "cloud").succeeded();
    let replay = site.play("--state-dir desktop --share", "spoon");
    assert_has(&replay.stderr, &["This is a replay"]);
    assert_has(&replay.succeeded(), &["Wordled 2026-03-28 1/6 (replay)\n"]);
    assert_eq!(json_of(&site, "leaderboard")["players"], 0);
    assert_eq!(
        site.play("--state-dir desktop history", "").succeeded(),
        "2026-03-28  unfinished\n"
    );

    let mut screen = open(&site, "--state-dir desktop");
    screen.press("spoon\r");
    screen.expect("On the leaderboard: 1st of 1.");
    screen.press("nspoon\r");
    screen.expect("This replay is not ranked.");
    assert_eq!(site.day_file(TODAY), (3, [2, 1, 0, 0, 0, 0]));
}

#[test]
fn a_name_brings_the_days_first_game_along() {
    for (first, after) in [("cloud spoon", ""), ("cloud", "spoon")] {
        let site = Site::with_answers("spoon");
        let _servers = site.servers();
        site.play("", first).succeeded();
        site.play("", "spoon").succeeded();
        site.play("join --name otter", "").succeeded();
        site.play("--resume", after).succeeded();
        assert_eq!(json_of(&site, "leaderboard")["standings"][0]["points"], 5);
        assert_eq!(site.play("history", "").succeeded(), "2026-03-28  2/6   cloud spoon\n");
        assert_eq!(site.day_file(TODAY), (2, [1, 1, 0, 0, 0, 0]));
    }
}

#[test]
fn late_and_unfinished_games_follow_the_player() {
    let site = Site::with_answers("spoon");
    let (words, _server) = site.servers();
    two_devices(&site);
    assert_has(&site.play("--date yesterday --share", "spoon").succeeded(), &["1/6 (late)\n"]);
    site.play("", "cloud").succeeded();
    words.kill();
    let _words = site.word_server(&Site::on(TOMORROW));
    let mut desktop = open(&site, "--state-dir desktop");
    desktop.expect("Yesterday's game is unfinished");
    desktop.press("\t\t\t\x1b[D");
    desktop.expect("28 March 2026  unfinished");
    desktop.expect("27:1+");
    desktop.press("\rspoon\r");
    desktop.expect("You won in 2!");
}

#[test]
fn a_member_needs_no_invite_and_a_made_code_is_taken_as_people_type_it() {
    let site = Site::with_answers("spoon");
    site.write("invite", "12ab-34cd-56ef\n");
    let (_words, server) = (site.word_server(""), site.game_server("--invite-file invite"));
    site.play("join --name otter --invite 12AB34CD56EF", "").succeeded();
    server.terminate();
    site.write("invite", "Open-Sesame\n");
    let _server = site.game_server("--invite-file invite");
    assert_has(&site.play("--review", "spoon").succeeded(), &["You win!", "Best play"]);
    let join = |flags: &str| site.play(&format!("--state-dir other join {flags}"), "");
    join("--name wren --invite opensesame").failed(1, &["invite code"]);
    join("--link 3467-3467-3467").failed(1, &["unknown, used or expired"]);
    join(&format!("--link {}", link_code(&site))).succeeded();
    assert_has(&site.play("--state-dir other history", "").succeeded(), &["1/6"]);
}

#[test]
fn a_code_is_taken_where_a_name_is_asked_for_also_over_openssh() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (site.servers(), site.gateway(""));
    site.play("join --name otter", "").succeeded();
    let mut screen = open(&site, "");
    screen.press("\x1b[Z\x1b[B\x1b[B\x1b[B\x1b[B\r");
    screen.expect("On your other device");
    let shown = screen.text();
    let code = shown.split_whitespace().find(|it| it.matches('-').count() == 2 && it.len() == 14);

    let mut visitor =
        Terminal::run(&Ssh::new(&site, &gateway.address()).command("otter", "-t", ""));
    visitor.press("\r");
    visitor.expect("That name is taken. If it is yours, give a link code");
    visitor.press(&format!("{}\rspoon\r", code.unwrap()));
    visitor.expect("On the leaderboard: 1st of 1.");
    assert_has(&site.play("history", "").succeeded(), &["1/6"]);
}

#[test]
fn a_device_is_listed_and_removed_also_in_mid_game() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    two_devices(&site);
    let key = site.play("key", "").succeeded();
    site.play(&format!("--state-dir laptop join --key {key}"), "").succeeded();
    let listed = json_of(&site, "devices");
    let flags: Vec<_> = listed.as_array().unwrap().iter().map(|it| it["is_this"].clone()).collect();
    assert_eq!(flags, [true, false, false]);
    assert_eq!((&listed[1]["label"], &listed[1]["last_used"]), (&"Terminal".into(), &TODAY.into()));

    let mut lost = site.client("--state-dir desktop");
    lost.expect("(1): ");
    site.play(&format!("devices --remove {}", listed[0]["id"]), "")
        .failed(1, &["cannot remove itself"]);
    assert_eq!(
        site.play(&format!("devices --remove {}", listed[1]["id"]), "").succeeded().lines().count(),
        2
    );
    lost.send("spoon\n");
    lost.wait().failed(1, &["no player here has that key"]);
    assert_eq!(site.play("devices --remove-others", "").succeeded().lines().count(), 1);
    assert_eq!(json_of(&site, "leaderboard")["players"], 0);
}

#[test]
fn a_game_goes_to_a_player_who_exists_only_if_they_say_so() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    site.play("join --name otter", "").succeeded();
    for folder in ["lent", "own"] {
        site.play(&format!("--state-dir {folder}"), "cloud spoon").succeeded();
    }
    let asked = site.play(&format!("--state-dir lent join --link {}", link_code(&site)), "");
    assert_has(&asked.succeeded(), &["Is this game yours?", "--keep yes"]);
    site.play("--state-dir lent join --keep no", "").succeeded();
    assert_has(&site.play("--state-dir lent history", "").succeeded(), &["no finished games"]);

    let mut screen = Terminal::run(&site.program("game-client", "--state-dir own"));
    screen.expect("You won in 2!");
    screen.press(&format!("lj{}\r", link_code(&site)));
    screen.expect("Is this game yours?");
    assert_eq!(json_of(&site, "leaderboard")["players"], 0);
    screen.press("1");
    screen.expect("On the leaderboard: 1st of 1.");
}

#[test]
fn a_player_saves_their_results_and_leaves() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    assert_has(
        &site.play("join --name Anna-Lena-2012", "").succeeded(),
        &["You are Anna-Lena-2012"],
    );
    site.play("", "spoon").succeeded();
    assert_has(
        &site.play("history --csv", "").succeeded(),
        &["\r\n2026-03-28,true,1,false,false,spoon,en\r\n"],
    );
    site.play("leave otter", "").failed(1, &["nothing was removed"]);
    site.play("leave anna-lena-2012", "").succeeded();
    assert_eq!(json_of(&site, "history"), serde_json::json!([]));
    assert!(!site.read("state/client/keys.json").contains("Anna"));
}

#[test]
fn a_terminal_that_changes_hands_shares_nobody_elses_game() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    let run = |flags: &str| site.play(flags, "spoon").succeeded();
    run("--state-dir owl join --name owl");
    let key = run("--state-dir owl key");
    run("--state-dir gull join --name gull");
    for (folder, answer) in [("gull", ""), ("guest", "--keep no")] {
        run(&format!("--state-dir {folder}"));
        run(&format!("--state-dir {folder} join --replace --key {key} {answer}"));
        site.play(&format!("--state-dir {folder} share"), "").failed(1, &["no finished game"]);
    }
}

#[test]
fn a_link_replaces_the_devices_player_only_once_they_agree() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    two_devices(&site);
    site.play(&format!("--state-dir desktop join --link {}", link_code(&site)), "").succeeded();
    site.play("--state-dir lent join --name heron", "").succeeded();
    let key = |folder: &str| site.play(&format!("--state-dir {folder} key"), "").succeeded();
    let (herons, link) =
        (key("lent"), format!("--state-dir lent join --link {}", link_code(&site)));
    site.play(&link, "").failed(1, &["heron plays on this device", "--replace"]);
    let by_key = format!("--state-dir lent join --key {}", key("desktop"));
    site.play(&by_key, "").failed(1, &["--replace"]);
    for (answer, outcome) in [("", "You are still heron"), ("yes", "You are otter")] {
        assert_eq!(key("lent"), herons);
        let mut asked = Terminal::run(&site.program("game-client", &link));
        asked.expect("[yes/no]");
        asked.press(&format!("{answer}\r"));
        asked.expect(outcome);
        assert_eq!(asked.wait(), 0);
    }
    let back = site.play(&format!("--state-dir lent join --replace --key {herons}"), "");
    assert_has(&back.succeeded(), &["You are heron", "played as otter until now"]);
}
