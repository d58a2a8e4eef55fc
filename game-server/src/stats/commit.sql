-- Stores a batch and adds what was new to the day's totals. One statement is one transaction, and
-- holds no lock while a game server is slow or frozen. Rows go in by game, so that two batches
-- cannot deadlock, and then by position, so that the first finish stands.
WITH batch AS (
    SELECT *
    FROM unnest($2::bytea[], $3::boolean[], $4::smallint[])
        WITH ORDINALITY AS entry (game, finished, won_in, position)
), new_players AS (
    INSERT INTO wordle_counted_games (day, game)
    SELECT $1, game FROM batch ORDER BY game
    ON CONFLICT DO NOTHING
    RETURNING game
), new_finishes AS (
    INSERT INTO wordle_finishes (day, game, won_in)
    SELECT $1, game, won_in FROM batch WHERE finished ORDER BY game, position
    ON CONFLICT DO NOTHING
    RETURNING won_in
)
INSERT INTO wordle_days AS total
SELECT
    $1,
    (SELECT count(*) FROM new_players),
    count(*) FILTER (WHERE won_in = 1),
    count(*) FILTER (WHERE won_in = 2),
    count(*) FILTER (WHERE won_in = 3),
    count(*) FILTER (WHERE won_in = 4),
    count(*) FILTER (WHERE won_in = 5),
    count(*) FILTER (WHERE won_in = 6)
FROM new_finishes
ON CONFLICT (day) DO UPDATE SET
    players = total.players + excluded.players,
    won_in_1 = total.won_in_1 + excluded.won_in_1,
    won_in_2 = total.won_in_2 + excluded.won_in_2,
    won_in_3 = total.won_in_3 + excluded.won_in_3,
    won_in_4 = total.won_in_4 + excluded.won_in_4,
    won_in_5 = total.won_in_5 + excluded.won_in_5,
    won_in_6 = total.won_in_6 + excluded.won_in_6
