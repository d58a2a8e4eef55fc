//! What each request of a Play stream does to its game.

use tonic::Status;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{PlayRequest, PlayResponse, Start};
use wordle_rules::Word;

use crate::grpc::response;
use crate::play::{Backends, Play};
use crate::word_client::WordClient;
use wordle_rules::Rejection;

/// `play` is `None` until the stream's first request has begun a game.
pub async fn answer(
    request: PlayRequest,
    play: &mut Option<Play>,
    backends: &Backends,
) -> Result<PlayResponse, Status> {
    let empty = || Status::invalid_argument("a request needs one of guess, start or resume");
    match (request.action.ok_or_else(empty)?, play) {
        (Action::Guess(text), play) => guess(&text, play, backends).await,
        (Action::Start(start), play @ None) => {
            Ok(response::started(play.insert(Play::start(&start, backends).await?)))
        }
        (Action::Resume(token), play @ None) => {
            Ok(response::resumed(play.insert(Play::resume(&token, backends).await?)))
        }
        (Action::Start(_) | Action::Resume(_), Some(_)) => {
            Err(Status::invalid_argument("only the first request may be start or resume"))
        }
    }
}

async fn guess(
    text: &str,
    play: &mut Option<Play>,
    backends: &Backends,
) -> Result<PlayResponse, Status> {
    let Backends { words, metrics, .. } = backends;
    let _timer = metrics.guess_seconds.start_timer();
    let (play, word) = if let Some(play) = play {
        let word = playable_word(text, play.terms.takes_any_letters(), words).await?;
        (play, word)
    } else {
        // Today's game starts too, and neither call needs the other's answer.
        let today = Start::default();
        let (started, word) =
            tokio::try_join!(Play::start(&today, backends), playable_word(text, false, words))?;
        (play.insert(started), word)
    };
    let turn = match word {
        Ok(word) => play.guess(word, backends).await?,
        Err(rejection) => Err(rejection),
    };
    let response = match turn {
        Ok(()) => response::accepted(play),
        Err(rejection) => response::rejected(play, rejection),
    };
    metrics.count_guess(response.rejection.as_ref());
    Ok(response)
}

async fn playable_word(
    text: &str,
    any_letters: bool,
    words: &WordClient,
) -> Result<Result<Word, Rejection>, Status> {
    Ok(match text.parse() {
        Ok(word) if any_letters || words.is_playable(word).await? => Ok(word),
        Ok(_) => Err(Rejection::NotAWord),
        Err(malformed) => Err(Rejection::Malformed(malformed)),
    })
}
