-- Fills release 1.2's tables: a player for each key's hash in $1, who won on the $3 days up to $2.
PRAGMA cache_size = -1000000;
BEGIN;
DELETE FROM wordle_names;
DELETE FROM wordle_results;
DELETE FROM wordle_games;
DELETE FROM wordle_totals;
DELETE FROM wordle_excused;

INSERT INTO wordle_names (player, key_hash, name, folded)
SELECT abs(random()), unhex(value), 'player' || (key + 1), CAST('player' || (key + 1) AS blob)
FROM json_each($1);

-- A board is the last one to four rows of cloud, photo, swoop and spoon: five letters and a byte of marks.
WITH RECURSIVE days (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM days WHERE n < $3),
games AS MATERIALIZED (SELECT n, player, 1 + abs(random() % 4) AS guesses FROM days CROSS JOIN wordle_names)
INSERT INTO wordle_results (day, player, game, hard_mode, board, points, streak)
SELECT $2 - $3 + n, player, randomblob(16), false,
    substr(x'636c6f75641270686f746f6473776f6f709b73706f6f6ef2', -6 * guesses), 7 - guesses, n
FROM games ORDER BY n, player;

-- 1721424.5 turns a day's number into SQLite's Julian day.
WITH dated AS (SELECT DISTINCT day, day + 1721424.5 AS d FROM wordle_results), periods AS (
    SELECT day, date(d, 'weekday 0', '-6 days') || '/' || date(d, 'weekday 0') AS period FROM dated
    UNION ALL SELECT day, date(d, 'start of month') || '/' || date(d, 'start of month', '+1 month', '-1 day') FROM dated
    UNION ALL SELECT day, 'all' FROM dated
)
INSERT INTO wordle_totals
SELECT period, player, sum(points), count(*), count(*) FROM periods JOIN wordle_results USING (day) GROUP BY period, player;
COMMIT
