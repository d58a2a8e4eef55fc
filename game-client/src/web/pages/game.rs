//! The board, and a guess at it.

use askama::Template;
use axum::Form;
use axum::response::Response;
use chrono::NaiveDate;
use serde::Deserialize;
use wordle_rules::{MAX_GUESSES, MalformedWord, Puzzle, Rejection, Terms};

use super::results::{Ending, Results};
use crate::catalogue::Catalogue;
use crate::player::{Board, Choice, Kind, Verdict, puzzle_named, wall_clock};
use crate::web::layout::{Layout, render};
use crate::web::tiles::{Tile, TileRow, keyboard};
use crate::web::visit::{Visit, query_of};

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage<'a> {
    page: &'a Layout,
    board: &'a Board,
    caption: String,
    rows: Vec<TileRow>,
    keys: Vec<Vec<Tile>>,
    ending: Option<Ending>,
    results: Option<Results>,
    extras: Extras,
}

#[derive(Default)]
struct Extras {
    notice: String,
    /// A guess that was not taken, to be corrected.
    draft: String,
    shows_help: bool,
    unfinished_day: Option<NaiveDate>,
    /// The server's seconds until the next word.
    seconds_left: Option<u64>,
}

#[derive(Deserialize)]
pub struct Entry {
    guess: String,
    /// The game that was on the screen, with the rows that it had and, if no server keeps it, its token.
    game: Option<String>,
    turn: Option<usize>,
    token: Option<String>,
    /// A script sent it, and wants the page with no redirect.
    #[serde(default)]
    scripted: bool,
}

pub async fn show(visit: Visit) -> Response {
    visit
        .answer(async |visit| {
            if let Some(invite) = visit.asked.invite.take() {
                visit.pass.invite = invite.trim().into();
                let (day, _) = visit.greet().await?;
                let puzzle =
                    visit.puzzle(day.today).ok().filter(|&it| it != Puzzle::Date(day.today));
                return Ok(visit.go_to(&puzzle.map(query_of).unwrap_or_default()));
            }
            let (day, name) = visit.greet().await?;
            if visit.asked.practice.as_deref() == Some("") {
                return Ok(visit.go_to(&query_of(Choice::Practice(None).puzzle(day.today))));
            }
            let (puzzle, yesterday) =
                (visit.puzzle(day.today)?, Choice::Yesterday.puzzle(day.today));
            let board = visit.open(puzzle, None).await?.into_board();
            let is_todays = puzzle == Puzzle::Date(day.today);
            let may_wait = is_todays && (name.is_some() || !visit.carried_days().is_empty());
            let is_waiting = may_wait
                && visit.open(yesterday, None).await.is_ok_and(|it| it.into_board().is_under_way());
            let extras = Extras {
                shows_help: visit.asked.help.is_some()
                    || !visit.pass.has_seen_help && name.is_none(),
                unfinished_day: day.today.pred_opt().filter(|_| is_waiting),
                seconds_left: day
                    .time_left(wall_clock())
                    .filter(|_| is_todays)
                    .map(|left| left.as_secs()),
                ..Extras::default()
            };
            visit.pass.has_seen_help = true;
            visit.renew();
            let results = Results::of(&board, visit).await?;
            Ok(page(&visit.page, &board, results, extras))
        })
        .await
}

pub async fn guess(visit: Visit, Form(form): Form<Entry>) -> Response {
    visit
        .answer(async |visit| {
            let puzzle = match form.game.as_deref().and_then(puzzle_named) {
                Some(puzzle) if !visit.pass.key.is_empty() => puzzle,
                named => {
                    let today = visit.greet().await?.0.today;
                    named.map_or_else(|| visit.puzzle(today), Ok)?
                }
            };
            let mut game = visit.open(puzzle, form.token.as_deref()).await?;
            visit.page.has_menu = true;
            let verdict = game.guess_at(form.turn, &form.guess).await?;
            let board = game.into_board();
            visit.keep(&board);
            let notice = match verdict {
                // A last guess waits for no leaderboard: the script asks for that as the tiles turn.
                Verdict::Accepted if form.scripted => {
                    return Ok(page(&visit.page, &board, None, Extras::default()));
                }
                Verdict::Accepted => {
                    let is_todays = puzzle == Puzzle::Date(visit.greet().await?.0.today);
                    return Ok(visit.go_to(&if is_todays {
                        String::new()
                    } else {
                        query_of(puzzle)
                    }));
                }
                Verdict::MovedOn => visit.page.say("moved-on").to_string(),
                Verdict::Rejected(message, rejection) => {
                    why(rejection, &visit.page).unwrap_or(message)
                }
            };
            let extras = Extras { notice, draft: form.guess, ..Extras::default() };
            let results = Results::of(&board, visit).await?;
            Ok(page(&visit.page, &board, results, extras))
        })
        .await
}

fn page(page: &Layout, board: &Board, results: Option<Results>, extras: Extras) -> Response {
    let (ending, keys) = (Ending::of(board, page), keyboard(board, page));
    let mut rows: Vec<_> = board.rows.iter().map(TileRow::of).collect();
    rows.resize(if ending.is_some() { rows.len() } else { MAX_GUESSES }, TileRow::default());
    let caption = caption(board, page);
    render(&GamePage { page, board, caption, rows, keys, ending, results, extras })
}

pub fn caption(board: &Board, words: &Catalogue) -> String {
    let (name, is_late) = match board.terms {
        Terms::Day { date, counts } => (words.date("date-day", date), !counts),
        Terms::Sequence { number, .. } => {
            (words.say("practice-number").with("number", number), false)
        }
    };
    let notes = [("late", is_late), ("hard-mode", board.hard_mode)].into_iter().filter(|it| it.1);
    notes.fold(name.to_string(), |caption, (note, _)| format!("{caption} · {}", words.say(note)))
}

fn why(rejection: Option<Rejection>, words: &Catalogue) -> Option<String> {
    let sentence = match rejection? {
        Rejection::Malformed(MalformedWord::WrongLength) => words.say("guess-length"),
        Rejection::Malformed(MalformedWord::NotLetters) => words.say("guess-letters"),
        Rejection::NotAWord | Rejection::GameOver => words.say("guess-unknown"),
        Rejection::HardMode(hint) => match hint.place() {
            Some(place) => words.say("guess-place").count("place", place + 1),
            None => words.say("guess-times").count("times", hint.times()),
        }
        .with("letter", hint.letter().to_uppercase()),
    };
    Some(sentence.to_string())
}
