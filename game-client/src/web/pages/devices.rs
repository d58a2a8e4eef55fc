//! A player's devices, the ways to another one, their results to keep, and leaving the group.

use std::sync::Arc;

use askama::Template;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use axum::{Extension, Form};
use serde::Deserialize;

use crate::player::{Device, Error, Parts};
use crate::text::{self, link_url};
use crate::web::layout::{Layout, render};
use crate::web::problem::Answer;
use crate::web::qr::Qr;
use crate::web::session::Session;
use crate::web::visitor::{Query, Visitor};

#[derive(Template)]
#[template(path = "devices.html")]
struct DevicesPage<'a> {
    page: &'a Layout,
    devices: Vec<Device>,
    key: String,
    /// A device has just been removed, and with it the key that its player may have saved.
    has_removed: bool,
    /// A new link code, and its address.
    link: Option<(String, Qr)>,
}

#[derive(Template)]
#[template(path = "leave.html")]
struct LeavePage<'a> {
    page: &'a Layout,
    is_mistyped: bool,
}

#[derive(Deserialize)]
pub struct Tap {
    /// An id, or `others`.
    remove: Option<String>,
    /// The player's name, typed out, since it cannot be undone.
    leave: Option<String>,
    change_key: Option<String>,
}

pub async fn show(Extension(session): Extension<Arc<Session>>, query: Query) -> Answer {
    let visitor = Visitor::with(session, Parts { devices: true, ..Parts::default() }).await?;
    let page = &visitor.page;
    if page.name.is_none() {
        return Ok(visitor.go_to("join"));
    }
    if query.leave.is_some() {
        return Ok(render(&LeavePage { page, is_mistyped: false }));
    }
    let code = visitor.jar().current().identity.link_code.clone().filter(|_| query.link.is_some());
    let (devices, key) = (visitor.seen()?.devices.clone(), visitor.player.key()?);
    let link = code.map(|code| (code.clone(), Qr::of(link_url(&page.url, &code))));
    Ok(render(&DevicesPage { page, devices, key, has_removed: query.removed.is_some(), link }))
}

pub async fn change(visitor: Visitor, Form(form): Form<Tap>) -> Answer {
    let (player, page) = (&visitor.player, &visitor.page);
    let name = player.need_name().await?;
    if let Some(typed) = form.leave {
        if let Err(error) = player.leave(&typed).await {
            let Error::NotTheirName = error else { return Err(error.into()) };
            let page = render(&LeavePage { page, is_mistyped: true });
            return Ok((StatusCode::BAD_REQUEST, page).into_response());
        }
        visitor.jar().remove(&page.tag);
        return Ok(visitor.go_with_note("players", page.has_left(name)));
    }
    if form.change_key.is_some() {
        // The browser has the guest's key already, so a lost response does not lose it.
        let key = visitor.jar().guest.identity.key.clone();
        player.change_key(key.clone()).await?;
        visitor.jar().add(key, player.id(), name, false);
        return Ok(visitor.go_with_note("devices", page.key_changed()));
    }
    let removed = match form.remove.as_deref().unwrap_or_default() {
        "others" => player.remove_other_devices().await,
        id => player.remove_device(id.parse().map_err(|_| Error::NoSuchDevice)?).await,
    };
    match removed {
        Ok(()) => Ok(visitor.go_with_note("devices?removed", page.device_removed(name))),
        // The form was sent twice.
        Err(Error::NoSuchDevice) => Ok(visitor.go_to("devices?removed")),
        Err(error) => Err(error.into()),
    }
}

pub async fn results(visitor: Visitor) -> Answer {
    // The mark makes a spreadsheet read the letters beyond z rightly.
    let table = format!("\u{feff}{}\r\n", text::csv(&visitor.player.history().await?));
    let headers = [
        (CONTENT_TYPE, "text/csv; charset=utf-8"),
        (CONTENT_DISPOSITION, "attachment; filename=\"wordled-results.csv\""),
    ];
    Ok((headers, table).into_response())
}
