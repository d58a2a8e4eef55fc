-- For each of the players $1: a tally, and what it takes to go on from it to the day $2. A tally takes
-- the days before it as over, and a player's own date may be two days before $2.
-- Days off are from the tally on, or from the day $3 if that is earlier.
-- The lists are subqueries so that both engines read them by the player's index, and no further.
SELECT known.id, timezone, tally.*, figures, entered_on, includes_that_day, (
    SELECT string_agg(day || '=' || board, ',' ORDER BY day) FROM wordle_games
    WHERE player = known.id AND day > coalesce(tally.day, 0) AND day <= $2
        AND (is_ranked OR is_record_only)
) AS results, (
    SELECT string_agg(CAST(day AS text), ',') FROM wordle_excused_days WHERE player = known.id
        AND day >= CASE WHEN tally.day > $3 THEN $3 ELSE coalesce(tally.day, 0) END
) AS excused, (
    SELECT string_agg(CAST(day AS text), ',') FROM wordle_skipped_days WHERE player = known.id
        AND day >= CASE WHEN tally.day > $3 THEN $3 ELSE coalesce(tally.day, 0) END
) AS skipped
FROM wordle_players AS known
LEFT JOIN wordle_imports AS imported ON imported.player = known.id
LEFT JOIN wordle_tallies AS tally ON tally.player = known.id
    AND tally.day = (SELECT max(day) FROM wordle_tallies WHERE player = known.id AND day + 2 <= $2)
WHERE known.id = ANY($1)
