//! The host's own backups: one each day, and one before a migration.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use chrono::NaiveDate;
use tokio::sync::watch;
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};
use tonic::transport::Channel;
use wordle_platform::{Failure, create_folder};
use wordle_proto::parse_date;
use wordle_proto::v1::GetWordRequest;
use wordle_proto::v1::daily_word_client::DailyWordClient;

use super::retention::{Name, surplus};
use super::{BACKUPS, archive, backups_in, create, database, remove_scratch_in};
use crate::settings::HostFlags;

/// The word server is asked for the date, since a timer does not run while a machine sleeps.
const LOOK_EVERY: Duration = Duration::from_secs(5);
const PAUSES_AFTER_FAILURE: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(LOOK_EVERY)
    .with_max_delay(Duration::from_hours(1))
    .without_max_times();
/// How long `status` waits for the first backup after a start.
const FIRST_BACKUP: Duration = Duration::from_secs(3);

pub struct Backups {
    places: Places,
    word_server: Channel,
    /// The latest daily backup, or why the latest try failed.
    outcome: watch::Sender<Option<Result<PathBuf, Failure>>>,
}

#[derive(Clone)]
struct Places {
    state_dir: PathBuf,
    folder: PathBuf,
    uses_postgres: bool,
}

impl Backups {
    pub fn new(state_dir: &Path, flags: &HostFlags, word_server: Channel) -> Self {
        let places = Places {
            state_dir: state_dir.into(),
            folder: flags.backup_dir.clone().unwrap_or_else(|| state_dir.join(BACKUPS)),
            uses_postgres: flags.database_url.is_some(),
        };
        Self { places, word_server, outcome: watch::Sender::new(None) }
    }

    /// There is no way back from a migration, so without this backup nothing is started.
    pub async fn before_any_migration(&self) -> Result<(), Failure> {
        // A database that fails its check is the game server's to report. Guests can still play.
        let is_due =
            |it: &Places| !it.uses_postgres && database::check(&it.state_dir).unwrap_or(false);
        if !self.off_thread(is_due).await {
            return Ok(());
        }
        self.off_thread(|it| database::require_unused(&it.state_dir)).await?;
        let date = self.today().await?;
        let made = self.off_thread(move |places| places.make_before_upgrade(date)).await;
        made.map_err(|it| it.and_then("The database is not upgraded until it has a backup."))
    }

    pub async fn keep_making(&self) {
        let (mut done, mut pauses) = (None, PAUSES_AFTER_FAILURE.build());
        loop {
            let mut pause = LOOK_EVERY;
            // A word server that is down is reported by others.
            if let Ok(today) = self.today().await
                && done != Some(today)
            {
                let outcome = self.off_thread(move |places| places.make_daily(today)).await;
                if let Err(failure) = &outcome {
                    pause = pauses.next().unwrap_or(LOOK_EVERY);
                    tracing::error!("today's backup failed: {failure} Next try in {pause:.0?}.");
                } else {
                    (done, pauses) = (Some(today), PAUSES_AFTER_FAILURE.build());
                }
                self.outcome.send_replace(Some(outcome));
            }
            sleep(pause).await;
        }
    }

    /// For `status`.
    pub async fn latest(&self) -> Result<String, String> {
        let _ = timeout(FIRST_BACKUP, self.outcome.subscribe().wait_for(Option::is_some)).await;
        let lacks = if self.places.uses_postgres { ", without what is in PostgreSQL" } else { "" };
        match self.outcome.borrow().clone() {
            None => Ok("under way".into()),
            Some(Ok(file)) if file.exists() => Ok(format!("{}{lacks}", file.display())),
            Some(Ok(file)) => Err(format!("{} has gone", file.display())),
            Some(Err(failure)) => Err(format!("failed: {failure}")),
        }
    }

    async fn today(&self) -> Result<NaiveDate, Failure> {
        let mut words = DailyWordClient::new(self.word_server.clone());
        let answer = timeout(LOOK_EVERY, words.get_word(GetWordRequest::default())).await;
        let today = answer.ok().and_then(|it| parse_date(&it.ok()?.get_ref().today).ok());
        today.ok_or_else(|| Failure::new("the word server does not tell the date", "See its log."))
    }

    async fn off_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Places) -> T + Send + 'static,
    ) -> T {
        let places = self.places.clone();
        spawn_blocking(move || work(&places)).await.expect("a backup does not panic")
    }
}

impl Places {
    fn make_daily(&self, date: NaiveDate) -> Result<PathBuf, Failure> {
        let file = self.path(Name { date, before_upgrade: None });
        self.require_own_folder(&file)?;
        if !file.exists() {
            self.make(&file)?;
            // Only now, so that a failure never costs a good one.
            if let Err(error) = self.prune(date) {
                tracing::error!("cannot remove old backups in {}: {error}", self.folder.display());
            }
        }
        Ok(file)
    }

    /// Another group's archives must not pass for this one's, or be pruned. Nor must a damaged one.
    fn require_own_folder(&self, todays: &Path) -> Result<(), Failure> {
        let latest = backups_in(&self.folder).into_iter().max().map(|name| self.path(name));
        let Some(file) = Some(todays.to_owned()).filter(|it| it.exists()).or(latest) else {
            return Ok(());
        };
        let (problem, remedy) = match archive::is_another_groups(&file, &self.state_dir) {
            Ok(true) => (
                "is another group's",
                "Give each group its own --backup-dir, or move those archives away.",
            ),
            Err(_) if file == todays => ("cannot be read back", "Move it away."),
            _ => return Ok(()),
        };
        Err(Failure::new(format!("{} {problem}", file.display()), remedy))
    }

    fn make_before_upgrade(&self, date: NaiveDate) -> Result<(), Failure> {
        let mut files = (1..=u32::MAX).map(|it| self.path(Name { date, before_upgrade: Some(it) }));
        self.make(&files.find(|file| !file.exists()).unwrap_or_default())
    }

    fn make(&self, file: &Path) -> Result<(), Failure> {
        create_folder(&self.folder).map_err(|error| {
            let remedy = "Make it writable, or choose another with --backup-dir.";
            Failure::new(format!("cannot create {}: {error}", self.folder.display()), remedy)
        })?;
        let told = create(&self.state_dir, file, self.uses_postgres)?;
        tracing::info!("{told}");
        Ok(())
    }

    fn prune(&self, today: NaiveDate) -> io::Result<()> {
        remove_scratch_in(&self.folder)?;
        let surplus = surplus(&backups_in(&self.folder), today);
        surplus.into_iter().try_for_each(|name| fs::remove_file(self.path(name)))
    }

    fn path(&self, name: Name) -> PathBuf {
        self.folder.join(name.to_string())
    }
}
