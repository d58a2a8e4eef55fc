//! A named player's own game of a day, and bringing a game from the profile along as that.

use chrono::NaiveDate;
use wordle_proto::v1::Start;
use wordle_rules::Puzzle;

use super::board::Kind;
use super::day::ServerDay;
use super::error::{Error, Result};
use super::game::Game;
use super::handle::Player;
use super::profile::{Record, Unfinished};
use super::remote::Opened;

impl Player {
    /// With a key, a day's word is asked for as the own game. A server may be too old for that.
    pub(super) async fn start(
        &self,
        puzzle: Puzzle,
        hard_mode: bool,
        adopt_token: &str,
    ) -> Result<Opened> {
        self.with_key(|connection, key| {
            let own_game = key.is_some() && !matches!(puzzle, Puzzle::Sequence(_));
            let adopt_token = if own_game { adopt_token.into() } else { String::new() };
            connection.start(Start { hard_mode, own_game, adopt_token, ..puzzle.into() }, key)
        })
        .await
    }

    /// Brings the profile into line with the own game. If that is blank, the day's first game in
    /// the profile becomes it: one under way, or for today, one that is finished.
    pub(super) async fn settle(
        &self,
        game: &mut Game,
        date: NaiveDate,
        day: &ServerDay,
    ) -> Result<()> {
        let (installation, is_today) = (day.installation.clone(), date == day.today);
        let (mut claims, finished) = self
            .on_disk(move |profile| {
                let saved = Unfinished::new(profile, &installation);
                let claims =
                    saved.claims(Some(date.to_string())).filter(|it| it.kind != Kind::Replay);
                let finished = Record::new(profile, &installation).first_finish(date);
                (claims.collect::<Vec<_>>(), finished.filter(|_| is_today))
            })
            .await;
        let begun = claims.iter().map(|claim| (claim.last_played, claim.token.clone()));
        let first = begun.chain(finished.map(|(time, token)| (Some(time), token))).min();
        let adopted = first.filter(|_| game.board.rows.is_empty()).map(|(_, token)| token);
        if let Some(token) = &adopted {
            game.free_seat().await;
            match self.start(Puzzle::Date(date), game.board.hard_mode, token).await {
                Ok(opened) => (game.board, game.stream) = (opened.board, Some(opened.stream)),
                // It is another player's, or from release 1, and stays as it is.
                Err(Error::Refused(..)) => return Ok(()),
                Err(error) => return Err(error),
            }
        }
        claims.retain(|claim| claim.kind == Kind::Own || Some(&claim.token) == adopted.as_ref());
        let (board, day) = (game.board.clone(), day.clone());
        let kept = self.on_disk(move |profile| {
            let kept = board.is_under_way().then(|| claims.pop()).flatten();
            for stale in claims {
                stale.saved.discard();
            }
            if board.finish().is_some() {
                Record::new(profile, &day.installation).add_from_server(&board, day.today);
            }
            match kept? {
                claim if claim.kind == Kind::Own => Some(claim.saved),
                claim => {
                    Unfinished::new(profile, &day.installation).save(Some(claim.saved), &board)
                }
            }
        });
        game.saved = kept.await;
        Ok(())
    }
}
