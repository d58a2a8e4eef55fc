//! The host's pages: the group, one member, the question before a removal, and becoming the host.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use chrono::{NaiveDate, Weekday, WeekdaySet};
use serde::Deserialize;
use wordle_proto::MAX_MEMBERS_AT_ONCE;

use crate::player::{Denial, Error, Excused, Hosting, Member, Parts};
use crate::text::link_url;
use crate::view::{device_name, device_use, member_facts, score};
use crate::web::layout::{Layout, render};
use crate::web::problem::{Answer, Problem};
use crate::web::qr::Qr;
use crate::web::session::Session;
use crate::web::visitor::Visitor;

#[derive(Template)]
#[template(path = "host.html")]
struct HostPage<'a> {
    page: &'a Layout,
    hosting: &'a Hosting,
    invite: Qr,
    group_name: &'a str,
    today: NaiveDate,
    skip: u32,
}

#[derive(Template)]
#[template(path = "member.html")]
struct MemberPage<'a> {
    page: &'a Layout,
    member: &'a Member,
    link: Option<Qr>,
    skip: u32,
}

#[derive(Template)]
#[template(path = "remove.html")]
struct RemovePage<'a> {
    page: &'a Layout,
    members: Vec<&'a Member>,
}

#[derive(Template)]
#[template(path = "claim.html")]
struct ClaimPage<'a> {
    page: &'a Layout,
    code: &'a str,
}

#[derive(Deserialize)]
pub struct Asked {
    claim: Option<String>,
    member: Option<String>,
    /// A link code that has just been made for that member.
    link: Option<String>,
    /// Ids, with commas.
    remove: Option<String>,
    /// So many of the newest members are on earlier pages.
    #[serde(default)]
    skip: u32,
}

pub async fn show(
    Extension(session): Extension<Arc<Session>>,
    asked: Result<Query<Asked>, QueryRejection>,
) -> Answer {
    let Query(Asked { claim, member, link, remove, skip }) =
        asked.map_err(|_| Problem::NotFound)?;
    let visitor =
        Visitor::with(Arc::clone(&session), Parts { hosting: Some(skip), ..Parts::default() })
            .await;
    // Chats fetch a link to preview it, so only its button uses the code up.
    if let Some(code) = claim.as_deref().filter(|_| !session.player.is_host()) {
        return Ok(render(&ClaimPage { page: &session.layout(false), code }));
    }
    let visitor = visitor.map_err(Problem::at_the_hosts_door)?;
    visitor.player.name().ok_or(Error::Denied(Denial::NotHost))?;
    let (page, hosting) =
        (&visitor.page, visitor.seen()?.hosting.as_ref().ok_or(Error::Malformed)?);
    let among = |ids: &str| {
        let is_meant = |member: &&Member| ids.split(',').any(|id| id == member.id);
        hosting.members.iter().filter(is_meant).collect::<Vec<_>>()
    };
    if let Some(members) = remove.as_deref().map(among).filter(|it| !it.is_empty()) {
        return Ok(render(&RemovePage { page, members }));
    }
    if let Some(member) = member.and_then(|id| among(&id).pop()) {
        let link =
            link.filter(|code| code.len() < 64).map(|code| Qr::of(link_url(&page.url, &code)));
        return Ok(render(&MemberPage { page, member, link, skip }));
    }
    let query =
        hosting.invite.as_ref().and_then(|it| serde_urlencoded::to_string([("invite", it)]).ok());
    let invite = Qr::of(query.map_or(page.url.clone(), |query| format!("{}?{query}", page.url)));
    let (group_name, today) = (&visitor.day.group_name, visitor.day.today);
    Ok(render(&HostPage { page, hosting, invite, group_name, today, skip }))
}

impl HostPage<'_> {
    /// Each with its number, its name, and whether it is a rest day.
    fn weekdays(&self) -> impl Iterator<Item = (u32, String, bool)> {
        WeekdaySet::ALL.iter(Weekday::Mon).map(|day| {
            let number = day.number_from_monday();
            (number, self.page.weekday(number), self.hosting.rest_days.contains(day))
        })
    }

    fn whose(&self, days: &Excused) -> String {
        let member = self.hosting.members.iter().find(|it| it.id == days.member);
        member.map_or_else(|| self.page.whole_group(), |it| it.name.clone())
    }

    fn next_page(&self) -> Option<usize> {
        Some(self.skip as usize + MAX_MEMBERS_AT_ONCE)
            .filter(|&it| it < self.hosting.member_count as usize)
    }
}
