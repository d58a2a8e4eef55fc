//! A game, in the contract's terms.

use wordle_proto::MalformedWord;
use wordle_proto::v1::rejection::Reason;
use wordle_proto::v1::{self, PlayResponse};

use crate::play::Play;
use crate::rules::{Finish, Mark, Refusal, Row, Terms};

/// Why a guess costs no turn.
#[derive(Debug, Clone, Copy)]
pub enum Rejection {
    Malformed(MalformedWord),
    NotAWord,
    Refused(Refusal),
}

pub fn started(play: &Play) -> PlayResponse {
    let game = &play.game;
    let letters = game.letters();
    let (date, sequence) = match play.terms {
        Terms::Day { date, .. } => (date.to_string(), 0),
        Terms::Sequence { number, .. } => (String::new(), number.get()),
    };
    PlayResponse {
        row: None,
        rejection: None,
        earlier_rows: Vec::new(),
        correct: matches!(game.finish(), Some(Finish::Won(_))),
        game_over: game.finish().is_some(),
        guesses_left: game.guesses_left().into(),
        included: letters.included,
        excluded: letters.excluded,
        available: letters.available,
        answer: game.answer_once_over().map(|answer| answer.to_string()).unwrap_or_default(),
        date,
        sequence,
        resume_token: play.token().encode(),
        next_word_time: play.next_word_time,
        hard_mode: game.is_hard_mode(),
        counts: play.terms.counts_on().is_some(),
    }
}

pub fn resumed(play: &Play) -> PlayResponse {
    PlayResponse { earlier_rows: play.game.rows().map(row).collect(), ..started(play) }
}

pub fn accepted(play: &Play) -> PlayResponse {
    PlayResponse { row: play.game.rows().last().map(row), ..started(play) }
}

pub fn rejected(play: &Play, rejection: Rejection) -> PlayResponse {
    let (reason, message) = match rejection {
        Rejection::Malformed(malformed @ MalformedWord::WrongLength) => {
            (Reason::WrongLength, malformed.to_string())
        }
        Rejection::Malformed(malformed @ MalformedWord::NotLetters) => {
            (Reason::NotLetters, malformed.to_string())
        }
        Rejection::NotAWord => (Reason::NotAWord, "That is not in the word list.".into()),
        Rejection::Refused(Refusal::HardMode(hint)) => (Reason::HardMode, hint.to_string()),
        Rejection::Refused(Refusal::GameOver) => (Reason::Unspecified, "The game is over.".into()),
    };
    PlayResponse {
        rejection: Some(v1::Rejection { reason: reason.into(), message }),
        ..started(play)
    }
}

fn row(row: Row) -> v1::Row {
    let marks = row.marks.map(|mark| match mark {
        Mark::Absent => v1::Mark::Absent.into(),
        Mark::Present => v1::Mark::Present.into(),
        Mark::Correct => v1::Mark::Correct.into(),
    });
    v1::Row { word: row.word.as_str().into(), marks: marks.into() }
}
