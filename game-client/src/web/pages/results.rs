//! What follows a game and takes further calls: the player's record, and everyone's boards.

use super::leaderboard::ranking;
use crate::player::{Board, Choice, OwnStats, Period, wall_clock};
use crate::view::Ranking;
use crate::web::problem::Problem;
use crate::web::visitor::Visitor;

pub struct Results {
    pub is_todays: bool,
    /// `None` for a player without a name.
    pub own: Option<OwnStats>,
    pub ranking: Option<Ranking>,
    pub minutes_left: u64,
}

impl Results {
    /// `None` while the game is under way.
    pub async fn of(board: &Board, visitor: &Visitor) -> Result<Option<Self>, Problem> {
        if board.finish().is_none() {
            return Ok(None);
        }
        let (player, day) = (&visitor.player, &visitor.day);
        let (history, ranking) = tokio::join!(player.history(), async {
            let everyone =
                player.leaderboard(Period::Day, Choice::Date(board.date()?)).await.ok()?;
            Some(ranking(&everyone, visitor).await)
        });
        let own = history?.own_stats(Some(day.today));
        Ok(Some(Self {
            is_todays: board.date() == Some(day.today),
            own: player.name().map(|_| own),
            ranking,
            minutes_left: day.time_left(wall_clock()).unwrap_or_default().as_secs() / 60,
        }))
    }
}
