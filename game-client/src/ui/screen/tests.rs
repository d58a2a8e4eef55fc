use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::*;
use crate::remote::board::{Source, example};
use crate::statistics::{DayStats, Distribution, OwnStats};

const COLOUR: Theme = Theme::Full { high_contrast: false };

fn buffer(app: &App, theme: Theme, width: u16, height: u16) -> Buffer {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| view::draw(frame, app, theme, SystemTime::UNIX_EPOCH)).unwrap();
    terminal.backend().buffer().clone()
}

fn text(app: &App, width: u16, height: u16) -> String {
    let buffer = buffer(app, Theme::Shapes, width, height);
    let line = |y| (0..width).map(|x| buffer[(x, y)].symbol()).collect::<String>();
    (0..height).map(|y| line(y).trim().to_owned() + "\n").collect()
}

/// `\r` is Enter and `<` is Backspace.
fn press(app: &mut App, keys: &str) -> Vec<Effect> {
    let code = |key| match key {
        '\r' => KeyCode::Enter,
        '<' => KeyCode::Backspace,
        key => KeyCode::Char(key),
    };
    keys.chars().filter_map(|key| app.handle(&Event::Key(code(key).into()))).collect()
}

fn guess(word: &str) -> Effect {
    Effect::Ask(Request::Guess(word.into()))
}

fn typed(app: &App) -> Vec<String> {
    app.typed_rows().collect()
}

fn finished(rows: &[&str], source: Option<Source>) -> App {
    let mut board = example(rows);
    board.source = source.unwrap_or(board.source);
    let mut app = App::new(board);
    let distribution = Distribution([0, 2, 0, 0, 1, 0]);
    let date = "2026-03-28".parse().unwrap();
    app.apply(Update::Results(Results {
        day: Some(DayStats { date, players: 5, win_percent: 60, distribution }),
        own: OwnStats { played: 4, distribution, current_streak: 2, longest_streak: 3 },
    }));
    app
}

#[test]
fn without_colour_marks_are_told_by_shape() {
    let mut app = App::new(example(&["cloud xx*xx", "photo ?x*x?"]));
    press(&mut app, "sW");
    let expected = "\
W O R D L E D  2026-03-28
c   l  [O]  u   d
(P)  h  [O]  t  (O)
S   W   _   _   _
_   _   _   _   _
_   _   _   _   _
_   _   _   _   _

Q   W   E   R   ·   Y   ·   I  [O] (P)
A   S   ·   F   G   ·   J   K   ·
Z   X   ·   V   B   N   M
Enter guess   ? help   Esc quit
";
    assert_eq!(text(&app, 40, 12), expected);
}

#[test]
fn a_key_never_goes_back_from_correct_to_present() {
    let app = App::new(example(&["stamp *xxx?", "dress xxx?x"]));
    assert!(text(&app, 40, 12).contains("·  [S]  ·"));
}

#[test]
fn each_theme_has_its_colours() {
    let app = App::new(example(&["photo ?x*x?"]));
    for (theme, present_absent_correct) in [
        (COLOUR, [178, 239, 71].map(Color::Indexed)),
        (Theme::Full { high_contrast: true }, [75, 239, 208].map(Color::Indexed)),
        (Theme::Sixteen { high_contrast: false }, [Color::Yellow, Color::DarkGray, Color::Green]),
        (Theme::Sixteen { high_contrast: true }, [Color::Blue, Color::DarkGray, Color::LightRed]),
        (Theme::Shapes, [Color::Reset; 3]),
    ] {
        let buffer = buffer(&app, theme, 40, 12);
        assert_eq!([11, 15, 19].map(|x| buffer[(x, 1)].bg), present_absent_correct);
    }
}

#[test]
fn every_size_shows_the_whole_game_or_asks_for_room() {
    let playing = App::new(example(&["cloud xx*xx"; 5]));
    let over = finished(&["spoon *****"], None);
    for width in [0, 1, 39, 40, 72, 73, 80, 200] {
        for height in 0..=36 {
            let (playing, over) = (text(&playing, width, height), text(&over, width, height));
            if width >= 40 && height >= 12 {
                assert_eq!(playing.matches("[O]").count(), 6, "{playing}");
                assert!(playing.contains("Q   W") && playing.contains("N   M"), "{playing}");
                assert!(over.contains("You won in 1!") && over.contains("Q quit"), "{over}");
            } else if width >= 39 && height >= 1 {
                assert!(playing.starts_with("More room, please"), "{playing}");
            }
        }
    }
}

