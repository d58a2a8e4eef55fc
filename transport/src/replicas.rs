use std::fmt::{self, Display};
use std::future::poll_fn;
use std::path::Path;
use std::pin::Pin;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::task::Poll;
use std::time::Duration;

use tokio::time::{Instant, timeout_at};
use tonic::transport::Channel;
use tonic::{Code, Status};
use wordle_platform::{Failure, printable};

use crate::Address;
use crate::channel::{Link, Trust};
use crate::diagnosis::diagnose;

/// How long a replica has a call to itself, before the next is asked as well.
const HEAD_START: Duration = Duration::from_millis(500);

/// Servers that give the same answers, of which any one will do.
///
/// tonic's own `balance_list` would keep sending a dead server its share of the calls.
pub struct Replicas {
    kind: &'static str,
    servers: Vec<Replica>,
    preferred: AtomicUsize,
}

struct Replica {
    address: Address,
    link: Link,
    over_tls: bool,
    /// The last miss that was logged, so that an outage is one line and not one for each call.
    trouble: Mutex<Option<String>>,
}

/// Why a call has no result.
#[derive(Debug)]
pub enum CallError {
    /// The request itself is at fault, so every replica would say the same.
    Refused(Status),
    /// What went wrong with each replica that was asked.
    Unanswered(Vec<(Address, Miss)>),
}

/// Why one replica gave no result.
#[derive(Debug)]
#[non_exhaustive]
pub enum Miss {
    /// The connection failed, broke, or stayed silent.
    Unreachable(String),
    /// The two sides disagree about TLS.
    Tls(String),
    /// The server answered that it cannot serve this caller now.
    Declined(Status),
}

impl Replicas {
    /// Prepares to call these servers, which the log calls `kind`. Nothing is connected yet.
    ///
    /// `authority` is the file that `authority_flag` named, if any.
    pub fn new(
        kind: &'static str,
        addresses: &[Address],
        authority: Option<&Path>,
        authority_flag: &str,
    ) -> Result<Self, Failure> {
        assert!(!addresses.is_empty(), "every address flag has a default");
        let trust = Trust { authority, flag: authority_flag };
        let replica = |address: &Address| {
            Ok(Replica {
                address: address.clone(),
                link: Link::new(address, trust)?,
                over_tls: trust.uses_tls(address),
                trouble: Mutex::default(),
            })
        };
        let servers = addresses.iter().map(replica).collect::<Result<_, Failure>>()?;
        Ok(Self { kind, servers, preferred: AtomicUsize::new(0) })
    }

    /// The first result that any replica gives within `patience`; that replica is asked first next
    /// time. A failure or a wait brings in the next one, so `call` must be safe to repeat.
    pub async fn call<T, F>(
        &self,
        patience: Duration,
        call: impl Fn(Channel) -> F,
    ) -> Result<T, CallError>
    where
        F: Future<Output = Result<T, Status>>,
    {
        let deadline = Instant::now() + patience;
        let first = self.preferred.load(Relaxed);
        let index_of = |turn: usize| (first + turn) % self.servers.len();
        let mut attempts = Vec::new();
        let mut misses = Vec::new();
        let mut asked = 0;
        loop {
            if asked < self.servers.len() {
                let index = index_of(asked);
                attempts.push((index, Box::pin(self.servers[index].attempt(&call))));
                asked += 1;
            }
            let more_to_ask = asked < self.servers.len();
            let until =
                if more_to_ask { deadline.min(Instant::now() + HEAD_START) } else { deadline };
            match timeout_at(until, next_done(&mut attempts)).await {
                Ok(Some((index, Ok(answer)))) => {
                    self.keep(index, first);
                    return answer.map_err(CallError::Refused);
                }
                Ok(Some((index, Err(miss)))) => {
                    self.report(index, &miss);
                    misses.push((index, miss));
                }
                Err(_) if until < deadline => {}
                Ok(None) | Err(_) => break,
            }
        }
        for (index, _) in attempts {
            let miss = Miss::Unreachable(format!("no answer within {patience:?}"));
            self.report(index, &miss);
            misses.push((index, miss));
        }
        // If time ran out before every replica was asked, the next call begins with the others.
        self.preferred.store(index_of(asked), Relaxed);
        let by_address = |(index, miss): (usize, Miss)| (self.servers[index].address.clone(), miss);
        Err(CallError::Unanswered(misses.into_iter().map(by_address).collect()))
    }

    /// Asks another replica first from now on, because this one failed after it had answered.
    pub fn pass_over(&self) {
        self.preferred.store((self.preferred.load(Relaxed) + 1) % self.servers.len(), Relaxed);
    }

    fn keep(&self, index: usize, instead_of: usize) {
        let replica = &self.servers[index];
        let recovered =
            replica.trouble.lock().unwrap_or_else(PoisonError::into_inner).take().is_some();
        let switched = index != instead_of && self.preferred.swap(index, Relaxed) != index;
        if recovered || switched {
            tracing::info!("the {} at {} answers, and is in use", self.kind, replica.address);
        }
    }

    fn report(&self, index: usize, miss: &Miss) {
        let replica = &self.servers[index];
        let cause = miss.to_string();
        let mut trouble = replica.trouble.lock().unwrap_or_else(PoisonError::into_inner);
        if trouble.as_ref() != Some(&cause) {
            tracing::warn!("cannot use the {} at {}: {cause}", self.kind, replica.address);
            *trouble = Some(cause);
        }
    }
}

impl Replica {
    /// The inner result is the replica's final word on the request.
    async fn attempt<T, F>(&self, call: impl Fn(Channel) -> F) -> Result<Result<T, Status>, Miss>
    where
        F: Future<Output = Result<T, Status>>,
    {
        // A channel learns that its connection is dead by failing a call, so it gets two tries.
        let mut retried = false;
        let status = loop {
            match call(self.link.channel()).await {
                Ok(answer) => return Ok(Ok(answer)),
                Err(status) if !retried && std::error::Error::source(&status).is_some() => {
                    retried = true;
                }
                Err(status) => break status,
            }
        };
        match status.code() {
            Code::InvalidArgument | Code::OutOfRange | Code::FailedPrecondition => Ok(Err(status)),
            // Boxed, so that calls that succeed do not carry its size.
            _ => Err(Box::pin(diagnose(status, &self.address, self.over_tls)).await),
        }
    }
}

/// Removes the first attempt to end, if any is left. There is nearly always just one, for which
/// `FuturesUnordered` is too much.
fn next_done<F: Future>(
    attempts: &mut Vec<(usize, Pin<Box<F>>)>,
) -> impl Future<Output = Option<(usize, F::Output)>> {
    poll_fn(|context| {
        for at in 0..attempts.len() {
            if let Poll::Ready(outcome) = attempts[at].1.as_mut().poll(context) {
                return Poll::Ready(Some((attempts.remove(at).0, outcome)));
            }
        }
        if attempts.is_empty() { Poll::Ready(None) } else { Poll::Pending }
    })
}

impl Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreachable(cause) | Self::Tls(cause) => f.write_str(&printable(cause)),
            Self::Declined(status) if status.code() == Code::Unimplemented => {
                f.write_str("another kind of server is listening there")
            }
            Self::Declined(status) if status.code() == Code::Unauthenticated => {
                write!(f, "unauthenticated: {}", printable(status.message()))
            }
            Self::Declined(status) => f.write_str(&printable(status.message())),
        }
    }
}
