//! One game after another, for an interface that stays open: what comes next, and what midnight,
//! a new name or hard mode does to the board.

use std::sync::Arc;
use std::time::SystemTime;

use super::board::{Board, Verdict};
use super::bringing::LooseGames;
use super::day::ServerDay;
use super::error::Result;
use super::game::Game;
use super::handle::Player;
use super::history::History;
use super::joining::Join;
use super::notice::Notice;
use super::opening::{Choice, Opening};

pub struct Sitting {
    player: Player,
    game: Game,
    day: ServerDay,
    history: Arc<History>,
    hard_mode: bool,
    language: String,
    /// The games that came to an end in it.
    pub finished: Vec<Board>,
}

/// How things stand, to draw from.
#[derive(Clone)]
pub struct Snapshot {
    pub board: Board,
    pub day: ServerDay,
    pub history: Arc<History>,
    /// `None` for an anonymous player.
    pub name: Option<String>,
    pub is_guest: bool,
    /// Of the next game.
    pub language: String,
}

impl Sitting {
    pub async fn begin(player: Player, opening: Opening) -> Result<Self> {
        let day = player.check_in().await?;
        let game = player.open(opening).await?;
        let history = Arc::new(match player.history().await {
            Ok(history) => history,
            Err(error) => {
                player.notify(Notice::Warning(error));
                player.partial_history().await
            }
        });
        let (hard_mode, language) = (opening.hard_mode, player.language().await?);
        Ok(Self { player, game, day, history, hard_mode, language, finished: vec![] })
    }

    pub fn game(&mut self) -> &mut Game {
        &mut self.game
    }

    pub fn day(&self) -> &ServerDay {
        &self.day
    }

    pub fn snapshot(&self) -> Snapshot {
        let (board, day) = (self.game.board.clone(), self.day.clone());
        Snapshot {
            board,
            day,
            history: Arc::clone(&self.history),
            name: self.player.name(),
            is_guest: self.player.is_guest(),
            language: self.language.clone(),
        }
    }

    pub async fn guess(&mut self, text: &str) -> Result<Verdict> {
        let shown = self.game.board.date();
        let verdict = self.game.guess(text).await;
        if self.game.board.date() != shown {
            self.day = self.player.day().await?;
        }
        let verdict = verdict?;
        if self.game.board.finish().is_some() {
            Arc::make_mut(&mut self.history).add(&self.game.board);
            self.finished.push(self.game.board.clone());
        }
        Ok(verdict)
    }

    /// Leaves this game for another. After a failure, the player still has this one.
    pub async fn open(&mut self, choice: Choice) -> Result<()> {
        self.switch(choice, false).await
    }

    /// Today's word: again if this is a game of it, or else as it stands.
    pub async fn open_next(&mut self) -> Result<()> {
        self.switch(Choice::Today, self.game.board.date() == Some(self.day.today)).await
    }

    /// It reaches a blank board at once, and otherwise the next game.
    pub async fn set_hard_mode(&mut self, is_on: bool) -> Result<()> {
        self.hard_mode = is_on;
        self.start_over_if_blank().await
    }

    /// As hard mode does.
    pub async fn set_language(&mut self, code: String) -> Result<()> {
        self.player.save_language(code.clone()).await;
        self.language = code;
        self.start_over_if_blank().await
    }

    /// Returns the games that were played here without a name, and have not come along.
    pub async fn join(&mut self, how: Join) -> Result<LooseGames> {
        // The profile's game cannot come along while it is held here.
        self.game.leave().await;
        let joined = self.player.join_with_games(how).await;
        self.open_again().await.and(joined)
    }

    pub async fn answer_whose(&mut self, boards: Vec<Board>, are_theirs: bool) -> Result<()> {
        self.game.leave().await;
        let answered = self.player.answer_whose(boards, are_theirs).await;
        self.open_again().await.and(answered)
    }

    /// As the player's own game of its day, if they now have a name.
    async fn open_again(&mut self) -> Result<()> {
        if self.game.board.date().is_none() && self.game.board.finish().is_some() {
            return Ok(());
        }
        self.switch(Choice::of(self.game.board.terms.puzzle()), false).await
    }

    /// With the results from the player's other devices.
    pub async fn refresh_history(&mut self) -> Result<()> {
        self.history = self.player.history().await?.into();
        Ok(())
    }

    /// Whether the server's day has ended since it was last asked.
    pub fn is_behind(&self, now: SystemTime) -> bool {
        self.day.next_word_at.is_some_and(|next| next <= now)
    }

    /// Learns the new day, and turns a blank board over to it. After a failure it is still behind.
    pub async fn catch_up(&mut self) -> Result<()> {
        if self.is_blank_today() {
            return self.open(Choice::Today).await;
        }
        self.day = self.player.check_in().await?;
        Ok(())
    }

    fn is_blank_today(&self) -> bool {
        self.game.board.rows.is_empty() && self.game.board.date() == Some(self.day.today)
    }

    async fn start_over_if_blank(&mut self) -> Result<()> {
        if self.game.board.rows.is_empty() {
            self.switch(Choice::of(self.game.board.terms.puzzle()), true).await?;
        }
        Ok(())
    }

    fn opening(&self, choice: Choice, is_fresh: bool) -> Opening {
        Opening { choice, is_fresh, hard_mode: self.hard_mode }
    }

    async fn switch(&mut self, choice: Choice, is_fresh: bool) -> Result<()> {
        // Its token opens it again if need be.
        self.game.free_seat().await;
        let next = Self::begin(self.player.clone(), self.opening(choice, is_fresh)).await?;
        (self.game, self.day, self.history) = (next.game, next.day, next.history);
        Ok(())
    }
}

impl Snapshot {
    pub fn is_todays(&self) -> bool {
        self.board.date() == Some(self.day.today)
    }

    /// It is not the one on the board.
    pub fn has_yesterday_unfinished(&self) -> bool {
        let is_waiting =
            |date| self.history.unfinished.contains(&date) && self.board.date() != Some(date);
        self.day.today.pred_opt().is_some_and(is_waiting)
    }

    pub fn has_played_today(&self) -> bool {
        self.history.played(self.day.today).is_some()
    }
}
