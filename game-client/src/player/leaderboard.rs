//! Who won, checked and with its text disarmed. The field names are those of `leaderboard --json`.

use chrono::{Datelike, NaiveDate};
use serde::{Serialize, Serializer};
use wordle_platform::printable;
use wordle_proto::{MAX_NAME_CHARS, parse_date, v1};
use wordle_rules::{Finish, Guesses, MAX_GUESSES, Mark, Row, Word};

use super::reactions::{BoardReactions, Reaction};
use super::winners::Crown;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Period {
    #[default]
    Day,
    Week,
    Month,
    All,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Leaderboard {
    #[serde(skip)]
    pub period: Period,
    pub first_date: NaiveDate,
    pub last_date: NaiveDate,
    pub players: u32,
    pub standings: Vec<Standing>,
    /// Nobody's day or open game can change who won. Until then, rank 1 only leads.
    pub is_final: bool,
    /// Once the period is over for this player: who keeps it from being final.
    pub can_still_finish: Vec<String>,
    #[serde(skip)]
    pub today: NaiveDate,
    /// The first day on which anybody was ranked.
    #[serde(skip)]
    pub earliest: Option<NaiveDate>,
    #[serde(skip)]
    pub last_week: Option<Crown>,
    /// These four are for a day only. The player's own game may be late or a guest's.
    #[serde(skip)]
    pub own_result: Option<DayResult>,
    #[serde(skip)]
    pub yet_to_play: Vec<String>,
    #[serde(skip)]
    pub group_streak: u32,
    #[serde(skip)]
    pub recent_reactions: Vec<BoardReactions>,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Standing {
    pub rank: u32,
    pub name: String,
    pub points: u32,
    pub played: u32,
    pub won: u32,
    pub average_guesses: f64,
    pub streak: u32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub streak_is_imported: bool,
    pub is_caller: bool,
    /// These two are for a day only.
    pub result: Option<DayResult>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reactions: Vec<Reaction>,
}

#[derive(Debug, Clone, Serialize)]
#[expect(clippy::struct_excessive_bools, reason = "it is the contract's message")]
pub struct DayResult {
    pub date: NaiveDate,
    won: bool,
    pub hard_mode: bool,
    #[serde(skip)]
    pub is_late: bool,
    /// It counts for its player's record and streak, and gives no points.
    #[serde(skip)]
    pub is_record_only: bool,
    /// Its code, unless the group and all these boards have only one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    pub rows: Vec<SeenRow>,
    /// Always empty, as in the contract's message.
    resume_token: &'static str,
}

/// A row of another player's board.
#[derive(Debug, Clone, Serialize)]
pub struct SeenRow {
    /// `None` until the player has finished that day too.
    #[serde(serialize_with = "as_text")]
    pub word: Option<Word>,
    #[serde(serialize_with = "as_in_the_contract")]
    pub marks: [Mark; Word::LENGTH],
}

impl Period {
    pub const ALL: [Self; 4] = [Self::Day, Self::Week, Self::Month, Self::All];

    /// The last day of the period before the one that holds `date`.
    pub fn before(self, date: NaiveDate) -> Option<NaiveDate> {
        std::iter::successors(Some(date), NaiveDate::pred_opt)
            .take(32)
            .find(|&day| self.parts(day, date))
            .filter(|it| it.year() > 0)
    }

    /// The first day of the period after it, if that has begun.
    pub fn after(self, date: NaiveDate, today: NaiveDate) -> Option<NaiveDate> {
        date.iter_days().take(32).find(|&day| self.parts(day, date)).filter(|&it| it <= today)
    }

    fn parts(self, one: NaiveDate, other: NaiveDate) -> bool {
        match self {
            Self::Day => one != other,
            Self::Week => one.iso_week() != other.iso_week(),
            Self::Month => one.month() != other.month(),
            Self::All => false,
        }
    }

    pub fn name(self) -> &'static str {
        ["day", "week", "month", "all"][self as usize]
    }
}

impl Leaderboard {
    /// `None` if it breaks the contract.
    pub(super) fn checked(
        board: &v1::Leaderboard,
        today: &v1::Today,
        period: Period,
    ) -> Option<Self> {
        let mut checked = Self {
            period,
            first_date: board.first_date.parse().ok()?,
            last_date: board.last_date.parse().ok()?,
            players: board.players,
            is_final: board.is_final,
            can_still_finish: disarmed(&board.can_still_finish),
            today: parse_date(&today.date).ok()?,
            earliest: parse_date(&board.earliest_date).ok(),
            own_result: board.own_result.as_ref().and_then(DayResult::checked),
            yet_to_play: disarmed(&board.yet_to_play),
            group_streak: board.group_streak,
            standings: board.standings.iter().map(Standing::checked).collect::<Option<_>>()?,
            ..Self::default()
        };
        checked.name_languages(&today.languages);
        Some(checked)
    }

    fn name_languages(&mut self, offered: &[String]) {
        let first = printable(offered.first().map_or("", String::as_str));
        let results = self.standings.iter_mut().filter_map(|it| it.result.as_mut());
        let mut codes: Vec<_> =
            results.chain(&mut self.own_result).map(|it| &mut it.language).collect();
        let is_first = |code: &String| code.is_empty() || *code == first;
        let has_several =
            offered.len() > 1 || !codes.iter().all(|it| it.as_ref().is_none_or(is_first));
        for code in &mut codes {
            let named = code.take().filter(|_| has_several);
            **code = named.map(|code| if code.is_empty() { first.clone() } else { code });
        }
    }

    /// For this player. It may go on for somebody in another zone.
    pub fn is_over(&self) -> bool {
        self.period != Period::All && self.last_date < self.today
    }

    /// A day in the period before this one, unless nobody had played by then.
    pub fn earlier(&self) -> Option<NaiveDate> {
        self.period
            .before(self.first_date)
            .filter(|&date| self.earliest.is_some_and(|it| it <= date))
    }

    /// Ties share the crown.
    pub fn is_crowned(&self, standing: &Standing) -> bool {
        self.is_final && standing.leads()
    }
}

impl Standing {
    pub(super) fn leads(&self) -> bool {
        self.rank == 1 && self.points > 0
    }

    fn checked(standing: &v1::Standing) -> Option<Self> {
        Some(Self {
            rank: standing.rank,
            name: disarm(&standing.name),
            points: standing.points,
            played: standing.played,
            won: standing.won,
            average_guesses: standing.average_guesses,
            streak: standing.streak,
            streak_is_imported: standing.streak_is_imported,
            is_caller: standing.is_caller,
            reactions: Reaction::all_checked(&standing.reactions),
            result: match &standing.result {
                Some(result) => Some(DayResult::checked(result)?),
                None => None,
            },
        })
    }
}

impl DayResult {
    #[cfg(test)]
    pub fn lost() -> Self {
        let rows = vec![SeenRow { word: None, marks: [Mark::Absent; Word::LENGTH] }; 6];
        Self {
            date: NaiveDate::default(),
            won: false,
            hard_mode: false,
            is_late: false,
            is_record_only: false,
            language: None,
            rows,
            resume_token: "",
        }
    }

    pub(super) fn checked(result: &v1::DayResult) -> Option<Self> {
        let row = |row: &v1::Row| {
            let word = if row.word.is_empty() { None } else { Some(Word::from_tiles(&row.word)?) };
            Some(SeenRow { word, marks: row.checked_marks()? })
        };
        let rows = result.rows.iter().take(MAX_GUESSES).map(row).collect::<Option<_>>()?;
        let (date, won, hard_mode) = (parse_date(&result.date).ok()?, result.won, result.hard_mode);
        Some(Self {
            date,
            won,
            hard_mode,
            is_late: result.late,
            is_record_only: result.record_only,
            language: Some(printable(&result.language)),
            rows,
            resume_token: "",
        })
    }

    pub fn finish(&self) -> Finish {
        let guesses = self.rows.len().try_into().ok().and_then(Guesses::new);
        guesses.filter(|_| self.won).map_or(Finish::Lost, Finish::Won)
    }
}

impl From<&Row> for SeenRow {
    fn from(row: &Row) -> Self {
        Self { word: Some(row.word), marks: row.marks }
    }
}

impl SeenRow {
    pub fn letters(&self) -> impl Iterator<Item = char> + use<> {
        self.word.into_iter().flat_map(Word::letters).map(char::from)
    }
}

pub(super) fn disarmed(names: &[String]) -> Vec<String> {
    names.iter().map(|name| disarm(name)).collect()
}

fn disarm(name: &str) -> String {
    printable(name).chars().take(MAX_NAME_CHARS).collect()
}

#[expect(clippy::ref_option, reason = "serde calls it")]
fn as_text<S: Serializer>(word: &Option<Word>, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(word.as_ref().map_or("", Word::as_str))
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde calls it")]
fn as_in_the_contract<S: Serializer>(
    marks: &[Mark; Word::LENGTH],
    to: S,
) -> Result<S::Ok, S::Error> {
    to.collect_seq(marks.map(|mark| ["MARK_ABSENT", "MARK_PRESENT", "MARK_CORRECT"][mark as usize]))
}
