//! A calendar file with a daily alarm. It has no secret, since a calendar may be shared.

use std::sync::Arc;

use axum::Extension;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use chrono::{DateTime, NaiveTime, Utc};

use crate::player::wall_clock;
use crate::web::problem::{Answer, Problem};
use crate::web::session::Session;
use crate::web::visitor::Query;

const MAX_LINE_BYTES: usize = 75;

/// It needs no cookie, since a phone may leave the fetching to its calendar.
pub async fn file(Extension(session): Extension<Arc<Session>>, query: Query) -> Answer {
    let page = session.layout(false);
    let at = NaiveTime::parse_from_str(query.at.as_deref().unwrap_or("09:00"), "%H:%M");
    let at = at.map_err(|_| Problem::BadInput(page.error_time()))?;
    let (now, url) = (DateTime::<Utc>::from(wall_clock()), &page.url);
    let title = escaped(&format!("{}: {}", page.group, page.today()));
    let lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Wordled//Reminder//EN",
        "BEGIN:VEVENT",
        // The same each time, so that a new time replaces the old.
        &format!("UID:wordled-{:.32}", blake3::hash(url.as_bytes()).to_hex()),
        &format!("DTSTAMP:{}", now.format("%Y%m%dT%H%M%SZ")),
        // With no zone, it follows the phone.
        &format!("DTSTART:{}", now.date_naive().and_time(at).format("%Y%m%dT%H%M%S")),
        "DURATION:PT5M",
        "RRULE:FREQ=DAILY",
        "TRANSP:TRANSPARENT",
        &format!("SUMMARY:{title}"),
        &format!("DESCRIPTION:{}", escaped(url)),
        &format!("URL:{url}"),
        "BEGIN:VALARM",
        "ACTION:DISPLAY",
        "TRIGGER:PT0S",
        &format!("DESCRIPTION:{title}"),
        "END:VALARM",
        "END:VEVENT",
        "END:VCALENDAR",
    ];
    let headers = [
        (CONTENT_TYPE, "text/calendar; charset=utf-8"),
        (CONTENT_DISPOSITION, "attachment; filename=\"reminder.ics\""),
    ];
    Ok((headers, lines.map(folded).concat()).into_response())
}

fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(';', "\\;").replace(',', "\\,")
}

/// A line goes on after a break and a space.
fn folded(mut line: &str) -> String {
    let mut parts = Vec::new();
    while !line.is_empty() {
        let (part, rest) = line.split_at(line.floor_char_boundary(MAX_LINE_BYTES - 1));
        parts.push(part);
        line = rest;
    }
    parts.join("\r\n ") + "\r\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_folded_between_letters_and_its_text_is_escaped() {
        let line = folded(&escaped(&format!("a;b,c\\{}", "ñ".repeat(40))));
        assert_eq!(line, format!("a\\;b\\,c\\\\{}\r\n {}\r\n", "ñ".repeat(32), "ñ".repeat(8)));
    }
}
