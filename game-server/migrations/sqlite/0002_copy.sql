-- Runs after 0002_tables.sql, and moves in what 0002_set_aside.sql kept. Rows of a player who was
-- forgotten stay behind.

INSERT INTO wordle_players (id, name, folded, is_blocked)
SELECT player, name, folded, player IN (SELECT player FROM wordle_old_blocks) FROM wordle_old_names;

INSERT INTO wordle_retired_names (folded, name) SELECT folded, name FROM wordle_old_retired_names;

INSERT INTO wordle_devices (player, key_hash)
SELECT player, lower(hex(key_hash)) FROM wordle_old_names;

INSERT INTO wordle_devices (player, key_hash)
SELECT player, lower(hex(key_hash)) FROM wordle_old_keys
WHERE player IN (SELECT id FROM wordle_players)
ON CONFLICT DO NOTHING;

INSERT INTO wordle_link_codes (code_hash, player, ends, ends_by_calendar)
SELECT lower(hex(code_hash)), player, ends, ends_by_calendar FROM wordle_old_links
WHERE player IN (SELECT id FROM wordle_players);

-- An old board has six bytes for each row: five letters in Latin-1, and then the marks as a number
-- in base 3, with the first mark lowest. A result goes before any other game of its player and day.
CREATE TABLE wordle_old_bytes (n integer PRIMARY KEY, byte blob UNIQUE, letter text, marks text);
WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < 255)
INSERT INTO wordle_old_bytes
SELECT n, unhex(printf('%02x', n)), char(n),
    substr('x?*', n % 3 + 1, 1) || substr('x?*', n / 3 % 3 + 1, 1) || substr('x?*', n / 9 % 3 + 1, 1)
        || substr('x?*', n / 27 % 3 + 1, 1) || substr('x?*', n / 81 + 1, 1)
FROM numbers;

INSERT INTO wordle_games (day, player, game, hard_mode, is_late, is_ranked, points, board)
SELECT day, player, lower(hex(game)), hard_mode, is_late, is_ranked, points, (
    SELECT rtrim(group_concat(
        iif(place.n % 6 = 0, ':' || found.marks || ' ', found.letter), '' ORDER BY place.n
    ))
    FROM wordle_old_bytes AS place CROSS JOIN wordle_old_bytes AS found
    WHERE place.n BETWEEN 1 AND length(board) AND found.byte = substr(board, place.n, 1)
)
FROM (
    SELECT day, player, game, hard_mode, board, false AS is_late, true AS is_ranked, points
    FROM wordle_old_results
    UNION ALL
    SELECT day, player, game, hard_mode, board, is_late, false, 0 FROM wordle_old_games AS own
    WHERE NOT EXISTS (SELECT 1 FROM wordle_old_results WHERE day = own.day AND player = own.player)
) AS games
WHERE player IN (SELECT id FROM wordle_players);

INSERT INTO wordle_totals (period, player, points, games, wins)
SELECT period, player, points, played, won FROM wordle_old_totals
WHERE player IN (SELECT id FROM wordle_players);

INSERT INTO wordle_excused_days (day) SELECT day FROM wordle_old_excused;

DROP TABLE wordle_old_names;
DROP TABLE wordle_old_keys;
DROP TABLE wordle_old_blocks;
DROP TABLE wordle_old_retired_names;
DROP TABLE wordle_old_links;
DROP TABLE wordle_old_games;
DROP TABLE wordle_old_results;
DROP TABLE wordle_old_totals;
DROP TABLE wordle_old_excused;
DROP TABLE wordle_old_bytes;
