//! Names and the leaderboard, through the client.

use std::os::unix::fs::PermissionsExt;

use wordle_tests::{Api, Process, Site, Terminal};

use crate::assert_has;
use crate::daily::json_of;
use crate::full_screen::open;
use crate::scripts::script;

#[test]
fn joining_saves_the_server_and_a_key_brings_the_history_to_another_machine() {
    let site = Site::with_answers("spoon");
    let (_words, server) = (site.word_server(""), site.serve("game-server", ""));
    let alone = |flags, words: &str| {
        Process::run(
            site.program("game-client", flags).env_remove("WORDLE_SERVER"),
            words.replace(' ', "\n"),
        )
    };
    let join = |flags: &str| site.play(&format!("join {} {flags}", server.address()), "");
    assert_eq!(join("--name otter").succeeded(), "You are otter on this server.\n");
    join("--name OTTER --state-dir laptop").failed(1, &["that name is taken", "--key"]);
    alone("", &"cloud ".repeat(6)).succeeded();
    assert_eq!(
        site.path("state/client/keys.json").metadata().unwrap().permissions().mode() & 0o777,
        0o600
    );

    let key = alone("key", "").succeeded();
    assert_has(&join(&format!("--key {key} --state-dir laptop")).succeeded(), &["You are otter"]);
    assert_has(&alone("history --state-dir laptop", "").succeeded(), &["2026-03-28  X/6"]);
    let laptop = Terminal::run(
        site.program("game-client", "--state-dir laptop").env_remove("WORDLE_SERVER"),
    );
    laptop.expect("You lost. The word was SPOON.");
    laptop.expect("On the leaderboard: 1st of 1.");
    assert!(!server.log().contains(key.trim()));
}

#[tokio::test]
async fn a_key_goes_to_no_other_address_whatever_installation_it_claims() {
    let site = Site::with_answers("spoon");
    let (_words, server) = site.servers();
    let same_installation = site.serve("game-server", "");
    site.play("join --name otter", "").succeeded();
    site.play(&format!("--server {}", same_installation.address()), "spoon").succeeded();
    let both = site
        .play(&format!("--server {},{}", server.address(), same_installation.address()), "spoon");
    assert_has(&both.stderr, &["not joined at all of these addresses"]);
    assert_eq!(
        Api::of(&server).leaderboard(wordle_proto::v1::Period::Day, "", "").await.players,
        0
    );
}

#[test]
fn a_private_pair_keeps_the_name_across_its_changing_ports() {
    let site = Site::with_answers("spoon");
    let play = |flags: &str, input| {
        Process::run(script(&site, "play.sh").args(flags.split_whitespace()), input).succeeded()
    };
    play("join --name otter", "");
    play("", "photo\nspoon\n");
    assert_eq!(
        play("leaderboard", ""),
        "Wordled, 2026-03-28: 1 player\n\n1st   otter  2/6 (you)\n🟨⬛🟩⬛🟨\n🟩🟩🟩🟩🟩\n"
    );
    assert!(!site.path("state/client/preferences.json").exists());
}

#[test]
fn a_forgotten_player_plays_on() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    site.play("join --name otter", "").succeeded();
    site.play("", "spoon").succeeded();
    let (all, key) = (json_of(&site, "leaderboard all"), site.play("key", "").succeeded());
    assert_eq!(
        (&all["standings"][0]["points"], &all["standings"][0]["is_caller"]),
        (&6.into(), &true.into())
    );

    site.run("game-server", "players forget otter").succeeded();
    let ended = site.play("", "spoon");
    assert_has(&ended.stderr, &["does not know this device"]);
    assert_has(&ended.succeeded(), &["You win!"]);
    site.play("join --name heron", "").succeeded();
    assert_ne!(site.play("key", "").succeeded(), key);
}

#[tokio::test]
async fn an_invite_code_guards_the_game_and_leaves_health_open() {
    let site = Site::with_answers("spoon");
    site.write("invite", "open-sesame\n");
    let (_words, server) = (
        site.word_server(""),
        site.game_server("--invite-file invite --metrics-listen unix:metrics"),
    );
    wordle_tests::eventually(true, async || Api::of(&server).is_serving("").await).await;
    for flags in ["", "stats", "join --name otter", "join --name otter --invite guess"] {
        site.play(flags, "").failed(1, &["invite code", "--invite"]);
    }
    assert!(!site.path("state/client").exists());
    site.play("join --name otter --invite open-sesame", "").succeeded();
    assert_has(&site.play("", "spoon").succeeded(), &["You win!"]);
    assert_has(&crate::monitoring::scrape(&site), &["\nwordle_players 1\n"]);
}

#[test]
fn the_page_takes_a_name_and_shows_letters_only_after_ones_own_finish() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    site.play("--state-dir other join --name 水獺", "").succeeded();
    site.play("--state-dir other", "photo spoon").succeeded();
    let mut terminal = open(&site, "--shapes");
    terminal.press("\t\t");
    terminal.expect("(·) · [·] · (·)");
    terminal.press("jwren?\r");
    terminal.expect("A name has up to 24 letters");
    terminal.press("wren\r");
    terminal.expect("Enter guess");
    terminal.press("spoon\r");
    terminal.expect("On the leaderboard: 1st of 2.");
    terminal.press("l");
    terminal.expect("(P) h [O] t (O)");
    let expected = "Wordled, March 2026: 2 players\n\
        1st   wren     6 pts    1 played  average 1.0  streak 1 (you)\n\
        2nd   水獺     5 pts    1 played  average 2.0  streak 1\n";
    assert_eq!(site.play("leaderboard month", "").succeeded(), expected);
}

#[tokio::test]
async fn a_full_list_of_players_refuses_only_newcomers_and_says_how_to_make_room() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    site.play("join --name otter", "").succeeded();
    let url = format!("sqlite:{}", site.path("state/players.sqlite").display());
    let fill = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 99999)
                INSERT INTO wordle_players (id, name, folded) SELECT n, n, CAST(n AS BLOB) FROM numbers";
    sqlx::query(fill).execute(&sqlx::SqlitePool::connect(&url).await.unwrap()).await.unwrap();

    let newcomer = |flags| site.play(&format!("--state-dir other {flags}"), "");
    newcomer("join --name wren").failed(1, &["this group is full", "players forget NAME"]);
    newcomer("key").failed(1, &["no key"]);
    site.play("join --name heron", "").succeeded();
    site.run("game-server", "players forget heron").succeeded();
    newcomer("join --name wren").succeeded();
}
