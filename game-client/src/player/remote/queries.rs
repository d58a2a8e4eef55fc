//! The questions that `GetStats` answers.

use chrono::NaiveDate;
use wordle_platform::printable;
use wordle_proto::parse_date;
use wordle_proto::v1::{self, DayResult, GetStatsRequest, GetStatsResponse};
use wordle_rules::{RecordKeeper, Terms};

use super::connection::Connection;
use super::status::no_review;
use crate::player::board::{Board, Kind};
use crate::player::challenges::ChallengeStatus;
use crate::player::day::{ServerDay, wall_clock};
use crate::player::devices::Device;
use crate::player::error::{Error, Result};
use crate::player::history::{OwnGames, OwnRecord};
use crate::player::hosting::Hosting;
use crate::player::language::Language;
use crate::player::leaderboard::{Leaderboard, Period};
use crate::player::overview::{Challenges, Days, Overview, Parts};
use crate::player::reactions::BoardReactions;
use crate::player::review::Review;
use crate::player::statistics::DayStats;
use crate::player::winners::Crown;
use crate::player::zone::Zone;

const FIRST_DAY: NaiveDate = NaiveDate::from_yo_opt(1, 1).expect("it is a day");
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
        day_and_caller(&self.get_stats(about(None)).await?)
    }

    /// The token of a finished game of that day shows the others' letters. The record is left for
    /// the player to join with the games that only their device has.
    pub async fn overview(
        &self,
        parts: Parts,
        finished_tokens: Vec<String>,
    ) -> Result<(ServerDay, Option<Caller>, Overview, Option<OwnRecord>)> {
        let response =
            self.get_stats(GetStatsRequest { finished_tokens, ..asking_for(parts) }).await?;
        let (day, caller) = day_and_caller(&response)?;
        let record =
            parts.record.map(|_| own_record(&response).ok_or(Error::Malformed)).transpose()?;
        Ok((day, caller, overview(&response, parts).ok_or(Error::Malformed)?, record))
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

    /// A review is slow by nature, so a quick call finds a server, and only that one is asked. A
    /// page has just made such a call.
    pub async fn review(&self, board: &Board) -> Result<Review> {
        if !self.is_brief {
            self.get_stats(about(board.date())).await?;
        }
        let request = GetStatsRequest { review_token: board.token.clone(), ..about(None) };
        let response = self.get_stats_slowly(request).await.map_err(|status| no_review(&status))?;
        let review = response.review.ok_or(Error::Malformed)?;
        Review::checked(&review, board.rows.len()).ok_or(Error::Malformed)
    }

    /// Those from a day on whose own game is under way, in order.
    pub async fn unfinished_days(&self, since: NaiveDate) -> Result<Vec<NaiveDate>> {
        let request = GetStatsRequest { own_results_since: since.to_string(), ..about(None) };
        Ok(dates(&self.get_stats(request).await?.unfinished_dates).collect())
    }

    /// With every game, and no figures: whoever has them all counts for themselves.
    pub async fn whole_record(&self) -> Result<OwnRecord> {
        let (first_date, last_date) = (FIRST_DAY.to_string(), FIRST_DAY.to_string());
        let record = Some(v1::RecordRequest { first_date, last_date, near_date: false });
        let (response, games) = tokio::try_join!(
            self.get_stats(GetStatsRequest { record, ..about(None) }),
            self.own_games(FIRST_DAY)
        )?;
        Ok(OwnRecord { games, figures: None, ..own_record(&response).ok_or(Error::Malformed)? })
    }

    /// From a day on. A guest has none.
    pub async fn own_games(&self, since: NaiveDate) -> Result<OwnGames> {
        let (mut games, mut next) =
            (OwnGames::default(), self.membership.name.as_ref().map(|_| since));
        while let Some(since) = next {
            let request = GetStatsRequest { own_results_since: since.to_string(), ..about(None) };
            let response = self.get_stats(request).await?;
            let results = response.own_results.iter().chain(&response.late_results);
            games.finished.extend(results.filter_map(own_board));
            games.unfinished.extend(dates(&response.unfinished_dates));
            let last = response.own_results.get(OWN_RESULTS_IN_A_CALL - 1);
            next =
                last.and_then(|it| parse_date(&it.date).ok()?.succ_opt()).filter(|&it| it > since);
        }
        Ok(games)
    }
}

