//! Runs a statement on either database, so that each is written once and stays prepared.

use chrono::{Datelike, NaiveDate};
use serde::Serialize;
use sqlx::pool::PoolConnection;
use sqlx::postgres::{PgArguments, PgHasArrayType, PgRow};
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{AssertSqlSafe, Decode, Encode, Postgres, Row as _, Sqlite, Type, query};
use wordle_platform::Failure;

use super::sqlite::SqliteFile;

type SqliteQuery = query::Query<'static, Sqlite, SqliteArguments>;
type PgQuery = query::Query<'static, Postgres, PgArguments>;

/// Statements are in PostgreSQL's words. SQLite has others for these.
const IN_SQLITE: [(&str, &str); 5] = [
    ("= ANY($1)", "IN (SELECT value FROM json_each($1))"),
    ("= ANY($2)", "IN (SELECT value FROM json_each($2))"),
    ("= ANY($3)", "IN (SELECT value FROM json_each($3))"),
    ("jsonb_array_elements(CAST($1 AS jsonb))", "jsonb_each($1)"),
    ("LIMIT ALL", "LIMIT -1 OFFSET 0"),
];

/// Dropping it rolls it back, which is also how one that only reads ends.
pub(super) enum Transaction<'a> {
    Sqlite(&'a SqliteFile, sqlx::Transaction<'static, Sqlite>),
    /// Each statement is a transaction of its own.
    SqliteAlone(&'a SqliteFile, PoolConnection<Sqlite>),
    Postgres(&'a crate::postgres::Postgres, sqlx::Transaction<'static, Postgres>),
    /// There is no file yet, so every statement finds nothing and changes nothing.
    Absent,
}

pub(super) enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

/// What `$1`, `$2` and so on can stand for.
pub(super) trait Parameter: Sync {
    fn bind_sqlite(&self, query: SqliteQuery) -> SqliteQuery;
    fn bind_postgres(&self, query: PgQuery) -> PgQuery;
}

/// The parameter of `= ANY(…)`.
pub(super) struct List<T>(pub Vec<T>);

impl Transaction<'_> {
    /// Returns the statement's rows, each as `read` makes it.
    pub(super) async fn fetch<T: Send + Unpin>(
        &mut self,
        sql: &'static str,
        parameters: &[&dyn Parameter],
        read: fn(&Row) -> sqlx::Result<T>,
    ) -> Result<Vec<T>, Failure> {
        let (file, db) = match self {
            Self::Sqlite(file, db) => (file, &mut **db),
            Self::SqliteAlone(file, db) => (file, &mut **db),
            Self::Postgres(postgres, db) => {
                let query = parameters.iter().fold(query(sql), |to, it| it.bind_postgres(to));
                let rows = query.try_map(|row| read(&Row::Postgres(row))).fetch_all(&mut **db);
                return postgres.answer(rows).await;
            }
            Self::Absent => return Ok(Vec::new()),
        };
        let sql = IN_SQLITE.iter().fold(sql.to_owned(), |sql, it| sql.replace(it.0, it.1));
        let query = parameters.iter().fold(query(AssertSqlSafe(sql)), |to, it| it.bind_sqlite(to));
        file.answer(query.try_map(|row| read(&Row::Sqlite(row))).fetch_all(db)).await
    }

    /// Runs a `SELECT count(*) AS count`.
    pub(super) async fn count(
        &mut self,
        sql: &'static str,
        parameters: &[&dyn Parameter],
    ) -> Result<u32, Failure> {
        Ok(self.fetch(sql, parameters, |row| row.number("count")).await?.pop().unwrap_or(0))
    }

    pub(super) async fn execute(
        &mut self,
        sql: &'static str,
        parameters: &[&dyn Parameter],
    ) -> Result<(), Failure> {
        self.fetch(sql, parameters, |_| Ok(())).await.map(drop)
    }

    pub(super) async fn commit(self) -> Result<(), Failure> {
        match self {
            Self::Sqlite(file, db) => file.answer(db.commit()).await,
            Self::Postgres(postgres, db) => postgres.answer(db.commit()).await,
            Self::SqliteAlone(..) | Self::Absent => Ok(()),
        }
    }
}

impl Row {
    pub(super) fn get<T>(&self, column: &str) -> sqlx::Result<T>
    where
        T: for<'r> Decode<'r, Sqlite>
            + Type<Sqlite>
            + for<'r> Decode<'r, Postgres>
            + Type<Postgres>,
    {
        match self {
            Self::Sqlite(row) => row.try_get(column),
            Self::Postgres(row) => row.try_get(column),
        }
    }

    pub(super) fn number(&self, column: &str) -> sqlx::Result<u32> {
        self.get::<i64>(column)?.try_into().map_err(|_| damaged(column))
    }

    pub(super) fn date(&self, column: &str) -> sqlx::Result<NaiveDate> {
        date_of(self.get(column)?).ok_or_else(|| damaged(column))
    }

    /// Text with commas between its items. NULL has none.
    pub(super) fn list<T, C: FromIterator<T>>(
        &self,
        column: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> sqlx::Result<C> {
        let text = self.get::<Option<String>>(column)?.unwrap_or_default();
        text.split_terminator(',').map(parse).collect::<Option<C>>().ok_or_else(|| damaged(column))
    }

    pub(super) fn optional_date(&self, column: &str) -> sqlx::Result<Option<NaiveDate>> {
        self.get::<Option<i64>>(column)?.map(|_| self.date(column)).transpose()
    }
}

impl<T> Parameter for T
where
    T: for<'q> Encode<'q, Sqlite>
        + Type<Sqlite>
        + for<'q> Encode<'q, Postgres>
        + Type<Postgres>
        + Sync,
{
    fn bind_sqlite(&self, query: SqliteQuery) -> SqliteQuery {
        query.bind(self)
    }

    fn bind_postgres(&self, query: PgQuery) -> PgQuery {
        query.bind(self)
    }
}

impl<T> Parameter for List<T>
where
    T: for<'q> Encode<'q, Postgres> + Type<Postgres> + PgHasArrayType + Serialize + Sync,
{
    fn bind_sqlite(&self, query: SqliteQuery) -> SqliteQuery {
        query.bind(serde_json::json!(self.0).to_string())
    }

    fn bind_postgres(&self, query: PgQuery) -> PgQuery {
        query.bind(&self.0)
    }
}

/// A date as the tables have it, so that both databases can add to it.
pub(super) fn day_number(date: NaiveDate) -> i64 {
    date.num_days_from_ce().into()
}

pub(super) fn date_of(day_number: i64) -> Option<NaiveDate> {
    NaiveDate::from_num_days_from_ce_opt(day_number.try_into().ok()?)
}

pub(super) fn damaged(column: &str) -> sqlx::Error {
    sqlx::Error::Decode(format!("a value of {column} is damaged").into())
}
