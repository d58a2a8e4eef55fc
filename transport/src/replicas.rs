//! Failover: a call goes to one replica, and to the next if that one fails or is slow.

use std::fmt::{self, Display};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::time::{Instant, timeout_at};
use tonic::transport::{Channel, Endpoint};
use tonic::{Code, Status};
use wordle_platform::{Failure, lock, printable};

use crate::diagnosis::diagnose;
use crate::{Address, channel};

/// How long a replica has a call to itself, before the next is asked as well.
const HEAD_START: Duration = Duration::from_millis(500);

/// Servers that give the same answers, of which any one will do.
///
/// tonic's own `balance_list` would keep sending a dead server its share of the calls.
pub struct Replicas {
    kind: &'static str,
    servers: Vec<Replica>,
    preferred: AtomicUsize,
    unlogged: &'static [Code],
}

struct Replica {
    address: Address,
    endpoint: Endpoint,
    channel: Mutex<Channel>,
    over_tls: bool,
    /// So that an outage is one line in the log, and not one for each call.
    last_logged_miss: Mutex<Option<String>>,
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
pub enum Miss {
    /// The connection failed or broke.
    Unreachable(String),
    /// No answer came within this time.
    Silent(Duration),
    /// The two sides disagree about TLS.
    Tls(String),
    /// The server answered that it cannot serve this caller now.
    Declined(Status),
}

impl Replicas {
    /// Prepares to call these servers, which the log calls `kind`. Nothing is connected yet.
    ///
    /// `ca` is the file that `ca_flag` named, if any.
    pub fn new(
        kind: &'static str,
        addresses: &[Address],
        ca: Option<&Path>,
        ca_flag: &str,
    ) -> Result<Self, Failure> {
        assert!(!addresses.is_empty(), "every address flag has a default");
        let replica = |address: &Address| {
            let endpoint = channel::endpoint(address, ca, ca_flag)?;
            Ok(Replica {
                address: address.clone(),
                channel: channel::connect_lazily(&endpoint, &address.place).into(),
                endpoint,
                over_tls: address.uses_tls(ca.is_some()),
                last_logged_miss: Mutex::default(),
            })
        };
        let servers = addresses.iter().map(replica).collect::<Result<_, Failure>>()?;
        Ok(Self { kind, servers, preferred: AtomicUsize::new(0), unlogged: &[] })
    }

    /// Keeps refusals with these codes out of the log.
    #[must_use]
    pub fn not_logging(self, codes: &'static [Code]) -> Self {
        Self { unlogged: codes, ..self }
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
        self.call_at(patience, |_, channel| call(channel)).await
    }

    /// As [`Self::call`], for a caller that needs to know which replica it is asking.
    pub async fn call_at<'a, T, F>(
        &'a self,
        patience: Duration,
        call: impl Fn(&'a Address, Channel) -> F,
    ) -> Result<T, CallError>
    where
        F: Future<Output = Result<T, Status>>,
    {
        let deadline = Instant::now() + patience;
        let (first, count) = (self.preferred.load(Relaxed), self.servers.len());
        let mut attempts = FuturesUnordered::new();
        let (mut asked, mut waiting, mut misses) = (0, Vec::new(), Vec::new());
        loop {
            if asked < count {
                let (index, call) = ((first + asked) % count, &call);
                attempts.push(async move { (index, self.servers[index].attempt(call).await) });
                waiting.push(index);
                asked += 1;
            }
            let until =
                if asked < count { deadline.min(Instant::now() + HEAD_START) } else { deadline };
            match timeout_at(until, attempts.next()).await {
                Ok(Some((index, Ok(answer)))) => {
                    self.keep(index, first);
                    return answer.map_err(CallError::Refused);
                }
                Ok(Some((index, Err(miss)))) => {
                    waiting.retain(|&other| other != index);
                    misses.push(self.report(index, miss));
                }
                Err(_) if until < deadline => {}
                Ok(None) | Err(_) => break,
            }
        }
        for index in waiting {
            self.servers[index].reconnect();
            misses.push(self.report(index, Miss::Silent(patience)));
        }
        // If time ran out before every replica was asked, the next call begins with the others.
        self.preferred.store((first + asked) % count, Relaxed);
        Err(CallError::Unanswered(misses))
    }

    /// The replica that answered last, for a call that is slow by nature and must not be repeated.
    pub fn in_use(&self) -> Channel {
        lock(&self.servers[self.preferred.load(Relaxed)].channel).clone()
    }

    /// Asks another replica first from now on, because this one failed after it had answered.
    pub fn pass_over(&self) {
        self.preferred.store((self.preferred.load(Relaxed) + 1) % self.servers.len(), Relaxed);
    }

    fn keep(&self, index: usize, instead_of: usize) {
        let replica = &self.servers[index];
        let recovered = lock(&replica.last_logged_miss).take().is_some();
        let switched = index != instead_of && self.preferred.swap(index, Relaxed) != index;
        if recovered || switched {
            tracing::info!("the {} at {} answers, and is in use", self.kind, replica.address);
        }
    }

    fn report(&self, index: usize, miss: Miss) -> (Address, Miss) {
        let (replica, cause) = (&self.servers[index], miss.to_string());
        let is_logged =
            !matches!(&miss, Miss::Declined(status) if self.unlogged.contains(&status.code()));
        if is_logged
            && lock(&replica.last_logged_miss).replace(cause.clone()).as_ref() != Some(&cause)
        {
            tracing::warn!("cannot use the {} at {}: {cause}", self.kind, replica.address);
        }
        (replica.address.clone(), miss)
    }
}

impl Replica {
    /// A connection to a host that vanished would stay silent for good. Calls under way keep theirs.
    fn reconnect(&self) {
        *lock(&self.channel) = channel::connect_lazily(&self.endpoint, &self.address.place);
    }

    /// The inner result is the replica's final word on the request.
    async fn attempt<'a, T, F>(
        &'a self,
        call: impl Fn(&'a Address, Channel) -> F,
    ) -> Result<Result<T, Status>, Miss>
    where
        F: Future<Output = Result<T, Status>>,
    {
        // A channel learns that its connection is dead by failing a call, so it gets two tries.
        let mut retried = false;
        let status = loop {
            let channel = lock(&self.channel).clone();
            match call(&self.address, channel).await {
                Ok(answer) => return Ok(Ok(answer)),
                Err(status) if !retried && std::error::Error::source(&status).is_some() => {
                    retried = true;
                }
                Err(status) => break status,
            }
        };
        match status.code() {
            Code::InvalidArgument | Code::OutOfRange | Code::FailedPrecondition => Ok(Err(status)),
            _ => Err(Box::pin(diagnose(status, &self.address, self.over_tls)).await),
        }
    }
}

impl Miss {
    /// Whether the server is there, or may be, and gave no answer in time.
    pub fn is_silence(&self) -> bool {
        matches!(self, Self::Silent(_))
    }
}

impl Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreachable(cause) | Self::Tls(cause) => f.write_str(&printable(cause)),
            Self::Silent(patience) => write!(f, "no answer within {patience:?}"),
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
