//! What comes before a visitor's command: the invite code, and on a first visit, a name.

use std::sync::Arc;
use std::time::Duration;

use super::login::Visitor;
use crate::console::Console;
use crate::limits::Seat;
use crate::player::{Error, Join, Notice, Player, Result, invite_in};
use crate::settings::Task;

const INVITE_TRIES: usize = 3;
const PAUSE_AFTER_WRONG_INVITE: Duration = Duration::from_secs(1);
const NO_NAME: &str = "-";

/// Signs the visitor in. Returns whether they are still there.
pub async fn welcome(
    player: &Player,
    console: &mut Console,
    task: &Task,
    visitor: &Visitor,
    seat: &Arc<Seat>,
) -> Result<bool> {
    let is_game = matches!(task, Task::Play(_) | Task::Werdle);
    let has_pty = console.terminal.capabilities().shows_typing;
    if is_game && visitor.id.is_none() {
        console.tell(&Notice::Guest, console.words(player).await);
    }
    let mut admitted = player.sign_in().await;
    if let Task::Join(how, _) = task
        && task.works_signed_out()
        && !player.is_guest()
    {
        // The command itself joins, so a link code is not used up here.
        let proof =
            how.invite.as_deref().map(invite_in).or(how.link_code.clone()).or(how.key.clone());
        admitted = try_in_turn(player, seat, async move |player| player.knock(proof).await).await;
        if how.invite.is_none()
            && admitted.as_ref().is_err_and(Error::is_shut_out)
            && how.link_code.is_some()
        {
            admitted = Err(Error::UnknownLinkCode);
        }
    } else if task.works_signed_out() {
        return Ok(true);
    } else if is_game || has_pty {
        // A script that only wants a report gets the client's error, and no question.
        if admitted.is_ok() {
            admitted = player.knock(None).await;
        }
        for tries in 0..INVITE_TRIES {
            if !admitted.as_ref().is_err_and(Error::is_shut_out) {
                break;
            }
            let words = console.words(player).await;
            let prompt =
                if tries == 0 { words.prompt_invite() } else { words.prompt_invite_again() };
            let Some(code) = console.ask_aside(&(prompt + " ")).await else { break };
            admitted =
                try_in_turn(player, seat, async move |player| player.enter(&code).await.map(drop))
                    .await;
        }
    }
    admitted?;
    if has_pty && matches!(task, Task::Play(_)) && player.is_newcomer().await {
        return Ok(offer_name(player, console, &visitor.user).await);
    }
    Ok(true)
}

/// An address tries one code at a time, and a wrong one holds up the next. This has a task of its
/// own, so that hanging up does not cut the pause short.
async fn try_in_turn<F>(
    player: &Player,
    seat: &Arc<Seat>,
    attempt: impl FnOnce(Player) -> F,
) -> Result<()>
where
    F: Future<Output = Result<()>> + Send + 'static,
{
    let (attempt, seat) = (attempt(player.clone()), Arc::clone(seat));
    let in_turn = tokio::spawn(async move {
        let _turn = seat.turn.lock().await;
        let outcome = attempt.await;
        if outcome.as_ref().is_err_and(Error::is_shut_out) {
            tokio::time::sleep(PAUSE_AFTER_WRONG_INVITE).await;
        }
        outcome
    });
    in_turn.await.expect("the attempt has panicked")
}

/// Returns whether the visitor is still there.
async fn offer_name(player: &Player, console: &mut Console, user: &str) -> bool {
    let user: String =
        user.chars().filter(|&it| it.is_alphanumeric() || "._-'".contains(it)).collect();
    let words = console.words(player).await;
    console.say(words.prompt_welcome(NO_NAME));
    let (mut suggestion, mut number) = (user.clone(), 1);
    loop {
        let Some(typed) = console.ask_aside(&format!("{} [{suggestion}]: ", words.name())).await
        else {
            return false;
        };
        let name = if typed.is_empty() { suggestion.clone() } else { typed };
        if name == NO_NAME || name.is_empty() {
            return true;
        }
        let is_suggested = name == suggestion;
        match player.join(Join::typed(&name)).await {
            Ok(()) => {
                console.say(words.you_are(player.name().unwrap_or_default()));
                return true;
            }
            Err(error) => console.say(console.audience.describe_joining(&error, words)),
        }
        if is_suggested {
            number += 1;
            suggestion = format!("{user:.20}{number}");
        }
    }
}
