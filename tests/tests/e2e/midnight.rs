//! An open screen, when the day ends.

use wordle_tests::{Api, Site, TODAY, TOMORROW};

use crate::full_screen::open;

#[test]
fn a_blank_board_turns_over_and_results_offer_the_new_word() {
    let site = Site::with_answers("spoon").with_movable_clock();
    let _servers = site.servers();
    let (blank, mut finished) = (open(&site, "--state-dir other"), open(&site, ""));
    blank.expect(TODAY);
    finished.press("spoon\r");
    finished.expect("You won in 1!");
    site.pass_hours(12);
    blank.expect(TOMORROW);
    finished.expect("Today's word is ready: press N.");
    finished.press("ncloud\rspoon\r");
    finished.expect("Streak 2, longest 2");
}

#[test]
fn a_server_that_was_down_at_midnight_still_brings_the_new_word() {
    let site = Site::with_answers("spoon").with_movable_clock();
    let (_words, server) = site.servers();
    let (waiting, mut guessing) = (open(&site, "--state-dir other"), open(&site, ""));
    server.kill();
    site.pass_hours(12);
    guessing.press("spoon\r");
    guessing.expect("reconnecting");
    let _server = site.game_server("");
    waiting.expect(TOMORROW);
    guessing.expect("You won in 1!");
    assert_eq!(site.day_file(TOMORROW), (1, [1, 0, 0, 0, 0, 0]));
}

#[tokio::test]
async fn a_first_line_after_midnight_goes_to_the_new_word_unless_another_game_was_asked_for() {
    for (flags, counted_tomorrow) in
        [("--plain", 1), ("--screen-reader", 1), ("--practice 1", 0), ("--date yesterday", 0)]
    {
        let site = Site::with_answers("spoon").with_movable_clock();
        let (_words, server) = site.servers();
        let mut client = site.client(flags);
        client.expect(if flags == "--screen-reader" { "Type a word" } else { "(1): " });
        site.pass_hours(12);
        client.send("spoon\n");
        let said = client.wait().succeeded();
        assert_eq!(said.contains(&format!("word of {TOMORROW}")), flags == "--screen-reader");
        let api = Api::of(&server);
        let players = (api.totals(TODAY).await.0, api.totals(TOMORROW).await.0);
        assert_eq!(players, (0, counted_tomorrow), "{flags}");
    }
}
