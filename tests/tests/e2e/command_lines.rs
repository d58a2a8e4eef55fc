//! Flags, variables, addresses and exit codes.

use std::collections::BTreeSet;

use wordle_tests::{Process, Site, YESTERDAY};

use crate::assert_has;

#[test]
fn help_names_every_variable_and_no_password() {
    let site = Site::new();
    for (program, variables) in [
        (
            "word-server",
            "STATE_DIR WORD_LISTEN WORD_TLS_CERT WORD_TLS_KEY WORD_THREADS WORDS ANSWERS LANGUAGE LETTERS TIMEZONE CLOCK_OFFSET SECRET_FILE TOKEN_FILE NO_AUTH",
        ),
        (
            "game-server",
            "STATE_DIR GAME_LISTEN GAME_TLS_CERT GAME_TLS_KEY GAME_THREADS WORD_SERVER WORD_SERVER_CA WORD_SERVER_TOKEN_FILE INVITE_FILE DATABASE_URL MAX_GAMES IDLE_TIMEOUT METRICS_LISTEN",
        ),
        (
            "game-client",
            "STATE_DIR SERVER CA PLAIN HARD SHARE HIGH_CONTRAST SHAPES REVIEW SCREEN_READER PUBLIC_URL KEYBOARD TIMEZONE MY_LANGUAGE",
        ),
    ] {
        let mut command = site.program(program, "--help");
        let help =
            Process::run(command.env("WORDLE_DATABASE_URL", "postgres://u:hunter2@localhost"), "")
                .succeeded();
        let mut named: Vec<&str> = help
            .split("WORDLE_")
            .skip(1)
            .map(|rest| rest.split(['=', ']']).next().unwrap())
            .collect();
        let mut expected: Vec<&str> = variables.split(' ').collect();
        named.sort_unstable();
        expected.sort_unstable();
        assert_eq!(named, expected);
        assert!(!help.contains("hunter2"));
        assert_eq!(
            site.run(program, "--version").succeeded(),
            format!("{program} {}\n", env!("CARGO_PKG_VERSION"))
        );
    }
}

#[test]
fn wrong_usage_exits_with_2() {
    let site = Site::new();
    for (program, flags, part) in [
        ("word-server", "--listen nowhere", "HOST:PORT"),
        ("word-server", "--threads 0", "--threads"),
        ("word-server", "--clock-offset soon", "like 1d"),
        ("game-server", "--tls-cert alone.pem", "--tls-key"),
        ("game-server", "--idle-timeout 0s", "longer than zero"),
        ("game-server", "--max-games 0", "--max-games"),
        ("game-client", "--practice 0", "--practice"),
        ("game-client", "--date tomorrow", "YYYY-MM-DD"),
        ("game-client", "--json", "unexpected argument '--json'"),
        ("game-client", "--hard history", "unexpected argument '--hard'"),
        ("game-client", "web --date today", "unexpected argument '--date'"),
        ("game-client", "--resume play --practice 3", "cannot be used with"),
        ("game-client", "--resume --new", "cannot be used with"),
        ("game-client", "--date today review --practice", "cannot be used with"),
        ("game-client", "--json leaderboard --summary", "cannot be used with"),
        ("game-client", "winners all", "week, month"),
        ("game-client", "--keyboard dvorak", "qwerty, azerty, qwertz"),
    ] {
        site.run(program, flags).failed(2, &[part]);
    }
}

#[test]
fn a_taken_address_gets_a_plain_message() {
    let site = Site::new();
    for program in ["word-server", "game-server"] {
        for first in [site.serve(program, ""), site.serve(program, "--listen unix:taken")] {
            site.run(program, &format!("--listen {}", first.address()))
                .failed(1, &["already in use", "--listen"]);
        }
    }
}

#[test]
fn a_socket_file_is_replaced_if_stale_and_removed_at_the_end() {
    let site = Site::new();
    site.word_server("").kill();
    assert!(site.path("word").exists());
    site.word_server("").terminate().succeeded();
    assert!(!site.path("word").exists());

    site.write("notes", "keep me");
    site.run("word-server", "--listen unix:notes").failed(1, &["not a socket"]);
    assert_eq!(site.read("notes"), "keep me");
}

#[test]
fn the_default_state_folder_is_the_platforms() {
    let site = Site::new();
    Process::serve(site.program("word-server", "").env_remove("WORDLE_STATE_DIR")).kill();
    assert_has(&site.read("home/.local/state/wordle/secret"), &["wordle-secret-v1:"]);
}

