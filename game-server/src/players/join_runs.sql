-- Yesterday's game may end after today's. Then the run of each of the players $1 on the day $2 is
-- added to the run that began on the day after.
UPDATE wordle_games AS later
SET run = run + (SELECT run FROM wordle_games WHERE day = $2 AND player = later.player)
WHERE player = ANY($1) AND day > $2 AND day - run = $2
