//! The group's codes, which the game server keeps, since a host may change them at any time.

use std::process::{Command, Stdio};

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Codes {
    #[serde(rename = "invite_code")]
    pub invite: String,
    /// It makes its user the host. `None` once there is one.
    #[serde(rename = "claim_code")]
    pub claim: Option<String>,
    #[serde(rename = "announcer_code")]
    pub announcer: String,
}

/// `game_server` has the host's settings. If it fails, its own message is in the log.
pub async fn ask(mut game_server: Command) -> Option<Codes> {
    game_server.args(["invite", "--json"]).stderr(Stdio::inherit());
    let told = tokio::task::spawn_blocking(move || game_server.output()).await.ok()?.ok()?;
    serde_json::from_slice(&told.stdout).ok()
}
