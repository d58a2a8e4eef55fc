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

use super::profile::{Membership, Preferences};
use super::remote::WaitingGuesses;

const DEFAULT_SERVER: &str = "127.0.0.1";

#[derive(Default)]
pub struct Destination {
    /// Replicas of one game server. Empty for the usual one.
    pub server: Vec<Address>,
    pub ca: Option<PathBuf>,
    /// Where people reach the web pages, with a final slash.
    pub public_url: Option<String>,
}

pub struct Server {
    pub public_url: Option<String>,
    pub(super) replicas: Replicas,
    pub(super) guesses: WaitingGuesses,
    /// In their canonical spelling.
    pub(super) addresses: Vec<String>,
    pub(super) chosen_by: ChosenBy,
    /// What is sent there leaves this machine without TLS.
    pub(super) is_exposed: bool,
    pub(super) ca: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ChosenBy {
    /// It is the default. While it is down, the one last played on is meant.
    Nobody,
    /// Any server can claim an installation, so a key goes only to the addresses it was joined at.
    Player,
    /// A gateway's own server, or a private pair. Its address may change, so it is believed.
    Host,
}

pub fn server_address(text: &str) -> Result<Address, &'static str> {
    Address::parse(text, Some(50052))
}

impl Server {
    /// For all visitors of a gateway. It is never the one that the host has joined as a player.
    pub fn of_gateway(destination: Destination) -> Result<Arc<Self>, Failure> {
        Ok(Self::choose(destination, Preferences::default())?.hosted("gateway").into())
    }

    pub async fn is_serving(&self) -> bool {
        let check =
            async |channel| HealthClient::new(channel).check(HealthCheckRequest::default()).await;
        let answer = self.replicas.call(Duration::from_secs(2), check).await;
        answer.is_ok_and(|answer| answer.get_ref().status() == ServingStatus::Serving)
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
        let (addresses, ca, chosen_by) = match (&named[..], &saved.server[..]) {
            ([], []) => (vec![parse(DEFAULT_SERVER)?], ca, ChosenBy::Nobody),
            ([], joined) => {
                let addresses = joined.iter().map(|text| parse(text));
                (addresses.collect::<Result<_, _>>()?, ca.or(saved.ca), ChosenBy::Player)
            }
            _ => (named, ca, ChosenBy::Player),
        };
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
            replicas,
            guesses: WaitingGuesses::default(),
            addresses: addresses.iter().map(|it| it.canonical(ca.is_some())).collect(),
            chosen_by,
            is_exposed: addresses.iter().any(|address| address.is_exposed(ca.is_some())),
            ca: ca.map(|path| std::path::absolute(&path).unwrap_or(path)),
        })
    }

    /// A profile remembers it under `name`, whatever its address.
    pub(super) fn hosted(self, name: &str) -> Self {
        Self { addresses: vec![name.into()], chosen_by: ChosenBy::Host, is_exposed: false, ..self }
    }

    /// Whether this membership's key may be sent here. `installation` is `None` until it is known.
    pub(super) fn takes(&self, membership: &Membership, installation: Option<&str>) -> bool {
        match (self.chosen_by, installation) {
            // A cookie names none, since its own name does.
            (ChosenBy::Host, Some(name)) => [name, ""].contains(&&*membership.installation),
            (ChosenBy::Host, None) => membership.addresses.is_empty(),
            _ => self.addresses.iter().all(|address| membership.addresses.contains(address)),
        }
    }
}
