//! One command of one visitor: what they asked for, running it, and its exit status.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use ratatui::layout::Size;
use russh::server::Msg;
use russh::{Channel, ChannelMsg, ChannelReadHalf};
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;
use wordle_platform::{Failure, RareWarning};

use super::gateway::{FAREWELL, GRACE, Gateway, LOGIN_TIME};
use super::login::Visitor;
use super::welcome::welcome;
use crate::catalogue::Catalogue;
use crate::console::Console;
use crate::player::Player;
use crate::terminal::{Capabilities, Ending, SshTerminal, Stream, Terminal};
use crate::view::Audience;
use crate::{commands, settings};

/// All others are ignored.
const VARIABLES: [&str; 6] = ["TERM", "COLORTERM", "NO_COLOR", "LC_ALL", "LC_MESSAGES", "LANG"];
const INTERRUPTED: u32 = 130;

static REFUSED: RareWarning = RareWarning::new();

pub async fn serve(
    gateway: Arc<Gateway>,
    visitor: Visitor,
    address: IpAddr,
    channel: Channel<Msg>,
) {
    let (mut incoming, outgoing) = channel.split();
    let asked =
        gateway.shutdown.unless_requested(timeout(LOGIN_TIME, read_request(&mut incoming))).await;
    let Some(Ok(Some((terminal, command_line)))) = asked else {
        return drop(timeout(FAREWELL, outgoing.close()).await);
    };
    let terminal = Arc::new(terminal);
    let command = run(Arc::clone(&gateway), visitor, address, Arc::clone(&terminal), command_line);
    let ending = async {
        let received = terminal.receive(incoming, gateway.idle_timeout);
        gateway.shutdown.unless_requested(received).await.unwrap_or(Ending::Shutdown)
    };
    let send = async {
        terminal.send(&outgoing).await;
        std::future::pending().await
    };
    let status = tokio::select! {
        status = supervise(command, &terminal, ending) => status,
        never = send => never,
    };
    let close = async {
        outgoing.exit_status(status).await?;
        outgoing.eof().await?;
        outgoing.close().await
    };
    // If this fails, there is nobody left to tell.
    let _ = timeout(FAREWELL, close).await;
}

/// Reads up to the command line, which is empty if the visitor gave none.
async fn read_request(channel: &mut ChannelReadHalf) -> Option<(SshTerminal, String)> {
    let (mut window, mut variables) = (None, HashMap::new());
    let command_line = loop {
        match channel.wait().await? {
            ChannelMsg::RequestPty { term, col_width, row_height, .. } => {
                window = Some(SshTerminal::window(col_width, row_height));
                variables.insert("TERM".to_owned(), term);
            }
            ChannelMsg::WindowChange { col_width, row_height, .. } => {
                window = window.and(Some(SshTerminal::window(col_width, row_height)));
            }
            ChannelMsg::SetEnv { variable_name, variable_value, .. }
                if VARIABLES.contains(&&*variable_name) =>
            {
                variables.insert(variable_name, variable_value);
            }
            ChannelMsg::RequestShell { .. } => break String::new(),
            ChannelMsg::Exec { command, .. } => break String::from_utf8_lossy(&command).into(),
            ChannelMsg::Close => return None,
            _ => {}
        }
    };
    let variable = |name: &str| variables.get(name).cloned().unwrap_or_default();
    let capabilities = Capabilities::new(window.is_some(), window.is_some(), variable);
    Some((SshTerminal::new(capabilities, window.unwrap_or(Size::ZERO)), command_line))
}

