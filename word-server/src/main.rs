//! Serves `DailyWord`. The only program that reads the word lists or the date.

mod calendar;
mod dictionary;
mod service;
mod settings;

use std::io::{self, Write};
use std::process::ExitCode;

use std::sync::Arc;
use wordle_platform::{Failure, exit_code, start_logging};
use wordle_proto::DESCRIPTORS;
use wordle_proto::v1::daily_word_server::{DailyWordServer, SERVICE_NAME};
use wordle_transport::{BearerToken, MAX_MESSAGE_BYTES, Server, Shutdown, block_on_threads};

use crate::calendar::Calendar;
use crate::calendar::clock::Clock;
use crate::calendar::history::WordHistory;
use crate::calendar::secret::Secret;
use crate::dictionary::Dictionary;
use crate::dictionary::word_list::WordList;
use crate::service::WordService;
use crate::settings::Settings;

/// A game server queues its calls beyond this many.
const MAX_CALLS_PER_CONNECTION: u32 = 4096;

fn main() -> ExitCode {
    let settings = Settings::from_command_line();
    start_logging();
    exit_code(block_on_threads(settings.server.threads(), start(&settings)))
}

async fn start(settings: &Settings) -> Result<(), Failure> {
    let dictionary = load_dictionary(settings)?;
    if settings.check {
        // A closed pipe is no failure of the lists.
        let _ = writeln!(io::stdout(), "{dictionary}");
        return Ok(());
    }
    let shutdown = Shutdown::on_signals()?;
    let calendar = Clock::new(settings.timezone, settings.clock_offset)?;
    let token = settings.token_file.as_deref();
    let token = token.map(|path| BearerToken::read(path, "--token-file")).transpose()?;

    let server = Server::bind(&settings.server, MAX_CALLS_PER_CONNECTION).await?;
    if token.is_none() && !server.is_loopback() && !settings.no_auth {
        return Err(Failure::new(
            "other machines can reach this address, and could ask it for the answers",
            "Require a token with --token-file, or accept that with --no-auth.",
        ));
    }

    let state_dir = settings.state_dir.path()?;
    let secret = match &settings.secret_file {
        Some(path) => Secret::read(path)?,
        None => Secret::read_or_create(&state_dir)?,
    };
    let days = Calendar::open(dictionary, secret, calendar, WordHistory::in_state_dir(&state_dir))?;
    run(days, token, server, shutdown).await;
    Ok(())
}

/// Serves until shutdown. With a token, only its bearer gets to `DailyWord`.
async fn run(
    calendar: Arc<Calendar>,
    token: Option<BearerToken>,
    listener: Server,
    shutdown: Shutdown,
) {
    let service =
        DailyWordServer::new(WordService { calendar }).max_decoding_message_size(MAX_MESSAGE_BYTES);
    listener.health(SERVICE_NAME).await.set(true).await;
    listener.serve_to(token, service, DESCRIPTORS, &shutdown).await;
}

fn load_dictionary(settings: &Settings) -> Result<Dictionary, Failure> {
    let words = settings.words.as_deref().map(WordList::read).transpose()?;
    let answers = settings.answers.as_deref().map(WordList::read).transpose()?;
    let dictionary = match (words, answers) {
        (Some(words), answers) => Dictionary::new(words, answers),
        (None, answers @ Some(_)) => Dictionary::new(WordList::built_in_words()?, answers),
        (None, None) => {
            Dictionary::within(&WordList::built_in_words()?, WordList::built_in_answers()?)
        }
    };

    let words_from = settings.words.as_ref().map(|path| path.display().to_string());
    let answers_from = settings.answers.as_ref().map(|path| path.display().to_string());
    let answers_from = answers_from.as_deref().or(words_from.as_deref());
    tracing::info!(
        "{dictionary} (words from {}, answers from {})",
        words_from.as_deref().unwrap_or("the built-in wordle.json"),
        answers_from.unwrap_or("the built-in answers.json"),
    );
    if dictionary.answers().len() == 1 {
        tracing::warn!("there is only one answer, so the word cannot change from day to day");
    }
    Ok(dictionary)
}
