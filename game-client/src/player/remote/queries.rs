//! The questions that `GetStats` answers.

use chrono::NaiveDate;
use wordle_proto::parse_date;
use wordle_proto::v1::{self, DayResult, GetStatsRequest, GetStatsResponse};
use wordle_rules::Terms;

use super::connection::Connection;
use super::status::no_review;
use crate::player::board::{Board, Kind};
use crate::player::error::{Error, Feature, Result};
use crate::player::history::OwnRecord;
use crate::player::language::Language;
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
        Review::checked(&review, board.rows.len()).ok_or(Error::Malformed)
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

    pub async fn own_record(self, key: Option<String>) -> Result<OwnRecord> {
        let (mut record, mut since) = (OwnRecord::default(), NaiveDate::from_yo_opt(1, 1));
        let dates = |dates: Vec<String>| dates.into_iter().filter_map(|it| parse_date(&it).ok());
        if key.is_none() {
            record.excused.extend(dates(self.get_stats(about(None)).await?.excused_dates));
        }
        while let Some((player_key, first)) = key.clone().zip(since) {
            let request =
                GetStatsRequest { player_key, own_results_since: first.to_string(), ..about(None) };
            let GetStatsResponse {
                own_results, late_results, unfinished_dates, excused_dates, ..
            } = self.get_stats(request).await?;
            let last =
                own_results.get(OWN_RESULTS_IN_A_CALL - 1).and_then(|it| parse_date(&it.date).ok());
            since = last.and_then(|last| last.succ_opt()).filter(|&next| next > first);
            record.finished.extend(own_results.into_iter().filter_map(|it| own_board(it, true)));
            record.finished.extend(late_results.into_iter().filter_map(|it| own_board(it, false)));
            record.unfinished.extend(dates(unfinished_dates));
            record.excused.extend(dates(excused_dates));
        }
        Ok(record)
    }
}

fn about(date: Option<NaiveDate>) -> GetStatsRequest {
    let date = date.map(|date| date.to_string()).unwrap_or_default();
    GetStatsRequest { date, ..GetStatsRequest::default() }
}

fn own_board(result: DayResult, counts: bool) -> Option<Board> {
    let rows: Vec<_> = result.rows.iter().map(v1::Row::checked).collect::<Option<_>>()?;
    let board = Board {
        terms: Terms::Day { date: parse_date(&result.date).ok()?, counts },
        kind: Kind::Own,
        hard_mode: result.hard_mode,
        answer: rows.last().filter(|row| row.is_correct()).map(|row| row.word),
        rows,
        token: result.resume_token,
        definition: String::new(),
        spelling: String::new(),
        language: Language::default(),
    };
    board.finish().map(|_| board)
}
