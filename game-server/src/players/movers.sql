-- What decides on the moves of the players $1 on the day $2, once for each of their devices. The
-- tokens of the players $3 name none, and need none. It is one row of JSON, because SQLite's thread
-- hands over each row and each value, which costs more than finding them.
SELECT CAST(json_agg(json_build_array(
    device.player,
    device.id,
    CAST(device.player IN (SELECT id FROM wordle_players WHERE is_blocked) AS integer),
    (SELECT string_agg(game, ',') FROM wordle_struck_games WHERE player = device.player AND day = $2),
    CAST(NOT coalesce(gives_points, true) AS integer),
    board,
    language,
    CAST(coalesce(is_ranked OR is_record_only, false) AS integer)
)) AS text) AS movers
FROM (
    SELECT player, id FROM wordle_devices WHERE player = ANY($1)
    UNION ALL SELECT id, 0 FROM wordle_players WHERE id = ANY($3)
) AS device
LEFT JOIN wordle_decided_days AS decided ON decided.player = device.player AND decided.day = $2
LEFT JOIN wordle_games AS own ON own.player = device.player AND own.day = $2
