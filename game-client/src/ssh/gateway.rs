//! What all visitors share.

use std::sync::Arc;
use std::time::Duration;

use wordle_transport::Shutdown;

use super::profiles::Profiles;
use crate::limits::Seats;
use crate::player::Server;

// At shutdown, each of these must be over well before the next.
/// For a command to end by itself, once its input has.
pub const GRACE: Duration = Duration::from_millis(1500);
/// For its last output to reach the visitor, and then for their `ssh` to hang up.
pub const FAREWELL: Duration = Duration::from_secs(1);
pub const SHUTDOWN_DEADLINE: Duration = Duration::from_secs(4);

/// Enough to check the fingerprint. Also how long a connection may stay without a command.
pub const LOGIN_TIME: Duration = Duration::from_mins(2);

pub struct Gateway {
    pub ssh: Arc<russh::server::Config>,
    pub server: Arc<Server>,
    pub profiles: Profiles,
    pub sessions: Seats,
    pub idle_timeout: Duration,
    pub shutdown: Shutdown,
}
