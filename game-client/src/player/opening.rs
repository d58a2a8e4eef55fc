//! Finding the game that the player means: a saved one, a finished one, or a new one.

use std::num::NonZeroU32;

use chrono::NaiveDate;
use wordle_proto::v1::Start;
use wordle_rules::{Puzzle, Terms};

use super::board::name_of;
use super::day::ServerDay;
use super::error::{Error, Result};
use super::game::Game;
use super::handle::Player;
use super::notice::Notice;
use super::profile::{Record, Unfinished};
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
    pub(super) fn date(self, today: Option<NaiveDate>) -> Option<NaiveDate> {
        match self {
            Self::Today => today,
            Self::Yesterday => today?.pred_opt(),
            Self::Date(date) => Some(date),
            Self::Practice(_) | Self::Latest => None,
        }
    }

    fn puzzle(self, today: NaiveDate) -> Puzzle {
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
        Ok(self.game_of(self.start(start).await?))
    }

    /// Also returns the server's day, and the player's name there.
    pub(super) async fn open_and_greet(
        &self,
        opening: Opening,
    ) -> Result<(Game, ServerDay, Option<String>)> {
        let hard_mode = opening.hard_mode;
        // A game with no guess counts nowhere, so starting one is how to learn what day it is.
        let blank = self.start(Start { hard_mode, ..Start::default() }).await?;
        let (day, name) = (blank.day.clone().ok_or(Error::Malformed)?, blank.name.clone());
        let (mut game, puzzle) = (self.game_of(blank), opening.choice.puzzle(day.today));
        if !self.find(opening, puzzle, &day, &mut game).await? && puzzle != Puzzle::Date(day.today)
        {
            game.free_seat().await;
            game = self.game_of(self.start(Start { hard_mode, ..puzzle.into() }).await?);
        }
        game.day = Some(day.clone());
        Ok((game, day, name))
    }

    /// Tells of a saved game of today's word, if this game is another one of it.
    pub async fn mention_waiting_game(&self, game: &Game) {
        let is_another = |day: &ServerDay| game.board.date() == Some(day.today) && !game.is_saved();
        let Some(day) = game.day.clone().filter(is_another) else { return };
        let waiting = self.on_disk(move |profile| {
            let (saved, today) =
                (Unfinished::new(profile, &day.installation), day.today.to_string());
            saved.claim(Some(&today), 0)?;
            Some(saved.claim(None, 0)?.puzzle == today)
        });
        if let Some(is_newest) = waiting.await {
            self.notify(Notice::GameWaiting { is_newest });
        }
    }

    /// Puts a game that exists already in the place of `game`, and returns whether there was one.
    async fn find(
        &self,
        Opening { choice, is_fresh, .. }: Opening,
        puzzle: Puzzle,
        day: &ServerDay,
        game: &mut Game,
    ) -> Result<bool> {
        if is_fresh && choice != Choice::Latest {
            return Ok(false);
        }
        self.fill_history(&day.installation, day.today).await;
        Ok(match choice {
            Choice::Latest if self.resume(None, day, game).await? => true,
            Choice::Latest => {
                self.notify(Notice::NothingToResume);
                !is_fresh && self.show_finished(puzzle, day, game).await
            }
            Choice::Practice(_) => self.resume(Some(puzzle), day, game).await?,
            Choice::Today => {
                self.resume(Some(puzzle), day, game).await?
                    || self.show_finished(puzzle, day, game).await
            }
            Choice::Yesterday | Choice::Date(_) => {
                self.show_finished(puzzle, day, game).await
                    || self.resume(Some(puzzle), day, game).await?
            }
        })
    }

    async fn resume(
        &self,
        puzzle: Option<Puzzle>,
        day: &ServerDay,
        game: &mut Game,
    ) -> Result<bool> {
        for refused in 0.. {
            let (installation, name) = (day.installation.clone(), puzzle.map(name_of));
            let claim = self.on_disk(move |profile| {
                Unfinished::new(profile, &installation).claim(name.as_deref(), refused)
            });
            let Some(claim) = claim.await else { break };
            game.free_seat().await;
            match self.connection().resume(&claim.token).await {
                Ok(opened) => {
                    let counts = opened.board.terms.counts_on().is_some();
                    if counts && opened.name.is_none() && self.live_key().is_some() {
                        self.notify(Notice::StaysAnonymous);
                    }
                    *game = self.game_of(opened);
                    game.saved = Some(claim.saved);
                    return Ok(true);
                }
                // It stays saved, since it may belong to another server.
                Err(error @ (Error::Refused(..) | Error::Malformed)) => {
                    self.notify(Notice::Warning(error));
                }
                Err(error) => return Err(error),
            }
        }
        Ok(false)
    }

    async fn show_finished(&self, puzzle: Puzzle, day: &ServerDay, game: &mut Game) -> bool {
        let installation = day.installation.clone();
        let board = self.on_disk(move |profile| Record::new(profile, &installation).board(puzzle));
        let Some(board) = board.await else { return false };
        game.free_seat().await;
        *game = Game::new(self, self.connection().complete(board).await, None);
        true
    }

    async fn start(&self, start: Start) -> Result<Opened> {
        self.with_key(|connection, key| connection.start(start.clone(), key)).await
    }

    fn game_of(&self, opened: Opened) -> Game {
        Game::new(self, opened.board, Some(opened.stream))
    }
}
