//! Finding the game that the player means: a saved one, a finished one, or a new one.

use std::num::NonZeroU32;

use chrono::NaiveDate;
use wordle_proto::v1::Start;
use wordle_rules::{Puzzle, Terms};

use super::board::{Kind, name_of};
use super::day::ServerDay;
use super::error::{Error, Result};
use super::game::Game;
use super::handle::Player;
use super::notice::Notice;
use super::profile::{Claim, Record, Unfinished};
use super::remote::Opened;

/// Which game, as it can be named before the server has said what day it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Today,
    Yesterday,
    Date(NaiveDate),
    /// Without a number: any to play, or the one that finished last to look at.
    Practice(Option<NonZeroU32>),
    /// The newest unfinished game to play, or the one that finished last to look at.
    Latest,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Opening {
    pub choice: Choice,
    /// A blank board, though there is a game of that word. [`Choice::Latest`] is still continued.
    pub is_fresh: bool,
    /// For a new game. One that has begun keeps its own mode.
    pub hard_mode: bool,
}

impl Choice {
    pub fn of(terms: Terms) -> Self {
        match terms {
            Terms::Day { date, .. } => Self::Date(date),
            Terms::Sequence { number, .. } => Self::Practice(Some(number)),
        }
    }

    /// `None` if it is not a day, or depends on a day that is not known.
    pub fn date(self, today: Option<NaiveDate>) -> Option<NaiveDate> {
        match self {
            Self::Today => today,
            Self::Yesterday => today?.pred_opt(),
            Self::Date(date) => Some(date),
            Self::Practice(_) | Self::Latest => None,
        }
    }

    pub fn puzzle(self, today: NaiveDate) -> Puzzle {
        let any = || NonZeroU32::MIN.saturating_add(rand::random_range(0..9999));
        match self {
            Self::Practice(number) => Puzzle::Sequence(number.unwrap_or_else(any)),
            _ => Puzzle::Date(self.date(Some(today)).unwrap_or(today)),
        }
    }
}

impl Player {
    pub async fn open(&self, opening: Opening) -> Result<Game> {
        Ok(self.open_and_greet(opening).await?.0)
    }

    /// A practice game that takes any five letters, and is kept nowhere.
    pub async fn open_werdle(&self, number: NonZeroU32) -> Result<Game> {
        let start = Start { any_letters: true, ..Puzzle::Sequence(number).into() };
        Ok(self.game_of(self.connection().start(start, None).await?))
    }

    /// Tells of the games that are waiting, where no calendar shows them.
    pub async fn mention_waiting_games(&self, game: &Game) {
        let Some(day) = game.day.clone().filter(|day| game.board.date() == Some(day.today)) else {
            return;
        };
        if game.board.kind != Kind::Loose
            && self.own_under_way(Choice::Yesterday.puzzle(day.today)).await.is_some()
        {
            self.notify(Notice::YesterdayUnfinished);
        }
        if game.is_saved() {
            return;
        }
        let waiting = self.on_disk(move |profile| {
            let (saved, today) =
                (Unfinished::new(profile, &day.installation), day.today.to_string());
            saved.claims(Some(today.clone())).next()?;
            let newest = saved.claims(None).next()?;
            Some(newest.puzzle == today)
        });
        if let Some(is_newest) = waiting.await {
            self.notify(Notice::GameWaiting { is_newest });
        }
    }

    /// Also returns the server's day, and the player's name there.
    pub(super) async fn open_and_greet(
        &self,
        opening: Opening,
    ) -> Result<(Game, ServerDay, Option<String>)> {
        // A game with no guess counts nowhere, so starting one is how to learn what day it is.
        let todays = self.start(Puzzle::Today, opening.hard_mode, "").await?;
        let (day, name) = (todays.day.clone().ok_or(Error::Malformed)?, todays.name.clone());
        let mut game = self.game_of(todays);
        if opening.choice != Choice::Latest || !self.find_latest(&day, &mut game).await? {
            self.find(opening, &day, &mut game).await?;
        }
        game.day = Some(day.clone());
        Ok((game, day, name))
    }

