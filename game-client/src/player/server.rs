//! Where a player's calls go, and who chose that.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tonic::Code;
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;
use wordle_platform::Failure;
use wordle_transport::{Address, Replicas};

use super::profile::Preferences;

const DEFAULT_SERVER: &str = "127.0.0.1";
/// `scripts/play.sh` sets it to the address of the game server that it has started.
const PRIVATE_PAIR: &str = "WORDLE_PRIVATE_PAIR";

#[derive(Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Destination {
    /// The game server; repeat it for replicas [default: 127.0.0.1:50052]
    #[arg(long, global = true, env = "WORDLE_SERVER", value_name = "ADDRESS")]
    #[arg(value_delimiter = ',', value_parser = server_address)]
    pub server: Vec<Address>,

    /// Connect with TLS, trusting this CA certificate (PEM) in place of the system's
    #[arg(long, global = true, env = "WORDLE_CA", value_name = "FILE")]
    pub ca: Option<PathBuf>,

    /// Where people reach the web pages, for links to them
    #[arg(long, global = true, env = "WORDLE_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    pub public_url: Option<String>,
}

#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Server {
    /// With a final slash.
    pub public_url: Option<String>,
    /// Each stream is one request of its game, which somebody is waiting for.
    pub(super) is_brief: bool,
    pub(super) replicas: Arc<Replicas>,
    /// In their canonical spelling.
    pub(super) addresses: Vec<String>,
    /// Nobody named a server, so while it is down, the one last played on is meant.
    pub(super) is_default: bool,
    /// It is a private pair over this state folder, or a gateway's own server.
    pub(super) is_trusted: bool,
    /// What is sent there leaves this machine without TLS.
    pub(super) is_exposed: bool,
    pub(super) ca: Option<PathBuf>,
}

pub fn server_address(text: &str) -> Result<Address, &'static str> {
    Address::parse(text, Some(50052))
}

fn public_url(text: &str) -> Result<String, &'static str> {
    let url = text
        .parse::<tonic::transport::Uri>()
        .ok()
        .filter(|url| url.query().is_none() && !text.contains('#'));
    url.filter(|url| matches!(url.scheme_str(), Some("http" | "https")))
        .map(|_| format!("{}/", text.trim_end_matches('/')))
        .ok_or("write it like https://wordle.example.org/, with no query")
}

impl Server {
    pub async fn is_serving(&self) -> bool {
        let check =
            async |channel| HealthClient::new(channel).check(HealthCheckRequest::default()).await;
        let answer = self.replicas.call(Duration::from_secs(2), check).await;
        answer.is_ok_and(|answer| answer.get_ref().status() == ServingStatus::Serving)
    }

    /// For all visitors of a gateway. It is never the one that the host has joined as a player.
    pub fn of_gateway(destination: Destination, is_brief: bool) -> Result<Arc<Self>, Failure> {
        let server = Self::choose(destination, Preferences::default())?;
        Ok(Arc::new(Self {
            addresses: vec!["gateway".into()],
            is_trusted: true,
            is_brief,
            ..server
        }))
    }

    /// The one that is named, or else the one that was joined last, or else the default.
    pub(super) fn choose(
        Destination { server: named, ca, public_url }: Destination,
        saved: Preferences,
    ) -> Result<Self, Failure> {
        let parse = |text: &str| {
            server_address(text).map_err(|error| {
                let cause = format!("the saved server {text} is no address: {error}");
                Failure::new(cause, "Join again, with its address.")
            })
        };
        let is_default = named.is_empty() && saved.server.is_empty();
        let (addresses, ca) = match &named[..] {
            [] if is_default => (vec![parse(DEFAULT_SERVER)?], ca),
            [] => {
                let addresses = saved.server.iter().map(|text| parse(text));
                (addresses.collect::<Result<_, _>>()?, ca.or(saved.ca))
            }
            named => (named.to_vec(), ca),
        };
        let private = std::env::var(PRIVATE_PAIR).ok().and_then(|text| text.parse().ok());
        let is_trusted = private.is_some_and(|private| addresses == [private]);
        let canonical = addresses.iter().map(|address| address.canonical(ca.is_some()));
        // These are about a player, and would read in a gateway's log like a fault of the server.
        let replicas = Replicas::new("game server", &addresses, ca.as_deref(), "--ca")?
            .not_logging(&[
                Code::Unauthenticated,
                Code::NotFound,
                Code::AlreadyExists,
                Code::PermissionDenied,
            ]);
        Ok(Self {
            public_url,
            is_brief: false,
            replicas: replicas.into(),
            addresses: if is_trusted { vec!["private pair".into()] } else { canonical.collect() },
            is_default,
            is_trusted,
            is_exposed: addresses.iter().any(|address| address.is_exposed(ca.is_some())),
            ca: ca.map(|path| std::path::absolute(&path).unwrap_or(path)),
        })
    }
}
