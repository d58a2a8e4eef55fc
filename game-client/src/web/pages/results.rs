//! What follows a game: the meaning, the player's record, and everyone's boards.

use wordle_rules::{Finish, Puzzle};

use super::leaderboard::{Card, cards, notes};
use crate::player::{Board, Choice, OwnStats, Period, wall_clock};
use crate::text::{self, Format};
use crate::web::problem::Problem;
use crate::web::visit::{Visit, query_of};

pub struct Results {
    pub praise: String,
    pub word: String,
    pub grid: String,
    /// It names this game.
    pub query: String,
    pub is_todays: bool,
    /// `None` for a player without a name.
    pub own: Option<OwnStats>,
    pub won_in: usize,
    pub standing: String,
    pub cards: Vec<Card>,
    pub notes: Vec<String>,
    pub minutes_left: u64,
}

pub async fn of(visit: &mut Visit, board: &Board, finish: Finish) -> Result<Results, Problem> {
    let (day, name) = visit.greet().await?;
    let (player, words) = (visit.player(), visit.page.words);
    let ranking = async { player.leaderboard(Period::Day, Choice::Date(board.date()?)).await.ok() };
    let (history, ranking) = tokio::join!(player.history_on(&day), ranking);
    let standing = ranking.as_ref().and_then(|ranking| {
        let rank = ranking.own()?.rank;
        Some(
            words.say("standing").count("rank", rank).count("players", ranking.players).to_string(),
        )
    });
    let won_in = finish.won_in().unwrap_or(0);
    Ok(Results {
        praise: words.nth("praise", won_in.into()),
        word: board.written().unwrap_or_default().chars().map(text::capital).collect(),
        grid: text::share(board, visit.pass.high_contrast, Format::Text),
        query: query_of(board.terms.puzzle()),
        is_todays: board.terms.puzzle() == Puzzle::Date(day.today),
        own: name.map(|_| history.own_stats(Some(day.today))),
        won_in: won_in.into(),
        standing: standing.unwrap_or_default(),
        notes: match &ranking {
            Some(ranking) => notes(&player, ranking, day.today, words).await,
            None => Vec::new(),
        },
        cards: ranking.as_ref().map(cards).unwrap_or_default(),
        minutes_left: day.time_left(wall_clock()).unwrap_or_default().as_secs() / 60,
    })
}
