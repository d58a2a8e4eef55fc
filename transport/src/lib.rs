//! What the programs share on the wire: addresses, TLS, bearer tokens, failover, health,
//! reflection, shutdown, and all the tuning of tonic. There is no game in it.

mod address;
mod bearer;
mod channel;
mod codec;
mod cork;
mod diagnosis;
mod flags;
mod listener;
mod replicas;
mod routes;
mod runtime;
mod server;
mod workers;

pub use address::Address;
pub use bearer::BearerToken;
pub use codec::SmallCodec;
pub use flags::ServerFlags;
pub use replicas::{CallError, Miss, Replicas};
pub use routes::{HttpService, MAX_MESSAGE_BYTES};
pub use runtime::{Shutdown, block_on};
pub use server::{Health, Server, SidePort};
