//! The [`Player`]: who is playing, where, and with which files. What they can do is in `opening`,
//! `joining` and `records`.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use tokio::time::Instant;
use wordle_platform::{Failure, lock};

use super::error::{Error, Result};
use super::notice::{Notice, Notify};
use super::profile::{Membership, Profile, Setting, Switches};
use super::remote::Connection;
use super::server::{Destination, Server};

const RECONNECT_FOR: Duration = Duration::from_secs(30);
const RECONNECT_BRIEFLY: Duration = Duration::from_secs(2);
/// With jitter, so that a server that comes back is not met by all its players at once.
const PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(100))
    .with_max_delay(Duration::from_millis(500))
    .with_jitter()
    .without_max_times();

/// Its clones are the same player.
#[derive(Clone)]
pub struct Player {
    pub(super) server: Arc<Server>,
    profile: Profile,
    identity: Arc<Mutex<Identity>>,
}

#[derive(Default)]
struct Identity {
    membership: Membership,
    /// The server does not know the key, so it is no longer sent.
    is_forgotten: bool,
}

impl Player {
    /// A gateway's visitor. Without a folder, a guest.
    pub fn new(server: Arc<Server>, folder: Option<PathBuf>, notify: Notify) -> Self {
        Self { server, profile: Profile::new(folder, notify).bounded(), identity: Arc::default() }
    }

    /// The owner of this machine, whose profile may say which server is meant.
    pub async fn installed(
        folder: PathBuf,
        destination: Destination,
        notify: Notify,
    ) -> Result<Self, Failure> {
        let profile = Profile::new(Some(folder), notify);
        let server = Server::choose(destination, profile.run(Profile::preferences).await)?;
        Ok(Self { server: server.into(), profile, identity: Arc::default() })
    }

    /// The same player, whose notices go elsewhere.
    pub fn telling(&self, notify: Notify) -> Self {
        Self { profile: self.profile.telling(notify), ..self.clone() }
    }

    pub fn notify(&self, notice: Notice) {
        self.profile.notify(notice);
    }

    pub fn is_guest(&self) -> bool {
        self.profile.is_guest() && !self.server.is_brief
    }

    pub(super) fn profile_is_absent(&self) -> bool {
        self.profile.is_guest()
    }

    pub async fn switches(&self) -> Switches {
        self.on_disk(Profile::preferences).await.switches
    }

    pub async fn save_setting(&self, setting: Setting) {
        self.on_disk(move |profile| profile.save_setting(setting)).await;
    }

    pub fn public_url(&self) -> Option<&str> {
        self.server.public_url.as_deref()
    }

    pub fn key(&self) -> Result<String> {
        self.membership().key.ok_or(Error::NoKey)
    }

    /// The only way to the files, so that no runtime thread waits for a disk.
    pub(super) async fn on_disk<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Profile) -> T + Send + 'static,
    ) -> T {
        self.profile.run(work).await
    }

    pub(super) fn membership(&self) -> Membership {
        lock(&self.identity).membership.clone()
    }

    pub(super) fn become_member(&self, membership: Membership) {
        *lock(&self.identity) = Identity { membership, is_forgotten: false };
    }

    pub(super) fn connection(&self) -> Connection {
        self.connection_as(&self.membership())
    }

    pub(super) fn connection_as(&self, membership: &Membership) -> Connection {
        Connection::new(
            Arc::clone(&self.server),
            [membership.invite.as_deref(), membership.key.as_deref()],
        )
    }

    /// The key to send.
    pub(super) fn live_key(&self) -> Option<String> {
        let identity = lock(&self.identity);
        identity.membership.key.clone().filter(|_| !identity.is_forgotten)
    }

    /// Calls with the key, and if the server has forgotten that, without it from now on.
    pub(super) async fn with_key<T, F: Future<Output = Result<T>>>(
        &self,
        call: impl Fn(Connection, Option<String>) -> F,
    ) -> Result<T> {
        match call(self.connection(), self.live_key()).await {
            Err(Error::UnknownKey) => {}
            outcome => return outcome,
        }
        let is_news = !std::mem::replace(&mut lock(&self.identity).is_forgotten, true);
        if is_news && self.membership().name.is_some() {
            self.notify(Notice::Forgotten);
        }
        call(self.connection(), None).await
    }

    /// Keeps trying through an outage, after a first try has met it.
    pub(super) async fn reconnect<T, F: Future<Output = Result<T>>>(
        &self,
        try_again: impl FnMut() -> F,
    ) -> Result<T> {
        self.notify(Notice::Reconnecting);
        let deadline =
            Instant::now() + if self.server.is_brief { RECONNECT_BRIEFLY } else { RECONNECT_FOR };
        let may_pass = |error: &Error| error.is_outage() && Instant::now() < deadline;
        try_again.retry(PAUSES).when(may_pass).await.inspect(|_| self.notify(Notice::Reconnected))
    }
}
