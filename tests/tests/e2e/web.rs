//! The web pages: in real Chromium, and route by route.

use wordle_tests::{
    Api, Browser, Certificates, Page, Process, Site, TODAY, TOMORROW, Terminal, eventually,
    project_root,
};

use crate::assert_has;
use crate::group::Group;
use crate::scripts::{assert_nothing_left, script};

pub fn web(site: &Site, flags: &str) -> Process {
    site.serve("game-client", &format!("web {flags}"))
}

pub fn with_invite(site: &Site) -> (Process, Process) {
    site.write("invite", "sesame");
    (site.word_server(""), site.game_server("--invite-file invite --metrics-listen unix:metrics"))
}

pub async fn invited(gateway: &Process) -> Browser {
    let mut browser = Browser::at(gateway.address());
    assert_has(&browser.open("/?invite=sesame").await.text, &["id=\"board\""]);
    browser
}

pub fn rows(page: &Page) -> usize {
    page.between("id=\"board\"", "</div></div></div>").matches("role=\"img\"").count()
}

pub fn run_in_chromium(site: &Site, gateway: &Process, file: &str, variables: &[(&str, &str)]) {
    let mut node = site.command("node");
    node.arg(project_root().join("tests/browser").join(file));
    node.envs(variables.iter().copied());
    node.env("PORT", gateway.address().rsplit(':').next().unwrap());
    node.envs(
        ["CHROMIUM", "SCREENSHOTS"].iter().filter_map(|name| Some((name, std::env::var_os(name)?))),
    );
    // It has its own timeouts, and may take longer than one process is waited for.
    let output = node.output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat())
    );
}

#[test]
fn every_page_works_in_chromium() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (with_invite(&site), web(&site, ""));
    run_in_chromium(&site, &gateway, "pages.test.js", &[]);
}

#[test]
fn the_board_behaves_in_chromium() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (with_invite(&site), web(&site, ""));
    run_in_chromium(&site, &gateway, "board.test.js", &[]);
}

#[tokio::test]
async fn a_script_gets_only_the_game_for_its_guess_and_the_files_come_lean() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (with_invite(&site), web(&site, ""));
    let mut browser = invited(&gateway).await;
    browser.headers = vec![("accept-encoding", "gzip".into())];
    let part = browser.post("/", "guess=cloud&scripted=true").await;
    assert!(part.text.trim_start().starts_with("<main") && rows(&part) == 1, "{part:?}");
    assert_has(part.headers["content-security-policy"].to_str().unwrap(), &["default-src 'self'"]);
    let refused = browser.post("/", "guess=zzzzz&scripted=true").await;
    assert_eq!(refused.headers["content-encoding"], "gzip");
    assert_has(refused.inflated().between("id=\"toast\"", "</p>"), &["word"]);

    let script = browser.get("/assets/game.js").await;
    assert_eq!(script.headers["content-encoding"], "gzip");
    let script = script.inflated().text;
    assert!(script.contains("function press(") && !script.contains("\n/**"), "{script}");
}

#[tokio::test]
async fn any_replica_goes_on_with_a_game_and_a_repeated_form_costs_no_turn() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (with_invite(&site), web(&site, ""));
    let mut browser = invited(&gateway).await;
    for _ in 0..2 {
        browser.post("/", &format!("guess=cloud&game={TODAY}&turn=0")).await;
    }
    let joined = browser.post("/join", "name=otter").await;
    assert_has(joined.headers["set-cookie"].to_str().unwrap(), &["HttpOnly", "SameSite=Lax"]);
    gateway.terminate().succeeded();

    let gateway = web(&site, "");
    let mut browser = browser.moved_to(gateway.address());
    for _ in 0..2 {
        browser.post("/", &format!("guess=photo&game={TODAY}&turn=1")).await;
    }
    let page = browser.get("/").await;
    assert!(rows(&page) == 2 && !page.text.contains("spoon"), "{page:?}");
    assert_eq!(page.headers["cache-control"], "no-store");
    browser.post("/", "guess=spoon").await;
    assert_has(&browser.get("/").await.text, &["Splendid!", "On the leaderboard: 1st of 1"]);
    assert_eq!(site.day_file(TODAY), (1, [0, 0, 1, 0, 0, 0]));
    assert_has(
        &crate::monitoring::scrape(&site),
        &["wordle_games_total{outcome=\"abandoned\"} 0\n"],
    );
    assert!(!site.path("state/client").exists() && !gateway.log().contains("sesame"));
}

