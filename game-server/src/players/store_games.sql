-- Stores the games in $1 as those of the day $2, where it may, and returns those that it has stored.
-- Each is a list of its values. The players $3 have played theirs apart. $4 is the first language.
INSERT INTO wordle_games AS stored (
    day, player, game, language, hard_mode, board, deadline, is_late, is_ranked, is_record_only, points
)
SELECT
    $2, wish.player, wish.game, language, hard_mode, board, deadline, status = 'late',
    status = 'ranked' AND decided.player IS NULL,
    status = 'record only' OR status = 'ranked' AND decided.player IS NOT NULL,
    CASE WHEN decided.player IS NULL THEN points ELSE 0 END
FROM (
    SELECT CAST(value ->> 0 AS bigint) AS player, CAST(value ->> 1 AS bigint) AS device,
        value ->> 2 AS game, value ->> 3 AS language, CAST(value ->> 4 AS boolean) AS hard_mode,
        value ->> 5 AS board, CAST(value ->> 6 AS bigint) AS deadline, value ->> 7 AS status,
        CAST(value ->> 8 AS bigint) AS points
    FROM jsonb_array_elements(CAST($1 AS jsonb))
    LIMIT ALL -- So that SQLite reads each value once, however often it is used.
) AS wish
LEFT JOIN wordle_devices AS device ON device.id = wish.device
LEFT JOIN wordle_struck_games AS struck
    ON struck.player = wish.player AND struck.day = $2 AND struck.game = wish.game
-- A game that comes after its day's crown was final gives no points.
LEFT JOIN wordle_decided_days AS decided
    ON decided.player = wish.player AND decided.day = $2 AND NOT gives_points
-- Its player and its device are still in, and no host has struck it out. An old token names no device.
WHERE wish.player = CASE WHEN wish.device IS NULL
        THEN (SELECT id FROM wordle_players WHERE id = wish.player) ELSE device.player END
    AND wish.player NOT IN (SELECT id FROM wordle_players WHERE is_blocked)
    AND struck.player IS NULL
ON CONFLICT (day, player) DO UPDATE SET
    game = excluded.game, language = excluded.language, hard_mode = excluded.hard_mode,
    board = excluded.board, deadline = excluded.deadline, is_late = excluded.is_late,
    is_ranked = excluded.is_ranked, is_record_only = excluded.is_record_only, points = excluded.points
-- The first stored row fixes the day's language. In that, the first finish to be ranked takes the
-- place of any other game, and stays. Until then, a game can only add to the stored rows.
WHERE NOT (stored.is_ranked OR stored.is_record_only)
    AND coalesce(stored.language, $4) = coalesce(excluded.language, $4)
    AND (substr(excluded.board, 1, length(stored.board) + 1) = stored.board || ' '
        OR stored.player = ANY($3))
RETURNING player, is_record_only
