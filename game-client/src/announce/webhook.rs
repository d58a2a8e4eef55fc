//! A chat's webhook. Its URL is the password, so no message here has it.

use std::io::Cursor;
use std::path::Path;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use percent_encoding::percent_decode_str;
use serde_json::json;
use ureq::http::{Response, Uri};
use ureq::tls::{Certificate, TlsConfig};
use ureq::{Agent, Body, SendBody};
use wordle_platform::{Failure, read_at_most};

use crate::settings::ChatFormat;

const MAX_FILE_BYTES: u64 = 64 * 1024;
const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Webhook {
    url: Uri,
    format: ChatFormat,
}

pub enum Miss {
    /// For now. The chat may say how long to wait.
    NotTaken(String, Option<Duration>),
    /// Until somebody changes something.
    Refused(Failure),
    /// The message has left, and no answer says what became of it.
    Unsure(String),
}

impl Webhook {
    /// Without a format, the URL decides.
    pub fn read(path: &Path, format: Option<ChatFormat>) -> Result<Self, Failure> {
        let text = read_at_most(path, MAX_FILE_BYTES).map_err(|error| {
            let remedy = "Make it readable, or name another file with --webhook-file.";
            Failure::new(format!("cannot read {}: {error}", path.display()), remedy)
        })?;
        let (text, ..) = encoding_rs::UTF_8.decode(&text);
        let url = text.trim().parse::<Uri>().ok();
        let url = url.filter(|it| matches!(it.scheme_str(), Some("http" | "https"))).ok_or_else(
            || {
                let remedy = "Put the webhook's https:// address in it, alone.";
                Failure::new(format!("{} holds no URL", path.display()), remedy)
            },
        )?;
        Ok(Self { format: format.unwrap_or(format_of(&url)), url })
    }

    /// A name for its folder, from which the URL cannot be had. Each spelling of one of Discord's
    /// webhooks has the id of the one that Discord hands out.
    pub fn id(&self) -> String {
        let Some(hook) = discords_hook(&self.url) else { return self.id_as_spelled() };
        let hook = hook.trim_end_matches('/').trim_end_matches("/slack");
        let authority = self.url.authority().map_or("", |it| it.as_str()).to_lowercase();
        let is_discords =
            authority.split(['.', ':']).any(|it| ["discord", "discordapp"].contains(&it));
        let host = if is_discords { "discord.com" } else { &authority };
        let mut fields = self.url.query().unwrap_or_default().split('&');
        let thread = fields.find(|it| it.starts_with("thread_id=")).map(|it| format!("?{it}"));
        let (scheme, thread) =
            (self.url.scheme_str().unwrap_or_default(), thread.unwrap_or_default());
        id_of(&format!("{scheme}://{host}/api/webhooks/{hook}{thread}"))
    }

    /// A state folder may have marks under this name too.
    pub fn id_as_spelled(&self) -> String {
        id_of(&self.url.to_string())
    }

    /// Makes a name plain text in this chat, where `_` would format it and a dot would make a link.
    pub fn escape(&self) -> fn(&str) -> String {
        match self.format {
            // Slack has no escape, so these become characters that look like them.
            ChatFormat::Slack => |name| {
                let twins = [
                    ("_", "＿"),
                    ("*", "＊"),
                    ("~", "～"),
                    ("`", "｀"),
                    ("@", "＠"),
                    (".", ".\u{2060}"),
                ];
                twins.iter().fold(name.to_owned(), |name, (sign, twin)| name.replace(sign, twin))
            },
            ChatFormat::Discord => |name| {
                let escaped =
                    |it| "\\_*~`|<>[]#:".contains(it).then_some('\\').into_iter().chain([it]);
                name.chars().flat_map(escaped).collect()
            },
            ChatFormat::Text => str::to_owned,
        }
    }

    /// One try, which blocks.
    pub fn send(&self, text: &str) -> Result<(), Miss> {
        let (kind, body) = self.payload(text);
        let mut request = agent().post(self.address()).content_type(kind);
        request = request.header("content-length", body.len());
        if let Some(credentials) = self.credentials() {
            request = request.header("authorization", format!("Basic {credentials}"));
        }
        let mut body = Cursor::new(body);
        match request.send(SendBody::from_reader(&mut body)) {
            Ok(response) => judge(&response),
            Err(error) if body.position() > 0 => Err(Miss::Unsure(cause(&error))),
            Err(error) => {
                Err(certificate_fault(&error).unwrap_or(Miss::NotTaken(cause(&error), None)))
            }
        }
    }

