//! What is the same for everyone: the files inside the binary, and health.

use std::sync::{Arc, LazyLock};

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::gateway::Gateway;

const FILES: [(&str, &str, &[u8]); 4] = [
    ("style.css", "text/css; charset=utf-8", include_bytes!("../../web/style.css")),
    ("game.js", "text/javascript; charset=utf-8", include_bytes!("../../web/game.js")),
    ("icon.svg", "image/svg+xml", include_bytes!("../../web/icon.svg")),
    ("icon.png", "image/png", include_bytes!("../../web/icon.png")),
];

/// It stands inside the top page.
pub const SLASH_SCRIPT: &str = include_str!("../../web/slash.js");

/// It is in each link to a file, so that a browser may keep the file and never runs an old one.
pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    format!("{:.8}", blake3::hash(&FILES.map(|(.., bytes)| bytes).concat()).to_hex())
});

pub async fn file(Path(name): Path<String>) -> Response {
    let file = FILES.into_iter().find(|&(known, ..)| known == name);
    let with_headers = |(_, kind, bytes)| {
        ([(CONTENT_TYPE, kind), (CACHE_CONTROL, "public, max-age=604800")], bytes)
    };
    file.map(with_headers).ok_or(StatusCode::NOT_FOUND).into_response()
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
