//! Challenges: one that has just been set, a list of them, or one with its boards.

use serde_json::json;

use super::format::{Format, json};
use super::games::in_words;
use crate::catalogue::Catalogue;
use crate::player::{Challenge, ChallengeBoard, ChallengeStatus};
use crate::view::{ChallengeView, foreign, hint, in_place, score};

/// Its id is alone on the first line. `site` is where the web pages are, if that is known.
pub fn new_challenge(challenge: &Challenge, site: Option<&str>, format: Format) -> String {
    let Challenge { id, in_dictionary, .. } = challenge;
    let url = site.map(|site| challenge_url(site, &id.to_string()));
    if format == Format::Json {
        let url = url.unwrap_or_default();
        return json(&json!({"id": id.to_string(), "in_dictionary": in_dictionary, "url": url}));
    }
    let lines = [
        Some(format!("{id}\n\nThe others play it with `--challenge {id}`.")),
        url.map(|url| format!("In a browser, they open {url}")),
        (!in_dictionary).then(|| "It is not in the dictionary, and they will be told so.".into()),
        Some(format!("`challenges {id}` shows how they did.")),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

pub fn challenge_url(site: &str, id: &str) -> String {
    format!("{site}?challenge={id}")
}

/// What a player is told before the first guess.
pub fn introduction(challenge: &Challenge) -> String {
    let unlisted = if challenge.in_dictionary { "" } else { " It is not in the dictionary." };
    let (english, setter) = (Catalogue::english(), in_place(&challenge.setter));
    let hint = hint(challenge, english).map(|hint| format!("\n{hint}")).unwrap_or_default();
    let language = foreign(&challenge.language, english);
    let language =
        language.map(|code| format!(" {}", english.in_language(code))).unwrap_or_default();
    format!("{setter} has set this word{language}.{unlisted} This game does not count.{hint}")
}

pub fn challenges(open: &[ChallengeStatus], format: Format) -> String {
    match format {
        Format::Json => json(&open),
        _ if open.is_empty() => {
            "Nobody has set a word this week. `challenge WORD` sets one.".into()
        }
        _ => open.iter().map(|it| heading(it, format)).collect::<Vec<_>>().join("\n"),
    }
}

pub fn challenge(status: &ChallengeStatus, format: Format) -> String {
    if format == Format::Json {
        return json(status);
    }
    let line = |board: &ChallengeBoard| {
        let (name, you) = (in_place(&board.name), if board.is_caller { " (you)" } else { "" });
        let words: Vec<_> =
            board.rows.iter().map(|row| row.letters().collect::<String>()).collect();
        if format == Format::Sentences {
            let result = in_words(board.finish, board.hard_mode);
            format!("\n{name}{you} {result}, with {}.", words.join(", "))
        } else {
            format!(
                "\n{:4}  {name}{you}: {}",
                score(board.finish, board.hard_mode),
                words.join(" ")
            )
        }
    };
    heading(status, format) + &status.boards.iter().map(line).collect::<String>()
}

fn heading(status: &ChallengeStatus, format: Format) -> String {
    let ChallengeView { id, title, own_title, hint, facts, .. } =
        ChallengeView::of(status, Catalogue::english());
    let title = own_title.unwrap_or(title);
    let hint = hint.map(|hint| format!("\n{:10}{hint}", "")).unwrap_or_default();
    match format {
        Format::Sentences => {
            format!("{id}: {title}. {} {}", facts.replace(" ·", ","), hint.trim()).trim_end().into()
        }
        _ => format!("{id}  {title} · {facts}{hint}"),
    }
}
