//! A game, as a `PlayResponse`.

use wordle_proto::v1::rejection::Reason;
use wordle_proto::v1::{PlayResponse, Rejection};
use wordle_rules::{Finish, Letters, Terms};

use super::challenges;
use crate::play::{Play, Verdict};

/// The response to `start` or `resume`.
pub fn opened(play: &Play) -> PlayResponse {
    PlayResponse {
        earlier_rows: play.game.rows().iter().map(|&row| row.into()).collect(),
        installation: play.word.installation.name(),
        player_name: play.player_name.clone(),
        language: play.word.language_message(),
        server_time: Some(play.word.server_time.into()),
        ..state(play)
    }
}

/// The response to a guess whose sender may have nothing else of the game.
pub fn guessed_in_full(play: &Play, verdict: Verdict) -> PlayResponse {
    let (response, rows) = (guessed(play, verdict), play.game.rows());
    let earlier = &rows[..rows.len() - usize::from(response.row.is_some())];
    PlayResponse {
        earlier_rows: earlier.iter().map(|&row| row.into()).collect(),
        language: play.word.language_message(),
        ..response
    }
}

/// The response to a guess.
pub fn guessed(play: &Play, verdict: Verdict) -> PlayResponse {
    match verdict {
        Verdict::Accepted => {
            PlayResponse { row: play.game.rows().last().map(|&row| row.into()), ..state(play) }
        }
        Verdict::MovedOn => PlayResponse {
            rejection: Some(Rejection {
                reason: Reason::MovedOn.into(),
                message: "This game was played on elsewhere.".into(),
            }),
            language: play.word.language_message(),
            earlier_rows: play.game.rows().iter().map(|&row| row.into()).collect(),
            ..state(play)
        },
        Verdict::Rejected(rejection) => {
            let mut told = Rejection::from(rejection);
            if told.reason() == Reason::NotLetters {
                told.message = play.word.alphabet.rule();
            }
            PlayResponse { rejection: Some(told), ..state(play) }
        }
    }
}

fn state(play: &Play) -> PlayResponse {
    let game = &play.game;
    let Letters { included, excluded, available } =
        Letters::within(&play.word.alphabet, game.rows());
    let (date, sequence) = match play.terms {
        Terms::Day { date, .. } => (date.to_string(), 0),
        Terms::Sequence { number, .. } => (String::new(), number.get()),
        Terms::Challenge(_) => (String::new(), 0),
    };
    PlayResponse {
        correct: matches!(game.finish(), Some(Finish::Won(_))),
        game_over: game.finish().is_some(),
        guesses_left: game.guesses_left(),
        included,
        excluded,
        available,
        answer: game.answer_once_over().map(|answer| answer.to_string()).unwrap_or_default(),
        definition: game.finish().map(|_| play.word.definition.clone()).unwrap_or_default(),
        spelling: game.finish().map(|_| play.word.spelling.clone()).unwrap_or_default(),
        chosen_by_host: play.word.is_chosen_by_host,
        challenge: play.challenge.as_deref().map(challenges::message),
        date,
        sequence,
        resume_token: play.resume_token(),
        next_word_time: Some(play.word.next_word_time.into()),
        hard_mode: game.is_hard_mode(),
        ranked: play.is_ranked,
        late: play.is_late,
        own_game: play.is_own,
        counts: play.terms.counts_on().is_some(),
        ..PlayResponse::default()
    }
}
