-- Adds the games of the players $1 on the day $2 to their totals of the periods $3, $4 and $5.
INSERT INTO wordle_totals AS total (period, player, points, games, wins)
SELECT period, player, points, 1, CASE WHEN points = 0 THEN 0 ELSE 1 END
FROM wordle_games CROSS JOIN (SELECT $3 AS period UNION ALL SELECT $4 UNION ALL SELECT $5) AS periods
WHERE player = ANY($1) AND day = $2
ON CONFLICT (period, player) DO UPDATE SET
    points = total.points + excluded.points,
    games = total.games + 1,
    wins = total.wins + excluded.wins
