-- Stores the games in $1 as those of the day $2.
INSERT INTO wordle_games (
    day, player, game, language, hard_mode, board, deadline, is_late, is_ranked, is_record_only, points
)
SELECT
    $2, CAST(value ->> 'player' AS bigint), value ->> 'game', value ->> 'language',
    CAST(value ->> 'hard_mode' AS boolean), value ->> 'board', CAST(value ->> 'deadline' AS bigint),
    CAST(value ->> 'is_late' AS boolean), CAST(value ->> 'is_ranked' AS boolean),
    CAST(value ->> 'is_record_only' AS boolean), CAST(value ->> 'points' AS bigint)
FROM jsonb_array_elements(CAST($1 AS jsonb))
WHERE true -- Without it, SQLite would read the next line as a join.
ON CONFLICT (day, player) DO UPDATE SET
    game = excluded.game, language = excluded.language, hard_mode = excluded.hard_mode,
    board = excluded.board, deadline = excluded.deadline, is_late = excluded.is_late,
    is_ranked = excluded.is_ranked, is_record_only = excluded.is_record_only, points = excluded.points
