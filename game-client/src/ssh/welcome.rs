//! What comes before a visitor's command: the invite code, and on a first visit, a name.

use std::sync::Arc;
use std::time::Duration;

use wordle_platform::Failure;

use super::login::Visitor;
use super::seats::Seat;
use crate::commands::Task;
use crate::group::{self, Joining};
use crate::notice::Notice;
use crate::remote::{ErrorKind, RemoteError, RemoteGame};
use crate::session::Session;
use crate::ui::Console;

const INVITE_TRIES: usize = 3;
const PAUSE_AFTER_WRONG_INVITE: Duration = Duration::from_secs(1);
const NO_NAME: &str = "-";

/// Signs the visitor in. Returns whether they are still there.
pub async fn welcome(
    session: &Session,
    console: &mut Console,
    task: &Task,
    visitor: &Visitor,
    seat: &Arc<Seat>,
) -> Result<bool, Failure> {
    let is_game = matches!(task, Task::Play(_) | Task::Werdle);
    let has_pty = session.terminal.abilities().shows_typing;
    if is_game && visitor.id.is_none() {
        session.notify(Notice::Guest);
    }
    let mut admitted = group::sign_in(session).await;
    if let Task::Join(Joining { invite: Some(code), .. }) = task {
        admitted = try_invite(session, code.clone(), seat).await;
    } else if task.works_signed_out() {
        return Ok(true);
    } else if is_game || has_pty {
        // A script that only wants a report gets the client's error, and no question.
        if admitted.is_ok() && session.profile.memberships().is_empty() {
            admitted = RemoteGame::ask_day(&session.connection).await.map(drop);
        }
        for tries in 0..INVITE_TRIES {
            if !admitted.as_ref().is_err_and(|error| error.kind == ErrorKind::NeedsInvite) {
                break;
            }
            let prompt = if tries == 0 { "Invite code: " } else { "That is not it. Invite code: " };
            let Some(code) = console.ask_aside(prompt).await else { break };
            admitted = try_invite(session, code, seat).await;
        }
    }
    admitted?;
    let is_newcomer =
        session.profile.is_new() && session.connection.credentials().stored_key.is_none();
    if has_pty && is_newcomer && matches!(task, Task::Play(_)) {
        return Ok(offer_name(session, console, &visitor.user).await);
    }
    Ok(true)
}

/// An address tries one code at a time, and a wrong one holds up the next. This has a task of its
/// own, so that hanging up does not cut the pause short.
async fn try_invite(session: &Session, code: String, seat: &Arc<Seat>) -> Result<(), RemoteError> {
    let (session, seat) = (session.clone(), Arc::clone(seat));
    let attempt = tokio::spawn(async move {
        let _turn = seat.turn.lock().await;
        let joined =
            group::join(&session, Joining { invite: Some(code), ..Joining::default() }).await;
        if joined.as_ref().is_err_and(|error| error.kind == ErrorKind::NeedsInvite) {
            tokio::time::sleep(PAUSE_AFTER_WRONG_INVITE).await;
        }
        joined.map(drop)
    });
    attempt.await.expect("the attempt has panicked")
}

/// Returns whether the visitor is still there.
async fn offer_name(session: &Session, console: &mut Console, user: &str) -> bool {
    let user: String =
        user.chars().filter(|&it| it.is_alphanumeric() || "._-'".contains(it)).collect();
    console.say(format_args!(
        "Welcome! Choose a name for the leaderboard, or type {NO_NAME} to play without one."
    ));
    let (mut suggestion, mut number) = (user.clone(), 1);
    loop {
        let Some(typed) = console.ask_aside(&format!("Name [{suggestion}]: ")).await else {
            return false;
        };
        let name = if typed.is_empty() { suggestion.clone() } else { typed };
        if name == NO_NAME || name.is_empty() {
            return true;
        }
        let is_suggested = name == suggestion;
        match group::join(session, Joining { name: Some(name), ..Joining::default() }).await {
            Ok(_) => return true,
            Err(error) => console.say(error.failure.report().trim_end()),
        }
        if is_suggested {
            number += 1;
            suggestion = format!("{user:.20}{number}");
        }
    }
}
