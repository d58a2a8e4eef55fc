//! What each command does, on whatever terminal it is handed.

use wordle_platform::Failure;

use crate::catalogue::Catalogue;
use crate::console::{Console, plain, spoken, werdle};
use crate::player::{
    Board, Choice, Crown, Error, Join, LooseGames, Notice, Opening, Player, Result, Switches,
    new_key,
};
use crate::screen;
use crate::settings::{PlayOptions, Removal, Request, Task};
use crate::summary::summary;
use crate::text::{self, Format};
use crate::view::{Ending, Whose, game_name};

/// The caller has signed the player in, or tried to.
pub async fn run(player: &Player, mut console: Console, request: Request) -> Result<(), Failure> {
    let Request { task, format, settings } = request;
    let mut switches = player.switches().await;
    for setting in settings {
        switches.set(setting);
    }
    match task {
        Task::Play(options) => play(player, &mut console, &options, switches, format).await?,
        Task::Werdle => {
            let outcome = werdle::Game::new(player).run(&mut console).await;
            outcome.map_err(|error| console.audience.explain(&error))?;
        }
        task => {
            let report = report(player, &mut console, task, switches, format).await;
            console.say(report.map_err(|error| console.audience.explain(&error))?);
        }
    }
    console.close()
}

async fn report(
    player: &Player,
    console: &mut Console,
    task: Task,
    switches: Switches,
    format: Format,
) -> Result<String> {
    Ok(match task {
        Task::Join(how, keep) => join(player, console, how, keep).await?,
        Task::Devices(removal) => {
            match removal {
                Some(Removal::One(id)) => player.remove_device(id).await?,
                Some(Removal::Others) => player.remove_other_devices().await?,
                Some(Removal::OwnKey) => player.change_key(new_key()).await?,
                None => {}
            }
            text::devices(&player.devices().await?, format)
        }
        Task::Import(record) => {
            match record {
                Some((figures, includes_today)) => player.import(figures, includes_today).await?,
                None => player.remove_import().await?,
            }
            text::record(&player.own_stats().await?, format)
        }
        Task::SetChallenge { word, hint, language } => {
            player.take_up_language(language).await;
            text::new_challenge(
                &player.set_challenge(word, hint).await?,
                player.public_url(),
                format,
            )
        }
        Task::Challenges(Some(id)) => text::challenge(&player.challenge(id).await?, format),
        Task::Challenges(None) => text::challenges(&player.open_challenges().await?, format),
        Task::DeleteChallenge(id) => {
            // A mistyped id must not look like a deletion.
            player.challenge(id).await?;
            player.delete_challenge(id).await?;
            match format {
                Format::Json => text::challenges(&player.open_challenges().await?, format),
                _ => Catalogue::english().challenge_deleted(),
            }
        }
        Task::Leave(name) => Catalogue::english().has_left(player.leave(&name).await?),
        Task::Csv => text::csv(&player.history().await?) + "\r",
        Task::Link => text::link(&player.link_code().await?, player.public_url(), format),
        Task::Key => player.key()?,
        Task::Leaderboard(period, day) => {
            let board = player.leaderboard(period, day).await?;
            text::leaderboard(&board, switches.high_contrast, format)
        }
        Task::Summary(period, day) => {
            let words = console.words(player).await;
            let board = player.leaderboard(period, day).await?;
            summary(player.day().await?.group(), &board, words)
        }
        Task::Winners(period) => text::winners(&player.winners(period, Crown::MOST).await?, format),
        Task::Stats(day) => {
            let (stats, own) = player.all_statistics(day.unwrap_or(Choice::Today)).await?;
            text::stats(&stats, day.is_some(), own.as_ref(), format)
        }
        Task::History => text::history(&player.history_or_copy().await?, format),
        Task::Review(choice) => {
            review(player, &player.finished_game(choice).await?, format).await?
        }
        Task::Share(choice) => {
            text::share(&player.finished_game(choice).await?, switches.high_contrast, format)
        }
        Task::Play(_) | Task::Werdle => unreachable!("a game is no report"),
    })
}

