//! Each player's own midnight, in a browser, a terminal and over SSH, and crowns that wait for it.

use wordle_tests::{Api, Browser, Page, Site, Ssh, TODAY, TOMORROW, Terminal};

use crate::assert_has;
use crate::web::{run_in_chromium, web, with_invite};

/// As the page's script leaves it. An empty name is no zone.
pub fn browser_in(address: String, zone: &str) -> Browser {
    let mut browser = Browser::at(address);
    browser.cookies.insert("wordled-zone".into(), zone.into());
    browser
}

pub async fn win(browser: &mut Browser) -> Page {
    browser.submit("/", "guess=spoon").await
}

#[track_caller]
pub fn figure<'a>(page: &'a Page, name: &str) -> &'a str {
    page.between(&format!("<dt>{name}</dt><dd>"), "<")
}

#[test]
fn a_browser_tells_its_zone_and_brings_a_streak_in_chromium() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (with_invite(&site), web(&site, ""));
    run_in_chromium(&site, &gateway, "zones.test.js", &[]);
}

#[tokio::test]
async fn a_morning_and_the_next_evening_in_mexico_city_are_a_streak() {
    let site = Site::with_answers("spoon").with_movable_clock();
    let _servers = (site.word_server("--timezone Europe/London"), site.game_server(""));
    let gateway = web(&site, "");
    let mut phone = browser_in(gateway.address(), "-360.America/Mexico_City");
    site.pass_hours(3);
    phone.submit("/join", "name=otter").await;
    assert_has(&win(&mut phone).await.text, &["Saturday 28 March"]);
    site.pass_hours(34);
    let page = win(&mut phone).await;
    assert_has(&page.text, &["Sunday 29 March", "4 h 59 min"]);
    assert_eq!(figure(&page, "Streak"), "2");
}

#[tokio::test]
async fn a_browsers_zone_falls_back_and_a_setting_goes_before_it() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (site.servers(), web(&site, ""));
    for (number, (zone, date)) in (0_u8..).zip([
        ("840.Pacific/Kiritimati", TOMORROW),
        ("780.Not/InTheseFiles", TOMORROW),
        ("9999.Mars/Olympus", TODAY),
        (".../../etc/passwd", TODAY),
        ("", TODAY),
    ]) {
        let mut browser = browser_in(gateway.address(), zone);
        assert_eq!(browser.open("/").await.field("game"), date, "{zone}");
        browser.submit("/join", &format!("name=from{number}")).await;
        assert_eq!(figure(&win(&mut browser).await, "Streak"), "1", "{zone}");
    }
    let mut browser = browser_in(gateway.address(), "0.Europe/London");
    assert_eq!(
        browser.submit("/settings", "timezone=Pacific/Auckland").await.field("game"),
        TOMORROW
    );
    let refused = browser.submit("/settings", "timezone=Mars/Olympus").await;
    assert!(refused.status == 400 && refused.text.contains("time zone is unknown"), "{refused:?}");
    browser.submit("/settings", "hard_mode=on").await;
    assert_has(&browser.get("/settings").await.text, &["<option selected>Pacific/Auckland"]);
    assert_eq!(browser.submit("/settings", "timezone=").await.field("game"), TODAY);
}

#[test]
fn an_installed_client_has_its_own_day_only_with_a_name_or_the_flag() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    let in_auckland = |flags: &str| {
        let mut client = site.program("game-client", flags);
        wordle_tests::Process::run(client.env("TZ", "Pacific/Auckland"), "spoon\n").succeeded()
    };
    assert_has(&in_auckland("stats --json"), &[TODAY]);
    assert_has(&in_auckland("--timezone +14:00 stats --json"), &[TOMORROW]);
    in_auckland("join --name otter");
    assert_has(&in_auckland("--share"), &[&format!("Wordled {TOMORROW} 1/6\n")]);
    assert_has(&in_auckland("stats --json --timezone -11:00"), &[TODAY, "\"played\": 1"]);
    site.play("--timezone Mars/Olympus", "spoon").failed(1, &["Mars/Olympus", "--timezone"]);
}

#[test]
fn over_openssh_the_day_is_that_of_the_zone_used_last() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (site.servers(), site.gateway(""));
    let ssh = Ssh::new(&site, &gateway.address());
    site.play("join --name otter", "").succeeded();
    site.play("--timezone Pacific/Auckland", "spoon").succeeded();
    let key = site.play("key", "").succeeded();
    assert_has(&ssh.run("otter", "stats --json", "").succeeded(), &[TODAY]);
    ssh.run("otter", &format!("join --key {}", key.trim()), "").succeeded();
    assert_has(&ssh.run("otter", "stats --json", "").succeeded(), &[TOMORROW]);
    assert_has(&ssh.run("otter", "stats --json --timezone UTC", "").succeeded(), &[TODAY]);
}

