//! Finding the game that the player means: their own, a saved one, a finished one, or a new one.

use std::num::NonZeroU32;

use chrono::NaiveDate;
use wordle_proto::v1::Start;
use wordle_rules::{ChallengeId, Puzzle, Terms};

use super::board::Kind;
use super::error::{Error, Result};
use super::game::Game;
use super::handle::Player;
use super::notice::Notice;
use super::profile::Record;
use super::storage::SavedGame;

/// Which game, as it can be named before the server has said what day it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Today,
    Yesterday,
    Date(NaiveDate),
    /// Without a number: any to play, or the one that finished last to look at.
    Practice(Option<NonZeroU32>),
    Challenge(ChallengeId),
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
    pub fn of(puzzle: Puzzle) -> Self {
        match puzzle {
            Puzzle::Today => Self::Today,
            Puzzle::Date(date) => Self::Date(date),
            Puzzle::Sequence(number) => Self::Practice(Some(number)),
            Puzzle::Challenge(id) => Self::Challenge(id),
        }
    }

    /// `None` if it is not a day, or depends on a day that is not known.
    pub fn date(self, today: Option<NaiveDate>) -> Option<NaiveDate> {
        match self {
            Self::Today => today,
            Self::Yesterday => today?.pred_opt(),
            Self::Date(date) => Some(date),
            Self::Practice(_) | Self::Challenge(_) | Self::Latest => None,
        }
    }
}

impl Player {
    /// A player with a folder has checked in, since their games are kept by server.
    pub async fn open(&self, Opening { choice, is_fresh, hard_mode }: Opening) -> Result<Game> {
        if choice == Choice::Latest {
            if let Some(game) = Box::pin(self.continue_latest()).await? {
                return Ok(game);
            }
            self.notify(Notice::NothingToResume);
        }
        let puzzle = self.puzzle(choice).await?;
        let language = self.language().await?;
        let blank = Start { hard_mode, language: language.clone(), ..puzzle.into() };
        if let (Puzzle::Date(date), Some(_)) = (puzzle, self.name()) {
            let mut own = self.open_own(puzzle, hard_mode).await?;
            return match (own.board.rows.is_empty(), is_fresh) {
                (true, false) if self.known_day().is_some_and(|day| date < day.today) => {
                    // A copy of an own game that the server lacks has been struck out.
                    let kept = self.show_finished(puzzle).await;
                    Ok(kept.filter(|game| game.board.kind != Kind::Own).unwrap_or(own))
                }
                (false, true) => {
                    own.leave().await;
                    let mut replay = Game::new(self, self.connection().start(blank).await?);
                    replay.board.kind = Kind::Replay;
                    self.notify(Notice::Replay);
                    Ok(replay)
                }
                _ => Ok(own),
            };
        }
        let found = match choice {
            Choice::Challenge(_) if self.name().is_none() => return Err(Error::NoKey),
            Choice::Challenge(_) => Some(self.open_own(puzzle, hard_mode).await?),
            _ if is_fresh => None,
            // Each language has its own practice words, but a change of settings ends no game.
            Choice::Practice(_) => {
                Box::pin(self.continue_saved(Some(puzzle))).await?.filter(|it| {
                    it.board.language.code == language
                        || it.board.is_under_way() && self.may_resume(&it.board)
                })
            }
            // Today's word may be played again, so a game that is under way comes first.
            Choice::Today | Choice::Latest => {
                match Box::pin(self.continue_saved(Some(puzzle))).await? {
                    None => self.show_finished(puzzle).await,
                    saved => saved,
                }
            }
            Choice::Yesterday | Choice::Date(_) => match self.show_finished(puzzle).await {
                None => Box::pin(self.continue_saved(Some(puzzle))).await?,
                finished => finished,
            },
        };
        match found {
            Some(game) => Ok(game),
            None => Ok(Game::new(self, self.connection().start(blank).await?)),
        }
    }

    /// A practice game that takes any five letters, and is kept nowhere.
    pub async fn open_werdle(&self, number: NonZeroU32) -> Result<Game> {
        self.day().await?;
        let start = Start { any_letters: true, ..Puzzle::Sequence(number).into() };
        let mut game = Game::new(self, self.connection().start(start).await?);
        game.board.terms = Terms::Sequence { number, any_letters: true };
        Ok(game)
    }

    /// The word that is meant. For any practice word, one is drawn.
    pub async fn puzzle(&self, choice: Choice) -> Result<Puzzle> {
        let any = || NonZeroU32::MIN.saturating_add(rand::random_range(0..9999));
        Ok(match choice {
            Choice::Practice(number) => Puzzle::Sequence(number.unwrap_or_else(any)),
            Choice::Date(date) => Puzzle::Date(date),
            Choice::Challenge(id) => Puzzle::Challenge(id),
            _ => {
                let today = self.day().await?.today;
                Puzzle::Date(choice.date(Some(today)).unwrap_or(today))
            }
        })
    }

