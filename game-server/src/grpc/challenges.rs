//! Challenges on the wire: setting one, and what each caller may see of it.

use std::time::SystemTime;

use tokio::time::Instant;
use tonic::Status;
use wordle_proto::parse_challenge_id;
use wordle_proto::v1::challenge_status::Progress;
use wordle_proto::v1::{self, ErrorReason};
use wordle_rules::{BadHint, WordSource, check_hint};

use super::status::cannot_read;
use crate::play::{Backends, Play, PlayError};
use crate::players::{
    Challenge, ChallengeBoard, ChallengeGame, ChallengeStatus, Change, Player, Riddle, one_line,
};
use crate::word_client::WordQuery;

/// The word is never compared with the day's: any difference in the answer would give that away.
pub async fn set(request: &v1::SetChallenge, backends: &Backends) -> Result<Change, Status> {
    let (today, arrived) = (WordQuery::new(WordSource::Today, ""), Instant::now());
    let (today, refusal) = Play::first_word(today, &request.language, arrived, backends).await?;
    if let Some(refusal) = refusal {
        return Err(PlayError::from(refusal).into());
    }
    let (alphabet, language) = (&today.alphabet, today.language);
    let word = alphabet.word(&request.word).map_err(|_| {
        ErrorReason::BadChallengeWord.status(format!("a word is five of the letters {alphabet}"))
    })?;
    let hint = one_line(&request.hint);
    check_hint(&hint, word).map_err(|error| {
        let reason = match error {
            BadHint::TooLong => ErrorReason::HintTooLong,
            BadHint::HasWord => ErrorReason::HintHasWord,
        };
        reason.status(error.to_string())
    })?;
    let asked = WordQuery::new(WordSource::Given(word), "").in_language(Some(language));
    let is_in_dictionary = backends.words.fetch(asked, arrived).await?.is_in_dictionary;
    Ok(Change::SetChallenge(Riddle { word, language, is_in_dictionary, hint }, today.server_time))
}

pub async fn statuses(
    request: &v1::ChallengesRequest,
    caller: Option<&Player>,
    now: SystemTime,
    backends: &Backends,
) -> Result<Vec<v1::ChallengeStatus>, Status> {
    let (players, caller_id) = (&backends.players, caller.map(|it| it.id));
    if request.id.is_empty() {
        let open = players.open_challenges(now, caller_id).await.map_err(cannot_read)?;
        return Ok(open.iter().map(|it| status(it, caller)).collect());
    }
    let mut found = players.challenge(parse_challenge_id(&request.id)?, caller_id).await?;
    let mut told = status(&found, caller);
    // A board would give the word away, so boards are for those who are told it.
    if let Some(caller) = caller.filter(|_| !told.word.is_empty()) {
        let mut boards = players.challenge_boards(found.challenge.id).await.map_err(cannot_read)?;
        let own = found.games.remove(&caller.id);
        if let Some(game) = own.filter(|_| boards.iter().all(|it| it.player != caller.id)) {
            boards.push(ChallengeBoard { player: caller.id, name: caller.name.clone(), game });
        }
        let board = |ChallengeBoard { player, name, game }| v1::ChallengeBoard {
            name,
            is_caller: player == caller.id,
            hard_mode: game.hard_mode,
            rows: game.rows.into_iter().map(v1::Row::from).collect(),
        };
        told.boards = boards.into_iter().map(board).collect();
    }
    Ok(vec![told])
}

fn status(status: &ChallengeStatus, caller: Option<&Player>) -> v1::ChallengeStatus {
    let ChallengeStatus { challenge, players, games } = status;
    let own = caller.and_then(|it| games.get(&it.id));
    let progress = match own.map(ChallengeGame::is_finished) {
        _ if caller.is_some_and(|it| it.id == challenge.setter) => Progress::Setter,
        Some(true) => Progress::Finished,
        Some(false) => Progress::UnderWay,
        None => Progress::NotBegun,
    };
    let knows_word = matches!(progress, Progress::Setter | Progress::Finished);
    v1::ChallengeStatus {
        challenge: Some(message(challenge)),
        progress: progress.into(),
        may_delete: caller.is_some_and(|it| challenge.may_be_deleted_by(it)),
        players: *players,
        word: if knows_word { challenge.riddle.word.to_string() } else { String::new() },
        boards: Vec::new(),
    }
}

pub fn message(challenge: &Challenge) -> v1::Challenge {
    v1::Challenge {
        id: challenge.id.to_string(),
        setter: challenge.setter_name.clone(),
        hint: challenge.riddle.hint.clone(),
        in_dictionary: challenge.riddle.is_in_dictionary,
        language: challenge.riddle.language.to_string(),
    }
}
