//! The host's page, route by route and in Chromium.

use wordle_tests::{Browser, Page, TODAY};

use crate::assert_has;
use crate::group::Group;
use crate::own_days::{figure, win};
use crate::web::{invited, run_in_chromium, web};

impl Group {
    fn claim_code(&self) -> String {
        let codes = self.site.run("game-server", "invite --json").succeeded();
        let codes: serde_json::Value = serde_json::from_str(&codes).unwrap();
        codes["claim_code"].as_str().unwrap().into()
    }

    async fn host(&self) -> Browser {
        let (mut browser, claim) = (self.stranger(), format!("claim={}", self.claim_code()));
        let device = browser.get(&format!("/host?{claim}")).await.field("device");
        let page = browser.submit("/host", &format!("{claim}&device={device}&name=owl")).await;
        assert_has(&page.text, &["You are the host.", "?invite=sesame"]);
        browser
    }
}

/// Of the newest member.
async fn newest(host: &mut Browser) -> String {
    host.get("/host").await.field("member")
}

#[track_caller]
fn assert_refused(page: &Page, status: u16, reason: &str) {
    assert!(page.status == status && page.text.contains(reason), "{page:?}");
}

#[test]
fn the_hosts_pages_work_in_chromium() {
    let group = Group::new();
    run_in_chromium(&group.site, &group.gateway, "host.test.js", &[("CLAIM", &group.claim_code())]);
}

#[tokio::test]
async fn the_claim_link_works_once_and_nobody_else_does_a_chore() {
    let group = Group::new();
    let claim = format!("claim={}", group.claim_code());
    let mut others = [group.stranger(), invited(&group.gateway).await, group.member("mole").await];
    let mut host = group.host().await;
    assert_refused(&others[2].post("/host", &claim).await, 403, "has been used");
    assert_refused(
        &others[0].post("/host", &format!("{claim}&name=rat")).await,
        403,
        "has been used",
    );
    for other in &mut others {
        assert_refused(&other.get("/host").await, 403, "Only a host");
        assert_refused(&other.post("/host", "chore=close_door").await, 403, "Only a host");
    }
    assert!(!others[2].get("/settings").await.text.contains("href=\"host\""));
    assert_has(&host.get("/settings").await.text, &["href=\"host\""]);
    assert_refused(&host.post("/devices", "leave=owl").await, 409, "without a host");
}

#[tokio::test]
async fn a_new_link_ends_the_old_one_and_a_closed_door_lets_only_members_in() {
    let group = Group::new();
    let (mut host, mut mole) = (group.host().await, group.member("mole").await);
    let code = host.submit("/host", "chore=new_invite").await.field("old_code");
    assert_refused(&group.stranger().open("/?invite=sesame").await, 403, "does not work here");
    assert_eq!(
        host.submit("/host", "chore=new_invite&old_code=sesame").await.field("old_code"),
        code
    );
    let mut guest = group.stranger();
    assert_has(&guest.open(&format!("/?invite={code}")).await.text, &["id=\"board\""]);

    assert_has(&host.submit("/host", "chore=close_door").await.text, &["The door is closed"]);
    assert_refused(&guest.get("/").await, 403, "closed to newcomers");
    assert_eq!(figure(&win(&mut mole).await, "Streak"), "1");
    let member = newest(&mut host).await;
    let sent = host.submit("/host", &format!("chore=link&member={member}")).await;
    let link = format!("invite={}", sent.between("/link/", "\""));
    assert_has(&group.stranger().submit("/join", &link).await.text, &["You are mole."]);
    host.submit("/host", "chore=open_door").await;
    assert_has(&guest.get("/").await.text, &["id=\"board\""]);
}

#[tokio::test]
async fn a_member_is_renamed_struck_out_blocked_signed_out_and_removed() {
    let group = Group::new();
    let (mut host, mut rude) = (group.host().await, group.member("rude").await);
    let member = newest(&mut host).await;
    let mut chore =
        async |form: &str| host.submit("/host", &format!("member={member}&chore={form}")).await;
    assert_has(&chore("rename&name=mole").await.text, &["Back to rude"]);
    assert_refused(&chore("rename&name=owl").await, 400, "is taken");
    assert_refused(
        &rude.post("/settings", "rename=rude2").await,
        409,
        "The host gave you this name",
    );
    chore("free_name").await;
    assert_has(&rude.submit("/settings", "rename=vole").await.text, &["mole is now vole."]);

    win(&mut rude).await;
    let game = chore("block").await.field("game");
    assert_refused(&rude.get("/").await, 403, "has blocked");
    chore("unblock").await;
    chore(&format!("strike&date={TODAY}&game={game}")).await;
    assert_has(&rude.get("/").await.text, &["id=\"guess\""]);
    chore("sign_out").await;
    assert_refused(&rude.get("/").await, 403, "does not know this device");
    assert_has(&chore("remove").await.text, &["Remove this player?", "vole"]);
    assert!(!chore("remove&sure=yes").await.text.contains("vole"));
}

#[tokio::test]
async fn days_off_keep_a_streak_and_the_groups_name_is_text_everywhere() {
    let group = Group::new();
    let mut host = group.host().await;
    win(&mut host).await;
    group.site.pass_hours(4 * 24);
    let member = newest(&mut host).await;
    let ill = format!("first=2026-03-30&last=2026-03-31&member={member}");
    host.submit("/host", "chore=rest_days&day=7").await;
    assert_has(
        &host.submit("/host", &format!("chore=excuse&{ill}")).await.text,
        &["30 March 2026 – 31"],
    );
    assert_eq!(figure(&host.get("/history").await, "Streak"), "1");
    host.submit("/host", &format!("chore=unexcuse&{ill}")).await;
    assert_eq!(figure(&host.get("/history").await, "Streak"), "0");
    for bad in ["first=soon", "first=2026-03-30&last=2026-03-01"] {
        assert_refused(&host.post("/host", &format!("chore=excuse&{bad}")).await, 400, "first day");
    }

    host.submit("/host", "group_name=The+%3Cb%3EBurrow").await;
    let replica = web(&group.site, "");
    let mut chat = Browser::at(replica.address());
    assert_has(&chat.get("/").await.text, &["og:title\" content=\"The &#60;b&#62;Burrow"]);
    assert_has(&chat.get("/assets/manifest.json").await.text, &["\"name\":\"The <b>Burrow\""]);
    assert_has(
        &host.get("/leaderboard?period=all").await.text,
        &["data-text=\"The &#60;b&#62;Burrow, "],
    );
}

#[tokio::test]
async fn the_board_says_that_the_host_chose_a_word_that_is_not_in_the_dictionary() {
    let group = Group::new();
    group.site.run("word-server", "--set-word 2026-03-29=zyxwv").succeeded();
    let mut mole = group.member("mole").await;
    assert!(!mole.get("/").await.text.contains("chosen by the host"));
    group.site.pass_hours(24);
    assert_has(&mole.get("/").await.text, &["chosen by the host"]);
    group.site.play("join --invite sesame", "").succeeded();
    assert_has(&group.site.play("", "zyxwv").stderr, &["The host chose this word"]);
}

#[test]
fn a_terminal_can_play_a_day_late_once_it_is_struck_out() {
    let group = Group::new();
    group.site.play("join --invite sesame --name mole", "").succeeded();
    group.site.play("", "spoon").succeeded();
    group.site.pass_hours(24);
    group.site.run("game-server", &format!("players strike mole {TODAY}")).succeeded();
    group.site.play("--screen-reader --date yesterday", "cloud spoon").succeeded();
    assert_has(&group.site.play("history", "").succeeded(), &["cloud spoon  (played late)"]);
}
