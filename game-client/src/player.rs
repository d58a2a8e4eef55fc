//! What the plain and full-screen interfaces share: a game on the server, and the player's own files.

use wordle_platform::Failure;
use wordle_proto::Puzzle;
use wordle_proto::v1::Start;

use crate::notice::{Notice, Notify};
use crate::profile::record::Record;
use crate::profile::unfinished::{SavedGame, Unfinished};
use crate::remote::board::{Board, Source};
use crate::remote::connection::{Connection, RemoteError};
use crate::remote::game::{RemoteGame, Verdict};
use crate::settings::Settings;
use crate::statistics::{DayStats, OwnStats};

pub struct Player<'a> {
    connection: &'a Connection,
    unfinished: Unfinished,
    record: Record,
    game: RemoteGame<'a>,
    /// `None` if the game is over, or could not be saved.
    saved: Option<SavedGame>,
    finished: Vec<Board>,
}

impl<'a> Player<'a> {
    /// Starts or resumes the game that the flags ask for.
    pub async fn arrive(
        connection: &'a Connection,
        settings: &Settings,
        notify: Notify<'_>,
    ) -> Result<Self, Failure> {
        let state_dir = settings.state_dir.path()?;
        let (unfinished, record) =
            (Unfinished::in_state_dir(&state_dir), Record::in_state_dir(&state_dir));
        let resumed = if settings.resume {
            resume_newest(connection, &unfinished, notify).await?
        } else {
            None
        };
        let (game, saved) = match resumed {
            Some((game, saved)) => (game, Some(saved)),
            None => {
                start(connection, &unfinished, settings.puzzle(), settings.hard, notify).await?
            }
        };
        Ok(Self { connection, unfinished, record, game, saved, finished: Vec::new() })
    }

    pub async fn start_another(
        &mut self,
        puzzle: Puzzle,
        notify: Notify<'_>,
    ) -> Result<(), Failure> {
        let hard_mode = self.board().hard_mode;
        (self.game, self.saved) =
            start(self.connection, &self.unfinished, puzzle, hard_mode, notify).await?;
        Ok(())
    }

    pub fn board(&self) -> &Board {
        self.game.board()
    }

    /// The games of this run that came to an end.
    pub fn finished(&self) -> &[Board] {
        &self.finished
    }

    pub fn can_resume(&self) -> bool {
        self.saved.is_some() && !self.board().rows.is_empty()
    }

    pub async fn guess(&mut self, text: &str, notify: Notify<'_>) -> Result<Verdict, Failure> {
        let verdict = self.game.guess(text, notify).await.map_err(|trouble| match trouble {
            RemoteError::Outage(failure) if self.saved.is_some() => failure.and_then(Notice::Saved),
            trouble => trouble.into(),
        })?;
        if matches!(verdict, Verdict::Accepted)
            && let Err(failure) = self.keep_progress()
        {
            notify(Notice::Warning(failure));
        }
        Ok(verdict)
    }

    /// Those of the game's own day. A practice game has none.
    pub async fn day_stats(&self, notify: Notify<'_>) -> Option<DayStats> {
        let Source::Day { date, .. } = self.board().source else { return None };
        let fetched = self.connection.statistics(Some(date)).await;
        fetched.map_err(|trouble| notify(Notice::Warning(trouble.into()))).ok()
    }

    pub async fn own_stats(&self, notify: Notify<'_>) -> OwnStats {
        let today = self.connection.statistics(None).await.ok().map(|today| today.date);
        self.record.read(today, notify)
    }

    /// A game without a guess is not worth resuming, and would hide an older one that is.
    pub async fn leave(&mut self) {
        if let Some(saved) = self.saved.take_if(|_| self.game.board().rows.is_empty()) {
            saved.discard();
        }
        self.game.leave().await;
    }

    fn keep_progress(&mut self) -> Result<(), Failure> {
        let board = self.game.board();
        let Some(ending) = board.ending else {
            return self.saved.as_mut().map_or(Ok(()), |saved| saved.update(self.game.token()));
        };
        self.finished.push(board.clone());
        let recorded = match board.source {
            Source::Day { date, counts: true } => self.record.add(date, ending.score),
            _ => Ok(()),
        };
        if let Some(saved) = self.saved.take() {
            saved.discard();
        }
        recorded
    }
}

async fn start<'a>(
    connection: &'a Connection,
    unfinished: &Unfinished,
    puzzle: Puzzle,
    hard_mode: bool,
    notify: Notify<'_>,
) -> Result<(RemoteGame<'a>, Option<SavedGame>), Failure> {
    let game = RemoteGame::start(connection, Start { hard_mode, ..puzzle.into() }).await?;
    let saved =
        unfinished.add(game.token()).map_err(|failure| notify(Notice::Warning(failure))).ok();
    Ok((game, saved))
}

async fn resume_newest<'a>(
    connection: &'a Connection,
    unfinished: &Unfinished,
    notify: Notify<'_>,
) -> Result<Option<(RemoteGame<'a>, SavedGame)>, Failure> {
    for (saved, token) in unfinished.claim_newest_first(notify) {
        match RemoteGame::resume(connection, &token).await {
            Ok(game) => return Ok(Some((game, saved))),
            // It stays saved, since it may belong to another server.
            Err(RemoteError::Refused(failure)) => notify(Notice::Warning(failure)),
            Err(RemoteError::Outage(failure)) => return Err(failure),
        }
    }
    notify(Notice::NothingToResume);
    Ok(None)
}
