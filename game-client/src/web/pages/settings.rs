//! The switches, the player's name, and the ways to another device.

use std::fmt::Write;

use askama::Template;
use axum::Form;
use axum::response::Response;
use serde::Deserialize;

use crate::catalogue::Catalogue;
use crate::player::Keyboard;
use crate::text::qr_modules;
use crate::web::layout::{Layout, render};
use crate::web::problem::Answer;
use crate::web::visitor::Visitor;

#[derive(Template)]
#[template(path = "settings.html")]
struct SettingsPage<'a> {
    page: &'a Layout,
    name: Option<String>,
    key: &'a str,
    language: &'a str,
    link: Option<Link>,
}

struct Link {
    code: String,
    url: String,
    /// The QR code's side in modules, and its dark ones as an SVG path.
    side: usize,
    path: String,
}

/// A box that is not ticked is not sent.
#[derive(Deserialize)]
pub struct Change {
    /// Asks for a link code, and changes nothing else.
    link: Option<String>,
    hard_mode: Option<String>,
    high_contrast: Option<String>,
    shapes: Option<String>,
    #[serde(default)]
    keyboard: String,
    #[serde(default)]
    language: String,
}

pub async fn show(visitor: Visitor) -> Response {
    page(&visitor, None)
}

pub async fn change(visitor: Visitor, Form(form): Form<Change>) -> Answer {
    if form.link.is_some() {
        let code = visitor.player.link_code().await?;
        return Ok(page(&visitor, Some(Link::new(code, &visitor.page.url))));
    }
    let settings = &mut visitor.jar().settings;
    settings.hard_mode = form.hard_mode.is_some();
    settings.high_contrast = form.high_contrast.is_some();
    settings.shapes = form.shapes.is_some();
    settings.keyboard = Keyboard::ALL.into_iter().find(|it| it.name() == form.keyboard);
    let known = Catalogue::all().iter().find(|it| it.code == form.language);
    settings.language = known.map(|it| it.code.into()).unwrap_or_default();
    Ok(visitor.go_to(""))
}

fn page(visitor: &Visitor, link: Option<Link>) -> Response {
    let settings = &visitor.jar().settings;
    render(&SettingsPage {
        page: &visitor.page,
        name: visitor.player.name(),
        key: &settings.key,
        language: &settings.language,
        link,
    })
}

impl Link {
    fn new(code: String, site: &str) -> Self {
        let url = crate::text::link_url(site, &code);
        let (modules, mut path) = (qr_modules(&url), String::new());
        for (y, row) in modules.iter().enumerate() {
            for x in (0..row.len()).filter(|&x| row[x]) {
                let _ = write!(path, "M{x} {y}h1v1h-1z");
            }
        }
        Self { code, url, side: modules.len(), path }
    }
}
