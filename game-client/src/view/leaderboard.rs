//! Who won: the day's boards, or the figures of a longer period.

use unicode_bidi::{BidiClass, bidi_class};

use super::results::score;
use super::winners::still_open;
use crate::catalogue::Catalogue;
use crate::player::{Crown, DayResult, Leaderboard, Period, SeenRow, Standing};

/// After a streak that began in another game.
const BROUGHT: &str = "°";

pub struct Ranking {
    pub title: String,
    pub players: String,
    /// The player's own place.
    pub standing: Option<String>,
    /// Who has yet to play, who leads, the group's streak, and who won last week.
    pub notes: Vec<String>,
    pub entries: Vec<Entry>,
}

#[derive(Default)]
pub struct Entry {
    /// Empty for the player's own board, if that is not ranked.
    pub rank: String,
    pub name: String,
    pub is_own: bool,
    pub is_crowned: bool,
    /// These three are empty unless the period is a day.
    pub score: String,
    pub rows: Vec<SeenRow>,
    /// Such as `ES`, where there are several.
    pub language: String,
    /// Points, days played, average and streak.
    pub figures: [String; 4],
}

impl Ranking {
    /// `last_week` is told of only while the period goes on.
    pub fn of(board: &Leaderboard, last_week: Option<&Leaderboard>, words: &Catalogue) -> Self {
        let own = board.standings.iter().find(|standing| standing.is_caller);
        let ranked = board.standings.iter().map(|standing| Entry::of(board, standing, words));
        let unranked = board.own_result.iter().filter(|_| own.is_none());
        let heading = if board.is_over() { Catalogue::period_and_year } else { Catalogue::period };
        Self {
            title: heading(words, board.period, board.first_date),
            players: match board.players {
                0 if board.is_over() => words.nobody_played(),
                players => words.players(players),
            },
            standing: own.map(|own| words.standing(own.rank, board.players)),
            notes: notes(board, last_week.filter(|_| !board.is_over()), words),
            entries: ranked.chain(unranked.map(|it| Entry::unranked(it, words))).collect(),
        }
    }
}

pub fn last_week(crown: &Crown, words: &Catalogue) -> String {
    if crown.is_final {
        return words.last_week(names(&crown.names));
    }
    let open = still_open(&crown.can_still_finish, words).unwrap_or_default();
    format!("{} {open}", words.last_week_led(names(&crown.names))).trim_end().into()
}

fn notes(board: &Leaderboard, earlier: Option<&Leaderboard>, words: &Catalogue) -> Vec<String> {
    let mut absent = board.yet_to_play.clone();
    absent.retain(|name| !board.can_still_finish.contains(name));
    let absent = (!absent.is_empty()).then(|| names(&absent));
    let leaders = Crown::of(board).filter(|_| !board.is_final && board.period != Period::All);
    let has_mark = board.standings.iter().any(|it| it.streak_is_imported && it.result.is_none());
    let notes = [
        leaders.map(|crown| words.in_the_lead(names(&crown.names))),
        still_open(&board.can_still_finish, words),
        absent
            .map(|it| if board.is_over() { words.did_not_play(it) } else { words.yet_to_play(it) }),
        (board.group_streak > 0).then(|| words.group_streak(board.group_streak)),
        has_mark.then(|| format!("{BROUGHT} {}", words.streak_brought_along())),
        earlier.and_then(Crown::of).map(|crown| last_week(&crown, words)),
    ];
    notes.into_iter().flatten().collect()
}

impl Entry {
    pub fn of(board: &Leaderboard, it: &Standing, words: &Catalogue) -> Self {
        let average = if it.won == 0 { "-".into() } else { words.decimal(it.average_guesses, 1) };
        let streak = format!("{}{}", it.streak, if it.streak_is_imported { BROUGHT } else { "" });
        Self {
            rank: it.rank.to_string(),
            name: it.name.clone(),
            is_own: it.is_caller,
            is_crowned: board.is_crowned(it),
            figures: [it.points.to_string(), it.played.to_string(), average, streak],
            ..it.result.as_ref().map(Self::of_day).unwrap_or_default()
        }
    }

    fn unranked(result: &DayResult, words: &Catalogue) -> Self {
        let you = words.you();
        let name = if result.is_late { format!("{you}, {}", words.late()) } else { you };
        Self { name, is_own: true, ..Self::of_day(result) }
    }

    fn of_day(result: &DayResult) -> Self {
        let (score, rows) = (score(result.finish(), result.hard_mode), result.rows.clone());
        let language = result.language.as_deref().unwrap_or_default().to_uppercase();
        Self { score, rows, language, ..Self::default() }
    }
}

pub(super) fn names(names: &[String]) -> String {
    names.iter().map(|name| in_place(name)).collect::<Vec<_>>().join(", ")
}

/// Marks of left-to-right around a right-to-left name, or the figures after it would join it.
pub fn in_place(name: &str) -> String {
    let turns = |it| matches!(bidi_class(it), BidiClass::R | BidiClass::AL | BidiClass::AN);
    if name.contains(turns) { format!("\u{200e}{name}\u{200e}") } else { name.into() }
}
