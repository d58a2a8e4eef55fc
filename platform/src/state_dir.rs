//! Where the state folder is.

use std::path::PathBuf;

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

use crate::Failure;

/// The `--state-dir` flag of every program.
#[derive(Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct StateDirFlag {
    /// Where files are kept; the programs may share one [default: ~/.local/state/wordle]
    #[arg(long, global = true, env = "WORDLE_STATE_DIR", value_name = "FOLDER")]
    state_dir: Option<PathBuf>,
}

impl StateDirFlag {
    /// The folder given, or else the platform's. It may not exist yet.
    pub fn path(&self) -> Result<PathBuf, Failure> {
        if let Some(folder) = &self.state_dir {
            return Ok(folder.clone());
        }
        let platform = choose_native_strategy().map_err(|error| {
            Failure::new(format!("no state folder: {error}"), "Name one with --state-dir.")
        })?;
        Ok(platform.state_dir().unwrap_or_else(|| platform.data_dir()).join("wordle"))
    }
}
