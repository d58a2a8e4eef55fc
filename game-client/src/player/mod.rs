//! All that a player can do. It has no terminal and no sentences: an interface is handed a
//! [`Player`], and gets plain, checked values back.

mod board;
mod bringing;
mod challenges;
mod day;
mod devices;
mod error;
mod game;
mod handle;
mod history;
mod hosting;
mod importing;
mod joining;
mod language;
mod leaderboard;
mod notice;
mod opening;
mod overview;
mod profile;
mod reactions;
mod records;
mod remote;
mod review;
mod server;
mod sitting;
mod statistics;
mod storage;
#[cfg(test)]
mod tests;
mod typed;
mod winners;
mod zone;

#[cfg(test)]
pub use self::board::example;
pub use self::board::{Board, Kind, Verdict, name_of, puzzle_named};
pub use self::bringing::LooseGames;
pub use self::challenges::{Challenge, ChallengeBoard, ChallengeStatus, Progress};
pub use self::day::{ServerDay, group_title, wall_clock};
pub use self::devices::Device;
pub use self::error::{ChallengeError, Denial, Error, Refusal, Result, Trouble};
pub use self::game::Game;
pub use self::handle::Player;
pub use self::history::{Day, History};
pub use self::hosting::{Chore, Excused, Hosting, Member};
pub use self::joining::{Join, new_key};
pub use self::language::{Language, Wish, language_codes};
pub use self::leaderboard::{DayResult, Leaderboard, Period, SeenRow, Standing};
pub use self::notice::{Notice, Notify};
pub use self::opening::{Choice, Opening};
pub use self::overview::{Challenges, Days, Overview, Parts};
pub use self::profile::{Keyboard, Membership, Setting, Switches};
pub use self::reactions::{BoardReactions, Reaction};
pub use self::remote::Group;
pub use self::review::{Review, Turn};
pub use self::server::{Destination, Server, server_address};
pub use self::sitting::{Sitting, Snapshot};
pub use self::statistics::{Comparison, DayStats, Distribution, OwnStats};
pub use self::storage::{Memory, Outcome, SavedGame};
pub use self::typed::{SHORTEST_KEY, invite_in};
pub use self::winners::Crown;
pub use self::zone::Zone;