#[tokio::test]
async fn a_tab_that_is_behind_catches_up_even_with_the_word_that_was_played_next() {
    let group = Group::new();
    let set = group.member("wren").await.post("/challenge", "word=spoon").await;
    let challenge = set.headers["location"].to_str().unwrap().trim_start_matches('.');
    let mut browser = group.member("otter").await;
    for path in ["/", challenge] {
        let old_tab = browser.submit(path, "guess=cloud").await.guess_form();
        browser.post(path, "guess=photo").await;
        browser.post(path, "guess=spoon").await;
        let page = browser.post(path, &format!("{old_tab}guess=photo&scripted=true")).await;
        assert_has(&page.text, &["class=\"sheet over\"", " 3/6"]);
    }
}

#[tokio::test]
async fn a_refused_guess_keeps_the_way_to_yesterdays_game_and_the_time_until_midnight() {
    let group = Group::new();
    let mut browsers = [group.guest().await, group.member("otter").await];
    for browser in &mut browsers {
        browser.post("/", "guess=cloud").await;
    }
    group.site.pass_hours(24);
    for browser in &mut browsers {
        let form = browser.get("/").await.guess_form();
        let refused = browser.post("/", &format!("{form}guess=zzzzz")).await;
        assert_has(&refused.text, &["value=\"zzzzz\"", "Finish yesterday"]);
        let left: u64 = refused.between("data-seconds-left=\"", "\"").parse().unwrap();
        assert_eq!(left / 3600, 11);
    }
}

#[tokio::test]
async fn a_guess_goes_to_the_game_that_was_on_the_screen() {
    let site = Site::with_answers("spoon");
    let ((words, _server), gateway) = (with_invite(&site), web(&site, ""));
    let mut browser = invited(&gateway).await;
    browser.post("/", "guess=cloud").await;
    words.kill();
    let down = browser.get("/").await;
    assert!(
        down.status == 503 && down.text.contains("Nothing is lost") && !down.text.contains("unix:")
    );
    eventually(503, async || browser.get("/healthz").await.status).await;
    let _words = site.word_server(&Site::on(TOMORROW));
    eventually(200, async || browser.get("/healthz").await.status).await;
    assert_has(&browser.get("/").await.text, &["Sunday 29 March", "Finish yesterday"]);
    let yesterdays = browser.get(&format!("/?date={TODAY}")).await;
    assert_eq!(yesterdays.between("href=\"settings", "\""), "?next=%3Fdate%3D2026-03-28");
    let sent = browser.post("/", &format!("guess=spoon&game={TODAY}&turn=1")).await;
    assert_eq!(sent.headers["location"], "./?date=2026-03-28");
}

#[tokio::test]
async fn a_link_is_used_up_only_by_its_button_and_letters_wait_for_ones_own_finish() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) =
        (with_invite(&site), web(&site, "--public-url https://example.org/w"));
    let (mut otter, mut wren) = (invited(&gateway).await, invited(&gateway).await);
    otter.post("/join", "name=O%27Tter").await;
    otter.post("/", "guess=photo").await;
    otter.post("/", "guess=spoon").await;
    assert_has(
        &wren.post("/join", "name=o%27tter").await.text,
        &["That name is taken", "o&#39;tter"],
    );
    assert_has(
        &wren.post("/join", "name=%3Cb%3E").await.text,
        &["cannot have emoji", "&#60;b&#62;"],
    );
    let seen = wren.get("/leaderboard").await.text;
    assert!(seen.contains("O&#39;Tter") && !seen.contains("photo") && !seen.contains(">p<"));

    let settings = otter.submit("/settings", "link=new").await;
    let code = settings.between("https://example.org/w/link/", "\"");
    let mut phone = Browser::at(gateway.address());
    assert_has(&phone.get("/").await.text, &["What is your invite code?"]);
    assert_has(&phone.get(&format!("/link/{code}")).await.text, &["action=\"../join\""]);
    assert_eq!(phone.post("/join", &format!("code={code}")).await.status, 303);
    assert_has(&phone.get("/").await.text, &["Brilliant!"]);
    assert_has(&wren.post("/join", &format!("code={code}")).await.text, &["used or expired"]);
    wren.post("/join", &format!("code={}", settings.between("Your key\">", "<"))).await;
    assert_has(&wren.get("/history").await.text, &["won in 2"]);
}

