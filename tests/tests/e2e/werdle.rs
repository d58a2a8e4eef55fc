//! The Werdle interface.

use wordle_tests::{Site, Terminal};

use crate::{assert_has, without_trailing_spaces};

const SCREEN: &str = include_str!("../../fixtures/screens/werdle.txt");

#[test]
fn the_screen_is_exact_in_a_pipe() {
    let site = Site::with_answers("speed apple");
    let _servers = site.servers();
    let screen = site.play("werdle", "1 apple start speed 2 3").succeeded();
    assert_eq!(without_trailing_spaces(&screen), without_trailing_spaces(SCREEN));
}

#[test]
fn the_screen_is_exact_on_a_terminal() {
    let site = Site::with_answers("speed apple");
    let _servers = site.servers();
    let mut terminal = Terminal::run(&site.program("game-client", "werdle"));
    terminal.resize(80, 100);
    for (prompts, line) in (1..).zip(["1\r", "apple\r", "start\r", "speed\r", "2\r", "3\r", "\x04"])
    {
        terminal.expect_screen(|screen| screen.contents().matches('>').count() == prompts);
        terminal.press(line);
    }
    assert_eq!(terminal.wait(), 0);
    assert_eq!(without_trailing_spaces(&terminal.text()), without_trailing_spaces(SCREEN));
}

#[test]
fn sessions_take_the_answers_in_order_and_count_for_this_run_only() {
    let site = Site::with_answers("speed apple cloud");
    let _servers = site.servers();
    let input = format!("2 4 play 1 SPEED 1 no 12345 speed apple 1 {} 2", "zzzzz ".repeat(6));
    assert_has(
        &site.play("werdle", &input).succeeded(),
        &[
            "Played: 0  Win%: 0  Current streak: 0  Max streak: 0",
            ">4\n\nWelcome to Werdle.",
            "Impossible!",
            "guess >no\nguess >12345\nguess >speed\n s [p]|e| e  d\n",
            "Amazing!",
            "Correct answer: cloud\n\nWelcome",
            "Played: 3  Win%: 67  Current streak: 0  Max streak: 2\n\nGUESS DISTRIBUTION\n1: 1\n2: 1\n3: 0\n",
        ],
    );
    assert_has(&site.play("stats", "").succeeded(), &["Players: 0", "Played: 0"]);
}

#[test]
fn each_score_has_its_praise() {
    let site = Site::with_answers("speed");
    let _servers = site.servers();
    for (misses, praise) in (2..).zip(["Outstanding!", "Great!", "Nice one!", "You got there!"]) {
        assert_has(
            &site.play("werdle", &format!("1 {} speed", "zzzzz ".repeat(misses))).succeeded(),
            &[praise],
        );
    }
}
