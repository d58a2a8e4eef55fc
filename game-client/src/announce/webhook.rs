//! A chat's webhook. Its URL is the password, so no message here has it.

use std::path::Path;
use std::time::Duration;

use serde_json::json;
use ureq::Agent;
use ureq::http::Uri;
use ureq::tls::TlsConfig;
use wordle_platform::{Failure, read_secret};

use crate::settings::ChatFormat;

const TIMEOUT: Duration = Duration::from_secs(10);
/// Before each further try, unless the chat says how long to wait.
const PAUSES: [u64; 3] = [1, 2, 4];
const MAX_RETRY_AFTER: Duration = Duration::from_mins(10);

#[derive(Clone)]
pub struct Webhook {
    url: Uri,
    format: ChatFormat,
}

impl Webhook {
    pub fn read(path: &Path, format: ChatFormat) -> Result<Self, Failure> {
        let text = read_secret(path, "--webhook-file")?;
        let (text, ..) = encoding_rs::UTF_8.decode(&text);
        let url = text
            .trim()
            .parse::<Uri>()
            .ok()
            .filter(|it| matches!(it.scheme_str(), Some("http" | "https")));
        let no_url = || {
            Failure::new(
                format!("{} holds no URL", path.display()),
                "Put the webhook's https:// address in it, alone.",
            )
        };
        Ok(Self { url: url.ok_or_else(no_url)?, format })
    }

    /// A name for its folder, from which the URL cannot be had.
    pub fn id(&self) -> String {
        format!("{:.16}", blake3::hash(self.url.to_string().as_bytes()).to_hex())
    }

    /// It blocks, through its tries.
    pub fn post(&self, text: &str) -> Result<(), Failure> {
        let (kind, body) = match self.format {
            ChatFormat::Slack => {
                let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
                ("application/json", json!({"text": text}).to_string())
            }
            ChatFormat::Discord => (
                "application/json",
                json!({"content": text, "allowed_mentions": {"parse": []}}).to_string(),
            ),
            ChatFormat::Text => ("text/plain; charset=utf-8", text.into()),
        };
        let (agent, mut pauses) = (agent(), PAUSES.into_iter().map(Duration::from_secs));
        loop {
            let (cause, asked) = match agent.post(&self.url).content_type(kind).send(&body) {
                Ok(response) if response.status().is_success() => return Ok(()),
                Ok(response) if matches!(response.status().as_u16(), 408 | 429 | 500..) => {
                    let wait = response
                        .headers()
                        .get("retry-after")
                        .and_then(|it| it.to_str().ok()?.parse().ok());
                    (
                        response.status().to_string(),
                        wait.and_then(|it| Duration::try_from_secs_f64(it).ok()),
                    )
                }
                Ok(response) => {
                    let remedy =
                        "Check that the webhook still exists, and that --format is its chat's.";
                    return Err(Failure::new(
                        format!("the chat refused the message: {}", response.status()),
                        remedy,
                    ));
                }
                Err(ureq::Error::Timeout(_)) => ("it does not answer".into(), None),
                Err(ureq::Error::Io(error)) => (error.kind().to_string(), None),
                // The library's other errors may quote the URL.
                Err(_) => ("no connection to it could be made".into(), None),
            };
            match pauses.next().map(|pause| asked.unwrap_or(pause)) {
                Some(pause) if pause <= MAX_RETRY_AFTER => std::thread::sleep(pause),
                _ => {
                    return Err(Failure::new(
                        format!("the chat did not take the message: {cause}"),
                        "Try again later.",
                    ));
                }
            }
        }
    }
}

/// A name has no `@`, but `_` would format the text, and a dot would make a link.
pub fn escape(format: ChatFormat) -> fn(&str) -> String {
    match format {
        // Slack has no escape for it.
        ChatFormat::Slack => |name| name.replace('_', "＿").replace('.', ".\u{2060}"),
        ChatFormat::Discord => |name| name.replace('_', "\\_"),
        ChatFormat::Text => str::to_owned,
    }
}

fn agent() -> Agent {
    #[expect(deprecated, reason = "ring needs only a C compiler")]
    let tls = TlsConfig::builder()
        .unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into());
    let config = Agent::config_builder().timeout_global(Some(TIMEOUT)).http_status_as_error(false);
    config.max_redirects(0).tls_config(tls.build()).build().into()
}
