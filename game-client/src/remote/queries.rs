//! The questions that `GetStats` answers. What comes back is checked, and its text disarmed.

use chrono::NaiveDate;
use wordle_platform::printable;
use wordle_proto::v1::{DayResult, GetStatsRequest, Leaderboard, Period, Review};
use wordle_proto::{MAX_NAME_CHARS, parse_date};
use wordle_rules::{MAX_GUESSES, Terms};

use super::{Board, Connection, RemoteError};
use crate::statistics::DayStats;

const OWN_RESULTS_IN_A_CALL: usize = 1000;

impl Connection {
    /// Without a date, those of the server's today.
    pub async fn statistics(&self, date: Option<NaiveDate>) -> Result<DayStats, RemoteError> {
        DayStats::checked(self.get_stats(about(date)).await?).ok_or_else(RemoteError::malformed)
    }

    /// A review is slow by nature, so a quick call finds a server, and only that one is asked.
    pub async fn review(&self, board: &Board) -> Result<Review, RemoteError> {
        self.get_stats(about(board.date())).await?;
        let response = self
            .get_stats_slowly(GetStatsRequest { review_token: board.token.clone(), ..about(None) })
            .await;
        let review = response.map_err(|status| RemoteError::no_review(&status))?.review;
        let review = review.ok_or_else(|| RemoteError::too_old("review games"))?;
        let has_words = review.guesses.iter().all(|turn| {
            turn.examples.iter().chain([&turn.word, &turn.best_word]).all(|word| is_letters(word))
        });
        let is_sound = has_words && review.guesses.len() == board.rows.len();
        is_sound.then_some(review).ok_or_else(RemoteError::malformed)
    }

    pub async fn leaderboard(
        &self,
        period: Period,
        date: Option<NaiveDate>,
    ) -> Result<Leaderboard, RemoteError> {
        let ask = |key: Option<String>| {
            self.get_stats(GetStatsRequest {
                leaderboard: period.into(),
                player_key: key.unwrap_or_default(),
                ..about(date)
            })
        };
        let mut board = self
            .with_key(ask)
            .await?
            .leaderboard
            .ok_or_else(|| RemoteError::too_old("keep a leaderboard"))?;
        for standing in &mut board.standings {
            standing.name = printable(&standing.name).chars().take(MAX_NAME_CHARS).collect();
        }
        let is_sound = |result: &DayResult| {
            let mut rows = result.rows.iter();
            parse_date(&result.date).is_ok()
                && rows.len() <= MAX_GUESSES
                && rows.all(|row| is_letters(&row.word) && row.checked_marks().is_some())
        };
        let has_sound_results =
            board.standings.iter().filter_map(|standing| standing.result.as_ref()).all(is_sound);
        let has_dates =
            board.first_date.chars().chain(board.last_date.chars()).all(|it| it.is_ascii_graphic());
        (has_sound_results && has_dates).then_some(board).ok_or_else(RemoteError::malformed)
    }

    /// The player's results from that day on, or all of them. They lack the definition.
    pub async fn own_results(
        &self,
        mut since: Option<NaiveDate>,
    ) -> Result<Vec<Board>, RemoteError> {
        let mut boards = Vec::new();
        loop {
            let ask = |key: Option<String>| {
                let own_results_since = key
                    .as_ref()
                    .map(|_| since.map_or("0001-01-01".into(), |date| date.to_string()));
                let (player_key, own_results_since) =
                    (key.unwrap_or_default(), own_results_since.unwrap_or_default());
                self.get_stats(GetStatsRequest { player_key, own_results_since, ..about(None) })
            };
            let results = self.with_key(ask).await?.own_results;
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
    GetStatsRequest {
        date: date.map(|date| date.to_string()).unwrap_or_default(),
        ..GetStatsRequest::default()
    }
}

fn is_letters(word: &str) -> bool {
    word.bytes().all(|letter| letter.is_ascii_lowercase())
}

fn own_board(result: DayResult) -> Option<Board> {
    let rows: Vec<_> =
        result.rows.iter().map(wordle_proto::v1::Row::checked).collect::<Option<_>>()?;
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
