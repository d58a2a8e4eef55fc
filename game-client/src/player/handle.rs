//! The [`Player`]: who is playing, where, and what day it is there. What they can do is in
//! `opening`, `joining` and `records`.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use tokio::time::Instant;
use wordle_platform::{Failure, lock};

use super::day::ServerDay;
use super::error::{Error, Result};
use super::language::Wish;
use super::notice::{Notice, Notify};
use super::profile::{Membership, Profile, Setting, Switches};
use super::remote::{Caller, Connection, Group};
use super::server::{Destination, Server};
use super::storage::{Memory, Storage};
use super::zone::{Source, Zone};

const RECONNECT_FOR: Duration = Duration::from_secs(30);
/// A browser is waiting for its page, and can send its form again.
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
    pub(super) storage: Storage,
    label: Arc<str>,
    zone: Source,
    pub(super) wish: Arc<Mutex<Wish>>,
    notify: Notify,
    known: Arc<Mutex<Known>>,
}

/// What the server said last.
#[derive(Default)]
struct Known {
    /// It has a name only while the server knows its key.
    membership: Membership,
    caller: Option<Caller>,
    day: Option<ServerDay>,
}

impl Player {
    /// The owner of this machine, whose profile may say which server is meant. A private pair of
    /// servers shares their state folder.
    pub async fn installed(
        folder: PathBuf,
        destination: Destination,
        is_private_pair: bool,
        notify: Notify,
    ) -> Result<Self, Failure> {
        let profile = Profile::new(folder, notify.clone());
        let server = Server::choose(destination, profile.run(Profile::preferences).await)?;
        let server = if is_private_pair { server.hosted("private pair") } else { server };
        let player = Self::new(server.into(), Storage::Folder(profile), "Terminal", notify);
        Ok(Self { zone: Source::Machine(Zone::of_this_machine()), ..player })
    }

    /// A visitor over SSH. Without a folder, a guest.
    pub fn visiting(server: Arc<Server>, folder: Option<PathBuf>, notify: Notify) -> Self {
        let storage = match folder {
            Some(folder) => Storage::Folder(Profile::new(folder, notify.clone()).bounded()),
            None => Storage::Nowhere(Arc::default()),
        };
        Self::new(server, storage, "SSH", notify)
    }

    /// Whoever a cookie says. They need not sign in.
    pub fn of_cookie(
        server: Arc<Server>,
        membership: Membership,
        memory: Arc<Mutex<Memory>>,
        label: &str,
    ) -> Self {
        lock(&memory).memberships = vec![membership.clone()];
        let player = Self::new(server, Storage::Cookie(memory), label, Arc::new(drop));
        player.become_member(membership);
        player
    }

    fn new(server: Arc<Server>, storage: Storage, label: &str, notify: Notify) -> Self {
        let (zone, known) = (Source::LastUsed, Arc::default());
        Self { server, storage, label: label.into(), zone, wish: Arc::default(), notify, known }
    }

    /// In the place of the zone that they would have had.
    pub fn in_zone(self, zone: Option<Zone>) -> Self {
        Self { zone: zone.map_or(self.zone, Source::Given), ..self }
    }

    pub fn with_invite(self, invite: Option<String>) -> Self {
        self.become_member(Membership { invite, ..self.membership() });
        self
    }

    /// The same player, whose notices go elsewhere.
    pub fn telling(&self, notify: Notify) -> Self {
        let storage = match &self.storage {
            Storage::Folder(profile) => Storage::Folder(profile.telling(notify.clone())),
            other => other.clone(),
        };
        Self { storage, notify, ..self.clone() }
    }

    pub fn notify(&self, notice: Notice) {
        (self.notify)(notice);
    }

    /// Nothing of theirs is kept, so they cannot take a name.
    pub fn is_guest(&self) -> bool {
        matches!(self.storage, Storage::Nowhere(_))
    }

    pub async fn switches(&self) -> Switches {
        self.storage.in_folder(Profile::preferences).await.switches
    }

    pub async fn save_setting(&self, setting: Setting) {
        self.storage.in_folder(move |profile| profile.save_setting(setting)).await;
    }

    pub fn public_url(&self) -> Option<&str> {
        self.server.public_url.as_deref()
    }

    pub fn key(&self) -> Result<String> {
        self.membership().key.ok_or(Error::NoKey)
    }

