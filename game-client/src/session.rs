//! What one run of the client is handed. Many run in one process, over SSH.

use std::sync::Arc;

use chrono::NaiveDate;

use crate::notice::{Notice, Notify};
use crate::profile::{Profile, Record};
use crate::remote::{Connection, wall_clock};
use crate::statistics::DayStats;
use crate::terminal::{Stream, Terminal};

#[derive(Clone)]
pub struct Session {
    pub terminal: Arc<dyn Terminal>,
    pub profile: Profile,
    pub connection: Connection,
    pub server: ServerChoice,
}

/// Where the connection goes, and who chose that.
#[derive(Clone, Default)]
pub struct ServerChoice {
    /// In their canonical spelling.
    pub addresses: Vec<String>,
    /// Nobody named a server, so while it is down, the one last played on is meant.
    pub is_default: bool,
    /// It is a private pair over this state folder, or the SSH gateway's own server.
    pub is_trusted: bool,
    /// What is sent there leaves this machine without TLS.
    pub is_exposed: bool,
    pub ca: Option<std::path::PathBuf>,
}

impl Session {
    pub fn notify(&self, notice: Notice) {
        (self.profile.notify)(notice);
    }

    /// The player's record on this server, and the day there. Both are known while it is down.
    pub async fn record(&self, todays: Option<&DayStats>) -> (Record, Option<NaiveDate>) {
        if let Some(todays) = todays {
            let record = Record::new(&self.profile, &todays.installation);
            crate::group::fill_history(self, &record, todays.date).await;
            return (record, Some(todays.date));
        }
        let seen = self.profile.recall_server(
            &self.server.addresses,
            self.server.is_default || self.server.is_trusted,
        );
        let record =
            Record::new(&self.profile, seen.as_ref().map_or("", |seen| &seen.installation));
        (record, seen.map(|seen| seen.today_at(wall_clock())))
    }
}

/// Tells notices on stderr, so that stdout holds the game's screen and nothing else. A warning is
/// told once, though its file may be read many times.
pub fn notify_on(terminal: &Arc<dyn Terminal>) -> Notify {
    let (terminal, told) =
        (Arc::clone(terminal), std::sync::Mutex::new(std::collections::HashSet::new()));
    Arc::new(move |notice| {
        let line = format!("{notice}\n");
        if !matches!(notice, Notice::Warning(_))
            || wordle_platform::lock(&told).insert(line.clone())
        {
            // With stderr gone there is nobody left to tell.
            let _ = terminal.write(Stream::Err, line.as_bytes());
        }
    })
}
