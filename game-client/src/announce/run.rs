//! When a post is made: now, or each day at a time.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveTime;
use tokio::task::spawn_blocking;
use tokio::time::sleep;
use wordle_platform::{Failure, read_secret};

use super::post::{Failed, Post};
use super::posted::Posted;
use super::webhook::Webhook;
use crate::catalogue::Catalogue;
use crate::player::{Choice, Error, Player, Server, ServerDay};
use crate::settings::AnnounceFlags;
use crate::summary::Summary;
use crate::view::Audience;

/// The server is asked for the time, since a timer does not run while a machine sleeps.
const LOOK_EVERY: Duration = Duration::from_secs(5);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_mins(10);

struct Announcer {
    player: Player,
    webhook: Webhook,
    posted: Posted,
    is_dry_run: bool,
}

pub async fn run(
    server: Arc<Server>,
    state_dir: &Path,
    flags: AnnounceFlags,
) -> Result<(), Failure> {
    let invite =
        flags.invite_file.as_deref().map(|path| read_secret(path, "--invite-file")).transpose()?;
    let player = Player::visiting(server, None, Arc::new(drop))
        .with_invite(invite.map(|code| String::from_utf8_lossy(&code).into()));
    let webhook = Webhook::read(&flags.webhook_file, flags.format)?;
    let posted = Posted { folder: state_dir.join("announce").join(webhook.id()) };
    posted.take_over(&posted.folder.with_file_name(webhook.id_as_spelled()))?;
    let announcer = Announcer { player, webhook, posted, is_dry_run: flags.dry_run };
    if let Some(time) = flags.at {
        say(&format!("announcing each day at {}", time.format("%H:%M")));
        return announcer.daily(time).await;
    }
    let now = announcer.player.check_in().await.map_err(explain)?;
    say(&announcer.announce(flags.date, &now).await.map_err(|it| it.failure)?);
    Ok(())
}

impl Announcer {
    async fn daily(&self, time: NaiveTime) -> Result<(), Failure> {
        let mut done = None;
        loop {
            match self.player.check_in().await {
                Ok(now) if done != Some(now.today) && now.time_of_day >= time => {
                    match self.announce(Choice::Yesterday, &now).await {
                        Ok(outcome) => tracing::info!("{outcome}"),
                        Err(Failed { failure, may_pass }) => {
                            tracing::error!("{failure}");
                            if may_pass {
                                sleep(PAUSE_AFTER_FAILURE).await;
                                continue;
                            }
                        }
                    }
                    done = Some(now.today);
                }
                Err(error @ Error::NeedsInvite) => {
                    tracing::error!("{}", explain(error));
                    sleep(PAUSE_AFTER_FAILURE).await;
                }
                // An outage is logged where the call is made.
                _ => {}
            }
            sleep(LOOK_EVERY).await;
        }
    }

    /// Returns what came of it.
    async fn announce(&self, day: Choice, now: &ServerDay) -> Result<String, Failed> {
        let date = day.date(Some(now.today)).unwrap_or(now.today);
        let (webhook, posted) = (self.webhook.clone(), self.posted.clone());
        let lock = (!self.is_dry_run).then(|| {
            let posted = posted.clone();
            spawn_blocking(move || posted.lock())
        });
        let _lock = match lock {
            Some(locking) => Some(locking.await.expect("locking does not panic")?),
            None => None,
        };
        let mut had = posted.days()?;
        if had.remove(&date) && !self.is_dry_run {
            return Ok(format!("{date} was posted before"));
        }
        let post = Post::gather(&self.player, &posted, &had, date, day == Choice::Yesterday);
        let post = post.await.map_err(explain)?;
        if post.is_empty() {
            return Ok(format!("nobody played on {date}, so nothing is posted"));
        }
        let (words, escape) = (Catalogue::preferred(&now.language.code), webhook.escape());
        let summary = Summary {
            group: now.group(),
            boards: &post.boards,
            crowns: &post.crowns,
            words,
            escape,
        };
        let mut text = summary.text();
        text.extend(self.player.public_url().into_iter().flat_map(|url| ["\n", url]));
        if self.is_dry_run {
            return Ok(text);
        }
        let sending = spawn_blocking(move || post.send(&text, &webhook, &posted));
        sending.await.expect("posting does not panic")?;
        Ok(format!("{date} is posted"))
    }
}

#[expect(clippy::needless_pass_by_value, reason = "it is for `map_err`")]
fn explain(error: Error) -> Failure {
    match error {
        Error::NeedsInvite => {
            Failure::new("the game server needs its invite code", "Give it with --invite-file.")
        }
        _ => Audience::Owner.explain(&error),
    }
}

fn say(line: &str) {
    // Nobody has to be reading.
    let _ = writeln!(io::stdout(), "{line}");
}
