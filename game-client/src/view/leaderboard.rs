//! Who won: the day's boards, or the figures of a longer period.

use unicode_bidi::{BidiClass, bidi_class};

use super::reactions::recent_reactions;
use super::results::score;
use super::winners::still_open;
use crate::catalogue::Catalogue;
use crate::player::{Crown, DayResult, Leaderboard, Period, Reaction, SeenRow, Standing};

/// After a streak that began in another game.
const BROUGHT: &str = "°";

pub struct Ranking {
    pub title: String,
    pub players: String,
    /// The player's own place.
    pub standing: Option<String>,
    /// Who has yet to play, who leads, and the group's streak.
    pub notes: Vec<String>,
    /// Who won it. It is told only while this period goes on.
    pub last_week: Option<String>,
    /// Who has lately reacted to the player's own boards.
    pub reacted: String,
    /// The player has finished this day, which is what lets one with a name react.
    pub has_finished: bool,
    pub entries: Vec<Entry>,
}

#[derive(Default)]
pub struct Entry {
    /// Empty for the player's own board, if that is not ranked.
    pub rank: String,
    pub name: String,
    pub is_own: bool,
    pub is_crowned: bool,
    /// These four are empty unless the period is a day.
    pub score: String,
    pub rows: Vec<SeenRow>,
    /// Such as `ES`, where there are several.
    pub language: String,
    pub reactions: Vec<Reaction>,
    /// For a longer period: points, days played, average and streak.
    pub figures: [String; 4],
}

impl Ranking {
    pub fn of(board: &Leaderboard, words: &Catalogue) -> Self {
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
            notes: notes(board, words),
            last_week: board
                .last_week
                .as_ref()
                .filter(|_| !board.is_over())
                .map(|it| last_week(it, words)),
            reacted: recent_reactions(&board.recent_reactions, board.today, words),
            has_finished: board.own_result.is_some(),
            entries: ranked.chain(unranked.map(|it| Entry::unranked(it, words))).collect(),
        }
    }

    /// For a screen that has one place for all that is told beside the entries.
    pub fn remarks(&self) -> Vec<String> {
        let reacted = Some(&self.reacted).filter(|it| !it.is_empty());
        reacted.into_iter().chain(&self.notes).chain(&self.last_week).cloned().collect()
    }
}

pub fn last_week(crown: &Crown, words: &Catalogue) -> String {
    if crown.is_final {
        return words.last_week(names(&crown.names));
    }
    let open = still_open(&crown.can_still_finish, words).unwrap_or_default();
    format!("{} {open}", words.last_week_led(names(&crown.names))).trim_end().into()
}

fn notes(board: &Leaderboard, words: &Catalogue) -> Vec<String> {
    let mut absent = board.yet_to_play.clone();
    absent.retain(|name| !board.can_still_finish.contains(name));
    let absent = (!absent.is_empty()).then(|| names(&absent));
    let leaders = Crown::of(board).filter(|_| !board.is_final && board.period != Period::All);
    let has_mark = board.standings.iter().any(|it| it.streak_is_imported && it.result.is_none());
    let notes = [
        board.own_result.as_ref().filter(|it| it.is_record_only).map(|_| words.record_only()),
        leaders.map(|crown| words.in_the_lead(names(&crown.names))),
        still_open(&board.can_still_finish, words),
        absent
            .map(|it| if board.is_over() { words.did_not_play(it) } else { words.yet_to_play(it) }),
        (board.group_streak > 0).then(|| words.group_streak(board.group_streak)),
        has_mark.then(|| format!("{BROUGHT} {}", words.streak_brought_along())),
    ];
    notes.into_iter().flatten().collect()
}

impl Entry {
    pub fn of(board: &Leaderboard, it: &Standing, words: &Catalogue) -> Self {
        let entry = it.result.as_ref().map_or_else(|| Self::of_days(it, words), Self::of_day);
        Self {
            rank: it.rank.to_string(),
            name: it.name.clone(),
            is_own: it.is_caller,
            is_crowned: board.is_crowned(it),
            reactions: it.reactions.clone(),
            ..entry
        }
    }

    fn of_days(it: &Standing, words: &Catalogue) -> Self {
        let average = if it.won == 0 { "-".into() } else { words.decimal(it.average_guesses, 1) };
        let streak = format!("{}{}", it.streak, if it.streak_is_imported { BROUGHT } else { "" });
        let figures = [it.points.to_string(), it.played.to_string(), average, streak];
        Self { figures, ..Self::default() }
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
    if !name.is_ascii() && name.contains(turns) {
        format!("\u{200e}{name}\u{200e}")
    } else {
        name.into()
    }
}
