-- What the host has decided.

CREATE TABLE wordle_blocks (player bigint PRIMARY KEY);

-- Names that the host took away, as in wordle_names.
CREATE TABLE wordle_retired_names (folded bytea PRIMARY KEY, name text NOT NULL);

-- Days that neither add to a streak nor break it.
CREATE TABLE wordle_excused (day bigint PRIMARY KEY);
