//! The game's page: its board, and then its results.

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use askama::Template;
use axum::Extension;
use axum::response::Response;
use chrono::NaiveDate;
use wordle_platform::lock;
use wordle_rules::{MAX_GUESSES, Puzzle};

use super::results::Results;
use super::{challenges, reactions};
use crate::catalogue::Catalogue;
use crate::player::{Board, ChallengeError, Choice, Error, Kind, Period, SavedGame, wall_clock};
use crate::view::{self, Ending, letters_rule};
use crate::web::layout::{Layout, render, render_part};
use crate::web::problem::{Answer, Problem};
use crate::web::session::Session;
use crate::web::tiles::{Tile, TileRow, keyboard};
use crate::web::visitor::{Query, Visitor, query_of};

#[derive(Template)]
#[template(path = "game.html", blocks = ["main"])]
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
pub struct Extras {
    notice: String,
    /// A guess that was not taken, to be corrected.
    draft: String,
    shows_help: bool,
    /// The script takes only the game from it.
    is_part: bool,
    /// They have just taken their name.
    is_new: bool,
    /// With the text of its link.
    unfinished_day: Option<(NaiveDate, String)>,
    /// The newest of the player's boards that others have reacted to, and who has.
    reacted: Option<(NaiveDate, String)>,
    /// Only today's game has it.
    day_ends: Option<SystemTime>,
}

pub async fn show(Extension(session): Extension<Arc<Session>>, query: Query) -> Answer {
    let choice = query.choice()?;
    if let Some(code) = &query.invite {
        let next = session.address.trim_start_matches('?').split('&');
        let next: Vec<_> = next.filter(|field| !field.starts_with("invite=")).collect();
        let mark = if next.is_empty() { "" } else { "?" };
        return session.follow_invite(code, &format!("{mark}{}", next.join("&"))).await;
    }
    let visitor = Visitor::with(session, Results::parts(choice)).await?;
    let player = &visitor.player;
    if choice == Choice::Practice(None) {
        let memory = Arc::clone(&visitor.jar().current().memory);
        let is_waiting = |game: &&SavedGame| game.date().is_none() && game.outcome.is_none();
        let begun = lock(&memory).games.iter().find(is_waiting).and_then(|game| game.puzzle);
        let choice = begun.map_or(choice, Choice::of);
        return Ok(go_to_game(&visitor, player.puzzle(choice).await?));
    }
    let board = match (visitor.open(choice).await, choice) {
        (
            Err(Problem::Core(Error::NoKey | Error::Challenge(ChallengeError::Own))),
            Choice::Challenge(_),
        ) => return challenges::show_one(&visitor),
        (game, _) => game?.into_board(),
    };
    let has_seen_help = std::mem::replace(&mut visitor.jar().browser.has_seen_help, true);
    let extras = Extras {
        shows_help: query.help.is_some() || !has_seen_help && player.name().is_none(),
        ..Extras::of(&board, &visitor).await?
    };
    Ok(page(&visitor.page, &board, Results::of(&board, &visitor).await, extras))
}

impl Extras {
    /// What a whole page has beside its board.
    pub async fn of(board: &Board, visitor: &Visitor) -> Result<Self, Problem> {
        let (day, words) = (&visitor.day, &visitor.page);
        let is_todays = board.date() == Some(day.today);
        let waiting = match visitor.history().await {
            _ if !is_todays => None,
            // A finished board is still shown, and its results say that they cannot be read.
            Err(_) if board.finish().is_some() => None,
            history => history?.waiting_day(day),
        };
        let title = |date| {
            if date < day.today {
                words.finish_yesterday()
            } else {
                words.finish_day(words.date(date))
            }
        };
        let reacted = visitor.seen().map(|seen| &seen.reactions[..]).unwrap_or_default();
        Ok(Self {
            is_new: board.finish().is_none() && visitor.jar().current().identity.is_new,
            unfinished_day: waiting.map(|date| (date, title(date))),
            reacted: reacted
                .first()
                .map(|newest| (newest.date, view::recent_reactions(reacted, day.today, words))),
            day_ends: day.next_word_at.filter(|_| is_todays),
            ..Self::default()
        })
    }

