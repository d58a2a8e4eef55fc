-- Beside the tables in ../players, and in the same form. Release 1.1 knows nothing of these.

-- A player's one game of a day. A row in wordle_results goes before it.
CREATE TABLE wordle_games (
    player    bigint  NOT NULL,
    day       bigint  NOT NULL,
    game      bytea   NOT NULL,
    hard_mode boolean NOT NULL,
    board     bytea   NOT NULL,
    is_late   boolean NOT NULL,
    PRIMARY KEY (player, day)
) /* /* */ WITHOUT ROWID -- */
;

-- Each key of a player but the first, which is in wordle_names.
CREATE TABLE wordle_keys (
    key_hash bytea  PRIMARY KEY,
    player   bigint NOT NULL
);
CREATE INDEX wordle_keys_by_player ON wordle_keys (player);

CREATE VIEW wordle_all_keys AS
SELECT key_hash, player, name FROM wordle_names
UNION ALL
SELECT wordle_keys.key_hash, player, name FROM wordle_keys JOIN wordle_names USING (player);

-- A code ends at the first of two times, in microseconds since 1970: by the clock of the machine
-- that made it, and by the word server's, if that was at hand.
CREATE TABLE wordle_links (
    code_hash        bytea  PRIMARY KEY,
    player           bigint NOT NULL,
    ends             bigint NOT NULL,
    ends_by_calendar bigint NOT NULL
);