#[tokio::test]
async fn a_crown_waits_for_an_open_game_in_every_interface() {
    let site = Site::with_answers("spoon").with_movable_clock();
    let (servers, gateway) = (site.servers(), web(&site, ""));
    let (mut otter, mut heron) = (Browser::at(gateway.address()), Browser::at(gateway.address()));
    site.pass_hours(24);
    heron.submit("/join", "name=heron").await;
    otter.submit("/join", "name=otter").await;
    for word in ["cloud", "photo", "spoon"] {
        heron.submit("/", &format!("guess={word}")).await;
    }
    otter.submit("/", "guess=cloud").await;
    let sunday = heron.get("/leaderboard").await.text;
    assert!(sunday.contains("In the lead: heron") && !sunday.contains('👑'), "{sunday}");

    site.pass_hours(24);
    let open = "Can still finish: otter";
    assert_has(&heron.get("/leaderboard").await.text, &["Leading last week so far: heron.", open]);
    let winners = heron.get("/winners").await.text;
    assert!(winners.contains(open) && !winners.contains('👑'), "{winners}");
    assert_has(&site.play("winners", "").succeeded(), &["heron (4 points). In the lead", open]);
    assert_eq!(site.play("winners --json", "").succeeded(), "[]\n");
    let posts = crate::announce::webhook(&site, "text", &[]);
    let announce = "announce --webhook-file webhook --format text";
    site.play(announce, "").succeeded();
    let post = posts.recv().unwrap();
    assert!(post.contains("heron leads the week") && !post.contains('👑'), "{post}");

    otter.submit(&format!("/?date={TOMORROW}"), "guess=spoon").await;
    assert_has(&heron.get("/leaderboard").await.text, &["Last week went to otter."]);
    assert_has(&heron.get("/winners").await.text, &["👑 <bdi>otter", "Week of 23 March 2026"]);
    for (key, tells_the_crown) in [("vole", true), ("wren", false)] {
        Api::of(&servers.1).play_as(&key.repeat(8), key, "spoon").await.unwrap();
        site.pass_hours(24);
        site.play(announce, "").succeeded();
        assert_eq!(posts.recv().unwrap().contains("The week goes to otter"), tells_the_crown);
    }
}

#[test]
fn the_full_screens_calendar_explains_every_sign_and_stops_at_last_month() {
    let site = Site::with_answers("spoon");
    let _servers = site.servers();
    site.play("--date yesterday", &"cloud ".repeat(6)).succeeded();
    let mut screen = Terminal::run(&site.program("game-client", ""));
    screen.expect("Esc quit");
    screen.press("\t\t\t");
    for text in ["27:X+", "+ late", "= day off", "… unfinished", "Today"] {
        screen.expect(text);
    }
    screen.press(&"\x1b[5~".repeat(3));
    screen.expect(" 1 February 2026");
}

#[tokio::test]
async fn a_first_guess_after_midnight_goes_to_the_new_word() {
    let site = Site::with_answers("spoon").with_movable_clock();
    let (_servers, gateway) = (site.servers(), web(&site, ""));
    let mut phone = Browser::at(gateway.address());
    let form = phone.submit("/join", "name=otter").await.guess_form();
    site.pass_hours(13);
    let page = phone.submit("/", &format!("{form}guess=spoon")).await;
    assert!(page.text.contains("Sunday 29 March<") && figure(&page, "Streak") == "1", "{page:?}");
}

#[tokio::test]
async fn a_traveller_finds_the_game_that_they_began_further_east() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (site.servers(), web(&site, ""));
    for name in [None, Some("otter")] {
        let mut phone = browser_in(gateway.address(), "780.Pacific/Auckland");
        if let Some(name) = name {
            phone.submit("/join", &format!("name={name}")).await;
        }
        phone.submit("/", "guess=cloud").await;
        phone.cookies.insert("wordled-zone".into(), "-360.America/Mexico_City".into());
        assert_has(&phone.get("/").await.text, &["Finish 29 March 2026"]);
        assert_has(&phone.get("/history").await.text, &["29 March: unfinished"]);
    }
}

#[tokio::test]
async fn a_game_from_further_east_has_the_boards_of_its_own_day() {
    let site = Site::with_answers("spoon");
    let ((_words, server), gateway) = (site.servers(), web(&site, ""));
    Api::of(&server).play_as("heron", "heron", "spoon").await.unwrap();
    let mut phone = browser_in(gateway.address(), "840.Pacific/Kiritimati");
    phone.submit("/join", "name=otter").await;
    win(&mut phone).await;
    phone.cookies.insert("wordled-zone".into(), "0.Europe/London".into());
    win(&mut phone).await;
    for page in ["/?", "/leaderboard?live&"] {
        let boards = phone.get(&format!("{page}date={TOMORROW}")).await;
        assert_eq!(boards.between("class=\"cards\"", "</ul>").matches("<li").count(), 1, "{page}");
    }
}
