//! Keys in, frames out, with no terminal and no server.

use std::time::{Duration, SystemTime};

use chrono::NaiveDate;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use wordle_rules::Terms;

use super::answers::{Answer, Query};
use super::app::{App, Effect};
use super::model::Model;
use super::view;
use super::worker::{Request, Update};
use crate::catalogue::Catalogue;
use crate::player::{
    Board, Choice, DayResult, DayStats, Distribution, History, Language, Leaderboard, Period,
    Review, ServerDay, Setting, Snapshot, Standing, Switches, Turn, Verdict, example,
};
use crate::terminal::{Colours, Keys};
use crate::view::Audience;

const NOW: SystemTime = SystemTime::UNIX_EPOCH;
const UNTIL_MIDNIGHT: Duration = Duration::from_mins(312);
const DOWN: &str = "\x1b[B";
const LEFT: &str = "\x1b[D";

fn march(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 3, day).unwrap()
}

fn themed(board: Board, switches: Switches, colours: Colours) -> App {
    let day = ServerDay {
        installation: String::new(),
        today: march(28),
        latest: march(29),
        time_of_day: chrono::NaiveTime::MIN,
        group_name: String::new(),
        language: Language::default(),
        languages: Vec::new(),
        next_word_at: Some(NOW + UNTIL_MIDNIGHT),
    };
    let mut history = History::default();
    for (day, counts, guesses) in
        [(23, true, &*"cloud ".repeat(6)), (25, false, "spoon"), (27, true, "cloud photo spoon")]
    {
        history.add(&Board { terms: Terms::Day { date: march(day), counts }, ..example(guesses) });
    }
    history.add(&board);
    let state = Snapshot {
        board,
        day,
        history: history.into(),
        name: None,
        is_guest: false,
        language: String::new(),
    };
    let mut app =
        App::new(Model::new(state, switches, colours, Catalogue::english()), Audience::Owner);
    let guess_distribution = Distribution([0, 2, 0, 0, 1, 0]);
    let todays =
        DayStats { date: march(28), players: 5, winners: 3, win_percent: 60, guess_distribution };
    app.apply(Update::Answer(Query::Stats(march(28)), Answer::Stats(todays)));
    app.take_effects();
    app
}

fn app(guesses: &str) -> App {
    themed(example(guesses), Switches::default(), Colours::None)
}

fn buffer(app: &mut App, width: u16, height: u16) -> Buffer {
    let mut frame = Buffer::empty(Rect::new(0, 0, width, height));
    view::draw(&mut frame, app, NOW);
    frame
}

fn text(app: &mut App, width: u16, height: u16) -> String {
    let buffer = buffer(app, width, height);
    let line = |y| (0..width).map(|x| buffer[(x, y)].symbol()).collect::<String>();
    (0..height).map(|y| line(y).trim().to_owned() + "\n").collect()
}

#[track_caller]
fn assert_shows(app: &mut App, parts: &[&str]) {
    let shown = text(app, 80, 24);
    for part in parts {
        assert!(shown.contains(part), "no {part:?} in:\n{shown}");
    }
}

fn press(app: &mut App, keys: &str) -> Vec<Effect> {
    // The second read is a key that does nothing, so that a last ESC is known to be alone.
    let (mut parser, escapes) = (Keys::default(), keys.ends_with('\x1b'));
    let mut events = parser.parse(keys.as_bytes());
    events.extend(parser.parse(if escapes { b"\x01" } else { b"" }));
    for event in &events {
        app.handle(event);
    }
    app.take_effects()
}

fn guess(word: &str) -> Effect {
    Effect::Request(Request::Guess(word.into()))
}

fn judge(app: &mut App, guesses: &str, verdict: Verdict) {
    let state = Snapshot { board: example(guesses), ..app.model.state.clone() };
    app.apply(Update::Judged(state, verdict));
}

fn typed(app: &App) -> Vec<String> {
    app.model.typing.rows().collect()
}

#[test]
fn without_colour_marks_are_told_by_shape() {
    let mut app = app("cloud photo");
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
↵   Z   X   ·   V   B   N   M   ←

Enter guess  Tab more  ? help  Esc quit
";
    assert_eq!(text(&mut app, 40, 12), expected);
}

