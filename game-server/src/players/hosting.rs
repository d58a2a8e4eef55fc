//! The group and its newest players, as the host's page shows them.

use chrono::{Days, NaiveDate, WeekdaySet};
use wordle_platform::Failure;
use wordle_proto::MAX_MEMBERS_AT_ONCE;
use wordle_rules::AsOf;

use super::transaction::{List, Row, Transaction, day_number};
use super::{Device, Group, OwnGame, Player, PlayerId};

/// Before today.
const DAYS_OF_GAMES: Days = Days::new(7);
const MAX_EXCUSED_RUNS: usize = 1000;

pub struct Hosting {
    pub group: Group,
    pub rest_days: WeekdaySet,
    /// Latest first.
    pub excused: Vec<ExcusedRun>,
    /// Newest first.
    pub members: Vec<MemberDetails>,
    pub member_count: u32,
}

/// Consecutive excused days of one player, or of the group.
pub struct ExcusedRun {
    pub player: Option<PlayerId>,
    pub first: NaiveDate,
    pub last: NaiveDate,
}

pub struct MemberDetails {
    pub player: Player,
    pub joined_on: Option<NaiveDate>,
    pub last_played: Option<NaiveDate>,
    pub devices: Vec<Device>,
    /// Latest first.
    pub games: Vec<OwnGame>,
}

impl Transaction<'_> {
    pub(super) async fn hosting(&mut self, skip: u32, as_of: AsOf) -> Result<Hosting, Failure> {
        let members = self.newest_members(skip, as_of).await?;
        Ok(Hosting {
            group: self.group().await?,
            rest_days: self.days_off(NaiveDate::MAX).await?.rest_days,
            excused: self.excused_runs(&ids_of(&members)).await?,
            member_count: self.count_players().await?,
            members,
        })
    }

    async fn newest_members(
        &mut self,
        skip: u32,
        as_of: AsOf,
    ) -> Result<Vec<MemberDetails>, Failure> {
        let select = "
            SELECT *, (SELECT max(day) FROM wordle_games WHERE player = known.id AND day <= $3) AS last
            FROM (SELECT * FROM wordle_players ORDER BY joined_at DESC, folded LIMIT $1 OFFSET $2) AS known
            ORDER BY joined_at DESC, folded";
        let read = |row: &Row| {
            Ok(MemberDetails {
                player: Player::read(row)?,
                joined_on: row.optional_date("joined_on")?,
                last_played: row.optional_date("last")?,
                devices: Vec::new(),
                games: Vec::new(),
            })
        };
        let limit = i64::try_from(MAX_MEMBERS_AT_ONCE).unwrap_or(i64::MAX);
        let [first, latest] = [as_of.today - DAYS_OF_GAMES, as_of.latest].map(day_number);
        let mut members = self.fetch(select, &[&limit, &i64::from(skip), &latest], read).await?;
        let ids = ids_of(&members);

        let select =
            "SELECT id AS device, * FROM wordle_devices WHERE player = ANY($1) ORDER BY id";
        let read = |row: &Row| Ok((PlayerId::read(row)?, Device::read(row)?));
        let devices = self.fetch(select, &[&ids], read).await?;
        let select = "
            SELECT * FROM wordle_games WHERE player = ANY($1) AND day BETWEEN $2 AND $3
            ORDER BY day DESC";
        let read = |row: &Row| Ok((PlayerId::read(row)?, OwnGame::read(row)?));
        let games = self.fetch(select, &[&ids, &first, &latest], read).await?;
        for member in &mut members {
            member.devices = those_of(member.player.id, &devices);
            member.games = those_of(member.player.id, &games);
        }
        Ok(members)
    }

    async fn excused_runs(&mut self, players: &List<i64>) -> Result<Vec<ExcusedRun>, Failure> {
        // Along a run, the day and its row's number rise together.
        let select = "
            SELECT player, min(day) AS first, max(day) AS last FROM (
                SELECT *, day - row_number() OVER (PARTITION BY player ORDER BY day) AS run
                FROM wordle_excused_days WHERE player IS NULL OR player = ANY($1)
            ) AS days GROUP BY player, run ORDER BY max(day) DESC, coalesce(player, 0)";
        let read = |row: &Row| {
            let player = row.get::<Option<i64>>("player")?.map(PlayerId);
            Ok(ExcusedRun { player, first: row.date("first")?, last: row.date("last")? })
        };
        let mut runs = self.fetch(select, &[players], read).await?;
        runs.truncate(MAX_EXCUSED_RUNS);
        Ok(runs)
    }
}

fn ids_of(members: &[MemberDetails]) -> List<i64> {
    List(members.iter().map(|member| member.player.id.0).collect())
}

fn those_of<T: Clone>(player: PlayerId, rows: &[(PlayerId, T)]) -> Vec<T> {
    rows.iter().filter(|(owner, _)| *owner == player).map(|(_, it)| it.clone()).collect()
}
