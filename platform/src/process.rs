//! What a program gets from its process: variables, a limit on files, threads, and a parent.

use std::sync::{Mutex, MutexGuard, PoisonError};

use clap::Command;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// For the store, the log, and the calls to other servers.
const RESERVED_FILES: usize = 128;

/// Holds the id of the process that started this program, if the program is to end with it.
pub const LAUNCHER_VARIABLE: &str = "WORDLE_LAUNCHER";

/// Has Linux send this program SIGTERM when its launcher ends, even by `kill -9`.
pub fn end_with_launcher() {
    #[cfg(target_os = "linux")]
    if let Ok(launcher) = std::env::var(LAUNCHER_VARIABLE) {
        use rustix::process::{Signal, set_parent_process_death_signal};

        let _ = set_parent_process_death_signal(Some(Signal::TERM));
        // It may have ended already.
        if std::os::unix::process::parent_id().to_string() != launcher {
            std::process::exit(1);
        }
    }
}

/// Makes a flag ignore its variable if that is empty, as in `WORDLE_CA=`.
pub fn without_empty_variables(command: Command) -> Command {
    command.mut_args(|flag| match flag.get_env().and_then(std::env::var_os) {
        Some(value) if value.is_empty() => flag.env(None),
        _ => flag,
    })
}

/// Raises the limit on open files as far as is allowed, and returns how many connections may take.
pub fn spare_files() -> usize {
    let maximum = getrlimit(Resource::Nofile).maximum;
    // If this is refused, the old limit stands.
    let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    let limit = getrlimit(Resource::Nofile).current.and_then(|limit| u32::try_from(limit).ok());
    let limit = limit.unwrap_or(u32::MAX >> 4) as usize;
    limit - RESERVED_FILES.min(limit * 2 / 3)
}

/// Locks a mutex, even after a panic in a task that held it: that must end only that task.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