#[test]
fn a_key_never_goes_back_from_correct_to_present() {
    assert!(text(&mut app("stamp dress"), 40, 12).contains("·  [S]  ·"));
}

#[test]
fn each_theme_has_its_colours_and_shapes_can_join_them() {
    for (colours, high_contrast, present_absent_correct) in [
        (Colours::Many, false, [178, 239, 71].map(Color::Indexed)),
        (Colours::Many, true, [75, 239, 208].map(Color::Indexed)),
        (Colours::Sixteen, false, [Color::Yellow, Color::DarkGray, Color::Green]),
        (Colours::Sixteen, true, [Color::Blue, Color::DarkGray, Color::LightRed]),
        (Colours::None, false, [Color::Reset; 3]),
    ] {
        let mut app = themed(
            example("photo"),
            Switches { high_contrast, shapes: true, ..Switches::default() },
            colours,
        );
        assert_eq!(
            [12, 16, 20].map(|x| buffer(&mut app, 40, 12)[(x, 1)].bg),
            present_absent_correct
        );
        assert!(text(&mut app, 40, 12).contains("(P)  h  [O]"));
    }
}

#[test]
fn at_every_size_the_game_is_whole_and_its_board_stays_put_at_the_end() {
    let (mut playing, mut over) = (app(&"cloud ".repeat(5)), app(&"cloud ".repeat(6)));
    for width in [0, 1, 39, 40, 72, 73, 80, 200] {
        for height in 0..=42 {
            let first_tile = |app: &mut App| {
                let frame = buffer(app, width, height);
                frame.area.positions().find(|&at| at.x <= width / 2 && frame[at].symbol() == "[")
            };
            assert_eq!(first_tile(&mut playing), first_tile(&mut over), "{width}×{height}");
            let (playing, over) =
                (text(&mut playing, width, height), text(&mut over, width, height));
            if width >= 40 && height >= 12 {
                assert_eq!(playing.matches("[O]").count(), 6, "{playing}");
                assert!(playing.contains("Q   W") && playing.contains("N   M"), "{playing}");
                assert!(over.contains("You lost.") && over.contains("Q quit"), "{over}");
            } else if width >= 39 && height >= 1 {
                assert!(playing.starts_with("More room, please"), "{playing}");
            }
        }
    }
}

#[test]
fn the_smallest_screen_scrolls_to_the_last_line() {
    let mut app = app("cloud spoon");
    assert!(text(&mut app, 40, 12).contains("↓ more"));
    press(&mut app, &DOWN.repeat(40));
    let shown = text(&mut app, 40, 12);
    assert!(shown.contains("Next word in 5h 12m") && !shown.contains("↓ more"), "{shown}");
}

#[test]
fn a_rejected_word_stays_for_editing() {
    let mut app = app("");
    assert_eq!(press(&mut app, "\rSpo1oxyz\r"), [guess("spoox")]);
    judge(&mut app, "", Verdict::Rejected("No.".into(), None));
    assert_eq!((typed(&app), &*app.message), (vec!["spoox".into()], "No."));
    assert_eq!(press(&mut app, "\x7fn\r"), [guess("spoon")]);
    assert_eq!(app.message, "");
}

#[test]
fn keys_typed_while_waiting_show_at_once_and_are_kept() {
    let mut app = app("");
    assert_eq!(press(&mut app, "cloud\rphoto\rsw"), [guess("cloud")]);
    assert_eq!(typed(&app), ["cloud", "photo", "sw"]);
    judge(&mut app, "cloud", Verdict::Accepted);
    assert_eq!(app.take_effects(), [guess("photo")]);
    assert_eq!(typed(&app), ["photo", "sw"]);
}

#[test]
fn a_paste_fills_the_row_without_entering_it() {
    let mut app = app("");
    assert_eq!(press(&mut app, "\x1b[200~ Spoon\ncloud\n\x1b[201~\x08"), []);
    assert_eq!(typed(&app), ["spoo"]);
}

#[test]
fn another_alphabets_letter_is_answered() {
    for keys in ["ñ", "\x1b[200~señor\x1b[201~"] {
        let mut app = app("");
        press(&mut app, keys);
        assert_eq!(app.message, "Use only the letters a to z.");
    }
}

