//! What pages ask the server, and its latest answers. One stays in view while it is refreshed.

use std::collections::VecDeque;

use chrono::NaiveDate;
use wordle_rules::ChallengeId;

use crate::player::{Board, ChallengeStatus, Crown, DayStats, Leaderboard, Period, Review};

const REMEMBERED: usize = 6;
/// However fast the keys come.
const MAX_ASKING: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Query {
    Stats(NaiveDate),
    Review(Board),
    /// With a day within the period.
    Leaderboard(Period, NaiveDate),
    Winners(Period),
    LinkCode,
    OpenChallenges,
    Challenge(ChallengeId),
}

pub enum Answer {
    Stats(DayStats),
    Review(Review),
    Leaderboard(Leaderboard),
    Winners(Vec<Crown>),
    LinkCode(String),
    OpenChallenges(Vec<ChallengeStatus>),
    Challenge(ChallengeStatus),
    Failed(String),
}

#[derive(Default)]
pub struct Answers {
    known: VecDeque<(Query, Answer)>,
    asking: Vec<Query>,
}

impl Answers {
    pub fn get(&self, query: &Query) -> Option<&Answer> {
        self.known.iter().find(|(asked, _)| asked == query).map(|(_, answer)| answer)
    }

    /// If it says so, the query counts as being asked.
    pub fn should_ask(&mut self, query: &Query, refresh: bool) -> bool {
        // A review never changes.
        let is_wanted =
            self.get(query).is_none_or(|it| refresh && !matches!(it, Answer::Review(_)));
        let should = is_wanted && self.asking.len() < MAX_ASKING && !self.asking.contains(query);
        self.asking.extend(should.then(|| query.clone()));
        should
    }

    pub fn insert(&mut self, query: Query, answer: Answer) {
        self.asking.retain(|asked| *asked != query);
        self.known.retain(|(asked, _)| *asked != query);
        self.known.truncate(REMEMBERED - 1);
        self.known.push_front((query, answer));
    }
}
