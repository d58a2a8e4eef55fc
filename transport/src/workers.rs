//! A runtime for each thread, and connections dealt out among them.
//!
//! A call is so little work that handing it between threads, as tokio's multi-threaded runtime
//! does, costs more than doing it. Here a connection and all its calls stay on one thread.

use std::future::pending;
use std::io;
use std::os::fd::OwnedFd;

use futures_util::stream::{self, Stream};
use tokio::runtime::Handle;
use tokio::sync::mpsc;
use wordle_platform::Failure;

use crate::listener::Listener;
use crate::runtime::{new_runtime, out_of_resources};

/// The caller's own runtime, and one on a new thread for each further worker.
pub(crate) fn start(count: u16) -> Result<Vec<Handle>, Failure> {
    let further = (1..count).map(|number| {
        let runtime = new_runtime()?;
        let handle = runtime.handle().clone();
        let thread = std::thread::Builder::new().name(format!("worker-{number}"));
        thread
            .spawn(move || runtime.block_on(pending::<()>()))
            .map_err(|error| out_of_resources(&error))?;
        Ok(handle)
    });
    [Ok(Handle::current())].into_iter().chain(further).collect()
}

/// Gives each worker a connection in turn, for ever.
pub(crate) async fn deal(listener: &Listener, workers: &[mpsc::UnboundedSender<OwnedFd>]) {
    for worker in workers.iter().cycle() {
        // A worker is gone only at shutdown, when the connection is not wanted.
        let _ = worker.send(listener.accept().await);
    }
}

/// A worker's connections, each joined to the runtime that polls this.
pub(crate) fn connections<C>(
    mut dealt: mpsc::UnboundedReceiver<OwnedFd>,
    adopt: fn(OwnedFd) -> io::Result<C>,
) -> impl Stream<Item = io::Result<C>> {
    stream::poll_fn(move |context| dealt.poll_recv(context).map(|socket| socket.map(adopt)))
}
