//! What each page says: plain data with its sentences, from the core's values and a catalogue. The
//! full screen, the web and the printed reports only draw it.

mod calendar;
mod challenges;
mod devices;
mod diagnosis;
mod leaderboard;
mod members;
mod messages;
mod reactions;
mod results;
mod review;
mod winners;

pub use self::calendar::{Calendar, Cell, DayState};
pub use self::challenges::{ChallengeView, hint};
pub use self::devices::{Whose, device_name, device_use};
pub use self::leaderboard::{Entry, Ranking, in_place, last_week};
pub use self::members::member_facts;
pub use self::messages::{Audience, letters_rule, problem, rejection};
pub use self::reactions::{reaction_counts, recent_reactions, who_reacted};
pub use self::results::{
    Ending, brought_along, caption, comparison, foreign, game_name, note, score, squares,
};
pub use self::review::{Review, Turn};
pub use self::winners::Winner;
