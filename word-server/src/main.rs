//! Serves `DailyWord`. The only program that reads the word lists or the date.

mod calendar;
mod chosen_words;
mod dictionary;
mod edition;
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
use wordle_proto::v1::daily_word_server::DailyWordServer;
use wordle_transport::{
    BearerToken, MAX_MESSAGE_BYTES, Server, Shutdown, block_on_threads, parse_server_settings,
};

use crate::calendar::{Calendar, Clock, Secret};
use crate::edition::Edition;
use crate::language::Languages;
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
    let _in_use = hold_state_dir(&state_dir)?;
    let languages = Languages::choose(&settings.language, &settings.letters, &state_dir)?;
    if let Some((code, command)) = settings.command_on_words() {
        require_folder(&state_dir)?;
        return command.run(code, &languages, &settings);
    }
    let dictionaries = languages.offered().map(|it| settings.dictionary(it, &languages));
    let dictionaries = dictionaries.collect::<Result<Vec<_>, _>>()?;
    if settings.check {
        for dictionary in &dictionaries {
            let code = dictionary.language.code;
            let label = if dictionaries.len() > 1 { format!("{code}: ") } else { String::new() };
            // A closed pipe is no failure of the lists.
            let _ = writeln!(io::stdout(), "{label}{dictionary}");
        }
        return Ok(());
    }
    let clock = Clock::new(settings.timezone, settings.clock_offset)?;
    languages.claim()?;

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
    // A first start has only now made the folder.
    let _new_and_in_use = hold_state_dir(&state_dir)?;
    let editions = Edition::open_all(&languages, dictionaries, &secret, &clock)?;
    languages.remember()?;
    let calendars: Vec<_> = editions.iter().map(|it| Arc::clone(&it.calendar)).collect();
    let service = WordService {
        editions,
        offered: languages.codes(),
        reviewer: Arc::new(Reviewer::new(&state_dir)),
        installation_key: secret.installation_key(),
        token,
    };
    let service = DailyWordServer::new(service).max_decoding_message_size(MAX_MESSAGE_BYTES);
    // It has all that it needs in memory, and serves a word even if it cannot record it.
    let is_well = || async { true };
    tokio::select! {
        () = listener.serve(service, is_well, &CONTRACT, &shutdown) => Ok(()),
        never = Calendar::keep_files(&calendars) => never,
    }
}
