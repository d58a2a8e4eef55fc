//! The scripts, and the README's commands.

use std::fs;
use std::process::Command;

use wordle_tests::{Process, Signal, Site, Terminal, eventually, project_root};

use crate::assert_has;

pub fn script(site: &Site, name: &str) -> Command {
    let mut command = site.command(project_root().join("scripts").join(name));
    fs::create_dir_all(site.path("tmp")).unwrap();
    command.env("TMPDIR", site.path("tmp"));
    command
}

/// Whatever a script starts inherits this site's `TMPDIR`.
fn still_running(site: &Site) -> usize {
    let mark = format!("TMPDIR={}", site.path("tmp").display());
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let environments =
        processes.filter_map(|process| fs::read(process.path().join("environ")).ok());
    environments.filter(|environment| String::from_utf8_lossy(environment).contains(&mark)).count()
}

#[track_caller]
pub fn assert_nothing_left(site: &Site) {
    assert_eq!(still_running(site), 0);
    assert_eq!(fs::read_dir(site.path("tmp")).unwrap().count(), 0);
}

#[test]
fn the_demo_tells_its_five_steps() {
    let site = Site::new();
    let told = Process::run(&mut script(&site, "demo.sh"), "").succeeded();
    let mut rest = &*told;
    for part in [
        "cannot reach the game server",
        "cannot reach the word server",
        "today is 2",
        "must have five letters",
        "not in the word list",
        "\"players\": 1, \"winners\": 1, \"guess_distribution\": [0, 1, 0, 0, 0, 0]",
        "Players: 2",
        "\"players\": 2, \"winners\": 2, \"guess_distribution\": [0, 1, 1, 0, 0, 0]",
        "--clock-offset 1d",
        "Players: 1",
        "\"players\": 1, \"winners\": 1, \"guess_distribution\": [0, 1, 0, 0, 0, 0]",
    ] {
        rest =
            rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in its place:\n{told}")).1;
    }
    assert!(!site.path("state").exists());
    assert_nothing_left(&site);
}

#[test]
fn a_missing_recorder_is_explained() {
    let site = Site::new();
    fs::create_dir(site.path("bin")).unwrap();
    let link_basics =
        "for tool in bash dirname mkfifo mktemp rm; do ln -s \"$(command -v $tool)\" bin; done";
    Process::run(site.command("sh").args(["-c", link_basics]), "").succeeded();
    let mut demo = script(&site, "demo.sh");
    Process::run(demo.args(["--record", "take.gif"]).env("PATH", site.path("bin")), "")
        .failed(1, &["vhs is missing", "install"]);
}

#[test]
fn play_in_several_terminals_shares_the_statistics_and_resumes() {
    let site = Site::with_answers("spoon");
    let mut plays = [(); 2].map(|()| Process::spawn(&mut script(&site, "play.sh")));
    for play in &mut plays {
        play.send("cloud\n");
        play.expect("(2): ");
    }
    let [mut winner, leaver] = plays;
    winner.send("spoon\n");
    winner.wait().succeeded();
    assert_eq!(leaver.terminate().code, Some(143));

    let resumed =
        Process::run(script(&site, "play.sh").arg("--resume"), "photo\nspoon\n").succeeded();
    assert_has(&resumed, &["(1): cloud", "(3): spoon", "Players: 2\nWinners: 100%"]);
    assert_has(&site.read("state/play.log"), &["playable words"]);
    Process::run(script(&site, "play.sh").arg("--nonsense"), "").failed(2, &["--nonsense"]);
    Process::run(script(&site, "play.sh").env("WORDLE_WORDS", "missing"), "")
        .failed(1, &["word list missing"]);
    assert_nothing_left(&site);
}

#[test]
fn ctrl_c_leaves_no_process_behind() {
    let site = Site::with_answers("spoon");
    for (name, flags, ready) in [
        ("play.sh", None, "Esc quit"),
        ("play.sh", Some("--plain"), "(1): "),
        ("serve.sh", None, "game-server is listening"),
        ("demo.sh", None, "listening on"),
    ] {
        let mut terminal = Terminal::run(script(&site, name).args(flags));
        terminal.expect(ready);
        terminal.press("\x03");
        terminal.wait();
        assert_nothing_left(&site);
    }
}

#[tokio::test]
async fn the_servers_end_with_a_script_that_is_killed() {
    let site = Site::with_answers("spoon");
    let play = Process::spawn(&mut script(&site, "play.sh"));
    play.expect("(1): ");
    play.signal(Signal::KILL);
    eventually(0, async || still_running(&site)).await;
    assert_nothing_left(&site);
}

#[test]
fn the_readmes_grpcurl_calls_work() {
    let site = Site::with_answers("spoon");
    let servers = Process::spawn(&mut script(&site, "serve.sh"));
    let [words, game] =
        [0, 1].map(|line| servers.line(line).rsplit(' ').next().unwrap().to_owned());
    let readme = fs::read_to_string(project_root().join("README.md")).unwrap();
    let calls = readme.lines().filter(|line| line.starts_with("grpcurl "));
    let calls: Vec<_> = calls
        .map(|call| call.replace("127.0.0.1:50051", &words).replace("127.0.0.1:50052", &game))
        .collect();
    let expected: [&[&str]; 7] = [
        &["wordle.v1.DailyWord\n", "grpc.health.v1.Health"],
        &["wordle.v1.DailyWordle\n"],
        &["\"word\": \"spoon\""],
        &["\"valid\": true"],
        &["MARK_ABSENT", "\"correct\": true", "\"answer\": \"spoon\""],
        &["\"sequence\": 7", "\"guessesLeft\": 5"],
        &["\"players\": 1,"],
    ];
    assert_eq!(calls.len(), expected.len());
    let run = |call: &str| Process::run(site.command("sh").args(["-c", call]), "").succeeded();
    for (call, parts) in calls.iter().zip(expected) {
        assert_has(&run(call), parts);
    }
    assert!(!run(&calls[0]).contains("DailyWordle"));
    for version in ["v1", "v1alpha"] {
        let method = format!("grpc.reflection.{version}.ServerReflection/ServerReflectionInfo");
        assert_has(
            &run(&format!("grpcurl -plaintext -d '{{\"list_services\": \"\"}}' {game} {method}")),
            &["DailyWordle"],
        );
    }
    assert_has(
        &run(&format!("grpcurl -plaintext {words} grpc.health.v1.Health/Check")),
        &["\"status\": \"SERVING\""],
    );
    servers.signal(Signal::TERM);
    servers.wait();
    assert_nothing_left(&site);
}
