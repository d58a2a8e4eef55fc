//! Playing through the gateway, with the real OpenSSH client.

use std::os::unix::fs::PermissionsExt;

use wordle_tests::{Process, Signal, Site, Ssh, Terminal};

use crate::assert_has;
use crate::scripts::{assert_nothing_left, script};

/// On a terminal, past the offer of a name, and one guess into the game.
pub fn in_mid_game(ssh: &Ssh, user: &str) -> Terminal {
    let mut terminal = Terminal::run(&ssh.command(user, "-t", ""));
    terminal.expect(&format!("Name [{user}]: "));
    terminal.press("\rcloud\r");
    expect_first_row(&terminal);
    terminal
}

/// A tile has a colour only once the server has marked it.
fn expect_first_row(terminal: &Terminal) {
    terminal.expect_screen(|screen| {
        let cells = (0..24).flat_map(|row| (0..40).map(move |column| (row, column)));
        let mut cells = cells.filter_map(|(row, column)| screen.cell(row, column));
        screen.alternate_screen()
            && cells.any(|cell| cell.contents() == "D" && cell.bgcolor() != vt100::Color::Default)
    });
}

#[test]
fn each_key_has_its_own_name_and_history_whatever_the_user_is_called() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (site.servers(), site.gateway(""));
    let ssh = Ssh::new(&site, &gateway.address());
    let mut otter = in_mid_game(&ssh, "otter");
    otter.press("spoon\r");
    otter.expect("On the leaderboard: 1st of 1.");
    otter.press("c");
    otter.expect_bytes("\x1b]52;c;");
    otter.resize(40, 12);
    otter.expect("C copy N again P practice Tab › Q quit");
    otter.press("q");
    assert_eq!(otter.wait(), 0);

    let mut same_user = Terminal::run(&ssh.command("rsa", "-t -l otter", ""));
    same_user.expect("Name [otter]: ");
    same_user.press("\r");
    same_user.expect("That name is taken.");
    same_user.expect("Name [otter2]: ");
    same_user.press("herom\x7fn\r");
    same_user.expect("Esc quit");
    same_user.press("\x1b[200~spoon\x1b[201~\r");
    same_user.expect("1st of 2");

    assert_has(&ssh.run("otter", "history", "").succeeded(), &["2026-03-28  2/6"]);
    let board = ssh.run("ecdsa", "leaderboard month --json", "").succeeded();
    assert_eq!(board, site.play("leaderboard month --json", "").succeeded());
    assert_has(&board, &["heron", "otter"]);
    assert_eq!(site.path("state/ssh/visitors").read_dir().unwrap().count(), 2);
}

#[test]
fn without_a_terminal_it_is_the_client_with_its_streams_and_exit_status() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (site.servers(), site.gateway(""));
    let ssh = Ssh::new(&site, &gateway.address());
    for (command, words) in [
        ("--practice 1 --hard --share", "photo cloud spoon"),
        ("werdle", "1 cloud spoon 2"),
        ("review --date yesterday", ""),
        ("--date 2099-01-01", ""),
        ("--version", ""),
    ] {
        let (remote, local) = (ssh.run("otter", command, words), site.play(command, words));
        assert_eq!(
            (remote.code, remote.stdout, remote.stderr),
            (local.code, local.stdout, local.stderr)
        );
    }
}

#[test]
fn a_guest_plays_is_told_of_ssh_keygen_and_leaves_nothing() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (site.servers(), site.gateway(""));
    let ssh = Ssh::new(&site, &gateway.address());
    let mut guest = Terminal::run(&ssh.command("guest", "-t", "--hard"));
    guest.expect_screen(|screen| {
        screen.alternate_screen() && screen.contents().contains("ssh-keygen")
    });
    guest.press("photo\rcloud\r");
    guest.expect("must");
    guest.press("\x15spoon\r");
    guest.expect("You won");
    ssh.run("guest", "join --name otter", "").failed(1, &["a guest cannot join", "ssh-keygen"]);
    assert!(!site.path("state/ssh/visitors").exists());
}

#[test]
fn colours_and_flags_are_the_visitors_and_never_the_gateways() {
    let site = Site::with_answers("spoon");
    let mut command = site.program("game-client", "ssh");
    let (_servers, gateway) =
        (site.servers(), Process::serve(command.env("NO_COLOR", "1").env("WORDLE_PLAIN", "1")));
    let ssh = Ssh::new(&site, &gateway.address());
    in_mid_game(&ssh, "otter");
    let mut shapes = ssh.command("guest", "-t -o SendEnv=NO_COLOR -o SendEnv=WORDLE_*", "");
    let mut shapes = Terminal::run(shapes.env("NO_COLOR", "1").env("WORDLE_PLAIN", "1"));
    shapes.expect("Esc quit");
    shapes.press("photo\r");
    shapes.expect("(P)");
}

#[test]
fn a_key_links_a_visitor_with_an_installed_client_and_another_laptop() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (site.servers(), site.gateway(""));
    let ssh = Ssh::new(&site, &gateway.address());
    assert_has(
        &ssh.run("otter", "join --name 'sea otter'", "").succeeded(),
        &["You are sea otter"],
    );
    ssh.run("otter", "", "cloud spoon").succeeded();
    let join = format!("join --key {}", ssh.run("otter", "key", "").succeeded());
    assert_has(&site.play(&join, "").succeeded(), &["You are sea otter"]);
    ssh.run("laptop", &join, "").succeeded();
    assert_has(&ssh.run("laptop", "history", "").succeeded(), &["2026-03-28  2/6"]);
    // The host's own player, in the same state folder, is not lent out.
    ssh.run("heron", "key", "").failed(1, &["you have no key"]);
}

