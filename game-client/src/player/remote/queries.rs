//! The questions that `GetStats` answers.

use chrono::NaiveDate;
use wordle_proto::parse_date;
use wordle_proto::v1::{self, DayResult, GetStatsRequest};
use wordle_rules::Terms;

use super::connection::Connection;
use super::status::no_review;
use crate::player::board::Board;
use crate::player::error::{Error, Feature, Result};
use crate::player::leaderboard::{Leaderboard, Period};
use crate::player::review::Review;
use crate::player::statistics::DayStats;

const OWN_RESULTS_IN_A_CALL: usize = 1000;

impl Connection {
    /// Without a date, those of the server's today.
    pub async fn statistics(&self, date: Option<NaiveDate>) -> Result<DayStats> {
        DayStats::checked(self.get_stats(about(date)).await?).ok_or(Error::Malformed)
    }

    /// A review is slow by nature, so a quick call finds a server, and only that one is asked.
    pub async fn review(&self, board: &Board) -> Result<Review> {
        self.get_stats(about(board.date())).await?;
        let request = GetStatsRequest { review_token: board.token.clone(), ..about(None) };
        let response = self.get_stats_slowly(request).await.map_err(|status| no_review(&status))?;
        let review = response.review.ok_or(Error::TooOld(Feature::Review))?;
        Review::checked(review, board.rows.len()).ok_or(Error::Malformed)
    }

    pub async fn leaderboard(
        self,
        period: Period,
        date: Option<NaiveDate>,
        key: Option<String>,
    ) -> Result<Leaderboard> {
        let periods = [v1::Period::Day, v1::Period::Week, v1::Period::Month, v1::Period::All];
        let (leaderboard, player_key) = (periods[period as usize].into(), key.unwrap_or_default());
        let response = self.get_stats(GetStatsRequest { leaderboard, player_key, ..about(date) });
        let board = response.await?.leaderboard.ok_or(Error::TooOld(Feature::Leaderboard))?;
        Leaderboard::checked(board, period).ok_or(Error::Malformed)
    }

    /// The player's results from that day on, or all of them. They lack the definition.
    pub async fn own_results(
        self,
        mut since: Option<NaiveDate>,
        key: Option<String>,
    ) -> Result<Vec<Board>> {
        let (mut boards, Some(key)) = (Vec::new(), key) else { return Ok(Vec::new()) };
        loop {
            let own_results_since = since.map_or("0001-01-01".into(), |date| date.to_string());
            let request =
                GetStatsRequest { player_key: key.clone(), own_results_since, ..about(None) };
            let results = self.get_stats(request).await?.own_results;
            let is_last_call = results.len() < OWN_RESULTS_IN_A_CALL;
            boards.extend(results.into_iter().filter_map(own_board));
            let next = boards.last().and_then(|board| board.date()?.succ_opt());
            if is_last_call || next <= since {
                return Ok(boards);
            }
            since = next;
        }
    }
}

fn about(date: Option<NaiveDate>) -> GetStatsRequest {
    let date = date.map(|date| date.to_string()).unwrap_or_default();
    GetStatsRequest { date, ..GetStatsRequest::default() }
}

fn own_board(result: DayResult) -> Option<Board> {
    let rows: Vec<_> = result.rows.iter().map(v1::Row::checked).collect::<Option<_>>()?;
    let board = Board {
        terms: Terms::Day { date: parse_date(&result.date).ok()?, counts: true },
        hard_mode: result.hard_mode,
        answer: rows.last().filter(|row| row.is_correct()).map(|row| row.word),
        rows,
        token: result.resume_token,
        definition: String::new(),
    };
    board.finish().map(|_| board)
}