#[test]
fn a_rejected_word_stays_for_editing() {
    let mut app = App::new(example(&[]));
    assert_eq!(press(&mut app, "\rSpo1oxyz\r"), [guess("spoox")]);
    app.apply(Update::Rejected("No.".into()));
    assert_eq!((typed(&app), app.message()), (vec!["spoox".into()], "No.".into()));
    assert_eq!(press(&mut app, "<n\r"), [guess("spoon")]);
    assert_eq!(app.message(), "");
}

#[test]
fn keys_typed_while_waiting_show_at_once_and_are_kept() {
    let mut app = App::new(example(&[]));
    assert_eq!(press(&mut app, "cloud\rphoto\rsw"), [guess("cloud")]);
    assert_eq!(typed(&app), ["cloud", "photo", "sw"]);
    assert_eq!(app.apply(Update::Accepted(example(&["cloud xx*xx"]))), Some(guess("photo")));
    assert_eq!(typed(&app), ["photo", "sw"]);
}

#[test]
fn a_paste_fills_the_row_without_entering_it() {
    let mut app = App::new(example(&[]));
    assert_eq!(app.handle(&Event::Paste(" Spoon\ncloud\n".into())), None);
    app.handle(&Event::Key(KeyEvent::new(KeyCode::Char('h'), KeyModifiers::CONTROL)));
    assert_eq!(typed(&app), ["spoo"]);
}

#[test]
fn letters_typed_past_the_end_choose_nothing() {
    let mut app = App::new(example(&[]));
    press(&mut app, "spoon\rq");
    assert_eq!(app.apply(Update::Accepted(example(&["spoon *****"]))), None);
    assert_eq!(press(&mut app, "qp"), []);
    while app.is_revealing() {
        app.apply(Update::RevealTile);
    }
    assert_eq!(
        press(&mut app, "cppq"),
        [Effect::CopyGrid, Effect::Ask(Request::Practice), Effect::Quit]
    );
}

#[test]
fn the_results_fit_the_usual_terminal() {
    let shown = text(&finished(&["cloud xx*xx", "spoon *****"], None), 80, 24);
    for line in [
        "You won in 2! The word was SPOON.",
        "Today  5 players, 60% won",
        "2 ▇▇▇▇▇▇▇▇▇▇▇▇▇▇▇▇▇▇▇▇ 2 ← you",
        "5 ▇▇▇▇▇▇▇▇▇▇ 1\n",
        "You beat 75% of the other players.",
        "Your record  4 played, 75% won",
        "Streak 2, longest 3",
        "Won in 1:0 2:2 3:0 4:0 5:1 6:0",
        "Next word in 5h 12m",
    ] {
        assert!(shown.contains(line), "{line}\n{shown}");
    }
}

#[test]
fn a_game_that_does_not_count_claims_no_statistics() {
    let past = Source::Day { date: "2026-03-28".parse().unwrap(), counts: false };
    for (source, line) in
        [(past, "2026-03-28  5 players"), (Source::Practice(7), "Practice games do not count.")]
    {
        let shown = text(&finished(&["cloud xx*xx"; 6], Some(source)), 80, 24);
        assert!(shown.contains(line) && shown.contains("You lost."), "{shown}");
        assert!(!shown.contains("Today") && !shown.contains("← you"), "{shown}");
    }
}

#[test]
fn help_explains_a_repeated_letter_and_any_key_closes_it() {
    let mut app = App::new(example(&[]));
    press(&mut app, "?");
    let shown = text(&app, 80, 24);
    assert!(shown.contains("s  [P] (E)  e   d") && shown.contains("--resume continues"), "{shown}");
    assert_eq!(app.handle(&Event::Key(KeyCode::Esc.into())), None);
    assert!(!app.shows_help());
}

#[test]
fn only_the_countdown_wakes_an_idle_screen() {
    let now = SystemTime::UNIX_EPOCH + Duration::from_secs(15);
    assert_eq!(results::until_countdown_changes(&App::new(example(&[])), now), None);
    let wait = results::until_countdown_changes(&finished(&["spoon *****"], None), now);
    assert_eq!(wait, Some(Duration::from_secs(46)));
}
