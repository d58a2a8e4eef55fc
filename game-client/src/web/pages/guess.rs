//! A guess from the game's form, and what answers it.

use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use askama::Template;
use axum::response::IntoResponse;
use axum::{Extension, Form};
use serde::Deserialize;
use wordle_platform::lock;

use super::game::{Extras, caption, go_to_game, page};
use super::results::Results;
use crate::catalogue::Catalogue;
use crate::player::{Board, Choice, Kind, SavedGame, Verdict, Wish, puzzle_named, wall_clock};
use crate::view::rejection;
use crate::web::layout::render_part;
use crate::web::problem::{Answer, Problem};
use crate::web::session::{SameCookies, Session};
use crate::web::tiles::{Tile, TileRow};
use crate::web::visitor::{Query, Visitor};

#[derive(Deserialize)]
pub struct Entry {
    guess: String,
    /// The game that was on the screen, with the rows that it had and, if no server keeps it, its token.
    game: Option<String>,
    turn: Option<usize>,
    token: Option<String>,
    /// That of a game which the server keeps.
    own_token: Option<String>,
    /// In seconds since 1970, if the board was that of the day.
    day_ends: Option<u64>,
    language: Option<String>,
    #[serde(default)]
    hard_mode: bool,
    /// A script sent it, and wants the page with no redirect.
    #[serde(default)]
    scripted: bool,
}

/// All that one more row changes on a page whose game goes on.
#[derive(Template)]
#[template(path = "turn.html")]
struct Turn<'a> {
    page: &'static Catalogue,
    /// That of who is playing.
    tag: String,
    board: &'a Board,
    row: TileRow,
    keys: Vec<Tile>,
    day_ends: Option<u64>,
}

/// What is seldom needed is boxed, or its memory would be copied for every guess.
pub async fn guess(
    Extension(session): Extension<Arc<Session>>,
    query: Query,
    Form(form): Form<Entry>,
) -> Answer {
    // A guest's key may have been given a name, in a copy of these cookies.
    if session.player.name().is_none() {
        Box::pin(session.admit()).await?;
    }
    let has_new_cookie = session.jar().mark_used(wall_clock());
    let day_ends = form.day_ends.and_then(|it| UNIX_EPOCH.checked_add(Duration::from_secs(it)));
    let time_left = day_ends.and_then(|end| end.duration_since(wall_clock()).ok());
    let guessed = match form.usable_token(&session, time_left.is_some()) {
        Some(token) => session.player.guess_with_token(token, &form.guess).await?,
        None => None,
    };
    let (board, verdict) = match guessed {
        Some((board, Verdict::Accepted)) if form.scripted && form.is_one_row_behind(&board) => {
            let turn = render_part(&Turn::of(&session, &board, form.day_ends));
            return Ok(((!has_new_cookie).then_some(Extension(SameCookies)), turn).into_response());
        }
        Some(guessed) => guessed,
        None => Box::pin(open_and_guess(&session, &query, &form)).await?,
    };
    if verdict != Verdict::Accepted || !form.scripted {
        return Box::pin(whole_page(session, board, verdict, form.guess)).await;
    }
    let layout = session.layout(true);
    // A last guess waits for no leaderboard: the script asks for that as the tiles turn.
    let results = match time_left {
        _ if board.finish().is_none() => None,
        Some(left) => Some(Results::at_once(&board, &session, true, left)),
        None => {
            Box::pin(Visitor::of(session)).await.ok().map(|it| Results::by_the_day(&board, &it))
        }
    };
    Ok(page(&layout, &board, results, Extras::for_a_script(time_left.and(day_ends))))
}

/// After a guess that was not taken, or that no script sent.
async fn whole_page(
    session: Arc<Session>,
    board: Board,
    verdict: Verdict,
    draft: String,
) -> Answer {
    let layout = session.layout(true);
    let notice = match verdict {
        Verdict::Accepted => {
            return Ok(go_to_game(&Visitor::of(session).await?, board.terms.puzzle()));
        }
        Verdict::MovedOn => layout.moved_on(),
        Verdict::Rejected(message, reason) => {
            reason.map_or(message, |it| rejection(it, &board.language, &layout))
        }
    };
    // A guest has been let in already, and their browser has all their games.
    let visitor = match session.player.name() {
        Some(_) => Visitor::with(session, Results::parts(Choice::of(board.terms.puzzle()))).await?,
        None => Visitor::of(session).await?,
    };
    let extras = Extras::of(&board, &visitor).await?.after_refusal(notice, draft);
    Ok(page(&layout, &board, Results::of(&board, &visitor).await, extras))
}

/// In the game that the form names, or else the address.
async fn open_and_guess(
    session: &Session,
    query: &Query,
    form: &Entry,
) -> Result<(Board, Verdict), Problem> {
    let named = form.game.as_deref().and_then(puzzle_named);
    if let Some(code) = form.language.clone().filter(|code| !code.is_empty()) {
        session.player.wish_for(Wish::Exactly(code));
    }
    if let Some((puzzle, token)) = named.zip(form.token.clone()) {
        let memory = Arc::clone(&session.jar().current().memory);
        let games = &mut lock(&memory).games;
        // The cookie's own token comes first, since another tab may have played on.
        if games.iter().all(|it| it.puzzle != Some(puzzle)) {
            games.push(SavedGame::new(puzzle, token, None));
        }
    }
    let mut game =
        session.open(named.map_or_else(|| query.choice(), |it| Ok(Choice::of(it)))?).await?;
    if form.day_ends.is_some() {
        game.was_shown_as_todays();
    }
    let verdict = game.guess_at(form.turn, &form.guess).await?;
    Ok((game.into_board(), verdict))
}

impl Entry {
    /// It spares a guess the opening of its game, and has the rows that a restore took back. A blank
    /// board's is of use only while that is today's, and in the mode that its player now wants.
    fn usable_token(&self, session: &Session, is_todays: bool) -> Option<&str> {
        let is_as_wanted = || self.hard_mode == session.jar().current().settings.hard_mode;
        let is_usable = self.turn? > 0 || is_todays && is_as_wanted();
        self.own_token.as_deref().filter(|_| is_usable)
    }

    /// Whether its page has this very game, but for a last row that has not ended it.
    fn is_one_row_behind(&self, board: &Board) -> bool {
        self.game == Some(board.name())
            && self.language.as_ref() == Some(&board.language.code)
            && self.turn == board.rows.len().checked_sub(1)
            && board.is_under_way()
    }
}

impl<'a> Turn<'a> {
    fn of(session: &Session, board: &'a Board, day_ends: Option<u64>) -> Self {
        let last = board.rows.last();
        let letters = last.into_iter().flat_map(|row| row.tiles());
        let keys = letters.map(|(letter, _)| Tile::key(letter, board)).collect();
        let (page, row) = (session.words(), last.map(TileRow::of).unwrap_or_default());
        Self { page, tag: session.jar().current().tag(), board, row, keys, day_ends }
    }
}
