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
DROP TABLE IF EXISTS wordle_group_migrations;

ALTER TABLE wordle_names RENAME TO wordle_old_names;
ALTER TABLE wordle_keys RENAME TO wordle_old_keys;
ALTER TABLE wordle_blocks RENAME TO wordle_old_blocks;
ALTER TABLE wordle_retired_names RENAME TO wordle_old_retired_names;
ALTER TABLE wordle_links RENAME TO wordle_old_links;
ALTER TABLE wordle_games RENAME TO wordle_old_games;
ALTER TABLE wordle_results RENAME TO wordle_old_results;
ALTER TABLE wordle_totals RENAME TO wordle_old_totals;
ALTER TABLE wordle_excused RENAME TO wordle_old_excused;
