//! Keeps programs running, and stops them in order.

use std::io;
use std::process::ExitStatus;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use rustix::process::Signal;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout};
use wordle_platform::Failure;
use wordle_transport::Shutdown;

use crate::program::{Program, Running};

/// Before each new start. They double.
const PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(100))
    .with_max_delay(Duration::from_secs(30))
    .without_max_times();
/// A program that ran for this long gets the shortest pause again.
const STEADY_AFTER: Duration = Duration::from_mins(1);
/// Each program ends within 5 s of being asked.
const KILL_AFTER: Duration = Duration::from_secs(6);

#[derive(Default)]
pub struct Supervisor {
    tasks: Vec<(Shutdown, JoinHandle<()>)>,
}

/// A program that has been ready once, and is kept running.
#[derive(Clone)]
pub struct Supervised {
    pub name: &'static str,
    /// What it printed when it was first ready.
    pub lines: Vec<String>,
    is_up: Arc<AtomicBool>,
}

/// Runs `work` until it fails or a signal comes, and then stops whatever it started.
pub async fn supervise(
    work: impl AsyncFnOnce(&mut Supervisor) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (shutdown, mut supervisor) = (Shutdown::on_signals()?, Supervisor::default());
    let outcome = shutdown.unless_requested(work(&mut supervisor)).await;
    supervisor.stop().await;
    outcome.unwrap_or(Ok(()))
}

impl Supervisor {
    /// Returns once the program is ready. One that ends before that is not tried again.
    pub async fn start(&mut self, program: Program) -> Result<Supervised, Failure> {
        let (stop, (tell, told)) = (Shutdown::default(), oneshot::channel());
        self.tasks.push((stop.clone(), tokio::spawn(keep_running(program, tell, stop))));
        told.await.expect("the task answers unless it is stopped")
    }

    /// The newest first, so that the game server can count a gateway's open games.
    pub async fn stop(self) {
        for (stop, task) in self.tasks.into_iter().rev() {
            stop.request();
            let _ = task.await;
        }
    }
}

impl Supervised {
    /// With the real port, if it was given 0.
    pub fn address(&self) -> &str {
        self.lines[0].trim_start_matches("listening on ")
    }

    pub fn is_up(&self) -> bool {
        self.is_up.load(Relaxed)
    }
}

async fn keep_running(
    mut program: Program,
    first_start: oneshot::Sender<Result<Supervised, Failure>>,
    stop: Shutdown,
) {
    let (name, is_up) = (program.name, Arc::new(AtomicBool::new(false)));
    let (mut first_start, mut pauses) = (Some(first_start), PAUSES.build());
    loop {
        let began = Instant::now();
        let when_ready = |program: &mut Program, lines| {
            is_up.store(true, Relaxed);
            let supervised = Supervised { name, lines, is_up: Arc::clone(&is_up) };
            program.listen_on(supervised.address());
            if let Some(tell) = first_start.take() {
                drop(tell.send(Ok(supervised)));
            } else {
                tracing::info!("the {name} is running again");
            }
        };
        let Some(end) = run_once(&mut program, when_ready, &stop).await else { return };
        let end = end.map_or_else(|error| error.to_string(), |status| status.to_string());
        is_up.store(false, Relaxed);
        if let Some(tell) = first_start.take() {
            let cause = format!("the {name} did not start ({end})");
            return drop(tell.send(Err(Failure::new(cause, program.remedy))));
        }
        if began.elapsed() > STEADY_AFTER {
            pauses = PAUSES.build();
        }
        let pause = pauses.next().unwrap_or_default();
        tracing::error!("the {name} has ended ({end}), and starts again in {pause:.1?}");
        if stop.unless_requested(sleep(pause)).await.is_none() {
            return;
        }
    }
}

/// How the program ended by itself, or `None` if it was stopped.
async fn run_once(
    program: &mut Program,
    when_ready: impl FnOnce(&mut Program, Vec<String>),
    stop: &Shutdown,
) -> Option<io::Result<ExitStatus>> {
    let mut running = match Running::start(&mut program.command) {
        Ok(running) => running,
        Err(error) => return Some(Err(error)),
    };
    let life = async {
        if let Some(lines) = running.first_lines(program.ready_lines).await {
            when_ready(program, lines);
        }
        running.wait().await
    };
    let end = stop.unless_requested(life).await;
    if end.is_none() {
        running.signal(Signal::TERM);
        if timeout(KILL_AFTER, running.wait()).await.is_err() {
            tracing::error!("the {} does not end, so it is killed", program.name);
            running.signal(Signal::KILL);
            let _ = running.wait().await;
        }
    }
    end
}
