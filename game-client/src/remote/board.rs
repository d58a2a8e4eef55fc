//! What the server has said about a game, checked once so that the interfaces can draw it as it is.

use std::time::SystemTime;

use chrono::NaiveDate;
use wordle_proto::v1::{self, PlayResponse};
use wordle_proto::{MAX_GUESSES, Word, parse_date};

#[derive(Debug, Clone)]
pub struct Board {
    pub source: Source,
    pub hard_mode: bool,
    pub rows: Vec<Row>,
    pub included: Vec<char>,
    pub excluded: Vec<char>,
    pub available: Vec<char>,
    pub ending: Option<Ending>,
    pub next_word_time: Option<SystemTime>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Day { date: NaiveDate, counts: bool },
    Practice(u32),
}

#[derive(Debug, Clone, Copy)]
pub struct Row {
    pub word: Word,
    pub marks: [Mark; Word::LENGTH],
}

/// In order of how much it tells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Absent,
    Present,
    Correct,
}

#[derive(Debug, Clone, Copy)]
pub struct Ending {
    pub answer: Word,
    pub score: Score,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Score {
    WonIn(usize),
    Lost,
}

impl Board {
    /// The board after `response`, which follows `rows`. `None` if it breaks the contract.
    pub fn after(rows: &[Row], response: &PlayResponse) -> Option<Self> {
        let mut rows = rows.to_vec();
        for row in response.earlier_rows.iter().chain(&response.row) {
            rows.push(Row::checked(row)?);
        }
        if rows.len() > MAX_GUESSES || (response.game_over && rows.is_empty()) {
            return None;
        }
        let source = match response.sequence {
            0 => Source::Day { date: parse_date(&response.date).ok()?, counts: response.counts },
            number => Source::Practice(number),
        };
        let score = if response.correct { Score::WonIn(rows.len()) } else { Score::Lost };
        let ending = if response.game_over {
            Some(Ending { answer: response.answer.parse().ok()?, score })
        } else {
            None
        };
        let letters = |text: &str| text.chars().filter(char::is_ascii_lowercase).collect();
        Some(Self {
            source,
            hard_mode: response.hard_mode,
            rows,
            included: letters(&response.included),
            excluded: letters(&response.excluded),
            available: letters(&response.available),
            ending,
            next_word_time: response.next_word_time.and_then(|time| time.try_into().ok()),
        })
    }
}

impl Row {
    pub fn tiles(self) -> impl Iterator<Item = (char, Mark)> {
        self.word.letters().into_iter().map(char::from).zip(self.marks)
    }

    fn checked(row: &v1::Row) -> Option<Self> {
        let marks = row.marks().map(|mark| match mark {
            v1::Mark::Unspecified => None,
            v1::Mark::Absent => Some(Mark::Absent),
            v1::Mark::Present => Some(Mark::Present),
            v1::Mark::Correct => Some(Mark::Correct),
        });
        let marks: Vec<Mark> = marks.collect::<Option<_>>()?;
        Some(Self { word: row.word.parse().ok()?, marks: marks.try_into().ok()? })
    }
}

/// Today's board for answer `spoon`, from rows such as `cloud xx*xx`.
#[cfg(test)]
pub fn example(rows: &[&str]) -> Board {
    let row = |text: &&str| {
        let mark = |sign| [Mark::Absent, Mark::Present, Mark::Correct]["x?*".find(sign).unwrap()];
        let marks: Vec<Mark> = text[6..].chars().map(mark).collect();
        Row { word: text[..5].parse().unwrap(), marks: marks.try_into().unwrap() }
    };
    let score = match rows.last() {
        Some(&"spoon *****") => Some(Score::WonIn(rows.len())),
        _ => (rows.len() == MAX_GUESSES).then_some(Score::Lost),
    };
    Board {
        source: Source::Day { date: parse_date("2026-03-28").unwrap(), counts: true },
        hard_mode: false,
        rows: rows.iter().map(row).collect(),
        included: Vec::new(),
        excluded: Vec::new(),
        available: Vec::new(),
        ending: score.map(|score| Ending { answer: "spoon".parse().unwrap(), score }),
        next_word_time: Some(SystemTime::UNIX_EPOCH + std::time::Duration::from_mins(312)),
    }
}
