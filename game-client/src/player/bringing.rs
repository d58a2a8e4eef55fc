//! Games that were played without a name, and how they become a named player's own.

use wordle_proto::v1::Start;

use super::board::{Board, Kind};
use super::error::{Error, Result};
use super::game::Game;
use super::handle::Player;
use super::joining::Join;
use super::profile::Record;
use super::storage::SavedGame;

/// The first game of each day that this device has played without a name.
#[derive(Default, Clone)]
pub struct LooseGames {
    /// These can become the player's own.
    pub free: Vec<Board>,
    /// The player has another game of these days, and that one counts.
    pub outranked: Vec<Board>,
}

impl Player {
    pub async fn loose_games(&self) -> Result<LooseGames> {
        let day = self.day().await?;
        let mut saved = self.storage.loose_games(day.installation.clone()).await;
        saved.retain(|game| game.date() <= Some(day.as_of().latest));
        let (mut games, mut previous) = (LooseGames::default(), None);
        let Some(first) = saved.first().and_then(SavedGame::date) else { return Ok(games) };
        let own = self.connection().own_games(first).await?;
        for game in saved {
            let Some(date) = game.date().filter(|&date| previous.replace(date) != Some(date))
            else {
                continue;
            };
            let Some(board) = self.board_of(&game).await? else { continue };
            match own.finished.iter().find(|it| it.date() == Some(date)) {
                // A browser with a copy of these cookies has brought it already.
                Some(finished) if finished.rows.starts_with(&board.rows) => {
                    self.storage.discard(game).await;
                }
                None if !own.unfinished.contains(&date) => games.free.push(board),
                _ => games.outranked.push(board),
            }
        }
        Ok(games)
    }

    /// Makes them the player's own games of their days. It may be repeated.
    pub async fn bring(&self, boards: &[Board]) -> Result<()> {
        for board in boards {
            let start = Start { adopt_token: board.token.clone(), ..board.terms.puzzle().into() };
            let own = match self.connection().start_own(start).await {
                Ok(opened) => Game::new(self, opened).into_board(),
                // No server has signed it, so it stays in this device's record alone.
                Err(Error::Refused(..)) => continue,
                Err(error) => return Err(error),
            };
            if own.rows.starts_with(&board.rows) {
                let token = board.token.clone();
                let saved = self.claim(move |it| it.token == token).await;
                self.storage.keep(self.installation(), SavedGame::of(&own), saved).await;
            }
        }
        Ok(())
    }

    /// Joins from a terminal, whose games go to a new player unasked. Returns those that are left.
    pub async fn join_with_games(&self, how: Join) -> Result<LooseGames> {
        let (is_link, had_name) = (how.is_link(), self.name().is_some());
        self.join(how).await?;
        if self.name().is_none() || had_name && !is_link {
            return Ok(LooseGames::default());
        }
        let mut games = self.loose_games().await?;
        self.answer_whose(if is_link { Vec::new() } else { std::mem::take(&mut games.free) }, true)
            .await?;
        Ok(games)
    }

    /// Afterwards a folder has the player's whole history, for when the server is down.
    pub async fn answer_whose(&self, boards: Vec<Board>, are_theirs: bool) -> Result<()> {
        if are_theirs {
            self.bring(&boards).await?;
        } else {
            self.disown(boards).await;
        }
        self.history().await.map(drop)
    }

    /// They were somebody else's, so a folder no longer has them in its player's record.
    async fn disown(&self, boards: Vec<Board>) {
        let installation = self.installation();
        let disown = move |record: Record| {
            record.forget_last();
            for board in boards.into_iter().filter(|board| board.finish().is_some()) {
                record.add_day(&Board { kind: Kind::Replay, ..board });
            }
        };
        self.storage.in_folder(move |it| disown(Record::new(it, &installation))).await;
    }

    async fn board_of(&self, game: &SavedGame) -> Result<Option<Board>> {
        if game.board.is_some() {
            return Ok(game.board.clone());
        }
        match self.connection().resume(&game.token).await {
            // The token that was saved is the one that says whether the game was on time.
            Ok(opened) => Ok(Some(Board {
                token: game.token.clone(),
                ..Game::new(self, opened).into_board()
            })),
            Err(Error::Refused(..)) => Ok(None),
            Err(error) => Err(error),
        }
    }
}
