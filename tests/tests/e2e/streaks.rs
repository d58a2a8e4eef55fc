//! A record that is true, as players see it: brought along, begun as a guest, or not to be read.

use wordle_tests::{Browser, Postgres, Site, TODAY, YESTERDAY};

use crate::assert_has;
use crate::group::Group;
use crate::own_days::{figure, win};
use crate::web::web;

const OLD_RECORD: &str = "played=1,204&win_percent=98&streak=612&longest=612";

#[tokio::test]
async fn a_streak_is_brought_along_corrected_and_removed() {
    let group = Group::without_invite();
    let mut otter = group.member("otter").await;
    assert_has(&otter.get("/").await.text, &["href=\"import\""]);
    let history = otter.submit("/import", OLD_RECORD).await;
    assert_has(&history.text, &["1,204 games were brought along.", "Correct what you brought"]);
    assert_eq!(figure(&win(&mut otter).await, "Streak"), "613");
    let week = otter.get("/leaderboard?period=week").await.text;
    assert_has(&week, &["<b>6</b></td><td>1</td>", "613°", "° The streak began in another game"]);

    group.site.pass_hours(24);
    assert_eq!(otter.get("/import").await.field("streak"), "612");
    let history = otter.submit("/import", &OLD_RECORD.replace("612", "600")).await;
    assert_eq!(["Streak", "Played"].map(|it| figure(&history, it)), ["601", "1205"]);
    assert_eq!(figure(&otter.submit("/import", "remove=yes").await, "Streak"), "1");
}

#[tokio::test]
async fn figures_that_cannot_be_true_are_refused_with_the_reason_and_kept_in_the_form() {
    let group = Group::without_invite();
    let mut otter = group.member("otter").await;
    for (from, to, reason) in [
        ("played=1,204", "played=0", "from 1 to 10,000"),
        ("played=1,204", "played=12.5", "whole number"),
        ("played=1,204", "played=-3", "whole number"),
        ("played=1,204", "played=99999999999", "whole number"),
        ("percent=98", "percent=101", "No number of wins"),
        ("percent=98", "percent=10", "longer than the number of wins"),
        ("streak=612", "streak=613", "longer than the longest streak"),
        ("streak=612", "streak=611", "do not fit the number of wins"),
        ("streak=612", "streak=612&in_3=7", "six counts"),
    ] {
        let page = otter.post("/import", &OLD_RECORD.replace(from, to)).await;
        assert!(page.status == 400 && page.text.contains(reason), "{to}: {page:?}");
        assert_eq!(page.field("longest"), "612");
    }
    assert_eq!(figure(&otter.get("/history").await, "Played"), "0");
}

#[test]
fn the_client_imports_a_record() {
    let group = Group::without_invite();
    let run = |flags: &str| group.site.play(flags, "spoon");
    let import = "import --played 10 --win-percent 90 --streak 4 --longest 5";
    run(import).failed(1, &["join --name"]);
    run("join --name otter").succeeded();
    run("import --played 10").failed(2, &["--win-percent"]);
    run("import").failed(2, &["--played"]);
    run(&format!("{import} --remove")).failed(2, &["--remove"]);
    run(&format!("{import} --distribution 1,2")).failed(2, &["six numbers"]);
    run(&import.replace('4', "6")).failed(1, &["longer than the longest streak"]);
    let told = run(&format!("{import} --distribution 0,1,2,3,2,1 --includes-today")).succeeded();
    assert_has(&told, &["Played: 10", "Current streak: 4", "4: 3", "brought along"]);
    run("").succeeded();
    assert_has(&run("leaderboard week").succeeded(), &["6 pts", "streak 4 (brought along)"]);
    group.site.pass_hours(48);
    assert_has(&run("stats").succeeded(), &["Current streak: 0", "Longest streak: 5"]);
    assert_has(&run("import --remove").succeeded(), &["Played: 1\n"]);
}

#[tokio::test]
async fn a_guests_five_days_are_a_streak_of_five_with_points_for_two() {
    let group = Group::without_invite();
    let mut phone = group.stranger();
    for day in 0..5 {
        group.site.pass_hours(if day == 0 { 0 } else { 24 });
        win(&mut phone).await;
    }
    assert_eq!(figure(&phone.get("/history").await, "Streak"), "5");
    phone.submit("/join", "name=otter").await;
    let history = phone.get(&format!("/history?date={TODAY}")).await;
    assert!(figure(&history, "Streak") == "5" && !history.text.contains("day-late"), "{history:?}");
    assert_has(&group.site.play("leaderboard all", "").succeeded(), &["12 pts", "streak 5"]);
}

#[tokio::test]
async fn a_guest_keeps_a_month_and_is_told_before_a_day_is_dropped() {
    let group = Group::without_invite();
    let (mut phone, mut warned) = (group.stranger(), Vec::new());
    for day in 1..=32 {
        warned.extend(win(&mut phone).await.text.contains("keeps 31 days").then_some(day));
        group.site.pass_hours(24);
    }
    assert_eq!(warned, (24..=32).collect::<Vec<_>>());
    assert_eq!(figure(&phone.get("/history").await, "Played"), "31");
}

