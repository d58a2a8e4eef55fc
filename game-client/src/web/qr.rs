//! A link as a QR code, for an SVG.

use std::fmt::Write;

use crate::text::qr_modules;

pub struct Qr {
    pub url: String,
    /// In modules.
    pub side: usize,
    /// Of the dark modules.
    pub path: String,
}

impl Qr {
    pub fn of(url: String) -> Self {
        let (modules, mut path) = (qr_modules(&url), String::new());
        for (y, row) in modules.iter().enumerate() {
            for x in (0..row.len()).filter(|&x| row[x]) {
                let _ = write!(path, "M{x} {y}h1v1h-1z");
            }
        }
        Self { url, side: modules.len(), path }
    }
}
