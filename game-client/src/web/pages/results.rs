//! What follows a game and takes further calls: the player's record, and everyone's boards.

use super::history::Record;
use crate::player::{Board, Choice, Period, wall_clock};
use crate::view::Ranking;
use crate::web::visitor::Visitor;

/// The board and its word are shown even if these could not be read, with a notice in their place.
pub struct Results {
    pub is_todays: bool,
    /// The next two have been asked for.
    pub is_whole: bool,
    pub record: Option<Record>,
    pub ranking: Option<Ranking>,
    /// They have just taken their name, and are asked once for their old streak.
    pub is_new: bool,
    pub minutes_left: u64,
}

impl Results {
    /// As much as takes no call. `None` while the game is under way.
    pub fn at_once(board: &Board, visitor: &Visitor) -> Option<Self> {
        board.finish().map(|_| Self {
            is_todays: board.date() == Some(visitor.day.today),
            is_whole: false,
            record: None,
            ranking: None,
            is_new: std::mem::take(&mut visitor.jar().current().identity.is_new),
            minutes_left: visitor.day.time_left(wall_clock()).unwrap_or_default().as_secs() / 60,
        })
    }

    pub async fn of(board: &Board, visitor: &Visitor) -> Option<Self> {
        let (at_once, player) = (Self::at_once(board, visitor)?, &visitor.player);
        let (history, ranking) = tokio::join!(player.history(), async {
            let everyone = player.leaderboard(Period::Day, Choice::Date(board.date()?));
            let (everyone, last_week) = tokio::try_join!(everyone, player.last_week()).ok()?;
            Some(Ranking::of(&everyone, Some(&last_week), &visitor.page))
        });
        let record = history.ok().and_then(|history| Record::of(&history, visitor));
        Some(Self { is_whole: true, record, ranking, ..at_once })
    }
}
