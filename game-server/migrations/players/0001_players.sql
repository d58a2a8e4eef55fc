-- For SQLite and PostgreSQL alike. A day is counted from 0001-01-01 as 1.
--
-- Every tree that a finish must change slows it. So results and totals have no index but their key,
-- and WITHOUT ROWID keeps their rows in that one. Only SQLite reads it: PostgreSQL nests comments.

CREATE TABLE wordle_names (
    player   bigint PRIMARY KEY,
    key_hash bytea  NOT NULL UNIQUE,
    name     text   NOT NULL,
    -- Without case or Unicode form. As bytes, so that both databases sort it alike.
    folded   bytea  NOT NULL UNIQUE
);

-- Each player's first finish of a day. The board has six bytes for each row.
CREATE TABLE wordle_results (
    day       bigint  NOT NULL,
    player    bigint  NOT NULL,
    game      bytea   NOT NULL,
    hard_mode boolean NOT NULL,
    board     bytea   NOT NULL,
    points    bigint  NOT NULL,
    -- The wins on consecutive days that end with this one.
    streak    bigint  NOT NULL,
    PRIMARY KEY (day, player)
) /* /* */ WITHOUT ROWID -- */
;

-- The results of each week, each month and all time, so that no ranking grows with the years.
CREATE TABLE wordle_totals (
    period text   NOT NULL,
    player bigint NOT NULL,
    points bigint NOT NULL,
    played bigint NOT NULL,
    won    bigint NOT NULL,
    PRIMARY KEY (period, player)
) /* /* */ WITHOUT ROWID -- */
;
