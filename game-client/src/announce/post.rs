//! One post: what a chat has yet to hear, and handing that over at most once.

use std::collections::BTreeSet;
use std::time::Duration;

use chrono::{Days, NaiveDate};
use wordle_platform::Failure;

use super::posted::Posted;
use super::webhook::{Miss, Webhook};
use crate::player::{Choice, Crown, Error, Leaderboard, Period, Player};

/// A chat that has heard nothing for longer is told only of these days.
const CATCH_UP_DAYS: u64 = 7;
/// Before each further try, unless the chat says how long to wait.
const PAUSES: [u64; 3] = [1, 2, 4];
const MAX_RETRY_AFTER: Duration = Duration::from_mins(10);

pub struct Post {
    date: NaiveDate,
    /// Oldest first. A day that nobody played has none.
    pub boards: Vec<Leaderboard>,
    pub crowns: Vec<Crown>,
}

/// Why a post was not made, or not for certain.
pub struct Failed {
    pub failure: Failure,
    /// Trying again soon may help.
    pub may_pass: bool,
}

impl Post {
    /// About `date`, and if it `catches_up`, about what the chat has missed. `had` are the days that
    /// it has been told of, without `date`.
    pub async fn gather(
        player: &Player,
        marks: &Posted,
        had: &BTreeSet<NaiveDate>,
        date: NaiveDate,
        catches_up: bool,
    ) -> Result<Self, Error> {
        let today = player.day().await?.today;
        let first = if catches_up { first_owed(marks, had, date) } else { date };
        let mut post = Self { date, boards: Vec::new(), crowns: Vec::new() };
        for day in first.iter_days().take_while(|&day| day <= date) {
            let board = if had.contains(&day) {
                None
            } else {
                Some(player.leaderboard(Period::Day, Choice::Date(day)).await?)
                    .filter(|it| it.players > 0)
            };
            if day < today {
                // A leader is named with the period's last day, and a winner once there is one.
                let is_news = |it: &Crown| {
                    if it.is_final { !marks.has_crown(it, had) } else { board.is_some() }
                };
                post.crowns.extend(player.crowns_ending_on(day).await?.into_iter().filter(is_news));
            }
            post.boards.extend(board);
        }
        Ok(post)
    }

    pub fn is_empty(&self) -> bool {
        self.boards.is_empty() && self.crowns.is_empty()
    }

    /// It blocks, through its tries. The marks come first, so that not even a crash can repeat it.
    pub fn send(&self, text: &str, webhook: &Webhook, posted: &Posted) -> Result<(), Failed> {
        let mut days: Vec<_> =
            self.boards.iter().map(|it| it.first_date).chain([self.date]).collect();
        days.dedup();
        let mut pauses = PAUSES.into_iter().map(Duration::from_secs);
        loop {
            posted.mark(&days, &self.crowns)?;
            let Err(miss) = webhook.send(text) else { return Ok(()) };
            if !matches!(miss, Miss::Unsure(_)) {
                posted.unmark(&days)?;
            }
            let (failure, may_pass) = match miss {
                Miss::Refused(failure) => (failure, false),
                Miss::Unsure(cause) => {
                    let cause =
                        format!("the post may have arrived, so it is not sent again: {cause}");
                    let marks: Vec<_> =
                        days.iter().map(|&day| posted.path(day).display().to_string()).collect();
                    let remedy = format!(
                        "If the chat lacks it, delete {} and announce again.",
                        marks.join(" ")
                    );
                    (Failure::new(cause, remedy), false)
                }
                Miss::NotTaken(cause, asked) => match pauses.next().map(|it| asked.unwrap_or(it)) {
                    Some(pause) if pause <= MAX_RETRY_AFTER => {
                        std::thread::sleep(pause);
                        continue;
                    }
                    _ => {
                        let cause = format!("the chat did not take the message: {cause}");
                        (Failure::new(cause, "Try again later."), true)
                    }
                },
            };
            return Err(Failed { failure, may_pass });
        }
    }
}

/// A chat is owed nothing from before its first post.
fn first_owed(marks: &Posted, had: &BTreeSet<NaiveDate>, date: NaiveDate) -> NaiveDate {
    let began = had.first().copied().into_iter().chain(marks.first_tried()).fold(date, Ord::min);
    began.max(date - Days::new(CATCH_UP_DAYS - 1))
}

impl From<Failure> for Failed {
    fn from(failure: Failure) -> Self {
        Self { failure, may_pass: true }
    }
}
