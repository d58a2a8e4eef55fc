//! A record that a player brings along from another game.

use wordle_proto::v1::change::Change;
use wordle_proto::v1::{ImportRecord, RemoveRecord};
use wordle_rules::Figures;

use super::error::{Error, Result};
use super::handle::Player;

impl Player {
    /// It takes the place of any that they brought before.
    pub async fn import(&self, figures: Figures, includes_today: bool) -> Result<()> {
        // Checked here too, so that the reason is in the player's language.
        figures.wins().map_err(Error::Impossible)?;
        let (figures, timezone) = (Some(figures.into()), String::new());
        self.change_record(Change::ImportRecord(ImportRecord { figures, includes_today, timezone }))
            .await
    }

    pub async fn remove_import(&self) -> Result<()> {
        self.change_record(Change::RemoveRecord(RemoveRecord {})).await
    }

    async fn change_record(&self, change: Change) -> Result<()> {
        self.key()?;
        self.day().await?;
        self.connection().change(change).await.map(drop)
    }
}
