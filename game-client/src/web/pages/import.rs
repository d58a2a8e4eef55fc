//! The form for a streak that is brought along.

use std::sync::Arc;

use askama::Template;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Form};
use serde::Deserialize;
use wordle_rules::{Figures, ImportedRecord, MAX_GUESSES};

use crate::player::{Days, Error, Parts};
use crate::web::layout::{Layout, render};
use crate::web::problem::{Answer, Problem};
use crate::web::session::Session;
use crate::web::visitor::Visitor;

#[derive(Template)]
#[template(path = "import.html")]
struct ImportPage<'a> {
    page: &'a Layout,
    typed: &'a Typed,
    earlier: Option<ImportedRecord>,
    message: String,
}

/// Text, so that whatever is refused can be shown again.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Typed {
    played: String,
    win_percent: String,
    streak: String,
    longest: String,
    in_1: String,
    in_2: String,
    in_3: String,
    in_4: String,
    in_5: String,
    in_6: String,
    includes_today: Option<String>,
    remove: Option<String>,
}

pub async fn show(Extension(session): Extension<Arc<Session>>) -> Answer {
    let visitor = Visitor::with(session, Parts::record(Days::Near, None)).await?;
    if visitor.player.name().is_none() {
        return Ok(visitor.go_to("join"));
    }
    let earlier = visitor.history().await?.keeper.imported;
    Ok(page(&visitor, &earlier.map(Typed::of).unwrap_or_default(), earlier, String::new()))
}

pub async fn change(
    Extension(session): Extension<Arc<Session>>,
    Form(typed): Form<Typed>,
) -> Answer {
    let visitor = Visitor::with(session, Parts::record(Days::Near, None)).await?;
    let (player, words) = (&visitor.player, &visitor.page);
    if typed.remove.is_some() {
        player.remove_import().await?;
        return Ok(visitor.go_with_note("history", words.import_removed()));
    }
    let problem = match typed.figures() {
        None => Problem::NotNumbers,
        Some(figures) => match player.import(figures, typed.includes_today.is_some()).await {
            Ok(()) => return Ok(visitor.go_with_note("history", words.imported())),
            Err(error @ Error::Impossible(_)) => error.into(),
            Err(error) => return Err(error.into()),
        },
    };
    let ((status, message), history) = (problem.explain(words), visitor.history().await?);
    Ok((status, page(&visitor, &typed, history.keeper.imported, message)).into_response())
}

fn page(
    visitor: &Visitor,
    typed: &Typed,
    earlier: Option<ImportedRecord>,
    message: String,
) -> Response {
    visitor.jar().current().identity.is_new = false;
    render(&ImportPage { page: &visitor.page, typed, earlier, message })
}

impl Typed {
    fn of(record: ImportedRecord) -> Self {
        let figures = record.figures();
        let counts = figures.guess_distribution.map(|counts| counts.map(|it| it.to_string()));
        let [in_1, in_2, in_3, in_4, in_5, in_6] = counts.unwrap_or_default();
        Self {
            played: figures.played.to_string(),
            win_percent: figures.win_percent.to_string(),
            streak: figures.streak.to_string(),
            longest: figures.longest_streak.to_string(),
            in_1,
            in_2,
            in_3,
            in_4,
            in_5,
            in_6,
            includes_today: record.includes_that_day.then(String::new),
            remove: None,
        }
    }

    fn counts(&self) -> [&str; MAX_GUESSES] {
        [&self.in_1, &self.in_2, &self.in_3, &self.in_4, &self.in_5, &self.in_6].map(|it| it.trim())
    }

    /// A count that is left empty beside others is 0.
    fn figures(&self) -> Option<Figures> {
        let count = |text: &str| if text.is_empty() { Some(0) } else { whole_number(text) };
        let counts: Vec<_> = self.counts().into_iter().map(count).collect::<Option<_>>()?;
        Some(Figures {
            played: whole_number(&self.played)?,
            win_percent: whole_number(self.win_percent.trim().trim_end_matches('%'))?,
            streak: whole_number(&self.streak)?,
            longest_streak: whole_number(&self.longest)?,
            guess_distribution: counts
                .try_into()
                .ok()
                .filter(|_| self.counts() != [""; MAX_GUESSES]),
        })
    }
}

/// As a statistics screen shows it: 1204, 1,204, 1.204 or 1 204.
fn whole_number(text: &str) -> Option<u32> {
    let groups: Vec<_> =
        text.trim().split(|it: char| it.is_whitespace() || ",.".contains(it)).collect();
    groups.concat().parse().ok().filter(|_| groups[1..].iter().all(|group| group.len() == 3))
}
