//! What a host is told of a member.

use crate::catalogue::Catalogue;
use crate::player::Member;

/// Such as `Host · Joined: 28 March 2026 · Has not played · 2 devices`.
pub fn member_facts(member: &Member, words: &Catalogue) -> String {
    let played = member.last_played.map(|date| words.last_played(words.date(date)));
    let facts = [
        member.is_host.then(|| words.is_host()),
        member.is_blocked.then(|| words.is_blocked()),
        member.joined.map(|date| words.joined_on(words.date(date))),
        Some(played.unwrap_or_else(|| words.never_played())),
        Some(words.devices_count(member.devices.len())),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
