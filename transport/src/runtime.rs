use std::io;

use tokio::runtime::{Builder, Runtime};
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;
use wordle_platform::Failure;

/// Runs a program to its end, without waiting for a thread that is stuck on a disk or on stdin.
pub fn block_on(program: impl Future<Output = Result<(), Failure>>) -> Result<(), Failure> {
    let runtime = new_runtime()?;
    let outcome = runtime.block_on(program);
    runtime.shutdown_background();
    outcome
}

/// Tells every part of a program that it was asked to end.
#[derive(Debug, Clone)]
pub struct Shutdown(CancellationToken);

impl Shutdown {
    /// Takes over SIGTERM and SIGINT from now on.
    pub fn on_signals() -> Result<Self, Failure> {
        const SIGXFSZ: SignalKind = SignalKind::from_raw(25);

        let take = |kind| signal(kind).map_err(|error| out_of_resources(&error));
        let mut terminate = take(SignalKind::terminate())?;
        let mut interrupt = take(SignalKind::interrupt())?;
        // Once this is taken, a write past a file size limit fails instead of killing the process.
        drop(take(SIGXFSZ)?);

        let token = CancellationToken::new();
        let shutdown = Self(token.clone());
        tokio::spawn(async move {
            tokio::select! {
                _ = terminate.recv() => {}
                _ = interrupt.recv() => {}
            }
            tracing::info!("shutting down");
            token.cancel();
        });
        Ok(shutdown)
    }

    /// Resolves once a signal has come.
    pub fn requested(&self) -> impl Future<Output = ()> {
        self.0.cancelled()
    }

    /// Whether a signal has come.
    pub fn is_requested(&self) -> bool {
        self.0.is_cancelled()
    }
}

pub(crate) fn new_runtime() -> Result<Runtime, Failure> {
    Builder::new_current_thread().enable_all().build().map_err(|error| out_of_resources(&error))
}

pub(crate) fn out_of_resources(error: &io::Error) -> Failure {
    Failure::new(format!("cannot start: {error}"), "Raise the limits on open files and threads.")
}
