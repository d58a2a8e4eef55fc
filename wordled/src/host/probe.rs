//! Asks a running program whether it is well.

use std::io;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpStream, UnixStream};
use tokio::time::timeout;
use tonic::transport::Channel;
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;
use wordle_platform::Failure;
use wordle_transport::Replicas;

use crate::supervisor::Supervised;

const PATIENCE: Duration = Duration::from_secs(3);
const SILENT: &str = "does not answer";

/// How a program shows that it is not stuck.
#[derive(Clone, Copy)]
pub enum Probe {
    Grpc,
    /// It answers a request, or under TLS turns it down.
    Web,
    /// It greets a caller.
    Ssh,
    /// It has no socket.
    None,
}

impl Probe {
    /// The error says what is wrong with the program.
    pub async fn ask(self, program: &Supervised) -> Result<(), &'static str> {
        if !program.is_up() {
            return Err("has ended, and is being started again");
        }
        let asking = async {
            let request = match self {
                Self::Grpc => return check_health(program).await,
                Self::Web => "GET /healthz HTTP/1.0\r\n\r\n",
                Self::Ssh => "",
                Self::None => return Ok(()),
            };
            knock(program.address(), request).await.map_err(|_| SILENT)
        };
        timeout(PATIENCE, asking).await.unwrap_or(Err(SILENT))
    }
}

/// It connects again whenever that is needed.
pub fn calls_to(server: &Supervised) -> Result<Channel, Failure> {
    let address = server.address().parse().map_err(|remedy| Failure::new(server.address(), remedy));
    Ok(Replicas::new(server.name, &[address?], None, "--ca")?.in_use())
}

async fn check_health(server: &Supervised) -> Result<(), &'static str> {
    let mut health = HealthClient::new(calls_to(server).map_err(|_| SILENT)?);
    let answer = health.check(HealthCheckRequest::default()).await.map_err(|_| SILENT)?;
    let is_serving = answer.get_ref().status() == ServingStatus::Serving;
    is_serving.then_some(()).ok_or("runs, but cannot serve a game")
}

async fn knock(address: &str, request: &str) -> io::Result<()> {
    match address.strip_prefix("unix:") {
        Some(path) => exchange(UnixStream::connect(path).await?, request).await,
        None => exchange(TcpStream::connect(address).await?, request).await,
    }
}

async fn exchange(
    mut socket: impl AsyncRead + AsyncWrite + Unpin,
    request: &str,
) -> io::Result<()> {
    socket.write_all(request.as_bytes()).await?;
    // Hanging up is a sign of life as well.
    let _ = socket.read(&mut [0; 1024]).await;
    Ok(())
}
