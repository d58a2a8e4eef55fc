//! What the screen shows, and what each answer and each tick does to it. No I/O.

use std::time::{Duration, SystemTime};

use chrono::NaiveDate;
use wordle_platform::Failure;
use wordle_proto::v1::{Leaderboard, Period, Review};
use wordle_rules::{Mark, Word};

use super::pages::Page;
use super::theme::Theme;
use super::typing::Typing;
use crate::notice::Notice;
use crate::player::{Choice, Opening};
use crate::profile::{History, Switch, Switches};
use crate::remote::{Board, ServerDay};
use crate::statistics::DayStats;
use crate::terminal::Colours;

const TILE_REVEAL: Duration = Duration::from_millis(70);
const REFRESH: Duration = Duration::from_secs(3);

pub struct App {
    pub board: Board,
    pub day: ServerDay,
    pub history: History,
    /// `None` for an anonymous player.
    pub name: Option<String>,
    pub switches: Switches,
    colours: Colours,

    pub typing: Typing,
    /// Marks of the last row that are still to be turned over.
    hidden_marks: usize,
    /// Another game has been asked for, and keys are kept for it.
    pub is_opening: bool,

    pub page: Page,
    /// Where the game that has been asked for opens, if not on its first page.
    pub page_once_open: Option<Page>,
    pub shows_help: bool,
    /// The first line of the page that is in view.
    pub scroll: usize,
    /// The line that the arrow keys have chosen, on a page with a list.
    pub cursor: usize,
    pub chosen_day: NaiveDate,
    pub period: Period,
    /// `Some` while the leaderboard's page asks for a name.
    pub typed_name: Option<String>,
    /// Shown until the next key.
    pub message: String,
    pub is_reconnecting: bool,

    pub stats: Fetched<NaiveDate, DayStats>,
    /// By the game's token.
    pub review: Fetched<String, Review>,
    pub leaderboard: Fetched<Ranking, Leaderboard>,
    effects: Vec<Effect>,
}

/// A period, and a day within it.
pub type Ranking = (Period, NaiveDate);

/// The latest answer to one kind of question. It stays in view while it is being refreshed.
pub struct Fetched<Question, Answer> {
    latest: Option<(Question, Result<Answer, Failure>)>,
    is_asking: bool,
}

