//! The table of reactions: one emoji from each player on each ranked board.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use chrono::NaiveDate;
use wordle_platform::Failure;
use wordle_rules::{Emoji, Finish};

use super::transaction::{List, Row, Transaction, damaged, day_number};
use super::{JoinError, PlayerId};

pub struct React {
    pub date: NaiveDate,
    /// The name of the board's player.
    pub owner: String,
    /// `None` takes it back.
    pub emoji: Option<Emoji>,
}

#[derive(Clone)]
pub struct Reaction {
    pub reactor: PlayerId,
    pub name: String,
    pub emoji: Emoji,
}

/// One player's boards, newest first, each with its reactions by name.
pub type RecentReactions = BTreeMap<Reverse<NaiveDate>, Vec<Reaction>>;

impl Reaction {
    fn read(row: &Row) -> sqlx::Result<Self> {
        let emoji = row.get::<String>("emoji")?.parse().map_err(|_| damaged("emoji"))?;
        Ok(Self { reactor: PlayerId(row.get("reactor")?), name: row.get("name")?, emoji })
    }
}

impl Transaction<'_> {
    pub(super) async fn react(
        &mut self,
        reactor: PlayerId,
        React { date, owner, emoji }: React,
    ) -> Result<Result<(), JoinError>, Failure> {
        let own = self.games(date, vec![reactor]).await?.remove(&reactor);
        if own.is_none_or(|game| Finish::of(&game.played.rows).is_none()) {
            return Ok(Err(JoinError::DayNotFinished));
        }
        let select = "
            SELECT player FROM wordle_games
            WHERE day = $1 AND is_ranked AND player = (SELECT id FROM wordle_players WHERE name = $2)";
        let day = day_number(date);
        // No name has a NUL, which PostgreSQL would answer with an error.
        let owner = if owner.contains('\0') { String::new() } else { owner };
        let Some(PlayerId(owner)) =
            self.fetch(select, &[&day, &owner], PlayerId::read).await?.pop()
        else {
            return Ok(Err(JoinError::UnknownBoard));
        };
        let Some(emoji) = emoji.map(|it| it.to_string()) else {
            let delete =
                "DELETE FROM wordle_reactions WHERE day = $1 AND player = $2 AND reactor = $3";
            return self.execute(delete, &[&day, &owner, &reactor.0]).await.map(Ok);
        };
        let upsert = "
            INSERT INTO wordle_reactions (day, player, reactor, emoji, after_day)
            VALUES ($1, $2, $3, $4, (SELECT max(day) FROM wordle_games WHERE player = $2 AND is_ranked))
            ON CONFLICT (day, player, reactor) DO UPDATE
            SET emoji = excluded.emoji, after_day = excluded.after_day
            WHERE wordle_reactions.emoji <> excluded.emoji";
        self.execute(upsert, &[&day, &owner, &reactor.0, &emoji]).await.map(Ok)
    }

    /// On these players' boards of one day, by name.
    pub(super) async fn reactions(
        &mut self,
        date: NaiveDate,
        players: Vec<i64>,
    ) -> Result<HashMap<PlayerId, Vec<Reaction>>, Failure> {
        let select = "
            SELECT player, reactor, name, emoji FROM wordle_reactions JOIN wordle_players ON id = reactor
            WHERE player = ANY($1) AND day = $2 AND NOT is_blocked ORDER BY folded";
        let read = |row: &Row| Ok((PlayerId::read(row)?, Reaction::read(row)?));
        let mut boards = HashMap::<_, Vec<_>>::new();
        for (player, it) in self.fetch(select, &[&List(players), &day_number(date)], read).await? {
            boards.entry(player).or_default().push(it);
        }
        Ok(boards)
    }

    /// Those that came after each player's last ranked game before `today`. Any earlier one was there
    /// to be seen on the day of that game, so no visit has to be written down.
    pub(super) async fn recent_reactions(
        &mut self,
        today: NaiveDate,
        players: Vec<i64>,
    ) -> Result<HashMap<PlayerId, RecentReactions>, Failure> {
        let select = "
            WITH owner AS MATERIALIZED (
                SELECT id, coalesce((
                    SELECT max(day) FROM wordle_games WHERE player = known.id AND day < $2 AND is_ranked
                ), 0) AS last_day FROM wordle_players AS known WHERE id = ANY($1)
            )
            SELECT day, player, reactor, name, emoji
            FROM owner CROSS JOIN wordle_reactions CROSS JOIN wordle_players AS other
            WHERE player = owner.id AND after_day >= last_day
                AND other.id = reactor AND reactor <> player AND NOT is_blocked
            ORDER BY folded";
        let read = |row: &Row| Ok((PlayerId::read(row)?, row.date("day")?, Reaction::read(row)?));
        let rows = self.fetch(select, &[&List(players), &day_number(today)], read).await?;
        let mut recent = HashMap::<_, RecentReactions>::new();
        for (player, date, reaction) in rows {
            recent.entry(player).or_default().entry(Reverse(date)).or_default().push(reaction);
        }
        Ok(recent)
    }
}
