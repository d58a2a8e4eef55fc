//! The questions that `GetStats` answers.

use chrono::NaiveDate;
use wordle_platform::printable;
use wordle_proto::parse_date;
use wordle_proto::v1::{self, DayResult, GetStatsRequest, GetStatsResponse};
use wordle_rules::Terms;

use super::connection::Connection;
use super::status::no_review;
use crate::player::board::{Board, Kind};
use crate::player::day::{ServerDay, wall_clock};
use crate::player::devices::Device;
use crate::player::error::{Error, Result};
use crate::player::history::OwnRecord;
use crate::player::language::Language;
use crate::player::leaderboard::{Leaderboard, Period};
use crate::player::review::Review;
use crate::player::statistics::DayStats;

const OWN_RESULTS_IN_A_CALL: usize = 1000;

/// The player whose key a device has.
#[derive(Clone)]
pub struct Caller {
    /// It outlasts a change of name.
    pub id: String,
    pub name: String,
}

impl Connection {
    /// The server's day, and the key's player if it knows one.
    pub async fn check_in(&self) -> Result<(ServerDay, Option<Caller>)> {
        let response = self.get_stats(about(None)).await?;
        let today = response.today.as_ref().ok_or(Error::Malformed)?;
        let day = ServerDay::checked(today, response.installation, wall_clock());
        let caller = response.caller.map(|it| Caller { name: printable(&it.name), id: it.id });
        Ok((day.ok_or(Error::Malformed)?, caller))
    }

    pub async fn devices(&self) -> Result<Vec<Device>> {
        let response = self.get_stats(GetStatsRequest { devices: true, ..about(None) }).await?;
        response.caller.ok_or(Error::UnknownKey)?;
        Ok(response.devices.iter().map(Device::checked).collect())
    }

    /// Without a date, those of the server's today.
    pub async fn statistics(&self, date: Option<NaiveDate>) -> Result<DayStats> {
        let request = GetStatsRequest { skip_statistics: false, ..about(date) };
        DayStats::checked(self.get_stats(request).await?).ok_or(Error::Malformed)
    }

    /// A review is slow by nature, so a quick call finds a server, and only that one is asked.
    pub async fn review(&self, board: &Board) -> Result<Review> {
        self.get_stats(about(board.date())).await?;
        let request = GetStatsRequest { review_token: board.token.clone(), ..about(None) };
        let response = self.get_stats_slowly(request).await.map_err(|status| no_review(&status))?;
        let review = response.review.ok_or(Error::Malformed)?;
        Review::checked(&review, board.rows.len()).ok_or(Error::Malformed)
    }

    pub async fn leaderboard(
        &self,
        period: Period,
        date: Option<NaiveDate>,
    ) -> Result<Leaderboard> {
        let periods = [v1::Period::Day, v1::Period::Week, v1::Period::Month, v1::Period::All];
        let request =
            GetStatsRequest { leaderboard: periods[period as usize].into(), ..about(date) };
        let board = self.get_stats(request).await?.leaderboard;
        board.and_then(|board| Leaderboard::checked(board, period)).ok_or(Error::Malformed)
    }

    /// From a day on.
    pub async fn own_record(&self, mut since: NaiveDate) -> Result<OwnRecord> {
        let mut record =
            OwnRecord { is_players: self.membership.name.is_some(), ..OwnRecord::default() };
        let dates = |dates: Vec<String>| dates.into_iter().filter_map(|it| parse_date(&it).ok());
        loop {
            let request = match self.membership.name {
                Some(_) => GetStatsRequest { own_results_since: since.to_string(), ..about(None) },
                None => GetStatsRequest::default(),
            };
            let GetStatsResponse {
                own_results, late_results, unfinished_dates, excused_dates, ..
            } = self.get_stats(request).await?;
            let last =
                own_results.get(OWN_RESULTS_IN_A_CALL - 1).and_then(|it| parse_date(&it.date).ok());
            record.finished.extend(own_results.into_iter().filter_map(|it| own_board(it, true)));
            record.finished.extend(late_results.into_iter().filter_map(|it| own_board(it, false)));
            record.unfinished.extend(dates(unfinished_dates));
            record.excused.extend(dates(excused_dates));
            match last.and_then(|last| last.succ_opt()).filter(|&next| next > since) {
                Some(next) => since = next,
                None => return Ok(record),
            }
        }
    }
}

/// A request about a day, or about today, that has yet to name what it wants.
fn about(date: Option<NaiveDate>) -> GetStatsRequest {
    let date = date.map(|date| date.to_string()).unwrap_or_default();
    GetStatsRequest { date, skip_statistics: true, ..GetStatsRequest::default() }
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