#[test]
fn a_languages_letters_are_typed_pasted_and_drawn() {
    let mut app = app("");
    let alphabet = wordle_rules::Alphabet::with("äöü").unwrap();
    app.model.state.board.language = Language { code: "de".into(), alphabet };
    for keys in ["GRÜß", "gru\u{308}ß", "\x1b[200~gru\u{308}ß\x1b[201~", "grüśś"] {
        press(&mut app, &format!("\x15{keys}"));
        assert_eq!(typed(&app), ["grüss"], "{keys}");
    }
    assert!(text(&mut app, 40, 12).contains("Q  W  E  R  T  Z  U  I  O  P  Ü"));
    press(&mut app, "7");
    assert_eq!(app.message, "Use only the letters a to z, ä, ö, ü.");
}

#[test]
fn letters_typed_past_the_end_choose_nothing() {
    let mut app = app("");
    press(&mut app, "spoon\rq");
    judge(&mut app, "spoon", Verdict::Accepted);
    assert_eq!(press(&mut app, "qn"), []);
    (0..4).for_each(|_| app.tick());
    assert_eq!(
        press(&mut app, "cqnn"),
        [
            Effect::Query(Query::Stats(march(28))),
            Effect::Copy("Wordled 2026-03-28 1/6\n\n🟩🟩🟩🟩🟩".into()),
            Effect::Quit,
            Effect::Request(Request::OpenNext)
        ]
    );
}

#[test]
fn the_results_fit_the_usual_terminal() {
    let lines = [
        "You won in 2! The word was SPOON.",
        "a piece of cutlery",
        "Today                  Your record",
        "5 players, 60% won     3 played",
        "2 ▇▇▇▇▇▇▇▇▇ 2 ← you    2 ▇▇▇▇▇▇▇▇▇ 1",
        "5 ▇▇▇▇▇ 1              5 0",
        "You beat 75% and tied with 25%.",
        "Streak 2, longest 2, 67% won",
        "Next word in 5h 12m",
    ];
    assert_shows(&mut app("cloud spoon"), &lines);
}

#[test]
fn statistics_open_in_mid_game_and_refresh_only_while_in_view() {
    let mut app = app("cloud");
    assert_eq!(app.next_tick(), None);
    assert_eq!(press(&mut app, "\t"), [Effect::Query(Query::Stats(march(28)))]);
    assert_shows(&mut app, &["5 players"]);
    assert_eq!(app.next_tick(), Some(Duration::from_secs(3)));
    assert_eq!(press(&mut app, "\x1b"), []);
    assert_eq!(press(&mut app, "spoon\r"), [guess("spoon")]);
}

#[test]
fn a_game_that_does_not_count_claims_no_statistics() {
    let practice = Terms::Sequence { number: 7.try_into().unwrap(), any_letters: false };
    for (terms, line) in [
        (Terms::Day { date: march(28), counts: false }, "5 players"),
        (practice, "Practice games do not"),
    ] {
        let mut app =
            themed(Board { terms, ..example("cloud spoon") }, Switches::default(), Colours::None);
        assert_shows(&mut app, &[line]);
        assert!(!text(&mut app, 80, 24).contains("← you"));
    }
}

#[test]
fn after_midnight_typed_letters_stay_and_results_offer_the_new_word() {
    let (mut blank, mut over) = (app(""), app("spoon"));
    press(&mut blank, "sp");
    let mut state = blank.model.state.clone();
    (state.day.today, state.board.terms) =
        (march(29), Terms::Day { date: march(29), counts: true });
    over.apply(Update::Changed(Snapshot { day: state.day.clone(), ..over.model.state.clone() }));
    blank.apply(Update::Changed(state));
    assert_eq!(typed(&blank), ["sp"]);
    assert_shows(
        &mut over,
        &["Today's word is ready: press N.", "2026-03-28             Your record"],
    );
}

#[test]
fn the_calendar_tells_each_kind_of_day_and_opens_it() {
    let mut app = app("spoon");
    press(&mut app, "\x1b[Z\x1b[Z");
    assert_shows(&mut app, &["28 March 2026  won in 1", "23:X 24:- 25:1+26:- 27:3 28:1 29"]);
    press(&mut app, &format!("{DOWN}{LEFT}{LEFT}"));
    assert_shows(&mut app, &["26 March 2026  missed", "Enter play"]);
    assert_eq!(press(&mut app, "\r"), [Effect::Request(Request::Open(Choice::Date(march(26))))]);
}

