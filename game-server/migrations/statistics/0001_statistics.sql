-- Every game that counts, finished or not.
CREATE TABLE wordle_players (
    day  date  NOT NULL,
    game bytea NOT NULL,
    PRIMARY KEY (day, game)
);

-- The first finish of each game. A loss has no won_in.
CREATE TABLE wordle_finishes (
    day    date     NOT NULL,
    game   bytea    NOT NULL,
    won_in smallint CHECK (won_in BETWEEN 1 AND 6),
    PRIMARY KEY (day, game)
);

-- The totals of the two tables above, so that reading them costs the same all day.
CREATE TABLE wordle_days (
    day      date    PRIMARY KEY,
    players  integer NOT NULL,
    won_in_1 integer NOT NULL,
    won_in_2 integer NOT NULL,
    won_in_3 integer NOT NULL,
    won_in_4 integer NOT NULL,
    won_in_5 integer NOT NULL,
    won_in_6 integer NOT NULL
);