    fn payload(&self, text: &str) -> (&'static str, String) {
        let json = match self.format {
            ChatFormat::Slack => {
                json!({"text": text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")})
            }
            ChatFormat::Discord => json!({"content": text, "allowed_mentions": {"parse": []}}),
            ChatFormat::Text => return ("text/plain; charset=utf-8", text.into()),
        };
        ("application/json", json.to_string())
    }

    /// Discord's oldest API, which a URL with no version gets, counts `Retry-After` in milliseconds.
    /// And only with `wait` does it report a message that it failed to save.
    fn address(&self) -> String {
        let authority = self.url.authority().map_or("", |it| it.as_str());
        let host = authority.rsplit('@').next().unwrap_or_default();
        let mut query: Vec<_> = self.url.query().into_iter().flat_map(|it| it.split('&')).collect();
        let mut path = self.url.path().to_owned();
        if let Some(hook) = discords_hook(&self.url) {
            path = format!("/api/v10/webhooks/{hook}");
            query.retain(|field| !field.starts_with("wait="));
            query.push("wait=true");
        }
        let mark = if query.is_empty() { "" } else { "?" };
        format!(
            "{}://{host}{path}{mark}{}",
            self.url.scheme_str().unwrap_or_default(),
            query.join("&")
        )
    }

    fn credentials(&self) -> Option<String> {
        let (user, _) = self.url.authority()?.as_str().rsplit_once('@')?;
        let user = if user.contains(':') { user.into() } else { format!("{user}:") };
        Some(BASE64_STANDARD.encode(percent_decode_str(&user).collect::<Vec<_>>()))
    }
}

fn id_of(url: &str) -> String {
    format!("{:.16}", blake3::hash(url.as_bytes()).to_hex())
}

/// The id and the token in `/api/webhooks/ID/TOKEN`, with or without a version.
fn discords_hook(url: &Uri) -> Option<&str> {
    let (start, hook) = url.path().split_once("/webhooks/")?;
    let version = start.strip_prefix("/api")?;
    let is_discords = version.is_empty() || version.strip_prefix("/v")?.parse::<u8>().is_ok();
    is_discords.then_some(hook)
}

fn format_of(url: &Uri) -> ChatFormat {
    match discords_hook(url) {
        Some(hook) if !hook.ends_with("/slack") => ChatFormat::Discord,
        _ if url.host() == Some("ntfy.sh") => ChatFormat::Text,
        _ => ChatFormat::Slack,
    }
}

fn judge(response: &Response<Body>) -> Result<(), Miss> {
    let status = response.status();
    Err(match status.as_u16() {
        200..300 => return Ok(()),
        408 | 429 | 500 | 503 => {
            let wait =
                response.headers().get("retry-after").and_then(|it| it.to_str().ok()?.parse().ok());
            Miss::NotTaken(
                status.to_string(),
                wait.and_then(|it| Duration::try_from_secs_f64(it).ok()),
            )
        }
        // A proxy says these, when it does not know what the chat behind it did.
        502 | 504.. => Miss::Unsure(status.to_string()),
        _ => Miss::Refused(Failure::new(
            format!("the chat refused the message: {status}"),
            "Check that the webhook still exists, and that --format is its chat's.",
        )),
    })
}

fn cause(error: &ureq::Error) -> String {
    match error {
        ureq::Error::Timeout(_) => "it does not answer".into(),
        ureq::Error::Io(error) => error.kind().to_string(),
        // The library's other errors may quote the URL.
        _ => "the connection to it failed".into(),
    }
}

fn certificate_fault(error: &ureq::Error) -> Option<Miss> {
    let ureq::Error::Io(error) = error else { return None };
    let fault @ rustls::Error::InvalidCertificate(_) = error.get_ref()?.downcast_ref()? else {
        return None;
    };
    Some(Miss::Refused(Failure::new(
        format!("the chat's certificate is not trusted: {fault}"),
        "Renew it, or add its authority to this system's, or name that one's file in SSL_CERT_FILE.",
    )))
}

fn agent() -> Agent {
    let roots = rustls_native_certs::load_native_certs().certs;
    let roots = roots.iter().map(|root| Certificate::from_der(root).to_owned());
    #[expect(deprecated, reason = "ring needs only a C compiler")]
    let tls = TlsConfig::builder()
        .root_certs(roots.into())
        .unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into());
    let config = Agent::config_builder().timeout_global(Some(TIMEOUT)).http_status_as_error(false);
    config.max_redirects(0).tls_config(tls.build()).build().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn discord_is_known_by_its_url_and_asked_to_wait_on_a_stated_version() {
        let stated = "https://discord.com/api/v10/webhooks/1/x";
        for (url, format, address) in [
            (
                "https://discord.com/api/webhooks/1/x",
                ChatFormat::Discord,
                &*format!("{stated}?wait=true"),
            ),
            (
                "https://discord.com/api/v6/webhooks/1/x?wait=false&thread_id=2",
                ChatFormat::Discord,
                &format!("{stated}?thread_id=2&wait=true"),
            ),
            (
                "https://discord.com/api/webhooks/1/x/slack",
                ChatFormat::Slack,
                &format!("{stated}/slack?wait=true"),
            ),
            (
                "https://a:b@chat.example:8/hooks/x?y",
                ChatFormat::Slack,
                "https://chat.example:8/hooks/x?y",
            ),
            ("https://ntfy.sh/burrow", ChatFormat::Text, "https://ntfy.sh/burrow"),
        ] {
            let url = url.parse().unwrap();
            assert_eq!((format_of(&url), &*Webhook { url, format }.address()), (format, address));
        }
    }

    #[test]
    fn one_of_discords_webhooks_has_one_id_and_each_thread_another() {
        let id =
            |url: &str| Webhook { url: url.parse().unwrap(), format: ChatFormat::Discord }.id();
        let usual = id_of("https://discord.com/api/webhooks/1/x");
        for (url, is_same) in [
            ("https://discordapp.com/api/v10/webhooks/1/x/?wait=true", true),
            ("https://PTB.discord.com:443/api/webhooks/1/x/slack", true),
            ("https://discord.com/api/webhooks/1/x?thread_id=2", false),
            ("https://discord.com/api/webhooks/2/x", false),
            ("https://chat.example/api/webhooks/1/x", false),
        ] {
            assert_eq!(id(url) == usual, is_same, "{url}");
        }
    }
}
