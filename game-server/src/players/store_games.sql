-- Stores the games in $1 as those of the day $2. Each is a list of its values, in this order.
INSERT INTO wordle_games (
    day, player, game, language, hard_mode, board, deadline, is_late, is_ranked, is_record_only, points
)
SELECT
    $2, CAST(value ->> 0 AS bigint), value ->> 1, value ->> 2, CAST(value ->> 3 AS boolean),
    value ->> 4, CAST(value ->> 5 AS bigint), CAST(value ->> 6 AS boolean),
    CAST(value ->> 7 AS boolean), CAST(value ->> 8 AS boolean), CAST(value ->> 9 AS bigint)
FROM jsonb_array_elements(CAST($1 AS jsonb))
WHERE true -- Without it, SQLite would read the next line as a join.
ON CONFLICT (day, player) DO UPDATE SET
    game = excluded.game, language = excluded.language, hard_mode = excluded.hard_mode,
    board = excluded.board, deadline = excluded.deadline, is_late = excluded.is_late,
    is_ranked = excluded.is_ranked, is_record_only = excluded.is_record_only, points = excluded.points