/// What the worker reports.
pub enum Update {
    Accepted(Board),
    Rejected(String),
    Opened(Board, ServerDay, History),
    NotOpened(Failure),
    Day(ServerDay),
    History(History),
    Stats(NaiveDate, Result<DayStats, Failure>),
    Review(String, Result<Review, Failure>),
    Leaderboard(Ranking, Result<Leaderboard, Failure>),
    Joined(Option<String>),
    Refused(Failure),
    Notice(Notice),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    Request(Request),
    Query(Query),
    Save(Switch, bool),
    CopyGrid,
    Suspend,
    Quit,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Guess(String),
    /// With whether a new game is in hard mode.
    Open(Opening, bool),
    NewDay,
    Join(String),
    History,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Query {
    Stats(NaiveDate),
    Review(Board),
    Leaderboard(Ranking),
}

impl App {
    pub fn new(
        board: Board,
        day: ServerDay,
        history: History,
        name: Option<String>,
        switches: Switches,
        colours: Colours,
    ) -> Self {
        let mut app = Self {
            chosen_day: day.today,
            board,
            day,
            history,
            switches,
            colours,
            typing: Typing::default(),
            hidden_marks: 0,
            is_opening: false,
            page: Page::Game,
            page_once_open: None,
            shows_help: false,
            scroll: 0,
            cursor: 0,
            message: String::new(),
            is_reconnecting: false,
            stats: Fetched::default(),
            review: Fetched::default(),
            leaderboard: Fetched::default(),
            period: Period::Day,
            typed_name: None,
            name,
            effects: Vec::new(),
        };
        app.turn_to(app.pages()[0]);
        app
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn emit(&mut self, effect: Effect) {
        // A key that is held down must not pile up work.
        self.effects.retain(|earlier| *earlier != effect);
        self.effects.push(effect);
    }

    pub fn send_guess(&mut self, guess: Option<String>) {
        self.effects.extend(guess.map(|guess| Effect::Request(Request::Guess(guess))));
    }

    pub fn apply(&mut self, update: Update) {
        match update {
            Update::Accepted(board) => {
                self.history.add(&board);
                (self.board, self.hidden_marks) = (board, Word::LENGTH - 1);
                self.typing.clear_draft();
                self.resume_typing();
            }
            Update::Rejected(message) => {
                self.resume_typing();
                self.message = if self.typing.is_waiting() { String::new() } else { message };
            }
            Update::Opened(board, day, history) => {
                (self.board, self.day, self.hidden_marks, self.is_opening) = (board, day, 0, false);
                self.history.0.extend(history.0);
                self.message.clear();
                self.resume_typing();
                let page = self.page_once_open.filter(|page| self.pages().contains(page));
                self.turn_to(page.unwrap_or(self.pages()[0]));
            }
            Update::NotOpened(failure) => {
                (self.typing, self.is_opening, self.message) =
                    (Typing::default(), false, failure.to_string());
            }
            // If the server could not be asked, this is still the old day.
            Update::Day(day) if day.today < self.day.today => {}
            Update::Day(day) => self.day = day,
            Update::History(history) => self.history.0.extend(history.0),
            Update::Stats(date, stats) => {
                self.stats.answer(date, stats);
                self.fetch(false);
            }
            Update::Review(token, review) => {
                self.review.answer(token, review);
                self.fetch(false);
            }
            Update::Leaderboard(ranking, board) => {
                self.leaderboard.answer(ranking, board);
                self.fetch(false);
            }
            Update::Joined(name) => self.joined(name),
            Update::Refused(failure) => self.message = failure.to_string(),
            Update::Notice(notice) => {
                self.is_reconnecting = matches!(notice, Notice::Reconnecting);
                self.message = notice.to_string();
            }
        }
    }

    /// How long until something changes by itself. A board in play waits only for midnight.
    pub fn next_tick(&self, now: SystemTime) -> Option<Duration> {
        let midnight =
            self.day.next_word_at.map(|next| next.duration_since(now).unwrap_or_default());
        let sooner = match self.page {
            _ if self.hidden_marks > 0 => Some(TILE_REVEAL),
            Page::Results | Page::Leaderboard => Some(REFRESH),
            _ => None,
        };
        midnight.into_iter().chain(sooner).min()
    }

    pub fn tick(&mut self, now: SystemTime) {
        self.check_midnight(now);
        if self.hidden_marks > 0 {
            self.hidden_marks -= 1;
            if self.is_over() && self.page == Page::Game {
                self.turn_to(Page::Results);
            }
        } else {
            self.fetch(true);
        }
    }

    pub fn check_midnight(&mut self, now: SystemTime) {
        if self.day.next_word_at.is_none_or(|next| now < next) {
            return;
        }
        let is_blank = self.board.rows.is_empty() && self.board.date() == Some(self.day.today);
        (self.day.today, self.day.next_word_at) = (self.day.today_at(now), None);
        if is_blank && !self.typing.is_waiting() {
            self.open(Opening::Continue(Choice::Today));
        } else {
            self.emit(Effect::Request(Request::NewDay));
        }
    }

    /// Asks for another game, unless a guess or another game is on its way.
    pub fn open(&mut self, opening: Opening) {
        if self.typing.is_waiting() {
            return;
        }
        // Letters typed on a blank board carry over to the new day's.
        if !self.board.rows.is_empty() || matches!(opening, Opening::Revisit(_)) {
            self.typing.clear_draft();
        }
        self.typing.wait();
        (self.is_opening, self.page_once_open) = (true, None);
        self.emit(Effect::Request(Request::Open(opening, self.switches.hard_mode)));
    }

    pub fn pages(&self) -> &'static [Page] {
        if self.is_over() { Page::AFTER_A_GAME } else { Page::IN_A_GAME }
    }

