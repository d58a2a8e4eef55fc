//! The questions that `GetStats` answers.

use chrono::NaiveDate;
use wordle_platform::printable;
use wordle_proto::parse_date;
use wordle_proto::v1::{self, DayResult, GetStatsRequest, GetStatsResponse};
use wordle_rules::{RecordKeeper, Terms};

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
use crate::player::winners::Crown;
use crate::player::zone::Zone;

const OWN_RESULTS_IN_A_CALL: usize = 1000;

/// The player whose key a device has.
#[derive(Clone)]
pub struct Caller {
    /// It outlasts a change of name.
    pub id: String,
    pub name: String,
    /// The one that they used last.
    pub zone: Zone,
    pub is_host: bool,
}

impl Connection {
    /// The server's day, and the key's player if it knows one.
    pub async fn check_in(&self) -> Result<(ServerDay, Option<Caller>)> {
        let response = self.get_stats(about(None)).await?;
        let day = ServerDay::checked(&response, wall_clock());
        let caller = response.caller.map(|it| Caller {
            name: printable(&it.name),
            id: it.id,
            is_host: it.is_host,
            zone: Some(it.timezone)
                .filter(|it| !it.is_empty())
                .map(Zone::saved)
                .unwrap_or_default(),
        });
        let mut day = day.ok_or(Error::Malformed)?;
        // Whoever has neither a name nor a zone cannot have travelled into tomorrow.
        if caller.is_none() && self.zone.name.is_empty() {
            day.latest = day.today;
        }
        Ok((day, caller))
    }

    pub async fn devices(&self) -> Result<Vec<Device>> {
        let response = self.get_stats(GetStatsRequest { devices: true, ..about(None) }).await?;
        response.caller.ok_or(Error::UnknownKey)?;
        Ok(response.devices.iter().map(Device::checked).collect())
    }

    pub async fn statistics(&self, date: NaiveDate) -> Result<DayStats> {
        let request = GetStatsRequest { skip_statistics: false, ..about(Some(date)) };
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

    /// The token of a finished game of that day shows the others' letters.
    pub async fn leaderboard(
        &self,
        period: Period,
        date: NaiveDate,
        finished: Option<String>,
    ) -> Result<Leaderboard> {
        let periods = [v1::Period::Day, v1::Period::Week, v1::Period::Month, v1::Period::All];
        let (leaderboard, finished_tokens) =
            (periods[period as usize].into(), Vec::from_iter(finished));
        let request = GetStatsRequest { leaderboard, finished_tokens, ..about(Some(date)) };
        Leaderboard::checked(self.get_stats(request).await?, period).ok_or(Error::Malformed)
    }

    pub async fn hosting(&self, skip_members: u32) -> Result<v1::Hosting> {
        let hosting = Some(v1::HostingRequest { skip_members });
        self.get_stats(GetStatsRequest { hosting, ..about(None) })
            .await?
            .hosting
            .ok_or(Error::Malformed)
    }

    pub async fn winners(&self, period: Period, periods: u32) -> Result<Vec<Crown>> {
        let (weeks, months) = if period == Period::Week { (periods, 0) } else { (0, periods) };
        let winners = Some(v1::WinnersRequest { weeks, months });
        let told = self.get_stats(GetStatsRequest { winners, ..about(None) }).await?.crowns;
        let v1::Winners { weeks, months } = told.ok_or(Error::Malformed)?;
        let crowns = weeks.iter().chain(&months).map(|it| Crown::checked(it, period));
        crowns.collect::<Option<_>>().ok_or(Error::Malformed)
    }

    /// Those from a day on whose own game is under way, in order.
    pub async fn unfinished_days(&self, since: NaiveDate) -> Result<Vec<NaiveDate>> {
        let request = GetStatsRequest { own_results_since: since.to_string(), ..about(None) };
        let dates = self.get_stats(request).await?.unfinished_dates;
        Ok(dates.iter().filter_map(|date| parse_date(date).ok()).collect())
    }

    /// With the games from a day on.
    pub async fn own_record(&self, mut since: NaiveDate) -> Result<OwnRecord> {
        let mut own =
            OwnRecord { is_players: self.membership.name.is_some(), ..OwnRecord::default() };
        loop {
            let own_results_since = if own.is_players { since.to_string() } else { String::new() };
            // The games come as `own_results`, which has no limit of days.
            let (first_date, last_date) = (since.to_string(), since.to_string());
            let record = Some(v1::RecordRequest { first_date, last_date });
            let request = GetStatsRequest { own_results_since, record, ..about(None) };
            let GetStatsResponse {
                own_results, late_results, unfinished_dates, record, today, ..
            } = self.get_stats(request).await?;
            let first =
                today.as_ref().and_then(|it| it.languages.first()).map_or("", String::as_str);
            let record = record.ok_or(Error::Malformed)?;
            own.keeper = keeper(&record).ok_or(Error::Malformed)?;
            own.earliest = parse_date(&record.earliest_date).ok();
            let last =
                own_results.get(OWN_RESULTS_IN_A_CALL - 1).and_then(|it| parse_date(&it.date).ok());
            own.finished
                .extend(own_results.into_iter().filter_map(|it| own_board(it, true, first)));
            own.finished
                .extend(late_results.into_iter().filter_map(|it| own_board(it, false, first)));
            own.unfinished.extend(unfinished_dates.iter().filter_map(|it| parse_date(it).ok()));
            match last.and_then(|last| last.succ_opt()).filter(|&next| next > since) {
                Some(next) => since = next,
                None => return Ok(own),
            }
        }
    }
}

fn keeper(record: &v1::Record) -> Option<RecordKeeper> {
    let imported = match &record.imported {
        Some(imported) => Some(imported.checked()?),
        None => None,
    };
    Some(RecordKeeper { days_off: record.days_off.as_ref()?.checked()?, imported })
}

/// A request about a day, or about today, that has yet to name what it wants.
fn about(date: Option<NaiveDate>) -> GetStatsRequest {
    let date = date.map(|date| date.to_string()).unwrap_or_default();
    GetStatsRequest { date, skip_statistics: true, ..GetStatsRequest::default() }
}

fn own_board(result: DayResult, counts: bool, first_language: &str) -> Option<Board> {
    let rows: Vec<_> = result.rows.iter().map(v1::Row::checked).collect::<Option<_>>()?;
    let board = Board {
        terms: Terms::Day { date: parse_date(&result.date).ok()?, counts },
        kind: Kind::Own,
        hard_mode: result.hard_mode,
        is_hosts_word: false,
        answer: rows.last().filter(|row| row.is_correct()).map(|row| row.word),
        rows,
        token: result.resume_token,
        definition: String::new(),
        spelling: String::new(),
        language: Language::named(if result.language.is_empty() {
            first_language
        } else {
            &result.language
        }),
    };
    board.finish().map(|_| board)
}
