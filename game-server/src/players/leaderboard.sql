-- The first 100 of a period, and those who are asking. $1 is the period's key; $2 is the
-- day, where the period is one.
WITH score AS (
    SELECT player, points, played, won FROM wordle_totals WHERE period = $1
    UNION ALL
    SELECT player, points, 1, CASE WHEN points = 0 THEN 0 ELSE 1 END FROM wordle_results WHERE day = $2
), ranked AS (
    SELECT player, name, points, played, won, folded, rank() OVER (ORDER BY points DESC) AS rank
    FROM score JOIN wordle_names USING (player)
), shown AS (
    SELECT * FROM (SELECT * FROM ranked ORDER BY rank, folded LIMIT 100) AS best
    UNION
    SELECT * FROM ranked WHERE player IN (NULL /* callers */)
)
SELECT
    (SELECT count(*) FROM ranked) AS players,
    shown.player, name, rank, shown.points, played, won,
    game, hard_mode, board
FROM shown LEFT JOIN wordle_results ON day = $2 AND wordle_results.player = shown.player
ORDER BY rank, folded