#[test]
fn a_cut_or_silent_connection_loses_nothing() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (site.servers(), site.gateway(""));
    let ssh = Ssh::new(&site, &gateway.address());
    in_mid_game(&ssh, "otter").signal(Signal::KILL);
    let silent = Terminal::run(&ssh.command("otter", "-t", ""));
    expect_first_row(&silent);
    silent.signal(Signal::STOP);
    assert_has(&ssh.run("otter", "--resume", "spoon").succeeded(), &["(1): cloud", "Players: 1\n"]);
    silent.signal(Signal::KILL);
}

#[test]
fn a_restart_gives_terminals_back_and_keeps_the_host_key_the_name_and_the_game() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (site.servers(), site.gateway(""));
    let mut otter = in_mid_game(&Ssh::new(&site, &gateway.address()), "otter");
    gateway.expect_log(gateway.line(1).strip_prefix("host key ").unwrap());
    gateway.terminate().succeeded();
    assert_eq!(otter.wait(), 0);
    otter.expect("saved for your next visit");
    otter.expect("The server is stopping");

    let elsewhere = site.serve("game-server", "");
    let gateway = site.gateway(&format!("--server {}", elsewhere.address()));
    let ssh = Ssh::new(&site, &gateway.address());
    assert_has(&ssh.run("otter", "--resume", "spoon").succeeded(), &["(1): cloud"]);
    assert_has(&ssh.run("otter", "leaderboard --json", "").succeeded(), &["\"is_caller\": true"]);

    let mode = site.path("state/ssh/host_key").metadata().unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o600);
    let cut_off = site.read("state/ssh/host_key")[..200].to_owned();
    site.write("state/ssh/host_key", &cut_off);
    site.run("game-client", "ssh").failed(1, &["host_key is damaged", "backup"]);
    assert_eq!(site.read("state/ssh/host_key"), cut_off);
    ssh.run("rsa", "stats", "").succeeded();
    site.write("state/ssh/host_key", site.read("rsa.key"));
    site.run("game-client", "ssh").failed(1, &["not a plain Ed25519 key"]);
}

#[test]
fn a_new_invite_code_is_asked_only_of_those_without_a_name() {
    let site = Site::with_answers("spoon");
    let (_words, gateway) = (site.word_server(""), site.gateway(""));
    let ssh = Ssh::new(&site, &gateway.address());
    site.write("invite", "first\n");
    let server = site.game_server("--invite-file invite");
    ssh.run("otter", "stats", "first").failed(1, &["join --invite CODE"]);
    assert_has(&ssh.run("guest", "", "first spoon").succeeded(), &["You win!"]);
    ssh.run("otter", "join --invite first --name otter", "").succeeded();
    server.terminate();

    site.write("invite", "second\n");
    let _server = site.game_server("--invite-file invite");
    assert_has(&ssh.run("otter", "", "spoon").succeeded(), &["You win!"]);
    let mut heron = Terminal::run(&ssh.command("heron", "-t", ""));
    heron.expect("Invite code: ");
    heron.press("first\r");
    heron.expect("That is not it.");
    heron.press("second\r\rspoon\r");
    heron.expect("On the leaderboard: 1st of 2.");
    assert!(!gateway.log().contains("unauthenticated"), "{}", gateway.log());
}

#[test]
fn one_command_hosts_and_ctrl_c_ends_it() {
    let site = Site::with_answers("spoon");
    let mut codes = Vec::new();
    for user in ["otter", "heron"] {
        let mut host =
            Terminal::run(script(&site, "host.sh").args(["--listen", "127.0.0.1:0", "--no-web"]));
        host.expect("Ctrl-C");
        let shown = host.text();
        let after = |label| shown.split_once(label).unwrap().1.split_whitespace().next().unwrap();
        let ssh = Ssh::new(&site, &format!("127.0.0.1:{}", after("ssh -p ")));
        ssh.run(user, "stats", "").failed(1, &["invite code"]);
        assert_has(
            &ssh.run(user, "", &format!("{} spoon", after("Invite code:"))).succeeded(),
            &["You win!"],
        );
        let known = Process::run(site.command("ssh-keygen").args(["-lf", "known_hosts"]), "");
        assert_has(&known.succeeded(), &[after("Host key:"), "ED25519"]);
        codes.push(after("Invite code:").to_owned());
        host.press("\x03");
        assert_eq!(host.wait(), 0);
        assert_nothing_left(&site);
    }
    assert_eq!(codes[0], codes[1]);
}

#[test]
fn a_certificate_is_known_by_its_key_and_an_older_key_exchange_works() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (site.servers(), site.gateway(""));
    let ssh = Ssh::new(&site, &gateway.address());
    ssh.run("otter", "join --name otter", "").succeeded();
    let mut sign = site.command("ssh-keygen");
    Process::run(sign.args(["-s", "otter.key", "-I", "otter", "otter.key.pub"]), "").succeeded();
    let options = "-T -o PubkeyAcceptedAlgorithms=ssh-ed25519-cert-v01@openssh.com \
                   -o KexAlgorithms=ecdh-sha2-nistp256";
    let key = Process::run(&mut ssh.command("otter", options, "key"), "").succeeded();
    assert_eq!(key, ssh.run("otter", "key", "").succeeded());
}
