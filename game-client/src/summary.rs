//! Leaderboards in a few lines, for a chat. They have no grid, and nobody in them is "you".

use chrono::{Datelike, Weekday};

use crate::catalogue::Catalogue;
use crate::player::{Crown, Leaderboard, Period, Standing};
use crate::view::{in_place, score};

/// In UTF-16 units. Discord takes 2,000, and a link may follow.
const MAX_LENGTH: usize = 1700;
/// Of a period that is longer than a day.
const MAX_PLACES: usize = 5;
/// No list from the server is longer.
const MAX_NAMES: usize = 101;

pub struct Summary<'a> {
    pub group: &'a str,
    /// Of all but the last, only the first place is told.
    pub boards: &'a [Leaderboard],
    pub crowns: &'a [Crown],
    pub words: &'a Catalogue,
    /// It makes a name plain text in that chat.
    pub escape: fn(&str) -> String,
}

/// To be copied. A week or month that goes on says who leads, and a Monday who won last week.
pub fn summary(group: &str, board: &Leaderboard, words: &Catalogue) -> String {
    let is_open = !board.is_final && matches!(board.period, Period::Week | Period::Month);
    let leaders = Crown::of(board).filter(|_| is_open);
    let (boards, crowns) = (std::slice::from_ref(board), leaders.as_slice());
    let text = Summary { group, boards, crowns, words, escape: str::to_owned }.text();
    match board.last_week.as_ref().filter(|crown| is_news_beside(crown, board)) {
        Some(crown) => format!("{text}\n{}", crate::view::last_week(crown, words)),
        None => text,
    }
}

fn is_news_beside(last_week: &Crown, board: &Leaderboard) -> bool {
    board.today.weekday() == Weekday::Mon
        && match board.period {
            Period::Day | Period::Month => board.last_date >= last_week.last_date,
            // That week's own board has said it.
            Period::Week => board.last_date > last_week.last_date,
            Period::All => false,
        }
}

impl Summary<'_> {
    /// With as many names in each list as there is room for.
    pub fn text(&self) -> String {
        let fits = |text: &str| text.encode_utf16().count() <= MAX_LENGTH;
        let whole = self.with_names(MAX_NAMES);
        if fits(&whole) {
            return whole;
        }
        let fewer: Vec<_> = (1..MAX_NAMES).collect();
        let most = fewer.partition_point(|&it| fits(&self.with_names(it)));
        self.with_names(most.max(1))
    }

    fn with_names(&self, most: usize) -> String {
        let (words, group) = (self.words, (self.escape)(self.group));
        let mut lines = Vec::from_iter(self.boards.is_empty().then(|| group.clone()));
        for (left, board) in (0..self.boards.len()).rev().zip(self.boards) {
            lines.push(heading(&group, board, words));
            let places = match board.period {
                _ if left > 0 => 1,
                Period::Day => usize::MAX,
                _ => MAX_PLACES,
            };
            for place in board.standings.chunk_by(|one, other| one.rank == other.rank).take(places)
            {
                let crown = if board.is_crowned(&place[0]) { "👑 " } else { "" };
                let names: Vec<_> = place.iter().map(|it| it.name.clone()).collect();
                lines.push(format!(
                    "{crown}{}  {}",
                    figure(&place[0], words),
                    self.list(&names, most)
                ));
            }
        }
        for Crown { period, names, points, is_final, .. } in self.crowns {
            let (count, names) = (names.len(), self.list(names, most));
            lines.push(match (period, is_final) {
                (Period::Week, true) => words.week_goes_to(names, points),
                (Period::Week, false) => words.week_is_led(names, count, points),
                (_, true) => words.month_goes_to(names, points),
                (_, false) => words.month_is_led(names, count, points),
            });
        }
        let open = self.crowns.iter().map(|it| &it.can_still_finish);
        let open = open.chain(self.boards.last().map(|it| &it.can_still_finish));
        let open = open.max_by_key(|names| names.len()).filter(|names| !names.is_empty());
        lines.extend(open.map(|names| words.can_still_finish(self.list(names, most))));
        lines.join("\n")
    }

    fn list(&self, names: &[String], most: usize) -> String {
        let shown = names.iter().take(most).map(|name| in_place(&(self.escape)(name)));
        let rest = (names.len() > most).then(|| format!("+{}", names.len() - most));
        shown.chain(rest).collect::<Vec<_>>().join(", ")
    }
}

fn heading(group: &str, board: &Leaderboard, words: &Catalogue) -> String {
    let is_this_year = board.last_date.year() >= board.today.year();
    let period = if is_this_year { Catalogue::period } else { Catalogue::period_and_year };
    let period = period(words, board.period, board.first_date);
    match board.group_streak {
        0 => words.summary(group, period, board.players),
        streak => words.summary_streak(group, period, board.players, streak),
    }
}

fn figure(standing: &Standing, words: &Catalogue) -> String {
    match &standing.result {
        Some(result) => score(result.finish(), false),
        None => words.points_count(standing.points),
    }
}