    /// Tells what a screen would show: a word that the host chose, and the games that are waiting.
    pub async fn introduce(&self, game: &Game) -> Result<()> {
        let today = self.day().await?.today;
        if game.board.is_hosts_word {
            self.notify(Notice::HostsWord);
        }
        if game.board.date() != Some(today) {
            return Ok(());
        }
        if let Some(yesterday) = today.pred_opt().filter(|_| self.name().is_some())
            && self.connection().unfinished_days(yesterday).await?.contains(&yesterday)
        {
            self.notify(Notice::YesterdayUnfinished);
        }
        let is_todays = move |it: &SavedGame| it.date() == Some(today);
        if !game.is_saved() && self.claim(is_todays).await.is_some() {
            let is_newest = self.claim(|_| true).await.as_ref().is_some_and(is_todays);
            self.notify(Notice::GameWaiting { is_newest });
        }
        Ok(())
    }

    /// The named player's one game of a day or a challenge, as the server has it.
    async fn open_own(&self, puzzle: Puzzle, hard_mode: bool) -> Result<Game> {
        let start = Start { hard_mode, language: self.language().await?, ..puzzle.into() };
        let mut own = Game::new(self, self.connection().start_own(start).await?);
        // A folder has it too, so that it can tell which game is the newest.
        match self.claim(move |it| it.kind == Kind::Own && it.puzzle == Some(puzzle)).await {
            Some(saved) if !own.board.is_under_way() => self.storage.discard(saved).await,
            saved => own.saved = saved,
        }
        self.copy_to_folder(own.board.finish().map(|_| own.board.clone())).await;
        Ok(own)
    }

    /// The newest game that is saved here, or else one that another device has left.
    async fn continue_latest(&self) -> Result<Option<Game>> {
        let saved = self.continue_saved(None).await?;
        let yesterday = self.day().await?.today.pred_opt().filter(|_| self.name().is_some());
        let (None, Some(yesterday)) = (&saved, yesterday) else { return Ok(saved) };
        match self.connection().unfinished_days(yesterday).await?.last() {
            Some(&date) => Ok(Some(self.open_own(Puzzle::Date(date), false).await?)
                .filter(|it| self.may_resume(&it.board))),
            None => Ok(None),
        }
    }

    /// The newest saved game of this word, or of any.
    async fn continue_saved(&self, puzzle: Option<Puzzle>) -> Result<Option<Game>> {
        let mut passed = Vec::new();
        loop {
            let seen = passed.clone();
            let is_wanted = move |it: &SavedGame| {
                (puzzle.is_none() || it.puzzle == puzzle) && !seen.contains(&it.token)
            };
            let Some(mut saved) = self.claim(is_wanted).await else { return Ok(None) };
            passed.push(saved.token.clone());
            match saved.puzzle.filter(|_| self.name().is_some()) {
                Some(own) if saved.kind == Kind::Own => {
                    drop(saved);
                    match self.open_own(own, false).await {
                        Ok(own) if puzzle.is_none() && !self.may_resume(&own.board) => continue,
                        Ok(own) if own.board.is_under_way() => return Ok(Some(own)),
                        // A challenge may have been deleted.
                        Ok(_) | Err(Error::Challenge(_)) => continue,
                        Err(error) => return Err(error),
                    }
                }
                Some(Puzzle::Date(_)) => saved.kind = Kind::Replay,
                _ => {}
            }
            match self.connection().resume(&saved.token).await.map(|it| Game::new(self, it)) {
                // A page's form may bring the token of another game.
                Ok(game) if puzzle.is_some_and(|it| it != game.board.terms.puzzle()) => {}
                Ok(game) if puzzle.is_none() && !self.may_resume(&game.board) => {}
                Ok(game) => return Ok(Some(game.continuing(saved))),
                // It stays saved, since it may belong to another server.
                Err(error @ (Error::Refused(..) | Error::Challenge(_) | Error::Malformed)) => {
                    self.notify(Notice::Warning(error));
                }
                Err(error) => return Err(error),
            }
        }
    }

    pub(super) async fn claim(
        &self,
        is_wanted: impl Fn(&SavedGame) -> bool + Clone + Send + 'static,
    ) -> Option<SavedGame> {
        self.storage.claim(self.installation(), is_wanted).await
    }

    async fn show_finished(&self, puzzle: Puzzle) -> Option<Game> {
        let installation = self.installation();
        let stored = self.storage.in_folder(move |it| Record::new(it, &installation).board(puzzle));
        Some(Game::finished(self, self.connection().complete(stored.await?).await))
    }
}