#[test]
fn the_wrong_kind_of_server_is_named() {
    let site = Site::new();
    let words = site.serve("word-server", "");
    site.play(&format!("--server {}", words.address()), "").failed(1, &["another kind of server"]);
}

#[test]
fn an_empty_variable_is_an_unset_one() {
    let site = Site::with_answers("spoon");
    let with_empty = |name, flags: &str, variables: &str| {
        let mut command = site.program(name, flags);
        command.envs(variables.split(' ').map(|variable| (format!("WORDLE_{variable}"), "")));
        command
    };
    let _words = Process::serve(&mut with_empty(
        "word-server",
        "--listen unix:word",
        "WORDS TIMEZONE WORD_THREADS NO_AUTH",
    ));
    let _server = Process::serve(&mut with_empty(
        "game-server",
        "--listen unix:game",
        "DATABASE_URL MAX_GAMES GAME_TLS_CERT",
    ));
    assert_has(
        &Process::run(&mut with_empty("game-client", "stats", "CA HARD"), "").succeeded(),
        &["Players: 0"],
    );
}

#[test]
fn a_commands_help_shows_only_its_flags() {
    let site = Site::new();
    for (command, expected) in [
        (
            "play",
            "date practice challenge resume new language hard review share plain screen-reader high-contrast shapes keyboard",
        ),
        ("stats", "date json screen-reader"),
        ("share", "date practice challenge high-contrast screen-reader"),
        ("leaderboard", "date summary high-contrast json screen-reader"),
        ("announce", "webhook-file format date at dry-run invite-file"),
        ("werdle", ""),
    ] {
        let help = site.run("game-client", &format!("help {command}")).succeeded();
        let flags =
            help.lines().filter_map(|line| line.strip_prefix("      --")?.split(' ').next());
        let zone = if command == "announce" { "" } else { "timezone" };
        let expected = format!("{expected} {zone} server ca public-url state-dir");
        assert_eq!(flags.collect::<BTreeSet<_>>(), expected.split_whitespace().collect());
    }
}

#[test]
fn a_flag_means_the_same_before_its_command_as_after_it() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    site.play("", "spoon").succeeded();
    site.play("--practice play", "spoon").succeeded();
    for (flags, command, part) in [
        ("--json", "stats", "\"players\""),
        ("--date yesterday", "stats", YESTERDAY),
        ("--json --date=yesterday", "leaderboard day", YESTERDAY),
        ("--high-contrast", "share", "🟧"),
        ("--practice", "share", "practice"),
        // A value that is spelt like a command is still a value.
        ("--state-dir web", "stats", "Players: 1"),
        ("--share --hard --plain --practice 3", "stats", "Players: 1"),
        ("--plain --high-contrast --resume", "werdle", "Werdle"),
    ] {
        for line in [format!("{flags} {command}"), format!("{command} {flags}")] {
            assert_has(&site.run("game-client", &line).succeeded(), &[part]);
        }
    }
}

#[test]
fn a_flag_goes_before_its_variable_and_that_before_the_saved_setting() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    site.play("", "spoon").succeeded();
    site.write("state/client/preferences.json", r#"{"version": 1, "high_contrast": true}"#);
    for (variable, flags, tile) in
        [("", "share", "🟧"), ("0", "share", "🟩"), ("0", "share --high-contrast", "🟧")]
    {
        let mut command = site.program("game-client", flags);
        let grid = Process::run(command.env("WORDLE_HIGH_CONTRAST", variable), "").succeeded();
        assert_has(&grid, &[tile]);
    }
}

#[test]
fn bash_completes_commands_and_flags() {
    let site = Site::new();
    site.write("script", site.run("game-client", "completions bash").succeeded());
    let complete =
        "source ./script; COMP_WORDS=(game-client $1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _game-client game-client ${COMP_WORDS[-1]} ${COMP_WORDS[-2]}; echo $COMPREPLY";
    for (start, whole) in [("lea", "leaderboard\n"), ("join --inv", "--invite\n")] {
        assert_eq!(
            Process::run(site.command("bash").args(["-c", complete, "-", start]), "").succeeded(),
            whole
        );
    }
    site.run("game-client", "completions dos").failed(2, &["bash", "zsh", "fish"]);
}
