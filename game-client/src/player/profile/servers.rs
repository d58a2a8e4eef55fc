//! Which installation was at which address, so that the history can be found while it is down.

use serde::{Deserialize, Serialize};

use super::folder::{Profile, replace};
use crate::player::day::ServerDay;

const FILE: &str = "servers.json";
const REMEMBERED: usize = 100;

#[derive(Default, Serialize, Deserialize)]
struct Servers {
    /// Newest first.
    seen: Vec<Seen>,
}

#[derive(Serialize, Deserialize)]
struct Seen {
    addresses: Vec<String>,
    #[serde(flatten)]
    day: ServerDay,
}

impl Profile {
    pub fn remember_server(&self, addresses: &[String], day: &ServerDay) {
        let path = self.folder.join(FILE);
        let mut servers: Servers = self.read(&path).unwrap_or_default();
        servers.seen.retain(|seen| seen.addresses != addresses);
        servers.seen.insert(0, Seen { addresses: addresses.into(), day: day.clone() });
        servers.seen.truncate(REMEMBERED);
        replace(&path, &servers).unwrap_or_else(|error| self.warn(error));
    }

    /// The server last seen at one of these addresses, or else, if allowed, the last of all.
    pub fn recall_server(&self, addresses: &[String], or_latest: bool) -> Option<ServerDay> {
        let Servers { seen } = self.read(&self.folder.join(FILE))?;
        let there = seen
            .iter()
            .find(|seen| seen.addresses.iter().any(|address| addresses.contains(address)));
        there.or(seen.first().filter(|_| or_latest)).map(|seen| seen.day.clone())
    }
}
