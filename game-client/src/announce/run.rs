//! What is posted, and when.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use chrono::{NaiveDate, NaiveTime};
use tokio::time::sleep;
use wordle_platform::{Failure, read_secret};

use super::posted;
use super::webhook::{Webhook, escape};
use crate::catalogue::Catalogue;
use crate::player::{Choice, Crown, Error, Period, Player, Server, ServerDay, wall_clock};
use crate::settings::AnnounceFlags;
use crate::summary::summary;
use crate::view::Audience;

const DAY: Duration = Duration::from_hours(24);
/// The server is asked for the time, since a timer does not run while a machine sleeps.
const LOOK_EVERY: Duration = Duration::from_secs(5);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_mins(10);
/// Folders of marks: the periods that end on a day have had their leaders posted, or their winners.
const LED: &str = "led";
const CROWNED: &str = "crowned";
/// Later than this, "the week" would be taken for another.
const CROWN_WITHIN_DAYS: usize = 6;

struct Announcer<'a> {
    player: Player,
    webhook: Webhook,
    state_dir: &'a Path,
    flags: AnnounceFlags,
}

pub async fn run(
    server: Arc<Server>,
    state_dir: &Path,
    flags: AnnounceFlags,
    day: Choice,
) -> Result<(), Failure> {
    let invite =
        flags.invite_file.as_deref().map(|path| read_secret(path, "--invite-file")).transpose()?;
    let player = Player::visiting(server, None, Arc::new(drop))
        .with_invite(invite.map(|code| String::from_utf8_lossy(&code).into()));
    let webhook = Webhook::read(&flags.webhook_file, flags.format)?;
    let announcer = Announcer { player, webhook, state_dir, flags };
    if let Some(time) = announcer.flags.at {
        say(&format!("announcing each day at {}", time.format("%H:%M")));
        return announcer.daily(time).await;
    }
    let now = announcer.player.check_in().await.map_err(explain)?;
    say(&announcer.announce(day.date(Some(now.today)).unwrap_or(now.today), &now).await?);
    Ok(())
}

impl Announcer<'_> {
    async fn daily(&self, time: NaiveTime) -> Result<(), Failure> {
        let mut done = None;
        loop {
            match self.player.check_in().await {
                Ok(now)
                    if done != Some(now.today) && has_come(time, now.time_left(wall_clock())) =>
                {
                    match self.announce(now.today.pred_opt().unwrap_or(now.today), &now).await {
                        Ok(outcome) => {
                            tracing::info!("{outcome}");
                            done = Some(now.today);
                        }
                        Err(failure) => {
                            tracing::error!("{failure}");
                            sleep(PAUSE_AFTER_FAILURE).await;
                        }
                    }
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
    async fn announce(&self, date: NaiveDate, now: &ServerDay) -> Result<String, Failure> {
        let board =
            self.player.leaderboard(Period::Day, Choice::Date(date)).await.map_err(explain)?;
        if board.players == 0 {
            return Ok(format!("nobody played on {date}, so nothing is posted"));
        }
        let folder = self.state_dir.join("announce").join(self.webhook.id());
        let mut crowns = self.crowns_now_certain(&folder, date).await.map_err(explain)?;
        if date < now.today {
            crowns.extend(self.player.crowns_ending_on(date).await.map_err(explain)?);
        }
        let words = Catalogue::preferred(&now.language.code);
        let mut text = summary(&board, &crowns, words, escape(self.flags.format));
        text.extend(self.player.public_url().into_iter().flat_map(|url| ["\n", url]));
        if self.flags.dry_run {
            return Ok(text);
        }
        let webhook = self.webhook.clone();
        let posting = tokio::task::spawn_blocking(move || {
            posted::once(&folder, date, || {
                webhook.post(&text)?;
                crowns.iter().try_for_each(|crown| {
                    let told = if crown.is_final { CROWNED } else { LED };
                    posted::once(&folder.join(told), crown.last_date, || Ok(())).map(drop)
                })
            })
        });
        let is_new = posting.await.expect("posting does not panic")?;
        Ok(format!("{date} {}", if is_new { "is posted" } else { "was posted before" }))
    }

    /// Of the weeks and months for which an earlier post could name only a leader.
    async fn crowns_now_certain(
        &self,
        folder: &Path,
        date: NaiveDate,
    ) -> Result<Vec<Crown>, Error> {
        let was = |told, day| posted::exists(&folder.join(told), day);
        let mut crowns = Vec::new();
        for day in
            std::iter::successors(date.pred_opt(), NaiveDate::pred_opt).take(CROWN_WITHIN_DAYS)
        {
            if was(LED, day) && !was(CROWNED, day) {
                let open = self.player.crowns_ending_on(day).await?;
                if open.iter().all(|crown| crown.is_final) {
                    crowns.extend(open);
                }
            }
        }
        Ok(crowns)
    }
}

/// By the word server's calendar, counted back from its next midnight.
fn has_come(time: NaiveTime, until_midnight: Option<Duration>) -> bool {
    until_midnight <= DAY.checked_sub((time - NaiveTime::MIN).to_std().unwrap_or_default())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nine_o_clock_comes_fifteen_hours_before_midnight() {
        let nine = NaiveTime::from_hms_opt(9, 0, 0).unwrap();
        let with_minutes_left = |minutes| has_come(nine, Some(Duration::from_mins(minutes)));
        assert_eq!([24 * 60, 901, 900, 1].map(with_minutes_left), [false, false, true, true]);
    }
}
