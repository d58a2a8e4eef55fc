//! A link code, and what to do with it.

use serde_json::json;

use super::format::{Format, json};
use super::qr::qr_code;

/// `site` is where the web pages are, if that is known.
pub fn link(code: &str, site: Option<&str>, format: Format) -> String {
    let url = site.map(|site| link_url(site, code));
    let how = format!(
        "{code}\n\nOn your other device, type this code where a name is asked for,\n\
         or run `join --link {code}`. It works once, within a day."
    );
    match (format, url) {
        (Format::Json, url) => json(&json!({"code": code, "url": url.unwrap_or_default()})),
        (_, None) => how,
        (Format::Sentences, Some(url)) => format!("{how}\nIn a browser, open {url}"),
        (Format::Text, Some(url)) => {
            format!("{how}\nIn a browser, open {url}\n\n{}", qr_code(&url))
        }
    }
}

pub fn link_url(site: &str, code: &str) -> String {
    format!("{site}link/{code}")
}
