//! Where the servers' sockets go: in a folder that no other user can enter.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use wordle_platform::{Failure, create_folder};

/// In the state folder, for what matters only while programs run.
pub const RUN: &str = "run";

pub struct Sockets {
    folder: PathBuf,
    /// Removed when this is dropped.
    _temporary: Option<TempDir>,
}

impl Sockets {
    /// They go in the state folder, unless its path is too long for a socket, has the comma that
    /// separates replicas, or is on a file system without sockets.
    pub fn new(state_dir: &Path) -> Result<Self, Failure> {
        let folder = state_dir.join(RUN);
        Self::in_or_instead_of(&folder).map_err(|error| Failure::cannot_create(&folder, &error))
    }

    fn in_or_instead_of(folder: &Path) -> io::Result<Self> {
        let private = Permissions::from_mode(0o700);
        create_folder(folder)?;
        fs::set_permissions(folder, private.clone())?;
        let own = Self { folder: std::path::absolute(folder)?, _temporary: None };
        // No other name is longer.
        let probe = own.path("longest");
        let is_bound = UnixListener::bind(&probe).is_ok();
        let _ = fs::remove_file(&probe);
        if is_bound && probe.to_str().is_some_and(|path| !path.contains(',')) {
            return Ok(own);
        }
        let temporary =
            tempfile::Builder::new().prefix("wordled").permissions(private).tempdir()?;
        Ok(Self { folder: temporary.path().into(), _temporary: Some(temporary) })
    }

    /// Several launchers may share a state folder, so the name has this one's id.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{}-{name}", std::process::id()))
    }

    pub fn address(&self, name: &str) -> String {
        format!("unix:{}", self.path(name).display())
    }
}
