//! Counts the calls that a gateway makes to a game server, on the wire between them.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use crate::Process;

const PREFACE_BYTES: usize = 24;
/// The type of the HTTP/2 frame that opens a call.
const HEADERS: u8 = 1;

pub struct CallCounter {
    /// For the gateway, in the place of the server's.
    pub address: String,
    calls: Arc<AtomicU32>,
}

impl CallCounter {
    pub async fn before(server: &Process) -> Self {
        let (listener, calls) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), Arc::default());
        let address = listener.local_addr().unwrap().to_string();
        tokio::spawn(pass_on(listener, server.address(), Arc::clone(&calls)));
        Self { address, calls }
    }

    /// Those since it was last asked.
    pub fn take(&self) -> u32 {
        self.calls.swap(0, Relaxed)
    }
}

/// The gateway has one connection.
async fn pass_on(listener: TcpListener, to: String, calls: Arc<AtomicU32>) -> io::Result<()> {
    let (gateway, server) = (listener.accept().await?.0, TcpStream::connect(to).await?);
    gateway.set_nodelay(true).and(server.set_nodelay(true))?;
    let ((mut requests, mut to_gateway), (mut responses, mut to_server)) =
        (gateway.into_split(), server.into_split());
    tokio::spawn(async move { tokio::io::copy(&mut responses, &mut to_gateway).await });

    let mut rest = PREFACE_BYTES as u64;
    loop {
        tokio::io::copy(&mut (&mut requests).take(rest), &mut to_server).await?;
        // A frame begins with its length in three bytes, and its type.
        let mut head = [0; 9];
        requests.read_exact(&mut head).await?;
        calls.fetch_add((head[3] == HEADERS).into(), Relaxed);
        to_server.write_all(&head).await?;
        rest = u32::from_be_bytes([0, head[0], head[1], head[2]]).into();
    }
}
