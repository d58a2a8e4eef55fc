//! One host to a state folder. Its lock file says where that host answers `status`.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf, absolute};

use rustix::fs::{FlockOperation, flock};
use rustix::io::Errno;
use tokio::net::{UnixListener, UnixStream};
use wordle_platform::Failure;

use crate::sockets::{RUN, Sockets};

/// The system lets go of it however this process ends.
pub struct HostLock {
    pub status_socket: UnixListener,
    socket_path: PathBuf,
    _file: File,
}

impl HostLock {
    pub fn take(state_dir: &Path, sockets: &Sockets) -> Result<Self, Failure> {
        let (path, socket_path) = (lock_file(state_dir), sockets.path("status"));
        let cannot = |error| Failure::cannot_create(&path, &error);
        let mut file = File::options().append(true).create(true).open(&path).map_err(cannot)?;
        match flock(&file, FlockOperation::NonBlockingLockExclusive) {
            Err(Errno::WOULDBLOCK) => Err(Failure::new(
                format!("another `wordled host` is running on {}", state_dir.display()),
                "`wordled status` shows its link. For a second group, give another --state-dir.",
            )),
            locked => locked.map_err(|error| cannot(error.into())),
        }?;
        // A host that was killed has left its socket, perhaps under this same name.
        for stale in [status_socket_of(state_dir).unwrap_or_default(), socket_path.clone()] {
            if stale.to_string_lossy().ends_with("-status") {
                let _ = fs::remove_file(stale);
            }
        }
        // Relative if it can be, or a copy of this folder would lead to this host.
        let run = absolute(state_dir.join(RUN)).map_err(cannot)?;
        let noted = socket_path.strip_prefix(run).unwrap_or(&socket_path);
        file.set_len(0).map_err(cannot)?;
        file.write_all(noted.as_os_str().as_bytes()).map_err(cannot)?;
        let status_socket = UnixListener::bind(&socket_path).map_err(cannot)?;
        Ok(Self { status_socket, socket_path, _file: file })
    }
}

impl Drop for HostLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.socket_path);
    }
}

pub async fn connect_to_host(state_dir: &Path) -> io::Result<UnixStream> {
    UnixStream::connect(status_socket_of(state_dir)?).await
}

fn status_socket_of(state_dir: &Path) -> io::Result<PathBuf> {
    Ok(state_dir.join(RUN).join(OsString::from_vec(fs::read(lock_file(state_dir))?)))
}

fn lock_file(state_dir: &Path) -> PathBuf {
    state_dir.join(RUN).join("host.lock")
}