    pub fn turn_to(&mut self, page: Page) {
        (self.page, self.scroll, self.cursor) = (page, 0, 0);
        if page == Page::History {
            self.chosen_day = self.board.date().unwrap_or(self.day.today);
            self.emit(Effect::Request(Request::History));
        }
        self.fetch(true);
    }

    /// The game has ended, and its last row has been turned over.
    pub fn is_over(&self) -> bool {
        self.board.finish().is_some() && self.hidden_marks == 0
    }

    /// Every letter on the board in reading order, with its mark once that is turned over.
    pub fn tiles(&self) -> impl Iterator<Item = (char, Option<Mark>)> {
        let shown = self.board.rows.len() * Word::LENGTH - self.hidden_marks;
        let tiles = self.board.rows.iter().flat_map(|row| row.tiles());
        tiles.enumerate().map(move |(at, (letter, mark))| (letter, (at < shown).then_some(mark)))
    }

    /// The leaderboard that this page shows. A day's is that of the board in view.
    pub fn ranking(&self) -> Ranking {
        match self.period {
            period if self.page == Page::Leaderboard && period != Period::Day => {
                (period, self.day.today)
            }
            _ => (Period::Day, self.board.date().unwrap_or(self.day.today)),
        }
    }

    pub fn theme(&self) -> Theme {
        Theme::new(self.colours, self.switches)
    }

    /// Asks for what this page shows, if it lacks that or is to be refreshed.
    fn fetch(&mut self, refresh: bool) {
        if self.page == Page::Results
            && let Some(date) = self.board.date()
            && self.stats.should_ask(&date, refresh)
        {
            self.emit(Effect::Query(Query::Stats(date)));
        }
        let shows_standing =
            self.page == Page::Results && self.name.is_some() && self.board.date().is_some();
        if (shows_standing || self.page == Page::Leaderboard)
            && self.leaderboard.should_ask(&self.ranking(), refresh)
        {
            self.emit(Effect::Query(Query::Leaderboard(self.ranking())));
        }
        // A review never changes, so only one that failed is asked for again.
        let has_failed = self.review.get(&self.board.token).is_some_and(Result::is_err);
        if self.page == Page::Review
            && self.review.should_ask(&self.board.token, refresh && has_failed)
        {
            self.emit(Effect::Query(Query::Review(self.board.clone())));
        }
    }

    /// Only a game that starts with the key is the player's, so a blank board starts again.
    fn joined(&mut self, name: Option<String>) {
        let was_anonymous = std::mem::replace(&mut self.name, name).is_none();
        self.typed_name = None;
        self.fetch(true);
        if self.board.rows.is_empty() {
            self.open(Opening::New(Choice::of(self.board.terms)));
        } else if was_anonymous {
            self.message = Notice::StaysAnonymous.to_string();
        }
    }

    /// Plays the keys that were typed during a wait, unless the game is over.
    fn resume_typing(&mut self) {
        if self.board.finish().is_some() {
            self.typing = Typing::default();
        }
        let guess = self.typing.resume();
        self.send_guess(guess);
    }
}

impl<Question: PartialEq, Answer> Fetched<Question, Answer> {
    pub fn get(&self, question: &Question) -> Option<&Result<Answer, Failure>> {
        self.latest.as_ref().filter(|(asked, _)| asked == question).map(|(_, answer)| answer)
    }

    /// One question at a time, however fast the keys come.
    fn should_ask(&mut self, question: &Question, refresh: bool) -> bool {
        let should = !self.is_asking && (refresh || self.get(question).is_none());
        self.is_asking |= should;
        should
    }

    fn answer(&mut self, question: Question, answer: Result<Answer, Failure>) {
        (self.latest, self.is_asking) = (Some((question, answer)), false);
    }
}

impl<Question, Answer> Default for Fetched<Question, Answer> {
    fn default() -> Self {
        Self { latest: None, is_asking: false }
    }
}