#[test]
fn a_setting_is_saved_and_hard_mode_reaches_a_blank_board() {
    let mut app = app("");
    assert_eq!(
        press(&mut app, &format!("\x1b[Z{DOWN}{DOWN} ")),
        [Effect::Save(Setting::Shapes(true))]
    );
    let restart = Effect::Request(Request::HardMode(true));
    assert_eq!(press(&mut app, "\x1b[A\x1b[A\r"), [Effect::Save(Setting::HardMode(true)), restart]);
}

#[test]
fn help_explains_a_repeated_letter_and_names_the_settings() {
    let mut app = app("");
    press(&mut app, "?");
    assert_shows(
        &mut app,
        &["s  [P] (E)  e   d", "hard mode", "high contrast and shapes", "your game is kept"],
    );
    assert_eq!(press(&mut app, "\x1b"), []);
    assert!(app.is_home());
}

fn review(app: &mut App) {
    let turn = |word: &str, words_before, left: &[&str], best: &str, cost, luck| Turn {
        word: word.into(),
        words_before,
        words_after: left.len().try_into().unwrap(),
        could_win: true,
        examples: left.iter().map(|&word| word.into()).collect(),
        words_left: left.iter().map(|&word| word.into()).collect(),
        best_word: best.into(),
        familiar_word: best.into(),
        cost,
        luck,
        ..Turn::default()
    };
    let guesses = vec![
        turn("crane", 1969, &["spoon", "swoon"], "slate", 0.024, 0.888),
        turn("spoon", 2, &["spoon"], "spoon", 0.0, 0.5),
    ];
    let review = Review { par: 3.364, guesses, skill: Some(98), spellings: [].into() };
    app.apply(Update::Answer(Query::Review(app.model.state.board.clone()), Answer::Review(review)));
}

#[test]
fn every_page_fits_and_has_no_english_in_any_other_language() {
    const ENGLISH: &str = "the you your to and late more back quit copy played best try lucky";
    let entry =
        Standing { is_caller: true, result: Some(DayResult::lost()), ..Standing::default() };
    let pages = [
        "",
        "?",
        "\t",
        "\t\t",
        "\t\t\x1b[C",
        "\t\tw",
        "\t\tj",
        "\t\t\t",
        "\t\t\t\x1b[D\x1b[D\x1b[D",
        "\x1b[Z",
    ];
    for words in Catalogue::all() {
        for (guesses, keys) in
            ["crane", "crane spoon"].into_iter().flat_map(|it| pages.map(|keys| (it, keys)))
        {
            let mut app = app(guesses);
            app.model.words = words;
            review(&mut app);
            for period in [Period::Day, Period::Week] {
                let board = Leaderboard {
                    period,
                    standings: vec![entry.clone()],
                    ..Leaderboard::default()
                };
                app.apply(Update::Answer(
                    Query::Leaderboard(period, march(28)),
                    Answer::Leaderboard(board),
                ));
            }
            press(&mut app, keys);
            for (width, height) in [(40, 12), (80, 24)] {
                let areas = super::layout::arrange(Rect::new(0, 0, width, height)).unwrap();
                let (sheet, shown) =
                    (app.page().sheet(&app.model, &areas), text(&mut app, width, height));
                let room = if sheet.beside.is_some() { 39 } else { areas.body.width.into() };
                for line in sheet.lines.iter().map(ToString::to_string) {
                    assert!(line.trim_end().chars().count() <= room, "{line:?} is cut:\n{shown}");
                }
                let last_tab = super::pages::Tab::Settings.name(&app.model, width > 40);
                assert!(app.is_home() || shown.contains(&last_tab), "{shown}");
                let is_english =
                    |word: &str| ENGLISH.split(' ').any(|it| it.eq_ignore_ascii_case(word));
                assert!(
                    words.code == "en"
                        || !shown.split(|it: char| !it.is_alphabetic()).any(is_english),
                    "{shown}"
                );
            }
        }
    }
}

