//! Where a player's things are kept: in a folder, in a cookie, or nowhere.

use std::cmp::Reverse;
use std::sync::{Arc, Mutex};

use chrono::NaiveDate;
use wordle_platform::lock;
use wordle_rules::{Finish, Puzzle};

use super::board::{Board, Kind};
use super::error::Result;
use super::history::{History, Played};
use super::profile::{GameLock, Membership, Profile, Record, Unfinished};

/// So many dates it can be on Earth at once.
const LIVE_DATES: usize = 3;

#[derive(Clone)]
pub enum Storage {
    Folder(Profile),
    /// For one request of a browser. The web gateway fills it, and sends back what has changed.
    Cookie(Arc<Mutex<Memory>>),
    /// For one visit of a guest over SSH.
    Nowhere(Arc<Mutex<Memory>>),
}

#[derive(Default)]
pub struct Memory {
    /// Newest first, and so are the games.
    pub memberships: Vec<Membership>,
    /// One of each word, finished or not. The server has the own games.
    pub games: Vec<SavedGame>,
}

/// A game that can be opened again.
#[derive(Clone)]
pub struct SavedGame {
    /// `None` if its file does not say.
    pub puzzle: Option<Puzzle>,
    pub token: String,
    /// `None` while it is under way, or if only its token knows.
    pub outcome: Option<Outcome>,
    /// Only its token knows whether it is over.
    pub is_unopened: bool,
    pub(super) kind: Kind,
    /// A cookie has no room for it.
    pub(super) board: Option<Board>,
    /// It keeps other terminals from the game.
    pub(super) lock: Option<GameLock>,
}

/// As much of a finished game as a calendar shows.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub finish: Finish,
    pub is_late: bool,
}

impl SavedGame {
    pub fn new(puzzle: Puzzle, token: String, outcome: Option<Outcome>) -> Self {
        let is_unopened = outcome.is_none();
        Self {
            puzzle: Some(puzzle),
            token,
            outcome,
            is_unopened,
            kind: Kind::Loose,
            board: None,
            lock: None,
        }
    }

    pub(super) fn of(board: &Board) -> Self {
        let outcome = board.finish().map(|finish| Outcome { finish, is_late: board.is_late() });
        let game = Self::new(board.terms.puzzle(), board.token.clone(), outcome);
        Self { kind: board.kind, board: Some(board.clone()), is_unopened: false, ..game }
    }

    pub fn date(&self) -> Option<NaiveDate> {
        if let Some(Puzzle::Date(date)) = self.puzzle { Some(date) } else { None }
    }
}

