//! `wordled serve`: the two servers, as their own variables have them.

use std::future::pending;
use std::path::Path;

use wordle_platform::{Failure, require_owner};

use crate::program::Program;
use crate::say;
use crate::supervisor::supervise;

pub async fn run(state_dir: &Path) -> Result<(), Failure> {
    require_owner(state_dir)?;
    let serving = supervise(async |supervisor| {
        let words = supervisor.start(Program::word_server(state_dir)?).await?;
        say(format!("word-server is listening on {}", words.address()));
        let game = supervisor.start(Program::game_server(state_dir, words.address())?).await?;
        say(format!("game-server is listening on {}", game.address()));
        pending().await
    });
    serving.await
}
