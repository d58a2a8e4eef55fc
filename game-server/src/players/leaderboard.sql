-- The first $4 of a period, and the players $1, who are asking. $2 is the period's key; $3 is the
-- day, where the period is one. Its results from the day $5 to the day $6 are from the future.
WITH parts AS (
    SELECT player, points, games, wins FROM wordle_scores WHERE period = $2
    UNION ALL
    SELECT player, points, 1, CASE WHEN points = 0 THEN 0 ELSE 1 END FROM wordle_games
    WHERE day = $3 AND is_ranked
    UNION ALL
    SELECT player, -points, -1, CASE WHEN points = 0 THEN 0 ELSE -1 END FROM wordle_games
    WHERE day BETWEEN $5 AND $6 AND is_ranked
), score AS (
    SELECT player, CAST(sum(points) AS bigint) AS points, CAST(sum(games) AS bigint) AS games,
        CAST(sum(wins) AS bigint) AS wins
    FROM parts GROUP BY player HAVING sum(games) > 0
), ranked AS (
    SELECT player, name, points, games, wins, folded, rank() OVER (ORDER BY points DESC) AS rank
    FROM score JOIN wordle_players ON id = player
), shown AS (
    SELECT * FROM (SELECT * FROM ranked ORDER BY rank, folded LIMIT $4) AS best
    UNION
    SELECT * FROM ranked WHERE player = ANY($1)
)
SELECT (SELECT count(*) FROM ranked) AS players, shown.* FROM shown ORDER BY rank, folded
