-- The tables of players.sqlite. ../postgres has the same ones, since both take the same statements.
-- A day is counted from 0001-01-01 as 1. Hashes and the ids of games are in hexadecimal.

CREATE TABLE wordle_players (
    id         integer PRIMARY KEY,
    name       text    NOT NULL,
    -- The name without case or Unicode form, in UTF-8.
    folded     blob    NOT NULL UNIQUE,
    is_blocked boolean NOT NULL DEFAULT false
);

-- Names that the host took away.
CREATE TABLE wordle_retired_names (
    folded blob NOT NULL PRIMARY KEY,
    name   text NOT NULL
);

CREATE VIEW wordle_taken_names AS
SELECT player, name, folded, name NOT GLOB '*[^ -~]*' AS is_ascii FROM (
    SELECT id AS player, name, folded FROM wordle_players
    UNION ALL
    SELECT NULL, name, folded FROM wordle_retired_names
);

-- One row for each key.
CREATE TABLE wordle_devices (
    id           integer PRIMARY KEY AUTOINCREMENT,
    player       integer NOT NULL REFERENCES wordle_players ON DELETE CASCADE,
    key_hash     text    NOT NULL UNIQUE,
    label        text    NOT NULL DEFAULT '',
    last_used    integer,
    -- The player's last device has signed out, and its key is their way back in.
    is_saved_key boolean NOT NULL DEFAULT false
);
CREATE INDEX wordle_devices_by_player ON wordle_devices (player);

-- A code ends at the first of two times, in microseconds since 1970: by the clock of the machine
-- that made it, and by the word server's, if that was at hand.
CREATE TABLE wordle_link_codes (
    code_hash        text    NOT NULL PRIMARY KEY,
    player           integer NOT NULL REFERENCES wordle_players ON DELETE CASCADE,
    ends             integer NOT NULL,
    ends_by_calendar integer NOT NULL,
    -- Until it is used. NULL for the host.
    made_by          integer REFERENCES wordle_devices ON DELETE CASCADE,
    -- The device that it let in, which alone may send it again.
    used_by          integer REFERENCES wordle_devices ON DELETE CASCADE
);

-- A player's one game of a day: under way, late or ranked. The key starts with the day, so that a
-- batch of guesses changes few pages.
CREATE TABLE wordle_games (
    day       integer NOT NULL,
    player    integer NOT NULL REFERENCES wordle_players ON DELETE CASCADE,
    game      text    NOT NULL,
    -- A code such as 'es'. NULL stands for the installation's first language.
    language  text,
    hard_mode boolean NOT NULL,
    -- Such as 'sueño:*x??? señor:*****'.
    board     text    NOT NULL,
    is_late   boolean NOT NULL DEFAULT false,
    is_ranked boolean NOT NULL DEFAULT false,
    -- These two are 0 for all but a ranked win. The run is of wins on consecutive days, to this one.
    points    integer NOT NULL DEFAULT 0,
    run       integer NOT NULL DEFAULT 0,
    PRIMARY KEY (day, player)
) WITHOUT ROWID;
CREATE INDEX wordle_games_by_player ON wordle_games (player, day);

-- The ranked games of each week, each month and all time, so that no ranking grows with the years.
CREATE TABLE wordle_totals (
    -- Such as '2026-03-01/2026-03-31', or 'all'.
    period text    NOT NULL,
    player integer NOT NULL REFERENCES wordle_players ON DELETE CASCADE,
    points integer NOT NULL,
    games  integer NOT NULL,
    wins   integer NOT NULL,
    PRIMARY KEY (period, player)
) WITHOUT ROWID;

-- Days that neither add to a streak nor break it.
CREATE TABLE wordle_excused_days (day integer PRIMARY KEY);

-- The ledger. Every server reads it in this form, and refuses a version above its own.
CREATE TABLE IF NOT EXISTS wordle_player_migrations (
    version        bigint    PRIMARY KEY,
    description    text      NOT NULL,
    installed_on   timestamp NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success        boolean   NOT NULL,
    checksum       blob      NOT NULL,
    execution_time bigint    NOT NULL
);
INSERT INTO wordle_player_migrations VALUES (2, 'tables', CURRENT_TIMESTAMP, true, x'', 0);
