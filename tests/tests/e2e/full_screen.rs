//! The full screen, on a real pseudo-terminal.

use std::fs::File;
use std::io::Read;
use std::os::unix::fs::OpenOptionsExt;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use portable_pty::{PtySize, native_pty_system};
use rustix::fs::OFlags;
use vt100::Color;
use wordle_tests::{Signal, Site, Terminal, eventually};

use crate::assert_has;

pub fn open(site: &Site, flags: &str) -> Terminal {
    let terminal = Terminal::run(&site.program("game-client", flags));
    terminal.expect("Esc quit");
    terminal
}

/// The backgrounds of the first row's five letters, at 80 by 24.
fn first_row(screen: &vt100::Screen) -> [Color; 5] {
    [6, 12, 18, 24, 30].map(|column| screen.cell(3, column).unwrap().bgcolor())
}

#[test]
fn a_game_ends_with_results_a_grid_to_copy_and_practice() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    site.play("--state-dir other", "cloud photo spoon").succeeded();
    let mut terminal = open(&site, "--share");
    terminal.press("PHOTX\r");
    terminal.expect("That is not in the word list.");
    terminal.press("\x7fo\r\x1b[200~spoon\x1b[201~\r");
    terminal.expect("Q quit");
    for line in [
        "You won in 2! The word was SPOON.",
        "2 players, 100% won",
        "1 ← you",
        "You beat 100%",
        "Streak 1",
        "Next word in 11h 5",
    ] {
        terminal.expect(line);
    }
    terminal.expect_screen(|screen| first_row(screen) == [178, 239, 71, 239, 178].map(Color::Idx));

    let grid = "Wordled 2026-03-28 2/6\n\n🟨⬛🟩⬛🟨\n🟩🟩🟩🟩🟩";
    terminal.press("c");
    terminal.expect_bytes(&format!("\x1b]52;c;{}", STANDARD.encode(grid)));
    terminal.press("p");
    terminal.expect("W O R D L E D  practice ");
    terminal.press("\x1b");
    assert_eq!(terminal.wait(), 0);
    assert_has(&terminal.text(), &[grid]);
}

#[test]
fn the_colours_suit_the_terminal() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    for (name, value, expected) in [
        ("WORDLE_HIGH_CONTRAST", "1", [75, 239, 208, 239, 75].map(Color::Idx)),
        ("TERM", "linux", [3, 8, 2, 8, 3].map(Color::Idx)),
        ("NO_COLOR", "1", [Color::Default; 5]),
    ] {
        let mut terminal =
            Terminal::run(site.program("game-client", "").arg("--new").env(name, value));
        terminal.expect("Esc quit");
        terminal.press("photo\r");
        terminal.expect_screen(|screen| {
            first_row(screen) == expected
                && (name != "NO_COLOR"
                    || screen.contents().contains("│(P)│   h   ║[O]║   t   │(O)│"))
        });
    }
}

#[test]
fn it_follows_a_resize_and_shows_help() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    let mut terminal = open(&site, "");
    terminal.resize(36, 8);
    terminal.expect("More room, please");
    terminal.resize(50, 40);
    terminal.expect("Esc quit");
    terminal.press("?");
    terminal.expect("A repeated letter");
}

#[test]
fn keys_are_answered_while_the_server_is_frozen_or_gone() {
    let site = Site::with_answers("spoon");
    let (_words, server) = site.servers();
    let mut terminal = open(&site, "");
    server.freeze();
    terminal.press("cloud\rsp");
    terminal.expect("┃ S ┃ ┃ P ┃");
    server.kill();
    terminal.expect("reconnecting");
    terminal.press("oon\r");
    terminal.expect("┃ O ┃ ┃ N ┃");
    let _server = site.game_server("");
    terminal.expect("You won in 2!");
}

#[test]
fn every_way_out_gives_the_terminal_back() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    for (keys, signal) in
        [("\x03", None), ("\x1b", None), ("", Some(Signal::TERM)), ("", Some(Signal::HUP))]
    {
        let mut terminal = open(&site, "");
        terminal.expect_screen(|screen| screen.alternate_screen() && screen.hide_cursor());
        if let Some(signal) = signal {
            terminal.signal(signal);
        }
        terminal.press(keys);
        assert_eq!(terminal.wait(), 0);
    }
}

#[test]
fn an_error_gives_the_terminal_back() {
    let site = Site::with_answers("spoon");
    let (words, server) = site.servers();
    let mut terminal = open(&site, "");
    terminal.press("photo\r");
    terminal.expect("▄▄▄▄▄");
    drop((words, server));
    std::fs::remove_dir_all(site.path("state/words")).unwrap();
    site.write("answers.txt", "apple");
    let _servers = site.servers();
    terminal.press("cloud\r");
    assert_eq!(terminal.wait(), 1);
    assert_has(&terminal.text(), &["error: this game's rows do not fit"]);
}

#[test]
fn ctrl_z_suspends_it_and_fg_draws_it_again() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    let mut shell =
        Terminal::run(site.command("bash").args(["--norc", "-i"]).env("PS1", "ready> "));
    shell.press("$WORDLE_BIN_DIR/game-client\r");
    shell.expect("Esc quit");
    shell.press("sp\x1a");
    shell.expect_screen(|screen| {
        !screen.alternate_screen() && screen.contents().contains("Stopped")
    });
    shell.press("fg\r");
    shell.expect("┃ S ┃ ┃ P ┃");
    shell.press("oon\r");
    shell.expect("You won in 1!");
}

#[tokio::test]
async fn it_exits_when_its_terminal_goes_away_without_a_hangup() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let name = pair.master.tty_name().unwrap();
    // It is not the client's controlling terminal, so the client is sent no signal.
    let far_end = || {
        File::options()
            .read(true)
            .write(true)
            .custom_flags(OFlags::NOCTTY.bits().cast_signed())
            .open(&name)
            .unwrap()
    };
    let mut client =
        site.program("game-client", "").stdin(far_end()).stdout(far_end()).spawn().unwrap();
    pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
    drop(pair);
    eventually(Some(0), async || client.try_wait().unwrap().and_then(|status| status.code())).await;
}
