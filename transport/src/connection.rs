//! An accepted connection, which must speak soon or be closed, and whose writes are shared.
//!
//! HTTP/2's pings find a peer that went silent, but they begin only after its preface.

use std::io::{self, ErrorKind};
use std::net::IpAddr;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncWrite, BufReader, ReadBuf};
use tokio::sync::SemaphorePermit;
use tokio::time::{Instant, Sleep, sleep_until, timeout_at};
use tokio_rustls::TlsAcceptor;
use tonic::transport::server::Connected;

const SPEAK_WITHIN: Duration = Duration::from_secs(10);
const PREFACE_BYTES: usize = 24;
/// The first byte of a TLS handshake, and of no HTTP request.
const HANDSHAKE: u8 = 0x16;

pub(crate) trait Socket: AsyncRead + AsyncWrite + Send + Unpin {}

impl<S: AsyncRead + AsyncWrite + Send + Unpin> Socket for S {}

/// An accepted socket.
pub struct Connection {
    socket: Box<dyn Socket>,
    peer: IpAddr,
    is_secure: bool,
    deadline: Pin<Box<Sleep>>,
    awaited_bytes: usize,
    /// `None` where writes are not shared.
    has_yielded: Option<bool>,
    _file: SemaphorePermit<'static>,
}

impl Connection {
    pub(crate) fn new(
        socket: Box<dyn Socket>,
        peer: IpAddr,
        file: SemaphorePermit<'static>,
    ) -> Self {
        let deadline = Box::pin(sleep_until(Instant::now() + SPEAK_WITHIN));
        Self {
            socket,
            peer,
            is_secure: false,
            deadline,
            awaited_bytes: PREFACE_BYTES,
            has_yielded: Some(false),
            _file: file,
        }
    }

    /// Where it comes from. A Unix socket's peer counts as loopback.
    pub fn peer(&self) -> IpAddr {
        self.peer
    }

    /// Whether it speaks TLS.
    pub fn is_secure(&self) -> bool {
        self.is_secure
    }

    /// For a protocol that has a deadline of its own.
    #[must_use]
    pub fn without_deadline(self) -> Self {
        Self { awaited_bytes: 0, ..self }
    }

    /// For a protocol with one response at a time, which has nothing to share a write with.
    #[must_use]
    pub fn writing_at_once(self) -> Self {
        Self { has_yielded: None, ..self }
    }

    /// `None` if the handshake fails or stalls.
    pub(crate) async fn secured(self, tls: Option<TlsAcceptor>) -> Option<Self> {
        let Some(tls) = tls else { return Some(self) };
        let socket =
            timeout_at(self.deadline.deadline(), tls.accept(self.socket)).await.ok()?.ok()?;
        Some(Self { socket: Box::new(socket), is_secure: true, ..self })
    }

    /// As [`Self::secured`], but one that begins with no handshake stays plain.
    pub(crate) async fn secured_if_asked(self, tls: Option<TlsAcceptor>) -> Option<Self> {
        let Some(tls) = tls else { return Some(self) };
        let mut socket = BufReader::with_capacity(1, self.socket);
        let first = timeout_at(self.deadline.deadline(), socket.fill_buf()).await.ok()?.ok()?;
        let tls = (first == [HANDSHAKE]).then_some(tls);
        Self { socket: Box::new(socket), ..self }.secured(tls).await
    }
}

impl AsyncRead for Connection {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        let read = Pin::new(&mut self.socket).poll_read(context, buffer);
        self.awaited_bytes = self.awaited_bytes.saturating_sub(buffer.filled().len() - before);
        if read.is_pending() && self.awaited_bytes > 0 {
            return self.deadline.as_mut().poll(context).map(|()| Err(ErrorKind::TimedOut.into()));
        }
        read
    }
}

impl AsyncWrite for Connection {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        // tokio runs a task straight after the one that woke it, so each response would get a system
        // call of its own. Yielding once lets those that are ready join it.
        self.has_yielded = self.has_yielded.map(|it| !it);
        if self.has_yielded == Some(true) {
            context.waker().wake_by_ref();
            return Poll::Pending;
        }
        Pin::new(&mut self.socket).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(context)
    }
}

impl Connected for Connection {
    type ConnectInfo = ();

    fn connect_info(&self) {}
}
