//! What the gateway refuses, with the real OpenSSH client.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Stdio;
use std::time::{Duration, Instant};

use wordle_tests::{HANG, Process, Site, Ssh, Terminal, eventually};

use crate::assert_has;
use crate::openssh::in_mid_game;

#[test]
fn a_visitor_can_name_no_place_and_run_no_other_command() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (site.servers(), site.gateway(""));
    let ssh = Ssh::new(&site, &gateway.address());
    let socket = site.socket("game");
    for command in [
        &format!("--server {socket}"),
        &format!("join {socket} --name otter"),
        "stats --state-dir elsewhere",
        "--ca ssh_config",
        "ssh",
        "completions bash",
        "sh",
        "stats; true",
        "join --name 'otter",
        &"a".repeat(2000),
    ] {
        ssh.run("otter", command, "").failed(2, &["error: "]);
    }
    let help = ssh.run("otter", "--help", "").succeeded();
    assert_has(&help, &["leaderboard", "--hard"]);
    assert!(!help.contains("--server") && !help.contains("WORDLE_"), "{help}");
    let help = ssh.run("otter", "--json stats --help", "").succeeded();
    assert!(help.contains("ssh -t HOST -- stats") && !help.contains("WORDLE_"), "{help}");

    Process::run(&mut ssh.command("otter", "-T -l ../../up", "stats"), "").succeeded();
    assert_eq!(site.snapshot("state/ssh").len(), 1);
}

#[test]
fn nothing_is_forwarded_and_there_is_no_subsystem() {
    let site = Site::with_answers("spoon");
    let (_words, server, gateway) = (site.word_server(""), site.game_server(""), site.gateway(""));
    let ssh = Ssh::new(&site, &gateway.address());
    let socket = server.address().replace("unix:", "");
    for (options, command, refusal) in [
        ("-s".into(), "sftp", "subsystem request failed"),
        (format!("-W {}", gateway.address()), "", "stdio forwarding failed"),
        (
            format!("-o ExitOnForwardFailure=yes -R 127.0.0.1:0:{socket}"),
            "stats",
            "port forwarding failed",
        ),
        (
            format!("-o ExitOnForwardFailure=yes -R {socket}.2:{socket}"),
            "stats",
            "port forwarding failed",
        ),
    ] {
        Process::run(&mut ssh.command("otter", &options, command), "").failed(255, &[refusal]);
    }
    let mut x11 = ssh.command("otter", "-Y -o LogLevel=INFO -o XAuthLocation=/bin/true", "stats");
    Process::run(x11.env("DISPLAY", site.path("display:0")), "")
        .failed(0, &["X11 forwarding request failed"]);
}

#[test]
fn a_failure_tells_a_visitor_no_path_or_address() {
    let site = Site::with_answers("spoon");
    let gateway = site.gateway("");
    let ssh = Ssh::new(&site, &gateway.address());
    let no_server = ssh.run("otter", "stats", "");
    gateway.expect_log(&site.socket("game"));

    let _servers = site.servers();
    site.write("state/ssh/visitors", "a file in the folder's place");
    let (game, join) =
        (ssh.run("otter", "", "cloud spoon"), ssh.run("otter", "join --name otter", ""));
    for (ended, code, cause) in
        [(no_server, 1, "is resting"), (game, 0, "your profile"), (join, 1, "your profile")]
    {
        ended.failed(code, &[cause]);
        assert!(!ended.stderr.contains('/'), "{ended:?}");
    }
}

#[test]
fn one_session_too_many_is_told_why() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    for (user, flag, refusal) in [
        ("otter", "--max-sessions 1", "this server is full"),
        ("heron", "--max-sessions-per-address 1", "too many sessions from your address"),
    ] {
        let gateway = site.gateway(flag);
        let ssh = Ssh::new(&site, &gateway.address());
        let mut first = in_mid_game(&ssh, user);
        ssh.run("guest", "stats", "").failed(1, &[refusal]);
        first.press("\x03");
        assert_eq!(first.wait(), 0);
        ssh.run("guest", "stats", "").succeeded();
    }
}

#[test]
fn an_idle_visitor_gets_their_terminal_back_and_ctrl_c_ends_a_prompt() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (site.servers(), site.gateway("--idle-timeout 1s"));
    let mut idle = Terminal::run(&Ssh::new(&site, &gateway.address()).command("guest", "-t", ""));
    assert_eq!(idle.wait(), 0);
    idle.expect("no key was pressed");

    let gateway = site.gateway("");
    let mut plain =
        Terminal::run(&Ssh::new(&site, &gateway.address()).command("guest", "-t", "--plain"));
    plain.expect("(1): ");
    plain.press(&format!("{}\r", "a".repeat(3000)));
    plain.expect("five letters");
    plain.press("\x03");
    assert_eq!(plain.wait(), 130);
}

