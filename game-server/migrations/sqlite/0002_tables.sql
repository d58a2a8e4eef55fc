-- The tables of players.sqlite. ../postgres has the same ones, since both take the same statements.
-- A day is counted from 0001-01-01 as 1. Hashes and the ids of games are in hexadecimal.

CREATE TABLE wordle_players (
    id         integer PRIMARY KEY,
    name       text    NOT NULL,
    -- The name without case or Unicode form, in UTF-8.
    folded     blob    NOT NULL UNIQUE,
    is_blocked boolean NOT NULL DEFAULT false,
    -- Of their latest start that had one.
    timezone   text,
    is_host    boolean NOT NULL DEFAULT false,
    -- A host gave the name, and the player cannot change it.
    is_name_held  boolean NOT NULL DEFAULT false,
    -- What they called themselves before a host renamed them.
    previous_name text,
    -- Their own date, and for the order, microseconds since 1970. NULL and 0 if that is not known.
    joined_on  integer,
    joined_at  integer NOT NULL DEFAULT 0
);
-- Every guess asks who is blocked.
CREATE INDEX wordle_blocked_players ON wordle_players (id) WHERE is_blocked;

-- One row. Its codes are not hashed, since they are shown again.
CREATE TABLE wordle_group (
    name           text    NOT NULL,
    is_door_closed boolean NOT NULL,
    -- Makes its user the host. NULL while there is one.
    claim_code     text,
    announcer_code text
);
INSERT INTO wordle_group VALUES ('', false, NULL, NULL);

-- An invite code that a host made. It holds on the servers whose invite file has the code with this
-- hash, so an edit of the file still changes the code.
CREATE TABLE wordle_invites (
    replaces text NOT NULL PRIMARY KEY,
    code     text NOT NULL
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
    -- Until it is used. NULL for the command line.
    made_by          integer REFERENCES wordle_devices ON DELETE CASCADE,
    -- The device that it let in, which alone may send it again.
    used_by          integer REFERENCES wordle_devices ON DELETE CASCADE
);

-- A player's one game of a day: under way, late or ranked. The rows lie in the order in which the
-- games began, so those that are under way share a few pages.
CREATE TABLE wordle_games (
    day       integer NOT NULL,
    player    integer NOT NULL REFERENCES wordle_players ON DELETE CASCADE,
    game      text    NOT NULL,
    -- A code such as 'es'. NULL stands for the installation's first language.
    language  text,
    hard_mode boolean NOT NULL,
    -- Such as 'sueño:*x??? señor:*****'.
    board     text    NOT NULL,
    -- When it turns late, in seconds since 1970. NULL for a game with no time zone.
    deadline  integer,
    is_late   boolean NOT NULL DEFAULT false,
    is_ranked boolean NOT NULL DEFAULT false,
    -- Finished on time, but too late to be ranked: by a guest, or after its day's crown was final.
    is_record_only boolean NOT NULL DEFAULT false,
    -- 0 for all but a ranked win.
    points    integer NOT NULL DEFAULT 0,
    PRIMARY KEY (player, day)
);
CREATE INDEX wordle_ranked_games_by_day ON wordle_games (day) WHERE is_ranked;

-- Games that a host struck out, so that their tokens cannot bring them back.
CREATE TABLE wordle_struck_games (
    player integer NOT NULL REFERENCES wordle_players ON DELETE CASCADE,
    day    integer NOT NULL,
    game   text    NOT NULL,
    PRIMARY KEY (player, day, game)
);

