-- Stores the games in $1 as those of the day $2. A ranked win goes on from the run of the day before.
WITH batch AS MATERIALIZED (
    SELECT value, CAST(value ->> 'player' AS bigint) AS player, CAST(value ->> 'points' AS bigint) AS points
    FROM jsonb_array_elements(CAST($1 AS jsonb))
)
INSERT INTO wordle_games (day, player, game, language, hard_mode, board, is_late, is_ranked, points, run)
SELECT
    $2, player, value ->> 'game', value ->> 'language', CAST(value ->> 'hard_mode' AS boolean),
    value ->> 'board', CAST(value ->> 'is_late' AS boolean), CAST(value ->> 'is_ranked' AS boolean), points,
    CASE WHEN points = 0 THEN 0 ELSE 1 + coalesce((
        SELECT run FROM wordle_games WHERE day = $2 - 1 AND player = batch.player
    ), 0) END
FROM batch WHERE true -- Without it, SQLite would read the next line as a join.
ON CONFLICT (day, player) DO UPDATE SET
    game = excluded.game, language = excluded.language, hard_mode = excluded.hard_mode,
    board = excluded.board, is_late = excluded.is_late, is_ranked = excluded.is_ranked,
    points = excluded.points, run = excluded.run
