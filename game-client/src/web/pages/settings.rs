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
use crate::web::visit::{Answer, Visit};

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

pub async fn show(visit: Visit) -> Response {
    visit.answer(async |visit| page(visit, None).await).await
}

pub async fn change(visit: Visit, Form(form): Form<Change>) -> Response {
    visit
        .answer(async |visit| {
            visit.greet().await?;
            if form.link.is_some() {
                let code = visit.player().link_code().await?;
                return page(visit, Some(Link::new(code, &visit.page.url.clone()))).await;
            }
            visit.pass.hard_mode = form.hard_mode.is_some();
            visit.pass.high_contrast = form.high_contrast.is_some();
            visit.pass.shapes = form.shapes.is_some();
            visit.pass.keyboard = Keyboard::ALL.into_iter().find(|it| it.name() == form.keyboard);
            let known = Catalogue::all().iter().find(|it| it.code == form.language);
            visit.pass.language = known.map(|it| it.code.into()).unwrap_or_default();
            Ok(visit.go_to(""))
        })
        .await
}

async fn page(visit: &mut Visit, link: Option<Link>) -> Answer {
    let (_, name) = visit.greet().await?;
    Ok(render(&SettingsPage {
        page: &visit.page,
        name,
        key: &visit.pass.key,
        language: &visit.pass.language,
        link,
    }))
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
