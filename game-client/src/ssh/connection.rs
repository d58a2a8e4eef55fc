//! One SSH connection, from its first byte to its last visit.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use futures_util::future::join_all;
use russh::server::{Handle, Msg, start_stream};
use russh::{Channel, Disconnect};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout, timeout_at};
use tokio_util::sync::CancellationToken;
use wordle_platform::lock;
use wordle_transport::Connection;

use super::gateway::{FAREWELL, Gateway, LOGIN_TIME};
use super::login::{Login, Visitor};
use super::profiles::VisitorId;
use super::visit;
use crate::limits::Seat;

const ANSWER_WITHIN: Duration = Duration::from_secs(2);

/// The connections that were logged in to with a key.
#[derive(Default)]
pub struct Connections(Mutex<Vec<(VisitorId, Weak<Link>)>>);

struct Link {
    handle: Handle,
    cut: CancellationToken,
    /// Once its visits have let go of their games.
    ended: CancellationToken,
}

pub async fn serve(gateway: Arc<Gateway>, all: Arc<Connections>, socket: Connection, seat: Seat) {
    let login_deadline = Instant::now() + LOGIN_TIME;
    let (channels, opened) = unbounded_channel();
    let starting = start_stream(
        Arc::clone(&gateway.ssh),
        socket.without_deadline(),
        Login { visitor: Visitor::default(), channels },
    );
    let started = gateway.shutdown.unless_requested(timeout_at(login_deadline, starting)).await;
    let Some(Ok(Ok((handle, protocol)))) = started else { return };

    let link =
        Arc::new(Link { handle, cut: CancellationToken::new(), ended: CancellationToken::new() });
    let _ended = link.ended.drop_guard_ref();
    let mut visits = JoinSet::new();
    tokio::select! {
        _ = Box::pin(protocol) => {}
        () = link.cut.cancelled() => {}
        () = start_visits(&gateway, &all, &link, seat.address, opened, &mut visits, login_deadline) => {}
    }
    // The socket is closed now, and so each visit's input ends.
    while visits.join_next().await.is_some() {}
}

/// Returns when the connection has had no visit for too long, or has none left at shutdown.
async fn start_visits(
    gateway: &Arc<Gateway>,
    all: &Connections,
    link: &Arc<Link>,
    address: IpAddr,
    mut opened: UnboundedReceiver<(Visitor, Channel<Msg>)>,
    visits: &mut JoinSet<()>,
    mut deadline: Instant,
) {
    loop {
        tokio::select! {
            Some((visitor, channel)) = opened.recv() => {
                if let Some(id) = visitor.id {
                    all.arrive(id, link).await;
                }
                visits.spawn(visit::serve(Arc::clone(gateway), visitor, address, channel));
            }
            Some(_) = visits.join_next() => deadline = Instant::now() + LOGIN_TIME,
            () = gateway.shutdown.requested(), if visits.is_empty() => break,
            () = sleep_until(deadline), if visits.is_empty() => {
                let reason = format!("log in and start playing within {} s", LOGIN_TIME.as_secs());
                let _ = timeout(FAREWELL, link.handle.disconnect(Disconnect::ByApplication, reason, String::new())).await;
                break;
            }
        }
    }
    sleep(FAREWELL).await;
}

impl Connections {
    /// Cuts this visitor's other connections that no longer answer. One that died without a word,
    /// as when a laptop changes networks, would hold their game for minutes.
    async fn arrive(&self, visitor: VisitorId, link: &Arc<Link>) {
        let others: Vec<_> = {
            let (mut all, this) = (lock(&self.0), Arc::downgrade(link));
            all.retain(|(_, other)| other.strong_count() > 0 && !other.ptr_eq(&this));
            let theirs = all.iter().filter(|(id, _)| *id == visitor);
            let others = theirs.filter_map(|(_, other)| other.upgrade()).collect();
            all.push((visitor, this));
            others
        };
        join_all(others.iter().map(|other| other.cut_if_silent())).await;
    }
}

impl Link {
    async fn cut_if_silent(&self) {
        // russh has no ping here, but any request that must be answered will do.
        let ping = self.handle.cancel_forward_tcpip(String::new(), 0);
        if timeout(ANSWER_WITHIN, ping).await.is_err() {
            self.cut.cancel();
            self.ended.cancelled().await;
        }
    }
}
