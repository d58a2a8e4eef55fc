//! A leaderboard in a few lines, for a chat. It has no grid, and nobody in it is "you".

use chrono::Datelike;

use crate::catalogue::Catalogue;
use crate::player::{Crown, Leaderboard, Period, Standing};
use crate::view::{in_place, score};

/// In UTF-16 units. Discord takes 2,000, and a link may follow.
const MAX_LENGTH: usize = 1700;
/// Of a period that is longer than a day.
const MAX_PLACES: usize = 5;

/// `crowns` are of the periods that have just ended. `escape` makes a name plain text in that chat.
pub fn summary(
    board: &Leaderboard,
    crowns: &[Crown],
    words: &Catalogue,
    escape: fn(&str) -> String,
) -> String {
    let with_names = |most: usize| {
        let list = |names: Vec<&String>| {
            let mut shown: Vec<_> =
                names.iter().take(most).map(|name| in_place(&escape(name))).collect();
            shown.extend((names.len() > most).then(|| format!("+{}", names.len() - most)));
            shown.join(", ")
        };
        let is_this_year = board.last_date.year() >= board.today.year();
        let heading = if is_this_year { Catalogue::period } else { Catalogue::period_and_year };
        let (period, streak) = (heading(words, board.period, board.first_date), board.group_streak);
        let mut lines = vec![match streak {
            0 => words.summary(period, board.players),
            _ => words.summary_streak(period, board.players, streak),
        }];
        let places = board.standings.chunk_by(|one, other| one.rank == other.rank);
        for place in places.take(if board.period == Period::Day { usize::MAX } else { MAX_PLACES })
        {
            let crown = if board.is_crowned(&place[0]) { "👑 " } else { "" };
            lines.push(format!(
                "{crown}{}  {}",
                figure(&place[0], words),
                list(place.iter().map(|it| &it.name).collect())
            ));
        }
        let still_open = |names: &[String]| {
            (!names.is_empty()).then(|| words.can_still_finish(list(names.iter().collect())))
        };
        for crown in crowns {
            let names = list(crown.names.iter().collect());
            lines.push(match (crown.period, crown.is_final) {
                (Period::Week, true) => words.week_goes_to(names, crown.points),
                (Period::Week, false) => words.week_is_led(names, crown.points),
                (_, true) => words.month_goes_to(names, crown.points),
                (_, false) => words.month_is_led(names, crown.points),
            });
        }
        let open = crowns.iter().map(|it| &it.can_still_finish).chain([&board.can_still_finish]);
        lines.extend(open.max_by_key(|names| names.len()).and_then(|names| still_open(names)));
        lines.join("\n")
    };
    let mut tries =
        (1..=board.standings.len().max(board.can_still_finish.len())).rev().map(with_names);
    tries.find(|text| text.encode_utf16().count() <= MAX_LENGTH).unwrap_or_else(|| with_names(1))
}

fn figure(standing: &Standing, words: &Catalogue) -> String {
    match &standing.result {
        Some(result) => score(result.finish(), false),
        None => words.points_count(standing.points),
    }
}
