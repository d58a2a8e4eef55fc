//! What is said of a challenge: who set it, how it stands, and everyone's boards.

use super::leaderboard::{Entry, in_place};
use super::results::{foreign, score};
use crate::catalogue::Catalogue;
use crate::player::{Challenge, ChallengeBoard, ChallengeStatus, Progress};

pub struct ChallengeView {
    pub id: String,
    /// Such as `wren has set a word`.
    pub title: String,
    /// For its setter, such as `You have set MITZI`.
    pub own_title: Option<String>,
    pub hint: Option<String>,
    /// Such as `3 players · you have played it`.
    pub facts: String,
    pub is_waiting: bool,
    pub may_delete: bool,
    pub entries: Vec<Entry>,
}

impl ChallengeView {
    pub fn of(status: &ChallengeStatus, words: &Catalogue) -> Self {
        let ChallengeStatus { challenge, progress, players, .. } = status;
        let own_word = status.word.as_ref().filter(|_| *progress == Progress::Setter);
        let facts = [
            (*players > 0 || *progress != Progress::UnderWay)
                .then(|| words.players(players).trim_end_matches('.').into()),
            foreign(&challenge.language, words).map(|code| words.in_language(code)),
            (*progress == Progress::UnderWay).then(|| words.challenge_under_way()),
            (*progress == Progress::Finished).then(|| words.challenge_finished()),
            (!challenge.in_dictionary).then(|| words.not_in_dictionary()),
        ];
        let entry = |board: &ChallengeBoard| Entry {
            name: board.name.clone(),
            is_own: board.is_caller,
            score: score(board.finish, board.hard_mode),
            rows: board.rows.clone(),
            ..Entry::default()
        };
        Self {
            id: challenge.id.to_string(),
            title: words.challenge_set_by(in_place(&challenge.setter)),
            own_title: own_word.map(|word| words.challenge_yours(word.to_uppercase())),
            hint: hint(challenge, words),
            facts: facts.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            is_waiting: status.is_waiting(),
            may_delete: status.may_delete,
            entries: status.boards.iter().map(entry).collect(),
        }
    }
}

pub fn hint(challenge: &Challenge, words: &Catalogue) -> Option<String> {
    (!challenge.hint.is_empty()).then(|| words.hint_is(in_place(&challenge.hint)))
}
