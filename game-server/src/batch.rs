//! Shared work: requests that arrive while one batch is under way form the next.
//!
//! Nothing is kept, so every answer comes from work that began after its request arrived.

use std::collections::HashMap;
use std::hash::Hash;
use std::mem;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::runtime::Handle;
use tokio::sync::oneshot;
use wordle_platform::lock;

/// Requests with the same `Key` share their work. Other keys go on side by side.
#[derive(Clone)]
pub struct Batcher<Key, Request, Answer> {
    shared: Arc<Shared<Key, Request, Answer>>,
    pause: Duration,
}

struct Shared<Key, Request, Answer> {
    /// A key is here for as long as a task is working for it.
    waiting: Mutex<HashMap<Key, Vec<Waiter<Request, Answer>>>>,
    work: Work<Key, Request, Answer>,
    runtime: Handle,
}

type Waiter<Request, Answer> = (Request, oneshot::Sender<Answer>);
type Work<Key, Request, Answer> =
    Box<dyn Fn(Key, Vec<Request>) -> BoxFuture<'static, Vec<Answer>> + Send + Sync>;

impl<Key, Request, Answer> Batcher<Key, Request, Answer>
where
    Key: Clone + Eq + Hash + Send + 'static,
    Request: Send + 'static,
    Answer: Send + 'static,
{
    /// `work` is given `context`, and returns one answer for each request, in order. It is done in
    /// the runtime that is current now, whichever one asks.
    pub fn new<Context: Send + Sync + 'static, F>(
        context: &Arc<Context>,
        work: impl Fn(Arc<Context>, Key, Vec<Request>) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Vec<Answer>> + Send + 'static,
    {
        let context = Arc::clone(context);
        let work = move |key, requests| work(Arc::clone(&context), key, requests).boxed();
        let (waiting, runtime) = (Mutex::default(), Handle::current());
        let shared = Arc::new(Shared { waiting, work: Box::new(work), runtime });
        Self { shared, pause: Duration::ZERO }
    }

    /// For work that costs nearly as much for a few as for many. After a batch of a crowd, the next one
    /// gathers for this long. Somebody who asks alone never waits.
    #[must_use]
    pub fn pausing_for_crowds(self, pause: Duration) -> Self {
        Self { pause, ..self }
    }

    /// The work has a task of its own, so a caller that gives up takes nothing from the others.
    pub async fn ask(&self, key: Key, request: Request) -> Answer {
        let (reply, answer) = oneshot::channel();
        lock(&self.shared.waiting)
            .entry(key.clone())
            .or_insert_with(|| {
                self.shared.runtime.spawn(Arc::clone(&self.shared).work_for(key, self.pause));
                Vec::new()
            })
            .push((request, reply));
        match answer.await {
            Ok(answer) => answer,
            // The runtime is shutting down.
            Err(_) => std::future::pending().await,
        }
    }
}

impl<Key: Clone + Eq + Hash, Request, Answer> Shared<Key, Request, Answer> {
    async fn work_for(self: Arc<Self>, key: Key, pause: Duration) {
        while let Some((requests, replies)) = self.next_batch(&key) {
            let is_crowd = requests.len() > 1;
            for (reply, answer) in replies.into_iter().zip((self.work)(key.clone(), requests).await)
            {
                // The caller may have gone.
                let _ = reply.send(answer);
            }
            if is_crowd && !pause.is_zero() {
                tokio::time::sleep(pause).await;
            }
        }
    }

    fn next_batch(&self, key: &Key) -> Option<(Vec<Request>, Vec<oneshot::Sender<Answer>>)> {
        let mut waiting = lock(&self.waiting);
        let mut batch = mem::take(waiting.get_mut(key)?);
        batch.retain(|(_, reply)| !reply.is_closed());
        if batch.is_empty() {
            waiting.remove(key);
            return None;
        }
        Some(batch.into_iter().unzip())
    }
}
