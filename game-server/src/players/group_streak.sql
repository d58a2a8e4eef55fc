-- The days in a row, up to the day $1, on which somebody won. A day off does nothing to it, and no day
-- from $2 on is missed yet. Days after $3 have yet to come.
WITH RECURSIVE days_off (day) AS (
    SELECT day FROM wordle_excused_days WHERE player IS NULL
), days (n) AS (
    SELECT CASE WHEN $1 < $3 THEN CAST($1 AS bigint) ELSE $3 END + 1
    UNION ALL
    SELECT n - 1 FROM days WHERE n - 1 >= $2 OR n - 1 IN (SELECT day FROM days_off)
        OR (n - 2) % 7 IN (SELECT weekday FROM wordle_rest_days)
        OR EXISTS (SELECT 1 FROM wordle_games WHERE day = n - 1 AND points > 0)
)
SELECT count(*) AS count FROM days WHERE n <= $1 AND n <= $3
    AND n NOT IN (SELECT day FROM days_off) AND (n - 1) % 7 NOT IN (SELECT weekday FROM wordle_rest_days)
    AND EXISTS (SELECT 1 FROM wordle_games WHERE day = n AND points > 0)