async fn play(
    player: &Player,
    console: &mut Console,
    options: &PlayOptions,
    mut switches: Switches,
    format: Format,
) -> Result<(), Failure> {
    player.take_up_language(options.language.clone()).await;
    let is_spoken = format == Format::Sentences;
    let is_plain = !is_spoken && (options.is_plain || !console.terminal.capabilities().has_screen);
    let is_fresh = options.is_fresh || is_plain;
    let opening = Opening { choice: options.choice, is_fresh, hard_mode: switches.hard_mode };
    let finished = if is_plain || is_spoken {
        let board = play_by_line(player, console, opening, is_spoken).await;
        Vec::from_iter(board.map_err(|error| console.audience.explain(&error))?)
    } else {
        let (terminal, audience) = (&*console.terminal, console.audience);
        let ending = screen::play(player, terminal, audience, opening, &mut switches).await?;
        let words = ending.words;
        if let Some(board) = &ending.last
            && let Some(it) = Ending::of(board, false, words)
        {
            console.say(format_args!("Wordled {}: {}", game_name(board, words), it.verdict));
        }
        if ending.is_saved {
            console.tell(&Notice::Saved, words);
        }
        ending.finished
    };
    for board in &finished {
        if options.then_review {
            match review(player, board, format).await {
                Ok(review) => console.say_apart(review, format),
                Err(error) => player.notify(Notice::Warning(error)),
            }
        }
        if options.then_share {
            console.say_apart(text::share(board, switches.high_contrast, format), format);
        }
    }
    Ok(())
}

/// Returns the board, if the game came to an end.
async fn play_by_line(
    player: &Player,
    console: &mut Console,
    opening: Opening,
    is_spoken: bool,
) -> Result<Option<Board>> {
    player.day().await?;
    let mut game = player.open(opening).await?;
    player.introduce(&game).await?;
    if is_spoken {
        spoken::play(player, &mut game, console).await?;
    } else {
        plain::play(player, &mut game, console).await?;
    }
    game.leave().await;
    Ok(game.board().finish().map(|_| game.board().clone()))
}

async fn review(player: &Player, board: &Board, format: Format) -> Result<String> {
    Ok(text::review(&player.review(board).await?, board, format))
}

async fn join(
    player: &Player,
    console: &mut Console,
    how: Join,
    mut keep: Option<bool>,
) -> Result<String> {
    // Not even an invite code would be kept.
    if player.is_guest() {
        return Err(Error::Guest);
    }
    let (english, earlier) = (Catalogue::english(), player.name().zip(player.key().ok()));
    let is_new = earlier.is_none() && !how.is_link();
    let games = match join_and_find_games(player, how.clone(), keep).await {
        Err(Error::WouldReplace(name)) if console.terminal.capabilities().has_screen => {
            let question = format!(
                "{} To be {name} again, you will need the key {}. Replace {name}?",
                english.error_would_replace(&name),
                player.key()?
            );
            if ask_yes_or_no(console, &question).await != Some(true) {
                return Ok(format!("You are still {name} on this server."));
            }
            join_and_find_games(player, Join { may_replace: true, ..how }, keep).await
        }
        joined => joined,
    }?;
    let Some(name) = player.name() else {
        return Ok("The invite code is saved. You play anonymously until you take a name with \
                   `join --name NAME`."
            .into());
    };
    let Whose { outranked, question } = Whose::of(&games, &name, english);
    let mut lines = vec![format!("You are {name} on this server.")];
    if let Some((old, key)) =
        earlier.filter(|(old, key)| *old != name && player.key().is_ok_and(|it| it != *key))
    {
        lines.push(format!("This device played as {old} until now, with the key {key}."));
    }
    lines.extend(outranked);
    if is_new && console.terminal.capabilities().has_screen {
        lines.push("To bring your streak from another game, see `import --help`.".into());
    }
    if let Some([question, meaning]) = question {
        if keep.is_none() && console.terminal.capabilities().has_screen {
            keep = ask_yes_or_no(console, &format!("{question} {meaning}")).await;
        }
        match keep {
            Some(are_theirs) => player.answer_whose(games.free, are_theirs).await?,
            None => {
                lines.push(format!("{question} {meaning} Answer with `join --keep yes` or `no`."));
            }
        }
    }
    Ok(lines.join("\n"))
}

/// Returns the games that were played here without a name, and have not come along.
async fn join_and_find_games(player: &Player, how: Join, keep: Option<bool>) -> Result<LooseGames> {
    if keep.is_none() {
        return player.join_with_games(how).await;
    }
    if how != Join::default() {
        player.join(how).await?;
    }
    player.need_name().await?;
    player.loose_games().await
}

/// `None` for any other answer.
async fn ask_yes_or_no(console: &mut Console, question: &str) -> Option<bool> {
    let answer = console.ask_aside(&format!("{question} [yes/no] ")).await?.to_lowercase();
    let is_start_of = |word: &str| !answer.is_empty() && word.starts_with(&answer);
    (is_start_of("yes") || is_start_of("no")).then(|| is_start_of("yes"))
}
