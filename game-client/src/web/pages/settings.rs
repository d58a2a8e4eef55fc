//! One player's switches, and their name.

use askama::Template;
use axum::Form;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use crate::catalogue::Catalogue;
use crate::player::{Error, Join, Keyboard, Zone};
use crate::web::cookies::Settings;
use crate::web::layout::{Layout, render};
use crate::web::problem::{Answer, Problem};
use crate::web::visitor::{Query, Visitor};

#[derive(Template)]
#[template(path = "settings.html")]
struct SettingsPage<'a> {
    page: &'a Layout,
    language: String,
    /// The group's languages, and the one that is chosen.
    offered: &'a [String],
    words: String,
    timezone: String,
    zones: Vec<String>,
    next: &'a str,
    /// A name that was refused, and why.
    refused: Option<(String, String)>,
}

/// A box that is not ticked is not sent.
#[derive(Deserialize)]
pub struct Change {
    /// These two are forms of their own, and change no switch.
    link: Option<String>,
    rename: Option<String>,
    hard_mode: Option<String>,
    high_contrast: Option<String>,
    shapes: Option<String>,
    #[serde(default)]
    keyboard: String,
    #[serde(default)]
    language: String,
    theme: Option<String>,
    /// The game to go back to.
    #[serde(default)]
    next: String,
    /// A script sent it, and wants the page with no redirect.
    #[serde(default)]
    scripted: bool,
    words: Option<String>,
    timezone: Option<String>,
}

pub async fn show(visitor: Visitor, query: Query) -> Response {
    page(&visitor, &visitor.page, &query.next, None)
}

pub async fn change(visitor: Visitor, Form(form): Form<Change>) -> Answer {
    if form.link.is_some() {
        visitor.player.need_name().await?;
        let code = visitor.player.link_code().await?;
        visitor.jar().current().identity.link_code = Some(code);
        return Ok(visitor.go_to("devices?link"));
    }
    if let Some(name) = form.rename {
        return rename(&visitor, name).await;
    }
    let saved = visitor.jar().current().settings.clone();
    let timezone =
        form.timezone.map(|it| it.trim().to_owned()).or(saved.timezone).filter(|it| !it.is_empty());
    if let Some(name) = &timezone {
        visitor.player.clone().in_zone(Some(Zone::typed(name.clone()))).check_in().await?;
    }
    let language = Catalogue::all().iter().find(|it| it.code == form.language);
    visitor.jar().current().settings = Settings {
        hard_mode: form.hard_mode.is_some(),
        high_contrast: form.high_contrast.is_some(),
        shapes: form.shapes.is_some(),
        keyboard: Keyboard::ALL.into_iter().find(|it| it.name() == form.keyboard),
        language: language.map(|it| it.code.into()),
        words: form.words.or(saved.words).filter(|code| visitor.day.languages.contains(code)),
        theme: form.theme.filter(|it| ["light", "dark"].contains(&it.as_str())),
        timezone,
    };
    if form.scripted {
        let layout = visitor.layout(true);
        return Ok(page(
            &visitor,
            &Layout { note: Some(layout.setting_saved()), ..layout },
            "",
            None,
        ));
    }
    Ok(visitor.go_to(&form.next))
}

async fn rename(visitor: &Visitor, name: String) -> Answer {
    let (player, words) = (&visitor.player, &visitor.page);
    let old = player.need_name().await?;
    let how = Join { name: Some(name.clone()), ..Join::default() };
    if let Err(problem) = visitor.within_limits(player, how).await {
        let (status, why) = problem.explain(words);
        let is_taken = matches!(problem, Problem::Core(Error::NameTaken));
        let why = if is_taken { words.error_name_in_use() } else { why };
        return Ok((status, page(visitor, words, "", Some((name, why)))).into_response());
    }
    visitor.admit().await?;
    Ok(visitor.go_with_note("settings", words.renamed(old, player.name().unwrap_or(name))))
}

fn page(
    visitor: &Visitor,
    page: &Layout,
    next: &str,
    refused: Option<(String, String)>,
) -> Response {
    let Settings { language, words, timezone, .. } = visitor.jar().current().settings.clone();
    let mut zones = Zone::names();
    zones.extend(timezone.clone().filter(|it| !zones.contains(it)));
    let (language, timezone) = (language.unwrap_or_default(), timezone.unwrap_or_default());
    let (offered, words) = (&visitor.day.languages, words.unwrap_or_default());
    render(&SettingsPage { page, language, offered, words, timezone, zones, next, refused })
}