    /// For the game alone, which a script puts into the page that it has.
    pub fn for_a_script(day_ends: Option<SystemTime>) -> Self {
        Self { is_part: true, day_ends, ..Self::default() }
    }

    pub fn after_refusal(self, notice: String, draft: String) -> Self {
        Self { notice, draft, ..self }
    }

    /// For the script, whose clock may be wrong.
    fn seconds_left(&self) -> Option<u64> {
        Some(self.day_ends?.duration_since(wall_clock()).unwrap_or_default().as_secs())
    }

    /// For the form, which brings it back.
    fn day_ends_in_unix_time(&self) -> Option<u64> {
        Some(self.day_ends?.duration_since(UNIX_EPOCH).ok()?.as_secs())
    }
}

impl GamePage<'_> {
    fn whole_results(&self) -> Option<&Results> {
        self.results.as_ref().filter(|results| results.is_whole)
    }

    /// Such as `Streak 613 · On the leaderboard: 2nd of 7.`
    fn standing(&self) -> String {
        let Some(Results { record, ranking, .. }) = &self.results else { return String::new() };
        let streak =
            record.as_ref().map(|it| format!("{} {}", self.page.streak(), it.own.current_streak));
        let place = ranking.as_ref().and_then(|ranking| ranking.standing.clone());
        [streak, place].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// The guesses of this game, if it is a win in the player's record, and else 0.
    fn counted_win(&self) -> u8 {
        self.board.terms.counts_on().and(self.ending.as_ref()).map_or(0, |ending| ending.won_in)
    }

    /// The query that brings the settings back to this game. A blank one of today gives way at midnight.
    fn back_here(&self) -> String {
        let is_blank_today = self.board.terms.counts_on().is_some() && self.board.rows.is_empty();
        let query = serde_urlencoded::to_string([("next", query_of(self.board.terms.puzzle()))]);
        query.ok().filter(|_| !is_blank_today).map(|query| format!("?{query}")).unwrap_or_default()
    }

    fn hint(&self) -> Option<String> {
        view::hint(self.board.challenge.as_ref()?, self.page)
    }

    fn dictionary_url(&self) -> Option<String> {
        let is_listed = self.board.challenge.as_ref().is_none_or(|it| it.in_dictionary);
        let word = self.board.written().filter(|_| is_listed && !self.board.is_hosts_word)?;
        self.board.language.dictionary_url(&word)
    }
}

pub fn go_to_game(visitor: &Visitor, puzzle: Puzzle) -> Response {
    let is_todays = puzzle == Puzzle::Date(visitor.day.today);
    visitor.go_to(&query_of(if is_todays { Puzzle::Today } else { puzzle }))
}

pub fn page(page: &Layout, board: &Board, results: Option<Results>, extras: Extras) -> Response {
    let (ending, keys) =
        (Ending::of(board, page.switches.high_contrast, page), keyboard(board, page));
    let mut rows: Vec<_> = board.rows.iter().map(TileRow::of).collect();
    rows.resize(if ending.is_some() { rows.len() } else { MAX_GUESSES }, TileRow::default());
    let caption = caption(board, page);
    let whole = GamePage { page, board, caption, rows, keys, ending, results, extras };
    if whole.extras.is_part { render_part(&whole.as_main()) } else { render(&whole) }
}

pub fn caption(board: &Board, words: &Catalogue) -> String {
    let heading = if board.is_late() { Catalogue::period_and_year } else { Catalogue::period };
    let date = board.date().map(|date| heading(words, Period::Day, date));
    view::caption(date.unwrap_or_else(|| view::game_name(board, words)), board, words)
}
