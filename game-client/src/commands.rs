//! What each command does, on whatever terminal it is handed.

use wordle_platform::Failure;

use crate::console::{Console, plain, spoken, werdle};
use crate::player::{Board, Choice, Error, Join, Notice, Opening, Player, Result, Switches};
use crate::screen;
use crate::settings::{PlayOptions, Request, Task};
use crate::summary::summary;
use crate::text::{self, Format};
use crate::view::{Ending, game_name};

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
            let report = report(player, &console, task, switches, format).await;
            console.say(report.map_err(|error| console.audience.explain(&error))?);
        }
    }
    console.close()
}

async fn report(
    player: &Player,
    console: &Console,
    task: Task,
    switches: Switches,
    format: Format,
) -> Result<String> {
    Ok(match task {
        Task::Join(how) => join(player, how).await?,
        Task::Link => text::link(&player.link_code().await?, player.public_url(), format),
        Task::Key => player.key()?,
        Task::Leaderboard(period, day) => {
            let board = player.leaderboard(period, day).await?;
            text::leaderboard(&board, switches.high_contrast, format)
        }
        Task::Summary(period, day) => {
            let words = console.words(player).await;
            summary(&player.leaderboard(period, day).await?, &[], words, str::to_owned)
        }
        Task::Winners(period) => text::winners(&player.winners(period, usize::MAX).await?, format),
        Task::Stats(day) => {
            let (stats, own) = player.all_statistics(day.unwrap_or(Choice::Today)).await?;
            text::stats(&stats, day.is_some(), &own, format)
        }
        Task::History => text::history(&player.history().await?, format),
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
    player.mention_waiting_games(&game).await?;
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

async fn join(player: &Player, how: Join) -> Result<String> {
    // Not even an invite code would be kept.
    if player.is_guest() {
        return Err(Error::Guest);
    }
    Ok(match player.join(how).await? {
        None => "The invite code is saved. You play anonymously until you \
                                      take a name with `join --name NAME`."
            .into(),
        Some(name) => format!("You are {name} on this server."),
    })
}