#[test]
fn the_review_says_that_it_waits_and_a_small_screen_reaches_its_sum() {
    let mut app = app("crane spoon");
    assert_eq!(press(&mut app, "\t"), [Effect::Query(Query::Review(example("crane spoon")))]);
    assert_shows(&mut app, &["Working out the best play", "[S] [P] [O] [O] [N]"]);
    review(&mut app);
    assert_shows(
        &mut app,
        &[
            "1,969 → 2  great  try SLATE          very lucky",
            "Wordled 2026-03-28 2/6 · skill 98 · luck +1.38",
            "2 → won  best",
            "2 words left: spoon, swoon.",
        ],
    );
    let line = "Wordled 2026-03-28 2/6 · skill 98 · luck +1.38";
    assert_eq!(press(&mut app, "c"), [Effect::Copy(line.into())]);
    press(&mut app, "\r");
    assert_shows(&mut app, &["2 words left: spoon, swoon.", "scroll"]);
    press(&mut app, "\x1b");
    press(&mut app, &DOWN.repeat(3));
    assert!(text(&mut app, 40, 12).replace('\n', " ").contains(
        "needs 3.36 guesses on average. Your choices added 0.02, and luck saved 1.38: 2 guesses."
    ));
}

#[test]
fn the_table_lines_up_with_wide_names_at_any_width() {
    let mut app = app("spoon");
    press(&mut app, &format!("l{LEFT}"));
    let standing = |name: &str, points| Standing {
        rank: 1,
        name: name.into(),
        points,
        played: 22,
        won: 20,
        average_guesses: 3.6,
        streak: 9,
        ..Standing::default()
    };
    let standings = vec![standing("heron", 71), standing(&"水".repeat(24), 64)];
    app.apply(Update::Answer(
        Query::Leaderboard(Period::All, march(28)),
        Answer::Leaderboard(Leaderboard {
            period: Period::All,
            players: 2,
            standings,
            ..Leaderboard::default()
        }),
    ));
    for width in [40, 80] {
        let frame = buffer(&mut app, width, 24);
        let columns: Vec<u16> =
            frame.area.positions().filter(|&at| frame[at].symbol() == "9").map(|at| at.x).collect();
        assert!(matches!(columns[..], [one, other] if one == other), "{columns:?}");
    }
}

/// At the first place that shows this text, looking up from the bottom.
fn click(app: &mut App, (width, height): (u16, u16), shown: &str) -> Vec<Effect> {
    let frame = buffer(app, width, height);
    let reads = |&(x, y): &(u16, u16)| {
        (x..width).map(|x| frame[(x, y)].symbol()).collect::<String>().starts_with(shown)
    };
    let (x, y) =
        (0..height).rev().flat_map(|y| (0..width).map(move |x| (x, y))).find(reads).expect(shown);
    press(app, &format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1))
}

#[test]
fn a_guess_can_be_clicked_and_a_tab_too_at_any_size() {
    for size in [(40, 13), (45, 20), (41, 40), (80, 24), (200, 50)] {
        let mut app = app("");
        for key in [" Q ", " U ", " I ", " M ", "←", " P ", " S "] {
            click(&mut app, size, key);
        }
        assert_eq!(click(&mut app, size, "↵"), [guess("quips")], "{size:?}");
        click(&mut app, size, "Settings");
        assert_eq!(app.tab, super::pages::Tab::Settings);
    }
}

#[test]
fn a_win_is_praised_by_its_guesses() {
    let mut app = app("cloud");
    judge(&mut app, "cloud spoon", Verdict::Accepted);
    (0..4).for_each(|_| app.tick());
    assert_shows(&mut app, &["Brilliant!", "You won in 2!"]);
}

#[test]
fn a_leaderboard_uses_the_room_and_never_cuts_off_who_you_are() {
    let standing = |at| Standing {
        name: format!("a long name {at}"),
        is_caller: at == 0,
        result: Some(DayResult::lost()),
        ..Standing::default()
    };
    let mut app = app("spoon");
    for period in [Period::Day, Period::Week] {
        let board = Leaderboard {
            standings: (0..12).map(standing).collect(),
            period,
            ..Leaderboard::default()
        };
        app.apply(Update::Answer(
            Query::Leaderboard(period, march(28)),
            Answer::Leaderboard(board),
        ));
    }
    press(&mut app, "l");
    for height in [30, 50] {
        let shown = text(&mut app, 200, height);
        assert!(shown.matches("X/6").count() == 12 && !shown.contains("↓ more"), "{shown}");
    }
    press(&mut app, "\x1b[C");
    assert!(text(&mut app, 45, 20).contains(" ← you"));
}
