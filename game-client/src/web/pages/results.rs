//! What follows a game: its verdict, and then the player's record and everyone's boards.

use wordle_rules::Puzzle;

use super::leaderboard::{Card, cards, notes};
use crate::player::{Board, Choice, OwnStats, Period, wall_clock};
use crate::text::{self, Format};
use crate::web::layout::Layout;
use crate::web::problem::Problem;
use crate::web::visitor::{Visitor, query_of};

/// What a finished board says by itself.
pub struct Ending {
    pub praise: String,
    pub word: String,
    pub grid: String,
    /// It names this game.
    pub query: String,
    /// 0 for a loss.
    pub won_in: usize,
}

/// What takes further calls.
pub struct Results {
    pub is_todays: bool,
    /// `None` for a player without a name.
    pub own: Option<OwnStats>,
    pub standing: Option<String>,
    pub cards: Vec<Card>,
    pub notes: Vec<String>,
    pub minutes_left: u64,
}

impl Ending {
    pub fn of(board: &Board, page: &Layout) -> Option<Self> {
        let won_in = board.finish()?.won_in().unwrap_or(0);
        Some(Self {
            praise: page.nth("praise", won_in.into()),
            word: board.written().unwrap_or_default().chars().map(text::capital).collect(),
            grid: text::share(board, page.switches.high_contrast, Format::Text),
            query: query_of(board.terms.puzzle()),
            won_in: won_in.into(),
        })
    }
}

impl Results {
    /// `None` while the game is under way.
    pub async fn of(board: &Board, visitor: &Visitor) -> Result<Option<Self>, Problem> {
        if board.finish().is_none() {
            return Ok(None);
        }
        let (player, day, words) = (&visitor.player, &visitor.day, visitor.page.words);
        let ranking =
            async { player.leaderboard(Period::Day, Choice::Date(board.date()?)).await.ok() };
        let (history, ranking) = tokio::join!(player.history(), ranking);
        let history = history?;
        let standing = ranking.as_ref().and_then(|ranking| {
            let place = words.say("standing").count("rank", ranking.own()?.rank);
            Some(place.count("players", ranking.players).to_string())
        });
        Ok(Some(Self {
            is_todays: board.terms.puzzle() == Puzzle::Date(day.today),
            own: player.name().map(|_| history.own_stats(Some(day.today))),
            standing,
            notes: match &ranking {
                Some(ranking) => notes(player, ranking, day.today, words).await,
                None => Vec::new(),
            },
            cards: ranking.as_ref().map(cards).unwrap_or_default(),
            minutes_left: day.time_left(wall_clock()).unwrap_or_default().as_secs() / 60,
        }))
    }
}
