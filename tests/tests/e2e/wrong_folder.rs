//! The host's commands, given a folder that is not the servers', or run as another user.

use std::fs;
use std::os::unix::fs::chown;

use wordle_tests::{Site, TOMORROW};

use crate::assert_has;

const SET_WORD: &str = "--set-word 2026-03-30=party";

#[test]
fn a_folder_without_an_installation_is_refused_by_name() {
    let site = Site::with_answers("spoon");
    site.write("played/client/preferences.json", "");
    let commands = [
        ("game-server", "players"),
        ("game-server", "excuse 2026-03-27"),
        ("wordled", "backup copy"),
        ("word-server", SET_WORD),
    ];
    for (folder, refused) in [("mistyped", &commands[..]), ("played", &commands[..3])] {
        for (program, flags) in refused {
            site.run(program, &format!("{flags} --state-dir {folder}"))
                .failed(1, &[&format!("no installation in {folder}"), "--state-dir"]);
        }
    }
    assert!(!site.path("mistyped").exists());
    assert_eq!(site.files("played").len(), 1);

    let early = site.run("word-server", &format!("--set-word {TOMORROW}=party --state-dir played"));
    assert_has(&early.stderr, &["no server has run in played"]);
    early.succeeded();
}

#[test]
fn another_users_folder_is_refused_with_that_users_name() {
    let site = Site::with_answers("spoon");
    site.write("state/secret", "");
    // Only root can give a file away. Anyone else is shown one of root's.
    let user = if rustix::process::geteuid().is_root() {
        chown(site.path("state/secret"), Some(65534), None).unwrap();
        "nobody"
    } else {
        fs::remove_file(site.path("state/secret")).unwrap();
        std::os::unix::fs::symlink("/", site.path("state/stats")).unwrap();
        "root"
    };
    for (program, flags) in [
        ("game-server", "players"),
        ("game-server", "excuse 2026-03-27"),
        ("word-server", SET_WORD),
        ("wordled", "backup copy"),
        ("wordled", "restore copy"),
        ("wordled", "host"),
        ("wordled", "play"),
    ] {
        site.run(program, flags).failed(1, &[&format!("sudo -u {user}")]);
    }
    assert_eq!(fs::read_dir(site.path("state")).unwrap().count(), 1);
}
