//! What follows a game and takes further calls: the player's record, and everyone's boards.

use super::history::Record;
use crate::player::{Board, Choice, Period, wall_clock};
use crate::view::Ranking;
use crate::web::visitor::Visitor;

/// The board and its word are shown even if these could not be read, with a notice in their place.
pub struct Results {
    pub is_todays: bool,
    pub record: Option<Record>,
    pub ranking: Option<Ranking>,
    /// They have just taken their name, and are asked once for their old streak.
    pub is_new: bool,
    pub minutes_left: u64,
}

impl Results {
    /// `None` while the game is under way.
    pub async fn of(board: &Board, visitor: &Visitor) -> Option<Self> {
        board.finish()?;
        let (player, day) = (&visitor.player, &visitor.day);
        let (history, ranking) = tokio::join!(player.history(), async {
            let everyone = player.leaderboard(Period::Day, Choice::Date(board.date()?));
            let (everyone, last_week) = tokio::try_join!(everyone, player.last_week()).ok()?;
            Some(Ranking::of(&everyone, Some(&last_week), &visitor.page))
        });
        Some(Self {
            is_todays: board.date() == Some(day.today),
            record: history.ok().and_then(|history| Record::of(&history, visitor)),
            ranking,
            is_new: std::mem::take(&mut visitor.jar().current().identity.is_new),
            minutes_left: day.time_left(wall_clock()).unwrap_or_default().as_secs() / 60,
        })
    }
}