    /// On entry, `game` is what starting today's word gave.
    async fn find(&self, opening: Opening, day: &ServerDay, game: &mut Game) -> Result<()> {
        let Opening { choice, is_fresh, hard_mode } = opening;
        let puzzle = choice.puzzle(day.today);
        if game.board.terms.puzzle() != puzzle {
            game.free_seat().await;
            *game = self.game_of(self.start(puzzle, hard_mode, "").await?);
        }
        if let Some(date) = game.board.date().filter(|_| game.board.kind == Kind::Own) {
            self.settle(game, date, day).await?;
            if is_fresh && !game.board.rows.is_empty() {
                game.leave().await;
                *game = self.game_of(
                    self.connection().start(Start { hard_mode, ..puzzle.into() }, None).await?,
                );
                game.board.kind = Kind::Replay;
                self.notify(Notice::Replay);
            } else if !is_fresh && game.board.rows.is_empty() && date < day.today {
                self.show_finished(puzzle, day, game).await;
            }
        } else if !is_fresh {
            let is_revisit = matches!(choice, Choice::Yesterday | Choice::Date(_));
            let is_found = is_revisit && self.show_finished(puzzle, day, game).await
                || self.resume(Some(puzzle), day, game).await?;
            if !is_found && matches!(choice, Choice::Today | Choice::Latest) {
                self.show_finished(puzzle, day, game).await;
            }
        }
        Ok(())
    }

    /// The newest game in the profile, or else one that another device has left.
    async fn find_latest(&self, day: &ServerDay, game: &mut Game) -> Result<bool> {
        let has_own_games = game.board.kind == Kind::Own;
        if self.resume(None, day, game).await? {
            return Ok(true);
        }
        for choice in [Choice::Today, Choice::Yesterday].into_iter().filter(|_| has_own_games) {
            if let Some(own) = self.own_under_way(choice.puzzle(day.today)).await {
                *game = own;
                return Ok(true);
            }
        }
        self.notify(Notice::NothingToResume);
        Ok(false)
    }

    async fn own_under_way(&self, puzzle: Puzzle) -> Option<Game> {
        let game = self.game_of(self.start(puzzle, false, "").await.ok()?);
        game.board.is_under_way().then_some(game)
    }

    /// Puts a saved game in the place of `game`, and returns whether there was one.
    async fn resume(
        &self,
        puzzle: Option<Puzzle>,
        day: &ServerDay,
        game: &mut Game,
    ) -> Result<bool> {
        let (has_own_games, mut passed) = (game.board.kind == Kind::Own, Vec::new());
        loop {
            let seen = passed.clone();
            let Some(claim) =
                self.claim(puzzle, day, move |token| !seen.iter().any(|it| it == token)).await
            else {
                return Ok(false);
            };
            passed.push(claim.token.clone());
            game.free_seat().await;
            let (mut resumed, is_anonymous) = match self.connection().resume(&claim.token).await {
                Ok(opened) => {
                    (Game::new(self, opened.board, Some(opened.stream)), opened.name.is_none())
                }
                // It stays saved, since it may belong to another server.
                Err(error @ (Error::Refused(..) | Error::Malformed)) => {
                    self.notify(Notice::Warning(error));
                    continue;
                }
                Err(error) => return Err(error),
            };
            resumed.saved = Some(claim.saved);
            match resumed.board.date() {
                Some(_) if claim.kind == Kind::Replay => resumed.board.kind = Kind::Replay,
                Some(date) if has_own_games => {
                    resumed.leave().await;
                    let mut own = self.game_of(self.start(Puzzle::Date(date), false, "").await?);
                    self.settle(&mut own, date, day).await?;
                    match self.claim(puzzle, day, move |token| token == claim.token).await {
                        // It did not become the own game, so it is another one of that day.
                        Some(left) => {
                            (resumed.saved, resumed.board.kind) = (Some(left.saved), Kind::Replay);
                        }
                        None if own.board.is_under_way() => resumed = own,
                        None => continue,
                    }
                }
                _ if is_anonymous
                    && self.live_key().is_some()
                    && resumed.board.terms.counts_on().is_some() =>
                {
                    self.notify(Notice::StaysAnonymous);
                }
                _ => {}
            }
            *game = resumed;
            return Ok(true);
        }
    }

    async fn claim(
        &self,
        puzzle: Option<Puzzle>,
        day: &ServerDay,
        has_token: impl Fn(&str) -> bool + Send + 'static,
    ) -> Option<Claim> {
        let installation = day.installation.clone();
        self.on_disk(move |profile| {
            Unfinished::new(profile, &installation)
                .claims(puzzle.map(name_of))
                .find(|it| has_token(&it.token))
        })
        .await
    }

    async fn show_finished(&self, puzzle: Puzzle, day: &ServerDay, game: &mut Game) -> bool {
        // A server without own games has the results of the player's other machines all the same.
        if game.board.kind != Kind::Own && self.live_key().is_some() {
            self.history_at(&day.installation, Some(day.today)).await;
        }
        let installation = day.installation.clone();
        let board = self.on_disk(move |profile| Record::new(profile, &installation).board(puzzle));
        let Some(board) = board.await else { return false };
        game.free_seat().await;
        *game = Game::new(self, self.connection().complete(board).await, None);
        true
    }

    fn game_of(&self, opened: Opened) -> Game {
        Game::new(self, opened.board, Some(opened.stream))
    }
}
