//! The group's streak: that of a player who wins whenever anybody does. It has tallies as theirs has.

use chrono::NaiveDate;
use wordle_platform::Failure;
use wordle_rules::{AsOf, Finish, Guesses, Record, RecordKeeper, Tally};

use super::database::{Access, Database};
use super::tallies::RESULTS_PER_TALLY;
use super::transaction::{Row, Transaction, day_number};

/// The days after $1 and up to $2 on which somebody won. It steps from each to the next, since
/// `DISTINCT` would read every player's game.
const DAYS_WON: &str = "
    WITH RECURSIVE won (day) AS (
        SELECT CAST($1 AS bigint)
        UNION ALL
        SELECT (
            SELECT game.day FROM wordle_games AS game
            WHERE game.day > won.day AND game.day <= $2 AND is_ranked AND points > 0
            ORDER BY game.day LIMIT 1
        ) FROM won WHERE day IS NOT NULL
    )
    SELECT day FROM won WHERE day > $1 ORDER BY day";

struct GroupHistory {
    keeper: RecordKeeper,
    tally: Tally,
    /// After the tally, oldest first.
    wins: Vec<(NaiveDate, Finish)>,
}

impl Database {
    /// It writes only if one is due.
    pub(super) async fn update_group_tallies(&self) -> Result<(), Failure> {
        let ever = AsOf { today: NaiveDate::MAX, latest: NaiveDate::MAX };
        let untallied = self.read().await?.group_history(ever).await?.wins.len();
        if untallied < RESULTS_PER_TALLY.into() {
            return Ok(());
        }
        let mut db = self.begin(Access::Write).await?;
        let GroupHistory { keeper, mut tally, wins } = db.group_history(ever).await?;
        let mut batch = Vec::new();
        for wins in wins.chunks_exact(RESULTS_PER_TALLY.into()) {
            tally = wins.iter().fold(tally, |tally, &(date, win)| keeper.add(tally, date, win));
            let (day, streak) = (day_number(tally.through), tally.record.streak);
            batch.push(serde_json::json!({ "day": day, "streak": streak }));
        }
        let insert = "
            INSERT INTO wordle_group_tallies (day, streak)
            SELECT CAST(value ->> 'day' AS bigint), CAST(value ->> 'streak' AS bigint)
            FROM jsonb_array_elements(CAST($1 AS jsonb))";
        db.execute(insert, &[&serde_json::Value::from(batch).to_string()]).await?;
        db.commit().await
    }
}

impl Transaction<'_> {
    pub(super) async fn group_streak(&mut self, as_of: AsOf) -> Result<u32, Failure> {
        let GroupHistory { keeper, tally, wins } = self.group_history(as_of).await?;
        Ok(keeper.record_from(tally, wins, as_of).streak)
    }

    /// For whatever changes who won on that day, or whether it needs a win.
    pub(super) async fn drop_group_tallies(&mut self, from: NaiveDate) -> Result<(), Failure> {
        self.execute("DELETE FROM wordle_group_tallies WHERE day >= $1", &[&day_number(from)]).await
    }

    async fn group_history(&mut self, as_of: AsOf) -> Result<GroupHistory, Failure> {
        let select = "SELECT * FROM wordle_group_tallies WHERE day <= $1 ORDER BY day DESC LIMIT 1";
        let read = |row: &Row| {
            let record = Record { streak: row.number("streak")?, ..Record::default() };
            Ok(Tally { through: row.date("day")?, record })
        };
        let newest = day_number(as_of.today.min(as_of.latest));
        let tally = self.fetch(select, &[&newest], read).await?.pop().unwrap_or_default();

        let [after, latest] = [tally.through, as_of.latest].map(day_number);
        let days = self.fetch(DAYS_WON, &[&after, &latest], |row| row.date("day")).await?;
        // A streak does not ask how many guesses a win took.
        let win = Finish::Won(Guesses::new(1).expect("it is from one to six"));
        Ok(GroupHistory {
            keeper: RecordKeeper { days_off: self.days_off(tally.through).await?, imported: None },
            tally,
            wins: days.into_iter().map(|day| (day, win)).collect(),
        })
    }
}
