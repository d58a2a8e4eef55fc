//! The SSH gateway with 1,000 visitors, each with a key and in mid-game at 80×24.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use russh::client::{self, Handle, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg};
use tokio::time::{sleep, timeout};
use wordle_tests::{Site, eventually};

use crate::table::{Table, median, micros, millis};

const VISITORS: u16 = 1000;
const IDLE: Duration = Duration::from_secs(5);

struct Visitor {
    channel: Channel<Msg>,
    _connection: Handle<Trusting>,
}

struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

pub async fn run(table: &Table) {
    let site = Site::for_benchmark();
    let (_servers, gateway) = (site.servers(), site.gateway("--max-sessions-per-address 1000"));
    let address = gateway.address();
    let mut first = Visitor::in_mid_game(&address, 0).await;
    let (echo_alone, memory) = (first.echo().await, gateway.resident_kib());

    let arriving = stream::iter(1..VISITORS).map(|number| Visitor::in_mid_game(&address, number));
    let _others: Vec<_> = arriving.buffer_unordered(100).collect().await;
    eventually(VISITORS.into(), async || saved_games(&site)).await;
    let grown = f64::from(gateway.resident_kib() - memory);
    table
        .add_alone("SSH: memory for each of 1,000 visitors (KiB)", grown / f64::from(VISITORS - 1));
    let cpu = gateway.cpu_time();
    sleep(IDLE).await;
    table.add_alone(
        "SSH: CPU in 5 s while they are idle (ms)",
        millis(gateway.cpu_time().saturating_sub(cpu)),
    );
    table.add(
        "SSH: a key's echo with 1,000 visitors (µs)",
        "one visitor",
        [first.echo().await, echo_alone],
    );
}

/// A game is saved at its first accepted guess.
fn saved_games(site: &Site) -> usize {
    let files = site.files("state/ssh/visitors");
    files.iter().filter(|path| path.extension().is_some_and(|it| it == "jsonl")).count()
}

impl Visitor {
    async fn in_mid_game(address: &str, number: u16) -> Self {
        let mut config = client::Config::default();
        config.nodelay = true;
        let mut connection = client::connect(config.into(), address, Trusting).await.unwrap();
        let key = Ed25519Keypair::from_seed(blake3::hash(&number.to_be_bytes()).as_bytes());
        let key = PrivateKeyWithHashAlg::new(Arc::new(key.into()), None);
        assert!(
            connection
                .authenticate_publickey(format!("visitor{number}"), key)
                .await
                .unwrap()
                .success()
        );
        let channel = connection.channel_open_session().await.unwrap();
        channel.request_pty(false, "xterm-256color", 80, 24, 0, 0, &[]).await.unwrap();
        channel.request_shell(false).await.unwrap();
        // Enter takes the name that is offered. The word is playable, and never the answer.
        channel.data_bytes("\rtarse\r").await.unwrap();

        let (mut visitor, mut shown) = (Self { channel, _connection: connection }, Vec::new());
        while !String::from_utf8_lossy(&shown).contains("quit") {
            shown.extend(visitor.output().await);
        }
        while timeout(Duration::from_secs(1), visitor.output()).await.is_ok() {}
        visitor
    }

    async fn echo(&mut self) -> f64 {
        let mut times = Vec::new();
        for key in ["a", "\x7f"].repeat(200) {
            let began = Instant::now();
            self.channel.data_bytes(key).await.unwrap();
            self.output().await;
            times.push(began.elapsed());
        }
        micros(median(times))
    }

    async fn output(&mut self) -> Vec<u8> {
        loop {
            if let ChannelMsg::Data { data } = self.channel.wait().await.unwrap() {
                return data.into();
            }
        }
    }
}
