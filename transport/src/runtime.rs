//! A program's runtime, and the signal that ends it.

use std::future::pending;
use std::io;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::runtime::{Builder, Handle};
use tokio::signal::unix::{Signal, SignalKind, signal};
use tokio_util::sync::CancellationToken;
use wordle_platform::{Failure, end_with_launcher};

/// Runs a program to its end, without waiting for a thread that is stuck on a disk or on stdin.
pub fn block_on(program: impl Future<Output = Result<(), Failure>>) -> Result<(), Failure> {
    run(Builder::new_current_thread(), program)
}

/// As [`block_on`], with this many threads for its tasks. `None` is one for two cores.
pub fn block_on_threads(
    threads: Option<u16>,
    program: impl Future<Output = Result<(), Failure>>,
) -> Result<(), Failure> {
    let mut builder = Builder::new_multi_thread();
    // The other server usually has the other half, and waking an idle thread costs more than a guess.
    let half_the_cores =
        || std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
    builder.worker_threads(threads.map_or_else(half_the_cores, usize::from));
    run(builder, program)
}

/// A second runtime, on one thread of its own, for work that must not queue behind the program's tasks.
pub fn side_runtime() -> Result<Handle, Failure> {
    let start = || {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let handle = runtime.handle().clone();
        std::thread::Builder::new().spawn(move || runtime.block_on(pending::<()>())).map(|_| handle)
    };
    start().map_err(|error| out_of_resources(&error))
}

fn run(
    mut builder: Builder,
    program: impl Future<Output = Result<(), Failure>>,
) -> Result<(), Failure> {
    end_with_launcher();
    let runtime = builder.enable_all().build().map_err(|error| out_of_resources(&error))?;
    let outcome = runtime.block_on(program);
    runtime.shutdown_background();
    outcome
}

/// Tells every part of a program that it was asked to end. The default waits for [`Self::request`].
#[derive(Debug, Clone, Default)]
pub struct Shutdown(CancellationToken);

impl Shutdown {
    /// Takes over SIGTERM, SIGINT and SIGHUP from now on.
    pub fn on_signals() -> Result<Self, Failure> {
        Self::on(&[SignalKind::terminate(), SignalKind::interrupt()])
    }

    /// Takes over only SIGHUP, which says that the terminal has gone.
    pub fn on_hangup() -> Result<Self, Failure> {
        Self::on(&[])
    }

    fn on(kinds: &[SignalKind]) -> Result<Self, Failure> {
        const SIGXFSZ: SignalKind = SignalKind::from_raw(25);

        let take = |kind| signal(kind).map_err(|error| out_of_resources(&error));
        let kinds = kinds.iter().copied().chain((!is_under_nohup()).then(SignalKind::hangup));
        let mut signals = kinds.map(take).collect::<Result<Vec<_>, _>>()?;
        // Once this is taken, a write past a file size limit fails instead of killing the process.
        drop(take(SIGXFSZ)?);

        let shutdown = Self::default();
        let requester = shutdown.clone();
        tokio::spawn(async move {
            let mut waits: FuturesUnordered<_> = signals.iter_mut().map(Signal::recv).collect();
            if waits.next().await.is_some() {
                tracing::info!("shutting down");
                requester.request();
            }
        });
        Ok(shutdown)
    }

    /// Does what a signal does.
    pub fn request(&self) {
        self.0.cancel();
    }

    /// Resolves once a signal has come.
    pub fn requested(&self) -> impl Future<Output = ()> {
        self.0.cancelled()
    }

    /// Runs `work` to its end, or gives it up when a signal comes.
    pub fn unless_requested<F: Future>(&self, work: F) -> impl Future<Output = Option<F::Output>> {
        self.0.run_until_cancelled(work)
    }

    /// Whether a signal has come.
    pub fn is_requested(&self) -> bool {
        self.0.is_cancelled()
    }
}

/// `nohup` has SIGHUP ignored, and taking the signal would undo that. It is the mask's lowest bit.
fn is_under_nohup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    ignored
        .and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok())
        .is_some_and(|mask| mask & 1 == 1)
}

fn out_of_resources(error: &io::Error) -> Failure {
    Failure::new(format!("cannot start: {error}"), "Raise the limits on open files and threads.")
}
