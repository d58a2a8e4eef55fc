//! Serves `DailyWord`. The only program that reads the word lists or the date.

mod calendar;
mod dictionary;
mod language;
mod licences;
mod review;
mod reviewer;
mod service;
mod settings;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;

use wordle_platform::{Failure, exit_code, hold_state_dir, require_folder, start_logging};
use wordle_proto::CONTRACT;
use wordle_proto::v1::daily_word_server::{DailyWordServer, SERVICE_NAME};
use wordle_transport::{
    BearerToken, MAX_MESSAGE_BYTES, Server, Shutdown, block_on_threads, parse_server_settings,
};

use crate::calendar::{Calendar, Clock, Secret, WordHistory};
use crate::dictionary::Dictionary;
use crate::language::Language;
use crate::reviewer::Reviewer;
use crate::service::WordService;
use crate::settings::Settings;

/// A game server queues its calls beyond this many.
const MAX_CALLS_PER_CONNECTION: u32 = 4096;

fn main() -> ExitCode {
    let settings: Settings = parse_server_settings("WORDLE_WORD", "127.0.0.1:50051");
    start_logging();
    exit_code(block_on_threads(settings.server.threads(), start(settings)))
}

async fn start(settings: Settings) -> Result<(), Failure> {
    if settings.licences {
        let _ = write!(io::stdout(), "{}", licences::NOTICES);
        return Ok(());
    }
    let state_dir = settings.state_dir.path()?;
    let language =
        Language::choose(settings.language.as_deref(), settings.letters.clone(), &state_dir)?;
    let chosen_word = settings.chosen_word(&language.alphabet);
    let dictionary =
        Dictionary::load(language, settings.words.as_deref(), settings.answers.as_deref())?;
    if settings.check {
        // A closed pipe is no failure of the lists.
        let _ = writeln!(io::stdout(), "{dictionary}");
        return Ok(());
    }
    let clock = Clock::new(settings.timezone, settings.clock_offset)?;
    if chosen_word.is_some() || settings.list_words || settings.unset_word.is_some() {
        require_folder(&state_dir)?;
    }
    let mut history = WordHistory::in_state_dir(&state_dir);
    if settings.list_words {
        for (date, word, note) in history.upcoming(clock.live_dates(clock.now()))? {
            let warning =
                if dictionary.is_playable(word) { "" } else { " (not in the dictionary)" };
            let _ =
                writeln!(io::stdout(), "{}", format!("{date}  {word}{warning}  {note}").trim_end());
        }
        return Ok(());
    }
    if let Some(date) = settings.unset_word {
        history.take_back(date, clock.live_dates(clock.now()))?;
        let _ = writeln!(io::stdout(), "the word of {date} comes from the lists again");
        return Ok(());
    }
    dictionary.language.claim(&state_dir)?;
    if let Some((date, word)) = chosen_word {
        history.choose(
            date,
            word,
            settings.note.unwrap_or_default(),
            clock.live_dates(clock.now()),
        )?;
        let _ = writeln!(io::stdout(), "the word of {date} is set");
        return Ok(());
    }

    let shutdown = Shutdown::on_signals()?;
    let token =
        settings.token_file.map(|path| BearerToken::read(&path, "--token-file")).transpose()?;
    let listener = Server::bind(&settings.server, MAX_CALLS_PER_CONNECTION).await?;
    if token.is_none() && !listener.is_loopback() && !settings.no_auth {
        return Err(Failure::new(
            "other machines can reach this address, and could ask it for the answers",
            "Require a token with --token-file, or accept that with --no-auth.",
        ));
    }
    let secret = match &settings.secret_file {
        Some(path) => Secret::read(path)?,
        None => Secret::read_or_create(&state_dir)?,
    };
    let _in_use = hold_state_dir(&state_dir);
    let installation_key = secret.installation_key();
    let calendar = Arc::new(Calendar::open(dictionary.answers().into(), secret, clock, history)?);
    let dictionary = Arc::new(dictionary);
    let reviewer = Arc::new(Reviewer::new(Arc::clone(&dictionary), &state_dir));
    let service = WordService {
        dictionary,
        reviewer,
        calendar: Arc::clone(&calendar),
        installation_key,
        token,
    };
    let service = DailyWordServer::new(service).max_decoding_message_size(MAX_MESSAGE_BYTES);
    listener.health(SERVICE_NAME).await.set(true).await;
    tokio::select! {
        () = listener.serve(service, &CONTRACT, &shutdown) => Ok(()),
        never = calendar.keep_files() => never,
    }
}
