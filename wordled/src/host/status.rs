//! `wordled status`: the running host looks everything over, and sends its report down a socket.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use chrono::DateTime;
use serde::{Deserialize, Serialize};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::UnixListener;
use tokio::time::{sleep, timeout};
use wordle_platform::{Failure, require_owner};
use x509_parser::pem::Pem;

use super::lock::connect_to_host;
use super::probe::Probe;
use crate::backup::Backups;
use crate::say;
use crate::supervisor::Supervised;

/// More than all the probes may take.
const PATIENCE: Duration = Duration::from_secs(20);
const PAUSE_AFTER_ERROR: Duration = Duration::from_secs(1);

pub struct Status<'a> {
    pub programs: Vec<(Supervised, Probe)>,
    pub certificate: Option<PathBuf>,
    pub backups: &'a Backups,
}

#[derive(Serialize, Deserialize)]
struct Line {
    subject: String,
    finding: Result<String, String>,
}

impl Status<'_> {
    /// The `link` is asked for each time, since a host may have made a new one.
    pub async fn keep_answering(
        &self,
        socket: &UnixListener,
        link: impl AsyncFn() -> Option<String>,
    ) {
        loop {
            let Ok((mut caller, _)) = socket.accept().await else {
                sleep(PAUSE_AFTER_ERROR).await;
                continue;
            };
            let report =
                serde_json::to_vec(&self.report(link().await).await).expect("it is plain values");
            // The caller may have gone.
            let _ = caller.write_all(&report).await;
        }
    }

    async fn report(&self, invite_link: Option<String>) -> Vec<Line> {
        let line = |subject: &str, finding| Line { subject: subject.into(), finding };
        let mut lines = Vec::from_iter(invite_link.map(|it| line("link", Ok(it))));
        for (program, probe) in &self.programs {
            let finding = probe.ask(program).await.map(|()| "well".into());
            lines.push(line(program.name, finding.map_err(String::from)));
        }
        lines.extend(self.certificate.as_deref().map(|file| line("certificate", its_end(file))));
        lines.push(line("last backup", self.backups.latest().await));
        lines
    }
}

fn its_end(certificate: &Path) -> Result<String, String> {
    let shown = certificate.display();
    let text = fs::read(certificate).map_err(|error| format!("none in {shown}: {error}"))?;
    let block = Pem::iter_from_buffer(&text).flatten().find(|block| block.label == "CERTIFICATE");
    let validity = block.and_then(|block| Some(block.parse_x509().ok()?.validity().clone()));
    let validity = validity.ok_or(format!("{shown} is damaged"))?;
    let end = DateTime::from_timestamp(validity.not_after.timestamp(), 0).unwrap_or_default();
    if validity.is_valid() {
        Ok(format!("valid until {end}"))
    } else {
        Err(format!("not valid now; its end is {end}"))
    }
}

/// Fails unless all is well.
pub async fn print_status(state_dir: &Path) -> Result<(), Failure> {
    let shown = state_dir.display();
    let mut host = match connect_to_host(state_dir).await {
        Ok(host) => host,
        Err(error) => {
            if error.kind() == ErrorKind::PermissionDenied {
                require_owner(state_dir)?;
            }
            return Err(Failure::new(
                format!("no `wordled host` is running on {shown}"),
                "Start one, or give the same --state-dir as it has.",
            ));
        }
    };
    let mut report = Vec::new();
    // What is cut short does not parse.
    let _ = timeout(PATIENCE, host.read_to_end(&mut report)).await;
    let lines: Vec<Line> = serde_json::from_slice(&report).map_err(|_| {
        let remedy = "It may be starting or stopping: see its log.";
        Failure::new(format!("the host on {shown} does not answer"), remedy)
    })?;
    let mut unwell = Vec::new();
    for Line { subject, finding } in &lines {
        let (Ok(text) | Err(text)) = finding;
        say(format!("{subject:13}{text}"));
        unwell.extend(finding.is_err().then_some(subject.as_str()));
    }
    if unwell.is_empty() {
        return Ok(());
    }
    Err(Failure::new(format!("not well: {}", unwell.join(", ")), "The host's log says why."))
}
