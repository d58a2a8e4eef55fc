//! What the three programs share on their machine: the state folder, stored files, logs, and the
//! way a failure is told. It knows nothing of the game or the network.

mod failure;
mod files;
mod log;
mod process;
mod state_dir;
mod versioned;

pub use failure::{Failure, exit_code, printable};
pub use files::{create_folder, create_once, files_in, read_at_most, read_secret, replace_file};
pub use log::{RareWarning, start_logging};
pub use process::{lock, spare_files, without_empty_variables};
pub use state_dir::StateDirFlag;
pub use versioned::{Unusable, from_versioned_json, read_versioned_json};
