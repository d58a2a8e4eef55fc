//! What is the same for everyone: the files inside the binary, and health.

use std::sync::{Arc, LazyLock};

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::gateway::Gateway;

/// Each with its name and its type.
static FILES: LazyLock<[(&str, &str, Vec<u8>); 4]> = LazyLock::new(|| {
    [
        ("style.css", "text/css; charset=utf-8", lean(include_str!("../../web/style.css"))),
        ("game.js", "text/javascript; charset=utf-8", lean(include_str!("../../web/game.js"))),
        ("icon.svg", "image/svg+xml", include_bytes!("../../web/icon.svg").into()),
        ("icon.png", "image/png", include_bytes!("../../web/icon.png").into()),
    ]
});

/// It stands inside the top page.
pub const SLASH_SCRIPT: &str = include_str!("../../web/slash.js");

/// It is in each link to a file, so that a browser may keep the file and never runs an old one.
pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let all = FILES.each_ref().map(|(.., bytes)| &bytes[..]).concat();
    format!("{:.8}", blake3::hash(&all).to_hex())
});

pub async fn file(Path(name): Path<String>) -> Response {
    let Some((_, kind, bytes)) = FILES.iter().find(|&&(known, ..)| known == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    ([(CONTENT_TYPE, *kind), (CACHE_CONTROL, "public, max-age=604800")], &bytes[..]).into_response()
}

/// Without the indentation, and the lines that are only a comment. It is no parser, so no string in
/// these files may run over two lines.
fn lean(source: &str) -> Vec<u8> {
    let is_comment = |line: &str| {
        line.starts_with("//")
            || line.starts_with("/*") && line.split_once("*/").is_some_and(|it| it.1.is_empty())
    };
    let lines = source.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    lines.collect::<Vec<_>>().join("\n").into()
}

/// For a phone's home screen.
pub async fn manifest(State(gateway): State<Arc<Gateway>>) -> Response {
    // If this fails, the name that was told last will do.
    let _ = gateway.ask_for_group().await;
    let name = gateway.title();
    let icon = json!({"src": "icon.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable"});
    let manifest = json!({
        "name": name,
        "short_name": name,
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": "#fbfaf7",
        "icons": [icon],
    });
    ([(CONTENT_TYPE, "application/manifest+json")], manifest.to_string()).into_response()
}

pub async fn health(State(gateway): State<Arc<Gateway>>) -> (StatusCode, &'static str) {
    if gateway.server.is_serving().await {
        (StatusCode::OK, "SERVING\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "NOT_SERVING\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_lines_of_comment_are_left_out() {
        let source = "// One.\n\n  /** Two. */\n  go(\"//\");\n/* a */ b /* c */\n/* d\n e */\n";
        assert_eq!(lean(source), b"go(\"//\");\n/* a */ b /* c */\n/* d\ne */");
    }

    #[test]
    fn no_string_in_the_script_runs_over_two_lines() {
        let script = String::from_utf8(lean(include_str!("../../web/game.js"))).unwrap();
        for line in script.lines() {
            assert!(line.matches('`').count() % 2 == 0 && !line.ends_with('\\'), "{line}");
        }
    }
}