#[tokio::test]
async fn what_is_past_a_limit_or_from_another_site_is_refused() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (with_invite(&site), web(&site, ""));
    let mut member = invited(&gateway).await;
    member.post("/join", "name=otter").await;
    assert_eq!(member.post("/", &format!("guess={}", "a".repeat(5000))).await.status, 413);
    for header in
        [("origin", "http://elsewhere.test"), ("origin", "null"), ("sec-fetch-site", "same-site")]
    {
        member.headers = vec![(header.0, header.1.into())];
        assert_eq!(member.post("/", "guess=cloud").await.status, 403);
    }
    for (gateway, last) in [(&gateway, 429), (&web(&site, "--behind-proxy"), 403)] {
        let (mut stranger, mut statuses) = (Browser::at(gateway.address()), Vec::new());
        for number in 0..22 {
            stranger.headers = vec![("x-forwarded-for", format!("10.0.2.{number}"))];
            statuses.push(stranger.get(&format!("/?invite=wrong{number}")).await.status);
        }
        assert_eq!((statuses[0], statuses[21]), (403, last));
    }
    assert_eq!(rows(&member.get("/").await), 0);
}

#[tokio::test]
async fn two_groups_on_one_machine_keep_their_cookies_apart() {
    let (site, other) = (Site::with_answers("spoon"), Site::with_answers("cloud"));
    let (servers, _others) = (site.servers(), other.servers());
    let (gateway, others) = (web(&site, ""), web(&other, ""));
    let mut browser = Browser::at(gateway.address());
    browser.post("/join", "name=otter").await;
    let mut browser = browser.moved_to(others.address());
    browser.post("/join", "name=wren").await;
    let players = browser.get("/players").await.text;
    assert!(players.contains("wren") && !players.contains("otter"), "{players}");
    browser.moved_to(gateway.address()).post("/", "guess=spoon").await;
    let board = Api::of(&servers.1).leaderboard(wordle_proto::v1::Period::Day, "", "").await;
    assert_eq!(board.standings[0].name, "otter");
}

#[test]
fn it_serves_its_own_certificate_to_curl() {
    let site = Site::with_answers("spoon");
    let Certificates { authority, certificate, key } = Certificates::issue(&site, "localhost");
    let flags = format!("--tls-cert {certificate} --tls-key {key}");
    let (_servers, gateway) = (site.servers(), web(&site, &flags));
    let url = format!("https://{}/", gateway.address().replace("127.0.0.1", "localhost"));
    let page =
        Process::run(site.command("curl").args(["-sSi", &url, "--cacert"]).arg(authority), "");
    assert_has(&page.succeeded(), &["SameSite=Lax; Secure", "How to play"]);
}

#[tokio::test]
async fn the_scripts_print_a_link_that_plays() {
    let site = Site::with_answers("spoon");
    for (name, flags) in [("host.sh", "--game-listen 127.0.0.1:0"), ("play.sh", "web")] {
        let mut host = Terminal::run(script(&site, name).args(flags.split(' ')));
        host.resize(100, 60);
        host.expect("Ctrl-C");
        let shown = host.text();
        let link = shown.split_once("http://").unwrap().1.split_whitespace().next().unwrap();
        let (address, query) = link.split_once('/').unwrap();
        let mut browser = Browser::at(address.into());
        browser.get(&format!("/{query}")).await;
        assert_has(&browser.post("/", "guess=spoon&scripted=true").await.text, &["Genius!"]);
        assert_eq!(
            shown.contains("game-client join 127.0.0.1:") && shown.contains('█'),
            name == "host.sh"
        );
        host.press("\x03");
        host.wait();
        assert_nothing_left(&site);
    }
}

#[tokio::test]
async fn a_reminder_has_the_time_and_the_address_and_no_secret_and_crawlers_are_kept_out() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (with_invite(&site), web(&site, ""));
    let mut browser = invited(&gateway).await;
    let file = browser.get("/reminder.ics?at=07:30").await.text;
    let url = format!("\r\nURL:http://{}/\r\n", gateway.address());
    assert_has(&file, &["T073000\r\n", "RRULE:FREQ=DAILY\r\n", "BEGIN:VALARM", &url]);
    assert!(!file.contains("sesame"));
    assert_eq!(browser.get("/reminder.ics?at=25:00").await.status, 400);
    assert_has(&Browser::at(gateway.address()).get("/robots.txt").await.text, &["Disallow: /\n"]);
}
