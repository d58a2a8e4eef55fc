-- Runs before 0002_tables.sql, on a database of version 1. Such a one may lack any of these tables,
-- so they are made, empty, for 0002_copy.sql to read.
CREATE TABLE IF NOT EXISTS wordle_names (player bigint, key_hash bytea, name text, folded bytea);
CREATE TABLE IF NOT EXISTS wordle_keys (key_hash bytea, player bigint);
CREATE TABLE IF NOT EXISTS wordle_blocks (player bigint);
CREATE TABLE IF NOT EXISTS wordle_retired_names (folded bytea, name text);
CREATE TABLE IF NOT EXISTS wordle_links (code_hash bytea, player bigint, ends bigint, ends_by_calendar bigint);
CREATE TABLE IF NOT EXISTS wordle_games (player bigint, day bigint, game bytea, hard_mode boolean, board bytea, is_late boolean);
CREATE TABLE IF NOT EXISTS wordle_results (day bigint, player bigint, game bytea, hard_mode boolean, board bytea, points bigint, streak bigint);
CREATE TABLE IF NOT EXISTS wordle_totals (period text, player bigint, points bigint, played bigint, won bigint);
CREATE TABLE IF NOT EXISTS wordle_excused (day bigint);

DROP VIEW IF EXISTS wordle_all_keys;
DROP TABLE IF EXISTS wordle_player_migrations, wordle_group_migrations;

-- A rename locks its table, so a server that is still running adds nothing after the copy.
ALTER TABLE wordle_names RENAME TO wordle_old_names;
ALTER TABLE wordle_keys RENAME TO wordle_old_keys;
ALTER TABLE wordle_blocks RENAME TO wordle_old_blocks;
ALTER TABLE wordle_retired_names RENAME TO wordle_old_retired_names;
ALTER TABLE wordle_links RENAME TO wordle_old_links;
ALTER TABLE wordle_games RENAME TO wordle_old_games;
ALTER TABLE wordle_results RENAME TO wordle_old_results;
ALTER TABLE wordle_totals RENAME TO wordle_old_totals;
ALTER TABLE wordle_excused RENAME TO wordle_old_excused;
ALTER INDEX IF EXISTS wordle_retired_names_pkey RENAME TO wordle_old_retired_names_pkey;
ALTER INDEX IF EXISTS wordle_games_pkey RENAME TO wordle_old_games_pkey;
ALTER INDEX IF EXISTS wordle_totals_pkey RENAME TO wordle_old_totals_pkey;

-- The statistics stay in their tables, of which one gets another name.
ALTER TABLE IF EXISTS wordle_players RENAME TO wordle_counted_games;
ALTER INDEX IF EXISTS wordle_players_pkey RENAME TO wordle_counted_games_pkey;