-- A reactor's one emoji on a player's ranked game. It goes with either of them, and with the game.
CREATE TABLE wordle_reactions (
    day     integer NOT NULL,
    player  integer NOT NULL,
    reactor integer NOT NULL REFERENCES wordle_players ON DELETE CASCADE,
    emoji   text    NOT NULL,
    -- The day of the player's latest ranked game when it was made, which tells how long it is recent.
    after_day integer NOT NULL,
    PRIMARY KEY (day, player, reactor),
    FOREIGN KEY (player, day) REFERENCES wordle_games ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX wordle_reactions_by_player ON wordle_reactions (player, after_day);
CREATE INDEX wordle_reactions_by_reactor ON wordle_reactions (reactor);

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

-- Days whose ranked games are not in this period's totals: the last few, and any that has changed since.
CREATE TABLE wordle_untotalled (
    period text    NOT NULL,
    day    integer NOT NULL,
    PRIMARY KEY (period, day)
);

-- A player's rows of a period add up to their score.
CREATE VIEW wordle_scores AS
SELECT period, player, points, games, wins FROM wordle_totals
UNION ALL
SELECT period, player, points, CAST(1 AS bigint), CAST(CASE WHEN points = 0 THEN 0 ELSE 1 END AS bigint)
FROM wordle_untotalled AS untotalled CROSS JOIN wordle_games AS game
WHERE game.day = untotalled.day AND is_ranked;

-- Days that neither add to a streak nor break it.
CREATE TABLE wordle_excused_days (
    day    integer NOT NULL,
    -- NULL for the whole group.
    player integer REFERENCES wordle_players ON DELETE CASCADE,
    UNIQUE (player, day)
);

-- The same, in every week. Monday is 0.
CREATE TABLE wordle_rest_days (weekday integer PRIMARY KEY);

-- Dates that a change of time zone jumped over. They need no game, but one that they have counts.
CREATE TABLE wordle_skipped_days (
    player integer NOT NULL REFERENCES wordle_players ON DELETE CASCADE,
    day    integer NOT NULL,
    PRIMARY KEY (player, day)
);

-- A player has begun a game of this day that is not their own one, and that only its token has. Its
-- finish could still be ranked, so a crown waits for it.
CREATE TABLE wordle_games_apart (
    player   integer NOT NULL REFERENCES wordle_players ON DELETE CASCADE,
    day      integer NOT NULL,
    -- As in wordle_games.
    deadline integer,
    PRIMARY KEY (player, day)
);

-- Dates whose crowns were final when the player came back to them.
CREATE TABLE wordle_decided_days (
    player integer NOT NULL REFERENCES wordle_players ON DELETE CASCADE,
    day    integer NOT NULL,
    -- Their game was under way, and so known when the crown was given. Any other gives no points.
    gives_points boolean NOT NULL,
    PRIMARY KEY (day, player)
);

-- A record that was brought along.
CREATE TABLE wordle_imports (
    player            integer PRIMARY KEY REFERENCES wordle_players ON DELETE CASCADE,
    -- Played, percentage won, streak, longest streak, and perhaps the six counts: '700,98,612,612'.
    figures           text    NOT NULL,
    entered_on        integer NOT NULL,
    includes_that_day boolean NOT NULL
);

-- A player's record up to some of their results, so that none is read from its start. These rows only
-- save work, and may be deleted.
CREATE TABLE wordle_tallies (
    player             integer NOT NULL REFERENCES wordle_players ON DELETE CASCADE,
    day                integer NOT NULL,
    played             integer NOT NULL,
    -- In one guess, in two, and so on: '0,2,3,2,0,1'.
    wins               text    NOT NULL,
    streak             integer NOT NULL,
    longest_streak     integer NOT NULL,
    streak_is_imported boolean NOT NULL,
    PRIMARY KEY (player, day)
) WITHOUT ROWID;

-- The group's streak up to some of the days on which somebody won. These too only save work.
CREATE TABLE wordle_group_tallies (day integer PRIMARY KEY, streak integer NOT NULL);

-- Words that players have set for each other.
CREATE TABLE wordle_challenges (
    id               integer PRIMARY KEY,
    setter           integer NOT NULL REFERENCES wordle_players ON DELETE CASCADE,
    word             text    NOT NULL,
    language         text    NOT NULL,
    is_in_dictionary boolean NOT NULL,
    hint             text    NOT NULL,
    -- In milliseconds since 1970, by the word server's clock.
    set_at           integer NOT NULL
);
CREATE INDEX wordle_challenges_by_time ON wordle_challenges (set_at);

-- A player's one game of a challenge.
CREATE TABLE wordle_challenge_games (
    challenge integer NOT NULL REFERENCES wordle_challenges ON DELETE CASCADE,
    player    integer NOT NULL REFERENCES wordle_players ON DELETE CASCADE,
    hard_mode boolean NOT NULL,
    board     text    NOT NULL,
    -- The guesses of a win, 7 for a loss, and NULL while it is under way.
    score     integer,
    PRIMARY KEY (challenge, player)
);

-- One row: the dates on Earth and at the word server, as a game server last saw them.
CREATE TABLE wordle_live_dates (earliest integer, server integer, latest integer);
INSERT INTO wordle_live_dates VALUES (NULL, NULL, NULL);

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