fn asking_for(parts: Parts) -> GetStatsRequest {
    let Parts { weeks, months, .. } = parts;
    let periods = [v1::Period::Day, v1::Period::Week, v1::Period::Month, v1::Period::All];
    let record = |days| v1::RecordRequest { near_date: days == Days::Near, ..Default::default() };
    let challenges = |which| match which {
        Challenges::Open => v1::ChallengesRequest::default(),
        Challenges::One(id) => v1::ChallengesRequest { id: id.to_string() },
    };
    GetStatsRequest {
        challenges: parts.challenges.map(challenges),
        leaderboard: parts.leaderboard.map_or(0, |period| periods[period as usize].into()),
        // Even with no periods, it has the server wait for today's date as long as a game would.
        winners: (parts.leaderboard.is_some() || weeks + months > 0)
            .then_some(v1::WinnersRequest { weeks, months }),
        rank_once_finished: parts.rank_once_finished,
        record: parts.record.map(record),
        recent_reactions: parts.reactions,
        devices: parts.devices,
        hosting: parts.hosting.map(|skip_members| v1::HostingRequest { skip_members }),
        ..about(parts.date)
    }
}

fn day_and_caller(response: &GetStatsResponse) -> Result<(ServerDay, Option<Caller>)> {
    let caller = response.caller.as_ref().map(|it| Caller {
        name: printable(&it.name),
        id: it.id.clone(),
        is_host: it.is_host,
        zone: Some(it.timezone.clone())
            .filter(|it| !it.is_empty())
            .map(Zone::saved)
            .unwrap_or_default(),
    });
    Ok((ServerDay::checked(response, wall_clock()).ok_or(Error::Malformed)?, caller))
}

/// `None` if the response breaks the contract, here and below.
fn overview(response: &GetStatsResponse, parts: Parts) -> Option<Overview> {
    let mut overview = Overview {
        challenges: response
            .challenges
            .iter()
            .map(ChallengeStatus::checked)
            .collect::<Option<_>>()?,
        reactions: BoardReactions::all_checked(&response.recent_reactions),
        devices: response.devices.iter().map(Device::checked).collect(),
        ..Overview::default()
    };
    if let Some(v1::Winners { weeks, months }) = &response.crowns {
        let checked = |crowns: &[v1::Crown], period| {
            crowns.iter().map(|it| Crown::checked(it, period)).collect::<Option<_>>()
        };
        (overview.weeks, overview.months) =
            (checked(weeks, Period::Week)?, checked(months, Period::Month)?);
    }
    if let Some((board, period)) = response.leaderboard.as_ref().zip(parts.leaderboard) {
        overview.leaderboard = Some(Leaderboard {
            last_week: overview.weeks.first().cloned(),
            recent_reactions: overview.reactions.clone(),
            ..Leaderboard::checked(board, response.today.as_ref()?, period)?
        });
    }
    if let Some(hosting) = &response.hosting {
        overview.hosting = Some(Hosting::checked(hosting)?);
    }
    Some(overview)
}

fn own_record(response: &GetStatsResponse) -> Option<OwnRecord> {
    let record = response.record.as_ref()?;
    Some(OwnRecord {
        is_players: response.caller.is_some(),
        games: OwnGames {
            finished: record.results.iter().filter_map(own_board).collect(),
            unfinished: dates(&record.unfinished_dates).collect(),
        },
        figures: record.checked(),
        keeper: keeper(record)?,
        began: parse_date(&record.began_date).ok(),
        earliest: parse_date(&record.earliest_date).ok(),
    })
}

fn dates(texts: &[String]) -> impl Iterator<Item = NaiveDate> {
    texts.iter().filter_map(|text| parse_date(text).ok())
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

fn own_board(result: &DayResult) -> Option<Board> {
    let rows: Vec<_> = result.rows.iter().map(v1::Row::checked).collect::<Option<_>>()?;
    let board = Board {
        terms: Terms::Day { date: parse_date(&result.date).ok()?, counts: !result.late },
        kind: Kind::Own,
        hard_mode: result.hard_mode,
        is_hosts_word: false,
        challenge: None,
        answer: rows.last().filter(|row| row.is_correct()).map(|row| row.word),
        rows,
        token: result.resume_token.clone(),
        definition: String::new(),
        spelling: String::new(),
        language: Language::named(&result.language),
    };
    board.finish().map(|_| board)
}
