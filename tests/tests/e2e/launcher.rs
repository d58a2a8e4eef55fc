//! `wordled host` and `wordled status`: starting, restarting and ending.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use rustix::process::{Pid, kill_process};
use wordle_tests::{Browser, Certificates, Process, Signal, Site, eventually};

use crate::assert_has;

/// With the web pages and SSH on free ports, and no port for installed clients.
pub fn host_command(site: &Site, flags: &str) -> Command {
    let mut command = site.program("wordled", &format!("host {flags}"));
    command.env_remove("WORDLE_GAME_LISTEN");
    command
}

/// Returns once it has printed its link.
pub fn host(site: &Site, flags: &str) -> Process {
    let host = Process::spawn(&mut host_command(site, flags));
    host.expect("Ctrl-C");
    host
}

pub fn link(host: &Process) -> String {
    host.line(3).trim().into()
}

/// A browser that has followed the link.
pub async fn invited(host: &Process) -> Browser {
    let link = link(host);
    let (address, query) = link.strip_prefix("http://").unwrap().split_once('/').unwrap();
    let mut browser = Browser::at(address.into());
    browser.get(&format!("/{query}")).await;
    browser
}

pub async fn wait_until_well(site: &Site) {
    eventually(Some(0), async || site.run("wordled", "status").code).await;
}

/// Each with its command line, in the order that they were started.
fn children(host: &Process) -> Vec<(Pid, String)> {
    let ids = fs::read_to_string(format!("/proc/{0}/task/{0}/children", host.id())).unwrap();
    let child = |id: &str| {
        let words = fs::read_to_string(format!("/proc/{id}/cmdline")).ok()?;
        Some((Pid::from_raw(id.parse().ok()?)?, words.replace('\0', " ")))
    };
    ids.split_whitespace().filter_map(child).collect()
}

fn signal(host: &Process, part: &str, signal: Signal) {
    let (id, _) = children(host).into_iter().find(|(_, words)| words.contains(part)).unwrap();
    kill_process(id, signal).unwrap();
}

#[tokio::test]
async fn each_program_that_dies_is_named_and_comes_back_on_its_address() {
    let site = Site::with_answers("spoon");
    let chat = TcpListener::bind("127.0.0.1:0").unwrap();
    site.write("webhook", format!("http://{}/", chat.local_addr().unwrap()));
    let host = host(&site, "--webhook-file webhook --webhook-format text");
    let browser = invited(&host).await;
    for (part, name) in [
        ("/word-server", "word server"),
        ("/game-server", "game server"),
        ("client web", "web gateway"),
        ("client announce", "announcer"),
        ("client ssh", "SSH gateway"),
    ] {
        signal(&host, part, Signal::KILL);
        host.expect_log(&format!("the {name} has ended (signal: 9"));
        host.expect_log(&format!("the {name} is running again"));
    }
    wait_until_well(&site).await;
    let mut browser = browser.moved_to(browser.address.clone());
    assert_has(&browser.post("/", "guess=spoon&scripted=true").await.text, &["Genius!"]);
    host.terminate().succeeded();
    assert_eq!(site.files("state/run"), [site.path("state/run/host.lock")]);
}

#[tokio::test]
async fn a_program_that_keeps_failing_waits_longer_each_time() {
    let site = Site::with_answers("spoon");
    let host = host(&site, "--no-ssh");
    fs::remove_file(site.path("answers.txt")).unwrap();
    signal(&host, "/word-server", Signal::KILL);
    host.expect_log("the word server has ended (exit status: 1), and starts again in 400.0ms");
    let status = site.run("wordled", "status");
    status.failed(1, &["not well: word server"]);
    assert_has(&status.stdout, &["word server  has ended"]);
    site.write("answers.txt", "spoon");
    wait_until_well(&site).await;
}

#[test]
fn a_program_that_cannot_start_stops_the_launch_with_its_message() {
    let site = Site::with_answers("spoon");
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = format!("--web-listen {}", taken.local_addr().unwrap());
    for (flags, parts) in [
        (&*taken, ["already in use", "the web gateway did not start", "--web-listen"]),
        ("--timezone Nowhere/Land", ["Nowhere/Land", "--timezone", "the word server did not"]),
        ("--max-sessions 0", ["'0'", "--max-sessions", "the SSH gateway did not"]),
    ] {
        // It returns only once every program has let go of the log.
        Process::run(&mut host_command(&site, flags), "").failed(1, &parts);
    }
    site.run("wordled", "host --tls-cert alone.pem").failed(2, &["--tls-key"]);
}

