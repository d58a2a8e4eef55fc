//! What the programs share on the wire: addresses, TLS, bearer tokens, failover, health,
//! reflection and shutdown. There is no game in it.

mod address;
mod bearer;
mod channel;
mod codec;
mod connection;
mod diagnosis;
mod flags;
mod health;
mod listener;
mod replicas;
mod routes;
mod runtime;
mod server;
mod tls;

pub use address::Address;
pub use bearer::{BearerError, BearerToken};
pub use codec::SmallCodec;
pub use connection::Connection;
pub use flags::{ServerFlags, parse_server_settings};
pub use listener::Listener;
pub use replicas::{CallError, Miss, Replicas};
pub use routes::{Contract, MAX_MESSAGE_BYTES};
pub use runtime::{Shutdown, block_on, block_on_threads, side_runtime};
pub use server::{Server, SidePort};
pub use tls::ServerCertificate;
