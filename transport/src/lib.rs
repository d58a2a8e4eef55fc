//! What the programs share on the wire: addresses, TLS, bearer tokens, failover, health,
//! reflection, shutdown, and all the tuning of tonic. There is no game in it.

mod address;
mod bearer;
mod channel;
mod codec;
mod diagnosis;
mod flags;
mod listener;
mod replicas;
mod runtime;
mod server;

pub use address::Address;
pub use bearer::BearerToken;
pub use codec::SmallCodec;
pub use flags::ServerFlags;
pub use replicas::{CallError, Miss, Replicas};
pub use runtime::{Shutdown, block_on};
pub use server::{Health, MAX_MESSAGE_BYTES, Server, SidePort};