/// Runs a command in a task of its own, so that not even a panic ends more than this visit.
/// Returns its exit status, once its output has been sent.
async fn supervise(
    command: impl Future<Output = Result<u32, Failure>> + Send + 'static,
    terminal: &SshTerminal,
    ending: impl Future<Output = Ending>,
) -> u32 {
    let mut task = AbortOnDropHandle::new(tokio::spawn(command));
    let abort = task.abort_handle();
    let finish = async {
        let outcome = match (&mut task).await {
            Ok(outcome) => outcome,
            Err(error) if error.is_cancelled() => Ok(INTERRUPTED),
            Err(_) => {
                Err(Failure::new("the game has crashed", "Connect again, and tell the host."))
            }
        };
        let status = outcome.unwrap_or_else(|failure| {
            tell(terminal, &failure.report());
            1
        });
        terminal.all_sent().await;
        status
    };
    tokio::pin!(finish);
    let ending = tokio::select! {
        status = &mut finish => return status,
        ending = ending => ending,
    };

    let words = terminal.capabilities().locale.unwrap_or(Catalogue::english());
    let farewell = match ending {
        Ending::Gone => String::new(),
        Ending::Idle => words.closed_idle() + "\n",
        Ending::Interrupted => "^C\n".into(),
        Ending::Shutdown => words.closed_stopping() + "\n",
    };
    let abort_if_slow = async {
        if ending != Ending::Interrupted {
            terminal.end();
            sleep(GRACE).await;
        }
        abort.abort();
        sleep(FAREWELL).await;
    };
    let say_farewell = async {
        let status = finish.await;
        tell(terminal, &farewell);
        terminal.all_sent().await;
        status
    };
    tokio::select! {
        status = say_farewell => status,
        () = abort_if_slow => 1,
    }
}

/// What `main` does for the installed client.
async fn run(
    gateway: Arc<Gateway>,
    visitor: Visitor,
    address: IpAddr,
    terminal: Arc<SshTerminal>,
    command_line: String,
) -> Result<u32, Failure> {
    let seat = gateway.sessions.take(address).inspect_err(|failure| {
        REFUSED.log(format_args!("a visitor from {address} was told: {failure}"));
    })?;
    let (request, zone) = match settings::visitors_request(&command_line) {
        Ok(request) => request,
        Err(usage) => {
            let stream = if usage.use_stderr() { Stream::Err } else { Stream::Out };
            let _ = terminal.write(stream, usage.render().to_string().as_bytes());
            return Ok(usage.exit_code().cast_unsigned());
        }
    };
    let reservation = visitor.id.and_then(|id| gateway.profiles.reserve(id));
    if visitor.id.is_some() && reservation.is_none() {
        let full =
            Failure::new("this server has no room for another profile", "You play as a guest.");
        REFUSED.log(format_args!("a visitor from {address} was told: {full}"));
        tell(&terminal, &format!("warning: {full}\n"));
    }
    let folder = reservation.as_ref().map(|reserved| reserved.folder.clone());
    let audience = if folder.is_some() { Audience::Visitor } else { Audience::Guest };
    let (mut console, seat) = (Console::new(terminal, audience), Arc::new(seat));
    let player =
        Player::visiting(Arc::clone(&gateway.server), folder, console.notify()).in_zone(zone);
    // Boxed, so that a visitor in mid-game does not hold its memory.
    let is_there = Box::pin(welcome(&player, &mut console, &request.task, &visitor, &seat)).await;
    if is_there.map_err(|error| audience.explain(&error))? {
        commands::run(&player, console, request).await?;
    }
    Ok(0)
}

fn tell(terminal: &SshTerminal, text: &str) {
    let _ = terminal.write(Stream::Err, text.as_bytes());
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No input makes a command panic, so this one does it unasked.
    #[tokio::test]
    async fn a_panic_ends_its_visit_with_a_message() {
        let terminal =
            SshTerminal::new(Capabilities::new(false, false, |_| String::new()), Size::ZERO);
        let supervised =
            supervise(async { panic!("on purpose") }, &terminal, std::future::pending());
        let (status, (_, told)) = tokio::join!(supervised, async {
            let (stream, bytes) = terminal.next_to_send().await;
            terminal.was_sent(bytes.len());
            (stream, bytes)
        });
        assert_eq!(status, 1);
        assert_eq!(told, b"error: the game has crashed\nConnect again, and tell the host.\n");
    }
}