    /// `None` for an anonymous player.
    pub fn name(&self) -> Option<String> {
        lock(&self.known).membership.name.clone()
    }

    /// For what only a player with a name can do. It is the server that says whether they have one.
    pub async fn need_name(&self) -> Result<String> {
        self.day().await?;
        self.name().ok_or(Error::NoKey)
    }

    /// The same for each of a player's devices. Known after a check-in.
    pub fn id(&self) -> Option<String> {
        lock(&self.known).caller.as_ref().map(|it| it.id.clone())
    }

    pub fn is_host(&self) -> bool {
        lock(&self.known).caller.as_ref().is_some_and(|it| it.is_host)
    }

    pub fn invite(&self) -> Option<String> {
        self.membership().invite
    }

    pub async fn group(&self) -> Result<Group> {
        self.connection().group().await
    }

    /// Asks the server what day it is, and who this player is.
    pub async fn check_in(&self) -> Result<ServerDay> {
        let asked_in = self.connection().zone;
        let day = self.check_in_once().await?;
        // Who they are may decide whose day it is.
        if self.connection().zone == asked_in { Ok(day) } else { self.check_in_once().await }
    }

    async fn check_in_once(&self) -> Result<ServerDay> {
        let (day, caller) = match (self.connection().check_in().await, self.membership()) {
            // Without a name, one can play while the server's list of players fails.
            (Err(error), Membership { key: Some(_), name: None, invite, .. })
                if error.is_failing_server() =>
            {
                self.become_member(Membership { invite, ..Membership::default() });
                self.connection().check_in().await?
            }
            (answer, _) => answer?,
        };
        self.checked_in(day.clone(), caller);
        Ok(day)
    }

    pub(super) fn checked_in(&self, day: ServerDay, caller: Option<Caller>) {
        let name = caller.as_ref().map(|it| it.name.clone());
        lock(&self.known).caller = caller;
        let earlier = std::mem::replace(&mut lock(&self.known).membership.name, name.clone());
        if earlier.is_some() && name.is_none() {
            self.notify(Notice::Forgotten);
        }
        self.set_day(day);
    }

    /// As it was at the last check-in, or else at a first one.
    pub async fn day(&self) -> Result<ServerDay> {
        match self.known_day() {
            Some(day) => Ok(day),
            None => Box::pin(self.check_in()).await,
        }
    }

    pub fn known_day(&self) -> Option<ServerDay> {
        lock(&self.known).day.clone()
    }

    pub(super) fn set_day(&self, day: ServerDay) {
        lock(&self.known).day = Some(day);
    }

    /// Which server's games a folder is asked for. A cookie holds only one's.
    pub(super) fn installation(&self) -> String {
        self.known_day().map(|day| day.installation).unwrap_or_default()
    }

    pub(super) fn membership(&self) -> Membership {
        lock(&self.known).membership.clone()
    }

    pub(super) fn become_member(&self, membership: Membership) {
        lock(&self.known).membership = membership;
    }

    pub(super) fn connection(&self) -> Connection {
        self.connection_as(self.membership())
    }

    pub(super) fn connection_as(&self, membership: Membership) -> Connection {
        let (server, label) = (Arc::clone(&self.server), Arc::clone(&self.label));
        let zone = match &self.zone {
            Source::Machine(_) if membership.name.is_none() => Zone::default(),
            Source::Given(zone) | Source::Machine(zone) => zone.clone(),
            Source::LastUsed => {
                lock(&self.known).caller.as_ref().map(|it| it.zone.clone()).unwrap_or_default()
            }
        };
        Connection { server, label, membership, zone, is_brief: self.is_brief() }
    }

    /// Keeps trying through an outage, after a first try has met it.
    pub(super) async fn reconnect<T, F: Future<Output = Result<T>>>(
        &self,
        try_again: impl FnMut() -> F,
    ) -> Result<T> {
        self.notify(Notice::Reconnecting);
        let deadline =
            Instant::now() + if self.is_brief() { RECONNECT_BRIEFLY } else { RECONNECT_FOR };
        let may_pass = |error: &Error| error.is_outage() && Instant::now() < deadline;
        try_again.retry(PAUSES).when(may_pass).await.inspect(|_| self.notify(Notice::Reconnected))
    }

    /// This player lasts for one request, and their game goes on after it.
    fn is_brief(&self) -> bool {
        matches!(self.storage, Storage::Cookie(_))
    }
}
