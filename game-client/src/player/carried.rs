//! A player who has no profile, and carries their key and tokens with them, as a browser does.

use std::sync::Arc;

use wordle_rules::Puzzle;

use super::board::Kind;
use super::day::ServerDay;
use super::error::{Error, Result};
use super::game::Game;
use super::handle::Player;
use super::history::History;
use super::profile::Membership;
use super::server::Server;

impl Player {
    pub fn carrying(server: Arc<Server>, key: Option<String>, invite: Option<String>) -> Self {
        let player = Self::new(server, None, Arc::new(drop));
        player.become_member(Membership { invite, key, ..Membership::default() });
        player
    }

    /// The server's day, and the player's name there.
    pub async fn greet(&self) -> Result<(ServerDay, Option<String>)> {
        let start = wordle_proto::v1::Start::default;
        let unplayed = self.with_key(|connection, key| connection.start(start(), key)).await?;
        tokio::spawn(unplayed.stream.close());
        Ok((unplayed.day.ok_or(Error::Malformed)?, unplayed.name))
    }

    /// The player's own game, which the token's game becomes if there is none. Without own games,
    /// the token's game, or else a new one.
    pub async fn open_carried(
        &self,
        puzzle: Puzzle,
        hard_mode: bool,
        token: Option<&str>,
    ) -> Result<Game> {
        let may_be_own = self.live_key().is_some() && !matches!(puzzle, Puzzle::Sequence(_));
        let opened = async {
            if may_be_own || token.is_none() {
                let opened = self.start(puzzle, hard_mode, token.unwrap_or_default()).await?;
                if opened.board.kind == Kind::Own || token.is_none() {
                    return Ok(opened);
                }
            }
            self.connection().resume(token.unwrap_or_default()).await
        };
        let opened = match opened.await {
            Ok(opened) if opened.board.terms.puzzle() == puzzle => opened,
            // The token is damaged, or of another game.
            Ok(_) | Err(Error::Refused(..)) if token.is_some() => {
                self.start(puzzle, hard_mode, "").await?
            }
            opened => opened?,
        };
        Ok(Game::new(self, opened.board, Some(opened.stream)))
    }

    pub async fn history_on(&self, day: &ServerDay) -> History {
        self.history_at(&day.installation, Some(day.today)).await
    }
}
