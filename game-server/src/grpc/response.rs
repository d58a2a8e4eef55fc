//! A game, in the contract's terms.

use wordle_proto::v1::PlayResponse;
use wordle_rules::{Finish, Letters, Rejection, Terms};

use crate::play::Play;

pub fn started(play: &Play) -> PlayResponse {
    let game = &play.game;
    let letters = Letters::after(game.rows());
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
        guesses_left: game.guesses_left(),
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
    PlayResponse {
        earlier_rows: play.game.rows().iter().map(|&row| row.into()).collect(),
        ..started(play)
    }
}

pub fn accepted(play: &Play) -> PlayResponse {
    PlayResponse { row: play.game.rows().last().map(|&row| row.into()), ..started(play) }
}

pub fn rejected(play: &Play, rejection: Rejection) -> PlayResponse {
    PlayResponse { rejection: Some(rejection.into()), ..started(play) }
}