impl Storage {
    /// For what only a folder keeps. Elsewhere the result is the default of its type.
    pub(super) async fn in_folder<T: Default + Send + 'static>(
        &self,
        work: impl FnOnce(&Profile) -> T + Send + 'static,
    ) -> T {
        self.either(work, |_| T::default()).await
    }

    pub(super) async fn memberships(&self) -> Vec<Membership> {
        self.either(Profile::memberships, |memory| memory.memberships.clone()).await
    }

    pub(super) async fn change_memberships<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut Vec<Membership>) -> T + Send + 'static,
    ) -> Result<T> {
        match self {
            Self::Folder(profile) => profile.run(|it| it.change_memberships(change)).await,
            Self::Cookie(memory) | Self::Nowhere(memory) => {
                Ok(change(&mut lock(memory).memberships))
            }
        }
    }

    /// The newest game that is wanted, and that no other terminal is playing.
    pub(super) async fn claim(
        &self,
        installation: String,
        is_wanted: impl Fn(&SavedGame) -> bool + Clone + Send + 'static,
    ) -> Option<SavedGame> {
        let is_on_disk = is_wanted.clone();
        self.either(
            move |profile| Unfinished::new(profile, &installation).claims().find(is_on_disk),
            |memory| memory.games.iter().find(|it| is_wanted(it)).cloned(),
        )
        .await
    }

    /// The days' games that were played without a name, by day and then as they were played.
    pub(super) async fn loose_games(&self, installation: String) -> Vec<SavedGame> {
        let is_loose = |it: &SavedGame| it.date().is_some() && it.kind == Kind::Loose;
        let on_disk = move |profile: &Profile| {
            let saved = Unfinished::new(profile, &installation);
            let begun =
                saved.claims().map(|mut it| (it.lock.take().and_then(|it| it.last_played()), it));
            let mut games: Vec<_> =
                begun.chain(Record::new(profile, &installation).games()).collect();
            games.sort_by_key(|&(time, _)| time);
            games.into_iter().map(|(_, game)| game).collect()
        };
        let mut games = self.either(on_disk, |memory| memory.games.clone()).await;
        games.retain(is_loose);
        games.sort_by_key(SavedGame::date);
        games
    }

    /// Keeps a game as it now stands, in the place of `earlier`. Returns it while it is under way.
    pub(super) async fn keep(
        &self,
        installation: String,
        game: SavedGame,
        earlier: Option<SavedGame>,
    ) -> Option<SavedGame> {
        let (on_disk, held) = (game.clone(), earlier.and_then(|it| it.lock));
        self.either(
            move |profile| {
                let Some(board) = on_disk.board.as_ref().filter(|_| on_disk.outcome.is_some())
                else {
                    return Unfinished::new(profile, &installation).save(on_disk, held);
                };
                Record::new(profile, &installation).add(board);
                held?.discard();
                None
            },
            |memory| {
                memory.keep(game);
                None
            },
        )
        .await
    }

    pub(super) async fn discard(&self, game: SavedGame) {
        let SavedGame { token, lock, .. } = game;
        let on_disk = |_: &Profile| lock.into_iter().for_each(GameLock::discard);
        self.either(on_disk, |memory| memory.games.retain(|it| it.token != token)).await;
    }

    /// Of games that are over, or may be: that day's, or with no day those that could be today's.
    pub(super) async fn finished_tokens(
        &self,
        installation: String,
        date: Option<NaiveDate>,
    ) -> Vec<String> {
        let on_disk = move |profile: &Profile| {
            let board =
                date.and_then(|it| Record::new(profile, &installation).board(Puzzle::Date(it)));
            board.into_iter().map(|board| board.token).collect()
        };
        let in_memory = |memory: &mut Memory| {
            let is_wanted =
                |it: &&SavedGame| it.date().is_some_and(|it| date.is_none_or(|day| it == day));
            let mut games: Vec<_> = memory.games.iter().filter(is_wanted).collect();
            games.sort_by_key(|game| Reverse(game.date()));
            games.into_iter().take(LIVE_DATES).map(|game| game.token.clone()).collect()
        };
        self.either(on_disk, in_memory).await
    }

    /// Its token stays, since that is the one that says whether the game was on time.
    pub(super) async fn note_opened(&self, board: &Board) {
        let in_memory = |memory: &mut Memory| {
            let saved = memory.games.iter_mut().find(|it| it.date() == board.date());
            if let Some(saved) = saved.filter(|_| !board.rows.is_empty()) {
                (saved.outcome, saved.is_unopened) = (SavedGame::of(board).outcome, false);
            }
        };
        self.either(|_| (), in_memory).await;
    }

    /// The days that only a token tells of.
    pub(super) async fn unopened_days(&self) -> Vec<NaiveDate> {
        let in_memory = |memory: &mut Memory| {
            let unopened = memory.games.iter().filter(|it| it.is_unopened);
            unopened.filter_map(SavedGame::date).collect()
        };
        self.either(|_| Vec::new(), in_memory).await
    }

    pub(super) async fn history(&self, installation: String) -> History {
        let played = |game: &SavedGame| {
            let Outcome { finish, is_late } = game.outcome?;
            Some((game.date()?, Played { finish, is_late, board: game.board.clone() }))
        };
        let in_memory = |memory: &mut Memory| {
            let mut history = History::of(memory.games.iter().filter_map(played));
            let under_way =
                memory.games.iter().filter(|it| it.outcome.is_none() && !it.is_unopened);
            history.unfinished.extend(under_way.filter_map(SavedGame::date));
            history
        };
        self.either(move |profile| Record::new(profile, &installation).history(), in_memory).await
    }

    async fn either<T: Send + 'static>(
        &self,
        on_disk: impl FnOnce(&Profile) -> T + Send + 'static,
        in_memory: impl FnOnce(&mut Memory) -> T,
    ) -> T {
        match self {
            Self::Folder(profile) => profile.run(on_disk).await,
            Self::Cookie(memory) | Self::Nowhere(memory) => in_memory(&mut lock(memory)),
        }
    }
}

impl Memory {
    /// As in a folder, the first finish of a day stands.
    fn keep(&mut self, game: SavedGame) {
        let is_replaced =
            |it: &SavedGame| it.outcome.is_none() || game.kind == Kind::Own || it.date().is_none();
        self.games.retain(|it| it.puzzle != game.puzzle || !is_replaced(it));
        if game.kind == Kind::Loose && self.games.iter().all(|it| it.puzzle != game.puzzle) {
            self.games.insert(0, game);
        }
    }
}
