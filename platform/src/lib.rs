//! What the programs share on their machine: the state folder, stored files, logs, and the
//! way a failure is told. It knows nothing of the game or the network.

mod failure;
mod files;
mod installation;
mod log;
mod process;
mod state_dir;
mod versioned;

pub use failure::{Failure, exit_code, printable};
pub use files::{create_folder, create_once, files_in, read_at_most, read_secret, replace_file};
pub use installation::{
    Holds, RESTORING, hold_state_dir, require_folder, require_installation, require_owner,
    take_state_dir,
};
pub use log::{RareWarning, start_logging};
pub use process::{
    LAUNCHER_VARIABLE, end_with_launcher, lock, spare_files, without_empty_variables,
};
pub use state_dir::StateDirFlag;
pub use versioned::{Unusable, from_versioned_json, read_versioned_json};
