-- Adds the ranked games of the day $2 to the totals of the period $1, $3 times: once, or minus once.
INSERT INTO wordle_totals AS total (period, player, points, games, wins)
SELECT $1, player, $3 * points, $3, CASE WHEN points = 0 THEN 0 ELSE $3 END
FROM wordle_games WHERE day = $2 AND is_ranked ORDER BY player
ON CONFLICT (period, player) DO UPDATE SET
    points = total.points + excluded.points,
    games = total.games + excluded.games,
    wins = total.wins + excluded.wins