#[test]
fn nothing_outlives_a_killed_host_and_a_second_one_is_refused() {
    let site = Site::with_answers("spoon");
    let first = host(&site, "");
    let (folder, invite) = (site.path("state").display().to_string(), site.read("state/invite"));
    Process::run(&mut host_command(&site, ""), "").failed(1, &["another `wordled host`", &folder]);
    first.signal(Signal::KILL);
    assert_eq!(first.wait().stderr.matches("shutting down").count(), 4);
    site.run("wordled", "status").failed(1, &["no `wordled host` is running", &folder]);
    assert!(link(&host(&site, "")).ends_with(invite.trim()));
}

#[tokio::test]
async fn the_servers_sockets_are_private_wherever_the_folder_is() {
    for folder in ["state".to_owned(), "long".repeat(30), "a,b".into()] {
        let site = Site::with_answers("spoon");
        site.write("tmp/.keep", "");
        let mut command = host_command(&site, &format!("--no-ssh --state-dir {folder}"));
        let host = Process::spawn(command.env("TMPDIR", site.path("tmp")));
        let page = invited(&host).await.post("/", "guess=spoon&scripted=true").await;
        assert_has(&page.text, &["Genius!"]);
        for server in ["word", "game"] {
            let name = format!("{}-{server}", host.id());
            let socket = site.files("").into_iter().find(|it| it.ends_with(&name)).unwrap();
            let mode = socket.parent().unwrap().metadata().unwrap().permissions().mode();
            assert_eq!(mode & 0o777, 0o700);
        }
        let flags = format!("status --state-dir {folder}");
        eventually(Some(0), async || site.run("wordled", &flags).code).await;
        host.terminate().succeeded();
        assert_eq!(site.files("tmp").len(), 1);
    }
}

#[tokio::test]
async fn status_shows_everything_and_notices_a_stuck_program() {
    let site = Site::with_answers("spoon");
    let tls = Certificates::issue(&site, "web").server_flags();
    let host = host(&site, &format!("{tls} --timezone +13:00 --backup-dir copies"));
    assert!(link(&host).starts_with("https://127.0.0.1:"));
    wait_until_well(&site).await;
    eventually(true, async || site.path("copies/wordled-2026-03-29.tar.gz").exists()).await;
    let expected = format!(
        "link         {}\nword server  well\ngame server  well\nweb gateway  well\n\
         SSH gateway  well\ncertificate  valid until 4096-01-01 00:00:00 UTC\n\
         last backup  copies/wordled-2026-03-29.tar.gz\n",
        link(&host)
    );
    assert_eq!(site.run("wordled", "status").succeeded(), expected);

    signal(&host, "client web", Signal::STOP);
    site.write("web.crt", "nonsense");
    let status = site.run("wordled", "status");
    signal(&host, "client web", Signal::CONT);
    status.failed(1, &["not well: web gateway, certificate"]);
    assert_has(&status.stdout, &["web gateway  does not answer", "web.crt is damaged"]);
}

#[tokio::test]
async fn its_link_makes_one_host_whose_new_invite_is_shown_and_keeps_no_announcer_out() {
    let site = Site::with_answers("spoon").with_movable_clock();
    let posts = crate::announce::webhook(&site, "slack", &[]);
    let first = host(&site, "--no-ssh --webhook-file webhook");
    let mut owl = invited(&first).await;
    let printed =
        (0..80).map(|number| first.line(number)).find(|line| line.contains("/host?claim="));
    let claim = printed.unwrap().split_once('?').unwrap().1.to_owned();
    owl.submit("/host", &format!("{claim}&name=owl")).await;
    let code = owl.submit("/host", "chore=new_invite").await.field("old_code");
    assert_has(&site.run("wordled", "status").stdout, &[&code]);
    owl.submit("/", "guess=spoon").await;
    site.pass_hours(24);
    assert_has(&posts.recv_timeout(wordle_tests::HANG).unwrap(), &["1/6  owl"]);
    first.terminate().succeeded();

    let second = host(&site, "--no-ssh");
    assert!(link(&second).ends_with(&code) && !second.terminate().succeeded().contains("claim="));
}

