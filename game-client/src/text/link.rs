//! A link code, and what to do with it.

use serde_json::json;

use super::format::{Format, json};

pub fn link(code: &str, format: Format) -> String {
    if format == Format::Json {
        return json(&json!({"code": code, "url": ""}));
    }
    format!(
        "{code}\n\nOn your other device, type this code where a name is asked for,\n\
         or run `join --link {code}`. It works once, within a day."
    )
}
