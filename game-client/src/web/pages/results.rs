//! What follows a game and is not on its board: the player's record, and everyone's boards.

use std::time::Duration;

use super::history::Record;
use crate::player::{
    Board, ChallengeStatus, Challenges, Choice, Days, Overview, Parts, Period, wall_clock,
};
use crate::view::{ChallengeView, Ranking};
use crate::web::session::Session;
use crate::web::visitor::Visitor;

const MAX_OFFERS: usize = 3;

/// The board and its word are shown even if these could not be read, with a notice in their place.
pub struct Results {
    pub is_todays: bool,
    /// The next three have been asked for.
    pub is_whole: bool,
    pub record: Option<Record>,
    pub ranking: Option<Ranking>,
    /// The game's own, if it is a challenge. After a day's game, those that are open.
    pub challenges: Vec<ChallengeView>,
    /// They have just taken their name, and are asked once for their old streak.
    pub is_new: bool,
    pub seconds_left: u64,
}

impl Results {
    /// What a game's page asks for, before it knows whether the game is over.
    pub fn parts(choice: Choice) -> Parts {
        let (date, record) = (choice.date(None), Some(Days::Near));
        match choice {
            Choice::Challenge(id) => Parts::challenges(Challenges::One(id)),
            Choice::Practice(_) => Parts { record, ..Parts::default() },
            _ => Parts {
                record,
                challenges: Some(Challenges::Open),
                rank_once_finished: true,
                ..Parts::ranking(Period::Day, date)
            },
        }
    }

    /// The newest few that the player can still play.
    pub fn waiting(&self) -> impl Iterator<Item = &ChallengeView> {
        self.challenges.iter().filter(|it| it.is_waiting).take(MAX_OFFERS)
    }

    /// As much as takes no call, for a game that is over.
    pub fn at_once(board: &Board, session: &Session, is_todays: bool, time_left: Duration) -> Self {
        Self {
            is_todays,
            is_whole: false,
            record: None,
            ranking: None,
            challenges: Vec::new(),
            is_new: board.challenge.is_none()
                && std::mem::take(&mut session.jar().current().identity.is_new),
            seconds_left: time_left.as_secs(),
        }
    }

    /// The same, by the day that the server has told.
    pub fn by_the_day(board: &Board, visitor: &Visitor) -> Self {
        let time_left = visitor.day.time_left(wall_clock()).unwrap_or_default();
        Self::at_once(board, visitor, board.date() == Some(visitor.day.today), time_left)
    }

    /// `None` while the game is under way.
    pub async fn of(board: &Board, visitor: &Visitor) -> Option<Self> {
        let at_once = board.finish().map(|_| Self::by_the_day(board, visitor))?;
        // The game may have ended since the visitor was let in.
        let is_behind = |seen: &Overview| match board.challenge {
            Some(_) => seen.challenges.first().is_none_or(ChallengeStatus::is_waiting),
            None => {
                seen.history.is_none()
                    || seen.leaderboard.as_ref().map(|it| it.first_date) != board.date()
            }
        };
        let mut again = None;
        let seen = match &visitor.seen {
            Ok(seen) if is_behind(seen) => {
                let parts = Self::parts(Choice::of(board.terms.puzzle()));
                let parts = Parts { rank_once_finished: false, ..parts };
                again.insert(Box::pin(visitor.player.overview(parts)).await).as_ref().ok()
            }
            seen => seen.as_ref().ok(),
        };
        let record = seen.and_then(|seen| Record::of(seen.history.as_ref()?, visitor));
        let ranking = seen.and_then(|seen| seen.leaderboard.as_ref());
        let ranking = ranking.map(|board| Ranking::of(board, &visitor.page));
        let challenges = seen.iter().flat_map(|seen| &seen.challenges);
        let challenges = challenges.map(|it| ChallengeView::of(it, &visitor.page)).collect();
        Some(Self { is_whole: true, record, ranking, challenges, ..at_once })
    }
}
