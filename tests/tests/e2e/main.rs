//! The real programs, used as players and hosts use them. One binary, so that it links once.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod access;
mod announce;
mod archives;
mod backups;
mod built_in_lists;
mod challenges;
mod command_lines;
mod contract;
mod daily;
mod database;
mod days;
mod device_keys;
mod devices;
mod disk_faults;
mod formats;
mod full_screen;
mod game;
mod group;
mod guesses;
mod host_page;
mod host_tools;
mod hosts;
mod https;
mod idle;
mod joining;
mod journal;
mod languages;
mod launcher;
mod limits;
mod midnight;
mod migration;
mod monitoring;
mod names;
mod openssh;
mod openssh_limits;
mod own_days;
mod own_games;
mod own_language;
mod own_record;
mod page_costs;
mod people;
mod plain;
mod players;
mod proxies;
mod reactions;
mod reconnecting;
mod records;
mod replicas;
mod reviews;
mod scripts;
mod several_languages;
mod stores;
mod streaks;
mod timezones;
mod tokens;
mod totals;
mod web;
mod webkit;
mod werdle;
mod word_lists;
mod wrong_folder;

use tonic::{Code, Status};

#[track_caller]
fn assert_status<T>(result: Result<T, Status>, code: Code, part: &str) {
    let status = result.err().expect("the call succeeded");
    assert!(status.code() == code && status.message().contains(part), "{status:?}");
    assert!(wordle_proto::v1::ErrorReason::of(&status).is_some(), "no reason in {status:?}");
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

fn without_trailing_spaces(screen: &str) -> String {
    screen.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
