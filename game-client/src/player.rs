//! What the interfaces share: finding the game that the player wants, and keeping it as it goes.

use std::num::NonZeroU32;

use chrono::NaiveDate;
use wordle_platform::Failure;
use wordle_proto::v1::Start;
use wordle_rules::{Puzzle, Terms};

use crate::group::{self, Joining};
use crate::notice::Notice;
use crate::profile::{History, Record, SavedGame, Unfinished};
use crate::remote::{Board, ErrorKind, RemoteGame, ServerDay, Verdict};
use crate::session::Session;

pub struct Player {
    session: Session,
    pub day: ServerDay,
    /// `None` for an anonymous player.
    pub name: Option<String>,
    game: RemoteGame,
    /// `None` before the first guess, after the last, or if the game could not be saved.
    saved: Option<SavedGame>,
    /// The games of this run that came to an end.
    pub finished: Vec<Board>,
}

/// A puzzle, as it can be named before the server has said what day it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Today,
    Yesterday,
    Date(NaiveDate),
    Practice(NonZeroU32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    /// A blank board, whatever is saved.
    New(Choice),
    /// Its unfinished game; or for today, the finished one; or else a blank board.
    Continue(Choice),
    /// A day's finished game; or else as `Continue`.
    Revisit(NaiveDate),
    /// The newest unfinished game of any puzzle; or else today's, new or continued.
    Resume { or_new: bool },
}

impl Choice {
    pub fn random_practice() -> Self {
        Self::Practice(NonZeroU32::MIN.saturating_add(rand::random_range(0..9999)))
    }

    pub fn of(terms: Terms) -> Self {
        match terms {
            Terms::Day { date, .. } => Self::Date(date),
            Terms::Sequence { number, .. } => Self::Practice(number),
        }
    }

    /// `None` if it depends on a day that is not known.
    pub fn puzzle(self, today: Option<NaiveDate>) -> Option<Puzzle> {
        match self {
            Self::Today => today.map(Puzzle::Date),
            Self::Yesterday => today?.pred_opt().map(Puzzle::Date),
            Self::Date(date) => Some(Puzzle::Date(date)),
            Self::Practice(number) => Some(Puzzle::Sequence(number)),
        }
    }
}

impl Player {
    pub async fn arrive(
        session: Session,
        opening: Opening,
        hard_mode: bool,
    ) -> Result<Self, Failure> {
        let (game, day) = RemoteGame::start_today(&session.connection, hard_mode).await?;
        let mut player = Self {
            session,
            day,
            name: game.player_name.clone(),
            game,
            saved: None,
            finished: Vec::new(),
        };
        player.choose(opening, hard_mode).await?;
        Ok(player)
    }

    /// Leaves this game for another. After a failure, the player still has this one.
    pub async fn switch(&mut self, opening: Opening, hard_mode: bool) -> Result<(), Failure> {
        // First, so that its seat is free. Its token opens it again if need be.
        self.game.leave().await;
        let mut next = Self::arrive(self.session.clone(), opening, hard_mode).await?;
        next.finished.append(&mut self.finished);
        *self = next;
        Ok(())
    }

    /// Asks the server what day it is.
    pub async fn refresh_day(&mut self) {
        if let Ok(day) = RemoteGame::ask_day(&self.session.connection).await {
            self.day = day;
        }
    }

    /// With the results from the player's other machines.
    pub async fn history(&self) -> History {
        group::fill_history(&self.session, &self.record(), self.day.today).await;
        self.record().history()
    }

    pub async fn join(&mut self, name: String) -> Result<(), Failure> {
        self.session.profile.refuse_guest()?;
        self.name =
            group::join(&self.session, Joining { name: Some(name), ..Joining::default() }).await?;
        Ok(())
    }

    pub fn board(&self) -> &Board {
        &self.game.board
    }

    pub fn record(&self) -> Record {
        Record::new(&self.session.profile, &self.day.installation)
    }

    pub fn is_saved(&self) -> bool {
        self.saved.is_some()
    }