#[tokio::test]
async fn another_groups_backup_is_not_taken_for_this_ones() {
    let site = Site::with_answers("spoon");
    let first = host(&site, "--no-ssh --no-web --backup-dir shared");
    first.expect_log("wordled-2026-03-28.tar.gz");
    first.terminate().succeeded();
    host(&site, "--no-ssh --no-web --backup-dir shared --state-dir other")
        .expect_log("another group's");
}

#[test]
fn settings_that_would_lose_or_leak_are_refused() {
    let site = Site::with_answers("spoon");
    site.write("house/.ssh/id", "private");
    for (flags, cause) in [
        ("--state-dir house", "holds other folders"),
        ("--backup-dir state/usb", "a restore would move it"),
        ("--game-listen 127.0.0.1:0", "has no TLS"),
    ] {
        let mut command = host_command(&site, flags);
        Process::run(command.env("WORDLE_GAME_TLS_CERT", "game.crt"), "").failed(1, &[cause]);
    }
}

#[tokio::test]
async fn each_language_may_have_its_own_answers() {
    let site = Site::with_answers("spoon");
    site.write("es.txt", "gatos");
    let hosting =
        host(&site, "--no-ssh --language en,es --answers answers.txt --answers es:es.txt");
    for (language, word) in [("en", "spoon"), ("es", "gatos")] {
        let form = format!("guess={word}&language={language}");
        assert_has(&invited(&hosting).await.submit("/", &form).await.text, &["Genius!"]);
    }
}

#[tokio::test]
async fn a_further_languages_word_may_be_chosen_before_the_first_start() {
    let site = Site::new();
    fs::create_dir(site.path("state")).unwrap();
    site.run("word-server", "--language en,es --set-word es:2026-03-28=tarta").succeeded();
    let hosting = host(&site, "--no-ssh --language en,es");
    let page = invited(&hosting).await.submit("/", "guess=tarta&language=es").await;
    assert_has(&page.text, &["Genius!"]);
}

#[test]
fn a_copy_of_a_running_hosts_folder_is_not_taken_for_it() {
    let site = Site::with_answers("spoon");
    let first = host(&site, "--no-ssh --no-web");
    first.expect_log("is backed up in");
    site.run("wordled", "status").succeeded();
    Process::run(site.command("cp").args(["-a", "state", "copy"]), "").succeeded();
    site.run("wordled", "status --state-dir copy").failed(1, &["no `wordled host` is running"]);
    let _second = host(&site, "--no-ssh --no-web --state-dir copy");
    site.run("wordled", "status").succeeded();
}

#[test]
fn the_announcer_keeps_its_code_through_a_start_without_the_players() {
    let site = Site::with_answers("spoon");
    let _posts = crate::announce::webhook(&site, "slack", &[]);
    let flags = "--no-ssh --no-web --webhook-file webhook";
    host(&site, flags).terminate().succeeded();
    let code = site.read("state/announce/code");
    site.write("state/players.sqlite", "no database, but long enough for its header");
    let _host = host(&site, flags);
    assert_eq!(site.read("state/announce/code"), code);
}

#[test]
fn the_invite_code_is_on_no_command_line() {
    let site = Site::with_answers("spoon");
    for name in ["word-server", "game-server", "game-client"] {
        let script =
            format!("#!/bin/sh\necho \"$*\" >>commands\nexec \"$WORDLE_BIN_DIR/{name}\" \"$@\"\n");
        site.write(&format!("scripts/{name}"), script);
    }
    // Another process writes them, since a file that any thread here has open cannot be run.
    let install = "install -D -t bin scripts/* \"$WORDLE_BIN_DIR/wordled\"";
    Process::run(site.command("sh").args(["-c", install]), "").succeeded();
    let host = Process::spawn(site.command(site.path("bin/wordled")).args(["host", "--no-ssh"]));
    host.expect("Ctrl-C");
    let commands = site.read("commands");
    assert!(commands.contains("qr-code"), "{commands}");
    assert!(!commands.contains(site.read("state/invite").trim()), "{commands}");
    assert_has(&host.terminate().succeeded(), &["▀"]);
}
