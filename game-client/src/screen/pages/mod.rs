//! The pages. Each is a file, owns its state, and knows nothing of the application around it.

mod challenge;
mod game;
mod gone;
mod help;
mod history;
mod leaderboard;
mod lines;
mod name;
mod page;
mod reading;
mod results;
mod review;
mod settings;
mod whose;

pub use self::gone::Gone;
pub use self::help::Help;
pub use self::page::{Action, Page, Sheet, Tab};
pub use self::whose::Whose;
use super::model::Model;

pub fn open(tab: Tab, model: &Model) -> Box<dyn Page> {
    match tab {
        Tab::Game => Box::new(game::Game),
        Tab::Results => match &model.state.board.challenge {
            Some(it) => Box::new(challenge::Challenge(it.id)),
            None => Box::new(results::Results),
        },
        Tab::Review => Box::<review::Review>::default(),
        Tab::Leaderboard => Box::new(leaderboard::Standings::at(model.date())),
        Tab::History => Box::new(history::Calendar::at(model.date())),
        Tab::Settings => Box::<settings::Settings>::default(),
    }
}