    /// Whether a game of today's word is saved, and nobody is playing it.
    pub fn has_game_waiting(&self) -> bool {
        self.unfinished().claim_newest_first(Some(self.day.today.to_string())).next().is_some()
    }

    pub async fn guess(&mut self, text: &str) -> Result<Verdict, Failure> {
        let verdict = self.game.guess(text).await;
        let verdict = verdict.map_err(|error| match error.kind {
            ErrorKind::Outage if self.is_saved() => {
                error.failure.and_then(self.session.profile.audience.saved())
            }
            _ => error.failure,
        })?;
        if matches!(verdict, Verdict::Accepted) {
            self.keep_progress();
        }
        Ok(verdict)
    }

    pub async fn leave(&mut self) {
        // The file first, so that whoever comes straight back finds the game free.
        self.saved = None;
        self.game.leave().await;
    }

    /// On entry, the game is a blank one of today's word.
    async fn choose(&mut self, opening: Opening, hard_mode: bool) -> Result<(), Failure> {
        let today = Puzzle::Date(self.day.today);
        let puzzle = match opening {
            Opening::New(choice) | Opening::Continue(choice) => {
                choice.puzzle(Some(self.day.today)).unwrap_or(today)
            }
            Opening::Revisit(date) => Puzzle::Date(date),
            Opening::Resume { .. } => today,
        };
        if !matches!(opening, Opening::New(_)) {
            group::fill_history(&self.session, &self.record(), self.day.today).await;
        }
        let is_found = match opening {
            Opening::New(_) => false,
            Opening::Continue(_) => {
                self.resume(Some(puzzle)).await?
                    || puzzle == today && self.show_finished(today).await
            }
            Opening::Revisit(_) => {
                self.show_finished(puzzle).await || self.resume(Some(puzzle)).await?
            }
            Opening::Resume { or_new } => {
                self.resume(None).await? || {
                    self.session.notify(Notice::NothingToResume);
                    !or_new && self.show_finished(today).await
                }
            }
        };
        if !is_found && puzzle != today {
            self.game.leave().await;
            self.game =
                RemoteGame::start(&self.session.connection, Start { hard_mode, ..puzzle.into() })
                    .await?;
        }
        Ok(())
    }

    async fn resume(&mut self, puzzle: Option<Puzzle>) -> Result<bool, Failure> {
        let name = puzzle.map(|puzzle| match puzzle {
            Puzzle::Sequence(number) => format!("practice {number}"),
            Puzzle::Date(date) => date.to_string(),
            Puzzle::Today => self.day.today.to_string(),
        });
        let unfinished = self.unfinished();
        for (saved, token) in unfinished.claim_newest_first(name) {
            self.game.leave().await;
            match RemoteGame::resume(&self.session.connection, &token).await {
                Ok(game) => {
                    if self.name.is_some()
                        && game.player_name.is_none()
                        && game.board.terms.counts_on().is_some()
                    {
                        self.session.notify(Notice::StaysAnonymous);
                    }
                    (self.game, self.saved) = (game, Some(saved));
                    return Ok(true);
                }
                // It stays saved, since it may belong to another server.
                Err(error) if error.kind == ErrorKind::Refused => {
                    self.session.notify(Notice::Warning(error.failure));
                }
                Err(error) => return Err(error.failure),
            }
        }
        Ok(false)
    }

    async fn show_finished(&mut self, puzzle: Puzzle) -> bool {
        let Some(board) = self.record().board(Some(puzzle)) else { return false };
        self.game.leave().await;
        let board = RemoteGame::complete(&self.session.connection, board).await;
        self.game = RemoteGame::showing(&self.session.connection, board);
        true
    }

    fn keep_progress(&mut self) {
        if self.board().finish().is_none() {
            return self.unfinished().save(&mut self.saved, &self.game.board);
        }
        self.record().add(self.board());
        self.session.profile.remember_server(&self.session.server.addresses, &self.day);
        self.finished.push(self.board().clone());
        if let Some(saved) = self.saved.take() {
            saved.discard();
        }
    }

    fn unfinished(&self) -> Unfinished {
        Unfinished::new(&self.session.profile, &self.day.installation)
    }
}