#[tokio::test]
async fn whoever_has_finished_a_day_sees_its_letters_and_their_own_board() {
    let group = Group::without_invite();
    let (mut heron, mut otter) = (group.member("heron").await, group.member("otter").await);
    heron.submit("/", "guess=fjord").await;
    win(&mut heron).await;
    let has_letters = |text: &str| text.contains(">j</b>");
    let mut guest = group.stranger();
    assert!(!has_letters(&guest.get("/leaderboard").await.text));
    let page = win(&mut guest).await.text;
    assert!(has_letters(&page) && page.contains("<bdi>you</bdi>"), "{page}");
    group.site.play("", "spoon").succeeded();
    assert_has(&group.site.play("leaderboard --json", "").succeeded(), &["fjord"]);

    group.site.pass_hours(24);
    let page = otter.submit(&format!("/?date={TODAY}"), "guess=spoon").await.text;
    assert!(has_letters(&page) && page.contains("<bdi>you, late</bdi>"), "{page}");
    assert!(!page.contains("to play: otter"), "{page}");
}

#[tokio::test]
async fn the_calendar_marks_what_is_late_and_misses_nothing_before_the_player_began() {
    let group = Group::without_invite();
    let mut otter = group.member("otter").await;
    for _ in 0..6 {
        otter.post("/?date=2026-01-15", "guess=cloud").await;
    }
    win(&mut otter).await;
    group.site.run("game-server", "rest-days mon").succeeded();
    group.site.pass_hours(3 * 24);
    let march = otter.get("/history").await.text;
    assert_eq!(march.matches(": missed").count(), 1, "{march}");
    assert_has(
        &march,
        &[
            "29 March: missed",
            "30 March: day off",
            "aria-current=\"date\" href=\"./?date=2026-03-31",
        ],
    );
    let january = otter.get("/history?date=2026-01-01").await.text;
    assert_has(&january, &["15 January: lost, late", "X+", "<b>+</b> late", "<b>…</b> unfinished"]);
    assert!(march.contains("rel=\"prev\"") && !january.contains("rel=\"prev\""));
}

#[tokio::test]
async fn the_past_is_worded_as_the_past_and_begins_with_the_first_game() {
    let group = Group::without_invite();
    let (mut otter, mut heron) = (group.member("otter").await, group.member("heron").await);
    win(&mut heron).await;
    group.site.pass_hours(24);
    win(&mut otter).await;
    group.site.pass_hours(9 * 24);
    let first = otter.get(&format!("/leaderboard?date={TODAY}")).await.text;
    assert!(first.contains("Saturday 28 March 2026") && !first.contains("rel=\"prev\""), "{first}");
    let second = otter.get("/leaderboard?date=2026-03-29").await.text;
    assert_has(&second, &["Did not play: heron", "rel=\"prev\"", "👑"]);
    let empty = otter.get("/leaderboard?period=week&date=2026-04-01").await.text;
    assert_has(&empty, &["Week of 30 March 2026", "Nobody played."]);
}

#[tokio::test]
async fn a_result_from_the_future_counts_nowhere_and_harms_nothing() {
    let site = Site::with_answers("spoon");
    let (words, _server) = (site.word_server(&Site::on(YESTERDAY)), site.game_server(""));
    let gateway = web(&site, "");
    let (mut guest, mut otter) = (Browser::at(gateway.address()), Browser::at(gateway.address()));
    otter.submit("/join", "name=otter").await;
    let mut words = Some(words);
    for date in ["2027-03-28", TODAY] {
        win(&mut guest).await;
        win(&mut otter).await;
        site.play("", "spoon").succeeded();
        words.take().unwrap().terminate().succeeded();
        words = Some(site.word_server(&Site::on(date)));
    }
    for browser in [&mut guest, &mut otter] {
        let history = browser.get("/history").await;
        assert_eq!(["Played", "Streak"].map(|it| figure(&history, it)), ["1", "1"]);
    }
    assert!(!site.play("history", "").succeeded().contains("2027"));
    assert_has(&site.play("share", "").succeeded(), &[YESTERDAY]);
    site.play("share --date 2027-03-28", "").failed(1, &["Play it first"]);
    guest.submit("/join", "name=heron").await;
    assert_eq!(figure(&guest.get("/history").await, "Played"), "1");
}

#[tokio::test]
async fn a_record_that_postgresql_cannot_give_is_never_shown_as_empty() {
    let (site, database) = (Site::with_answers("spoon"), Postgres::start());
    let _servers = (site.word_server(""), site.game_server(&database.flag()));
    let gateway = web(&site, "");
    let mut otter = Browser::at(gateway.address());
    otter.submit("/join", "name=otter").await;
    win(&mut otter).await;
    site.play("join --name heron", "").succeeded();
    site.play("", "spoon").succeeded();

    database.sql("ALTER TABLE wordle_excused_days RENAME TO away");
    for path in ["/history", "/results.csv", "/import"] {
        let page = otter.get(path).await;
        assert!(page.status == 503 && !page.text.contains("Played"), "{page:?}");
    }
    let results = otter.get("/").await.text;
    assert_has(&results, &["SPOON", "Your record cannot be read", "boards cannot be read"]);
    site.play("history --csv", "").failed(1, &["log"]);
    assert_has(
        &Browser::at(gateway.address()).get("/history").await.text,
        &["record cannot be read"],
    );
    for flags in ["stats", "--state-dir guest stats"] {
        let stats = site.play(flags, "");
        assert_has(&stats.stderr, &["record cannot be read"]);
        assert!(!stats.succeeded().contains("streak"));
    }
    let copy = site.play("history", "");
    assert_has(&copy.stderr, &["only the games that this device has"]);
    assert_has(&copy.succeeded(), &[TODAY]);
    let screen = wordle_tests::Terminal::run(&site.program("game-client", ""));
    screen.expect("cannot be read");
}