#[test]
fn wrong_invite_codes_from_one_address_wait_for_each_other() {
    let site = Site::with_answers("spoon");
    site.write("invite", "right");
    let _servers = (site.word_server(""), site.game_server("--invite-file invite"));
    let gateway = site.gateway("");
    let ssh = Ssh::new(&site, &gateway.address());
    let commands =
        ["otter", "heron", "wren"].map(|user| ssh.command(user, "-T", "join --invite wrong"));
    let began = Instant::now();
    for attempt in commands.map(|mut command| Process::spawn(&mut command)) {
        attempt.wait().failed(1, &["missing or wrong"]);
    }
    // A least time, which no slow machine can fail.
    assert!(began.elapsed() >= Duration::from_secs(3));
    assert!(!site.path("state/ssh/visitors").exists());
}

#[tokio::test]
async fn a_visitor_who_floods_and_does_not_read_is_dropped_and_delays_nobody() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (site.servers(), site.gateway("--idle-timeout 2s --max-sessions 2"));
    let ssh = Ssh::new(&site, &gateway.address());
    let flooding = |user| {
        let mut command = ssh.command(user, "-T", "werdle");
        let mut stalled = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = stalled.stdin.take().unwrap();
        std::thread::spawn(move || while input.write_all(&[b'\n'; 1024]).is_ok() {});
        stalled.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        stalled
    };
    let first = flooding("otter");
    assert_has(&ssh.run("guest", "", "spoon").succeeded(), &["You win!"]);
    // Their keys never stop, so a seat comes free only if the gateway has stopped reading them.
    let second = flooding("heron");
    eventually(Some(0), async || ssh.run("guest", "stats", "").code).await;
    for mut stalled in [first, second] {
        stalled.kill().and_then(|()| stalled.wait()).unwrap();
    }
}

#[test]
fn a_window_that_never_rests_is_drawn_four_times_a_second_and_at_its_last_size() {
    const BLANK_PAGE: &str = "\x1b[2J";

    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (site.servers(), site.gateway(""));
    let otter = in_mid_game(&Ssh::new(&site, &gateway.address()), "otter");
    let (began, before) = (Instant::now(), otter.times_sent(BLANK_PAGE));
    for width in (60..100).cycle().take_while(|_| otter.times_sent(BLANK_PAGE) < before + 5) {
        assert!(began.elapsed() < HANG);
        otter.resize(width, 24);
    }
    // A least time, which no slow machine can fail.
    assert!(began.elapsed() >= Duration::from_secs(1));
    otter.resize(36, 8);
    otter.expect("More room, please");
}

#[test]
fn silent_connections_take_no_seat_and_are_themselves_limited() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (site.servers(), site.gateway("--max-sessions-per-address 1"));
    let greeted = || {
        let mut socket = TcpStream::connect(gateway.address()).unwrap();
        socket.read_exact(&mut [0; 4]).ok().map(|()| socket)
    };
    let _silent: Vec<_> = (0..100).map(|_| greeted().unwrap()).collect();
    let _player = in_mid_game(&Ssh::new(&site, &gateway.address()), "otter");
    assert!(greeted().is_none());
    gateway.expect_log("too many connections");
}

#[test]
fn past_a_visitors_limit_games_are_played_but_not_kept() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (site.servers(), site.gateway(""));
    let ssh = Ssh::new(&site, &gateway.address());
    ssh.run("otter", "--practice 1", "spoon").succeeded();
    let files = site.files("state/ssh/visitors");
    let place = files.iter().find(|file| file.ends_with("last.json")).unwrap().parent().unwrap();
    for (folder, limit) in [("practice", 10_000), ("unfinished", 1000)] {
        std::fs::create_dir_all(place.join(folder)).unwrap();
        (0..limit)
            .for_each(|at| std::fs::write(place.join(format!("{folder}/{at}.x")), "").unwrap());
    }
    let before = site.files(place).len();
    assert_has(&ssh.run("otter", "--practice 2", "spoon").succeeded(), &["You win!"]);
    ssh.run("otter", "--practice 3", "cloud").succeeded();
    assert_eq!(site.files(place).len(), before);
    ssh.run("otter", "", "cloud").succeeded();
    assert_has(&ssh.run("otter", "--resume", "").succeeded(), &["(1): cloud"]);
}
