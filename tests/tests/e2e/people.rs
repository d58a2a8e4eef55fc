//! A player is a person, not a browser: shared tablets, lost phones, and the ways back in.

use wordle_proto::v1::Period;
use wordle_tests::{Api, Browser, Site, TODAY};

use crate::assert_has;
use crate::group::{Group, who};
use crate::web::{rows, run_in_chromium, web, with_invite};

impl Group {
    /// Today's standings, such as `otter 5`.
    async fn ranked(&self) -> Vec<String> {
        let doorless = self.site.serve("game-server", "");
        let board = Api::of(&doorless).leaderboard(Period::Day, "", "").await;
        board.standings.iter().map(|it| format!("{} {}", it.name, it.points)).collect()
    }

    fn change_invite(self, code: &str) -> Self {
        let Self { site, servers: (words, server), gateway } = self;
        drop((server, gateway));
        site.write("invite", code);
        Self {
            servers: (words, site.game_server("--invite-file invite")),
            gateway: web(&site, ""),
            site,
        }
    }
}

async fn play(browser: &mut Browser, words: &str) {
    for word in words.split(' ') {
        browser.post("/", &format!("guess={word}")).await;
    }
}

async fn link_code(browser: &mut Browser) -> String {
    browser.submit("/settings", "link=new").await.between("class=\"code\">", "<").into()
}

#[test]
fn a_shared_tablet_works_in_chromium() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (with_invite(&site), web(&site, ""));
    run_in_chromium(&site, &gateway, "people.test.js", &[]);
}

#[tokio::test]
async fn a_second_name_is_a_second_player_with_settings_of_their_own() {
    let group = Group::new();
    let mut tablet = group.member("otter").await;
    tablet.post("/settings", "high_contrast=on").await;
    play(&mut tablet, "cloud spoon").await;
    let page = tablet.submit("/join", "name=heron").await;
    assert!(who(&page) == "heron" && rows(&page) == 0 && !page.text.contains("contrast"));
    assert_has(&tablet.get("/players").await.text, &["otter</bdi> <small>✓ 2/6", "to play"]);

    let page = tablet.submit("/players", "switch=otter").await;
    assert_has(&page.text, &["Brilliant!", "class=\"contrast"]);
    assert_has(&tablet.get("/settings").await.text, &["A new name for otter"]);
    assert_has(&tablet.submit("/settings", "rename=vole").await.text, &["otter is now vole."]);
    assert_eq!(who(&tablet.submit("/players", "switch=").await), "Guest");
    assert_eq!(group.ranked().await, ["vole 5"]);
}

#[tokio::test]
async fn a_device_holds_eight_players_and_still_takes_their_own_links() {
    let group = Group::new();
    let mut tablet = group.guest().await;
    for number in 1..=8 {
        assert_eq!(tablet.post("/join", &format!("name=child{number}")).await.status, 303);
    }
    assert_has(&tablet.post("/join", "name=child9").await.text, &["holds 8 players"]);
    assert_eq!(who(&tablet.submit("/players", "switch=child1").await), "child1");

    let strangers = format!("code={}", link_code(&mut group.member("wren").await).await);
    assert_has(&tablet.post("/join", &strangers).await.text, &["holds 8 players"]);
    let mut phone = group.stranger();
    assert_eq!(who(&phone.submit("/join", &strangers).await), "wren");
    phone.submit("/join", &format!("code={}", link_code(&mut tablet).await)).await;
    for is_removed in [false, true] {
        if is_removed {
            phone.post("/devices", "remove=others").await;
        }
        tablet.post("/players", "switch=child2").await;
        let page = tablet.submit("/join", &format!("code={}", link_code(&mut phone).await)).await;
        assert_eq!((page.status, who(&page)), (200, "child1"));
        assert_eq!(
            tablet.get("/players").await.text.matches("name=\"switch\" value=\"child").count(),
            8
        );
    }
}

#[tokio::test]
async fn a_full_device_takes_no_ninth_player_through_the_door_or_with_a_dead_key() {
    let group = Group::new();
    let (mut tablet, mut wren) = (group.guest().await, group.member("wren").await);
    for number in 1..=8 {
        tablet.post("/join", &format!("name=child{number}")).await;
    }
    let mut phone = group.stranger();
    phone.submit("/join", &format!("code={}", link_code(&mut tablet).await)).await;
    phone.post("/devices", "remove=others").await;
    for field in ["code", "invite"] {
        let page = tablet.post("/join", &format!("{field}={}", link_code(&mut wren).await)).await;
        assert_has(&page.text, &["holds 8 players"]);
    }
    let page = tablet.submit("/join", &format!("invite={}", link_code(&mut phone).await)).await;
    assert_eq!((page.status, who(&page)), (200, "child8"));
    assert_eq!(tablet.get("/players").await.text.matches("name=\"sign_out\"").count(), 8);
}

#[tokio::test]
async fn a_form_that_was_drawn_for_one_player_never_acts_for_another() {
    let group = Group::new();
    let mut tablet = group.member("otter").await;
    let otters = tablet.get("/").await.field("player");
    tablet.post("/join", "name=heron").await;
    for (path, form) in [
        ("/", "guess=spoon"),
        ("/settings", "rename=vole"),
        ("/devices", "remove=others"),
        ("/devices", "leave=heron"),
    ] {
        let refused = tablet.post(path, &format!("{form}&player={otters}")).await;
        assert!(refused.status == 409 && refused.text.contains("Playing now: heron"), "{form}");
    }
    let page = tablet.get("/").await;
    assert_eq!((who(&page), rows(&page)), ("heron", 0));
}

#[tokio::test]
async fn a_shared_device_that_was_put_down_asks_who_is_playing() {
    let group = Group::new();
    let (mut tablet, mut phone) = (group.member("otter").await, group.member("wren").await);
    tablet.post("/join", "name=heron").await;
    play(&mut tablet, "spoon").await;
    assert_eq!(tablet.get("/history").await.status, 200);
    group.site.pass_hours(1);
    assert_eq!(phone.get("/").await.status, 200);
    assert_eq!(tablet.get("/history").await.headers["location"], "./players?next=history");
    assert!(!tablet.open("/").await.text.contains("SPOON"));
    assert_eq!(
        tablet.post("/players", "switch=heron&next=history").await.headers["location"],
        "./history"
    );
    assert_has(&tablet.get("/").await.text, &["SPOON"]);
}

#[tokio::test]
async fn a_guests_game_goes_to_a_player_who_exists_only_if_they_say_so() {
    for (answer, ranked) in [("no", vec![]), ("yes", vec!["otter 0"])] {
        let group = Group::new();
        let (mut phone, mut tablet) = (group.member("otter").await, group.guest().await);
        play(&mut tablet, &["cloud"; 6].join(" ")).await;
        let asked = tablet.submit("/join", &format!("code={}", link_code(&mut phone).await)).await;
        assert_has(&asked.text, &["You are otter.", "Is this game yours?"]);
        assert!(!asked.text.contains("cloud") && group.ranked().await.is_empty());
        assert_eq!(who(&tablet.submit("/join", &format!("keep={answer}")).await), "otter");
        assert_eq!(group.ranked().await, ranked);
        assert_eq!(
            rows(&tablet.submit("/players", "switch=").await),
            if answer == "no" { 6 } else { 0 }
        );
    }
}

#[tokio::test]
async fn a_line_says_which_game_counts_and_a_code_keeps_whoever_was_there() {
    let group = Group::new();
    let (mut phone, mut tablet) = (group.member("otter").await, group.member("heron").await);
    play(&mut phone, "cloud photo").await;
    tablet.post("/players", "switch=").await;
    play(&mut tablet, "spoon").await;
    let told = tablet.submit("/join", &format!("code={}", link_code(&mut phone).await)).await;
    assert_has(&told.text, &["otter already has a game of Saturday 28 March"]);
    assert_eq!(rows(&tablet.get("/").await), 2);
    assert_eq!(who(&tablet.submit("/players", "switch=heron").await), "heron");
}

#[tokio::test]
async fn a_link_lets_its_device_in_however_often_it_is_sent() {
    let group = Group::new();
    let mut phone = group.member("otter").await;
    let (code, mut tablet) = (link_code(&mut phone).await, group.stranger());
    let form = async |tablet: &mut Browser| {
        format!("code={code}&device={}", tablet.get(&format!("/link/{code}")).await.field("device"))
    };
    // Twice from a browser with no cookie, and its answers are lost. Then the link is opened anew.
    let first = form(&mut tablet).await;
    for _ in 0..2 {
        assert_eq!(group.stranger().post("/join", &first).await.status, 303);
    }
    let again = form(&mut tablet).await;
    assert_has(&tablet.submit("/join", &again).await.text, &["You are otter."]);
    assert_eq!(phone.get("/devices").await.text.matches("class=\"switch\"").count(), 2);
    assert_eq!(group.stranger().post("/join", &format!("code={code}")).await.status, 404);
}

#[tokio::test]
async fn a_key_that_the_server_does_not_know_is_reported_and_kept() {
    let group = Group::new();
    let mut phone = group.member("otter").await;
    let Group { site, servers: (_words, server), gateway: _gateway } = group;
    server.terminate().succeeded();
    let (database, aside) = (site.path("state/players.sqlite"), site.path("aside"));
    std::fs::rename(&database, &aside).unwrap();
    let server = site.game_server("--invite-file invite");
    assert_has(&phone.get("/").await.text, &["does not know this device as otter", "Ask the host"]);
    server.terminate().succeeded();
    std::fs::rename(aside, database).unwrap();
    let _server = site.game_server("--invite-file invite");
    assert_eq!(phone.get("/").await.status, 200);
    assert_eq!(who(&phone.get("/").await), "otter");
}

#[tokio::test]
async fn a_copy_of_the_cookies_is_the_same_player() {
    let group = Group::new();
    let mut safari = group.guest().await;
    let [mut guessing, mut joining] = [(); 2].map(|()| safari.moved_to(group.gateway.address()));
    safari.post("/join", "name=otter").await;
    play(&mut guessing, "spoon").await;
    joining.post("/join", "name=heron").await;
    assert_eq!(who(&guessing.get("/").await), "otter");
    assert_eq!(group.ranked().await, ["otter 6"]);
}

#[tokio::test]
async fn a_name_is_not_taken_for_a_code_and_only_one_that_was_taken_counts() {
    let group = Group::new();
    for name in ["Papa Bear 1965", "Anna-Lena-2012", "kathryn44444"] {
        group.member(name).await;
    }
    let mut guest = group.guest().await;
    for _ in 0..61 {
        assert_has(&guest.post("/join", "name=+++").await.text, &["A name has up to 24"]);
    }
    let taken = guest.post("/join", "name=anna-lena-2012").await;
    assert_has(
        &taken.text,
        &["That name is taken", "Link another device", "key that you saved", "Ask the host"],
    );
    group.member("wren").await;
}

#[tokio::test]
async fn the_door_takes_what_is_pasted_and_opens_the_page_that_was_asked_for() {
    let group = Group::new();
    let mut phone = group.member("otter").await;
    let key = phone.get("/devices").await.between("Your key\">", "<").to_owned();
    for (pasted, name) in [
        ("http%3A//10.0.0.2%3A8080/%3Finvite%3Dsesame".into(), "Guest"),
        (format!("http://10.0.0.2/link/{}", link_code(&mut phone).await), "otter"),
        (format!("{}+{}", &key[..16], &key[16..]), "otter"),
    ] {
        let mut browser = group.stranger();
        let door = browser.get("/?practice=7").await;
        assert_has(&door.text, &["Link another device", "key that you saved", "Ask the host"]);
        let page =
            browser.submit("/join", &format!("invite={pasted}&next={}", door.field("next"))).await;
        assert_eq!((who(&page), page.field("game").as_str()), (name, "practice 7"));
    }
    assert_eq!(phone.get("/devices").await.text.matches("class=\"switch\"").count(), 3);
}

#[tokio::test]
async fn only_a_wrong_code_that_was_just_entered_counts_and_a_new_invite_keeps_the_settings() {
    let group = Group::new();
    let mut guests = Vec::new();
    for _ in 0..21 {
        let mut guest = group.stranger();
        assert_eq!(guest.post("/join", "invite=sesame").await.status, 303);
        guest.post("/settings", "high_contrast=on").await;
        guests.push(guest);
    }
    let group = group.change_invite("0123456789abcdef0123456789abcdef");
    let mut guests: Vec<_> = guests.iter().map(|it| it.moved_to(group.gateway.address())).collect();
    let mut first = guests.remove(0);
    assert_has(
        &first.open("/?invite=0123456789abcdef0123456789abcdef").await.text,
        &["class=\"contrast"],
    );
    for guest in &mut guests {
        for _ in 0..3 {
            assert_has(&guest.get("/").await.text, &["What is your invite code?"]);
        }
    }
    let mut statuses = Vec::new();
    for number in 0..21 {
        statuses
            .push(group.stranger().post("/join", &format!("invite=wrong{number}")).await.status);
    }
    assert_eq!((statuses[19], statuses[20]), (403, 429));
    assert_eq!(first.get("/").await.status, 200);
}

#[tokio::test]
async fn a_browser_that_keeps_no_cookie_is_told_and_https_has_cookies_of_its_own() {
    let group = Group::new();
    let sent_on = group.stranger().get("/?invite=sesame").await;
    let next = sent_on.headers["location"].to_str().unwrap().trim_start_matches('.');
    assert_has(&group.stranger().get(next).await.text, &["keeps no cookies"]);

    let proxied = web(&group.site, "--behind-proxy");
    let mut phone = group.member("otter").await.moved_to(proxied.address());
    phone.headers = vec![("x-forwarded-proto", "https".into())];
    assert_eq!(who(&phone.get("/").await), "otter");
    assert!(phone.cookies.keys().all(|name| name.starts_with("__Secure-")), "{:?}", phone.cookies);
}

#[tokio::test]
async fn a_lost_phone_is_taken_off_and_a_last_device_gives_its_key_first() {
    let group = Group::new();
    let (mut lost, mut new) = (group.guest().await, group.guest().await);
    lost.headers = vec![("user-agent", "Mozilla/5.0 (iPhone) Version/17.5 Safari/604.1".into())];
    lost.post("/join", "name=otter").await;
    new.post("/join", &format!("code={}", link_code(&mut lost).await)).await;
    let listed = new.get("/devices").await;
    assert_has(&listed.text, &["iPhone, Safari", "Last used: 28 March 2026", "This device"]);
    let remove = format!("remove={}", listed.between("name=\"remove\" value=\"", "\""));
    let removed = new.submit("/devices", &remove).await.text;
    assert_has(&removed, &["<details class=\"panel\" open>", "Save this one in its place."]);
    for page in
        [lost.post("/", &format!("guess=spoon&game={TODAY}")).await, lost.get("/history").await]
    {
        assert!(page.status == 403 && page.text.contains("may have been removed"), "{page:?}");
    }

    let asked = new.submit("/players", "sign_out=otter").await;
    assert_has(&new.get("/players").await.text, &["value=\"otter\""]);
    let left = new.submit("/players", "sign_out=otter&has_key=on").await;
    assert!(left.text.contains("otter is signed out") && !left.text.contains("value=\"otter\""));
    assert_eq!(
        who(&new.submit("/join", &format!("code={}", asked.between("Your key\">", "<"))).await),
        "otter"
    );
}

#[tokio::test]
async fn a_player_takes_their_results_and_leaves_and_their_key_stays_dead() {
    let group = Group::new();
    let mut phone = group.member("otter").await;
    play(&mut phone, "cloud spoon").await;
    let mut copy = phone.moved_to(group.gateway.address());
    assert_eq!(
        phone.get("/results.csv").await.text,
        "\u{feff}date,won,guesses,hard_mode,late,words,language\r\n2026-03-28,true,2,false,false,cloud spoon,en\r\n"
    );
    assert_eq!(phone.post("/devices", "leave=yes").await.status, 400);
    assert_has(&phone.submit("/devices", "leave=Otter").await.text, &["otter has left the group."]);
    assert!(group.ranked().await.is_empty());
    let mut other_copy = copy.moved_to(group.gateway.address());
    assert_eq!(who(&copy.submit("/join", "name=heron").await), "heron");
    assert_eq!(other_copy.get("/").await.status, 403);
}

#[tokio::test]
async fn a_blocked_players_page_has_a_way_on_for_the_others() {
    let group = Group::new();
    let mut tablet = group.member("otter").await;
    tablet.post("/join", "name=heron").await;
    group.site.run("game-server", "players block heron").succeeded();
    assert_has(
        &tablet.get("/").await.text,
        &["has blocked", "href=\"./players\">Choose who is playing"],
    );
    assert_has(&tablet.get("/players").await.text, &["value=\"otter\""]);
    assert_eq!(who(&tablet.submit("/players", "switch=otter").await), "otter");
}

#[tokio::test]
async fn no_signing_out_ends_a_key_that_somebody_may_rely_on() {
    let group = Group::new();
    let (mut phone, mut tablet) = (group.member("otter").await, group.guest().await);
    let saved = phone.get("/devices").await.between("Your key\">", "<").to_owned();
    let own_code = link_code(&mut phone).await;
    phone.submit("/join", &format!("code={own_code}")).await;
    assert_has(&phone.submit("/players", "sign_out=otter").await.text, &["otter has this key"]);

    tablet.submit("/join", &format!("code={}", link_code(&mut phone).await)).await;
    let mut copy = tablet.moved_to(group.gateway.address());
    assert_has(&tablet.submit("/players", "sign_out=otter").await.text, &["otter is signed out"]);
    assert_eq!(who(&copy.get("/").await), "otter");
    assert_eq!(who(&tablet.submit("/join", &format!("code={saved}")).await), "otter");
}

#[tokio::test]
async fn a_guests_games_stay_the_guests_once_another_player_has_been_on_the_device() {
    let group = Group::new();
    let (mut phone, mut tablet) = (group.member("wren").await, group.guest().await);
    play(&mut tablet, "cloud spoon").await;
    tablet.post("/?practice=7", "guess=cloud").await;
    tablet.submit("/join", &format!("code={}", link_code(&mut phone).await)).await;
    tablet.submit("/join", "keep=no").await;
    assert_eq!(rows(&tablet.get("/?practice=7").await), 0);
    tablet.submit("/players", "sign_out=wren").await;
    assert_eq!(rows(&tablet.get("/?practice=7").await), 1);
    assert_has(&tablet.submit("/join", "name=baby").await.text, &["Is this game yours?"]);
    assert!(group.ranked().await.is_empty());
}

#[tokio::test]
async fn a_lost_phone_with_a_copy_of_the_key_can_be_taken_off() {
    let group = Group::new();
    let mut phone = group.member("otter").await;
    let mut lost = phone.moved_to(group.gateway.address());
    assert_has(&phone.submit("/devices", "change_key=yes").await.text, &["A saved key"]);
    assert_eq!(who(&phone.submit("/devices", "remove=others").await), "otter");
    assert_eq!(lost.get("/history").await.status, 403);

    let run = |flags: &str| group.site.play(flags, "").succeeded();
    run("join --invite sesame --name heron");
    let old = run("key");
    assert_has(&run("devices --change-key"), &["saved key"]);
    run("devices --remove-others");
    group.site.play(&format!("--state-dir lost join --key {old}"), "").failed(1, &["has that key"]);
}

#[tokio::test]
async fn a_link_code_never_becomes_a_name() {
    let group = Group::new();
    let (mut mum, mut kid) = (group.member("mum").await, group.member("kid").await);
    let code = link_code(&mut mum).await;
    assert!(!kid.post("/settings", "rename=mum").await.text.contains("give a link code"));
    assert_has(&kid.post("/settings", &format!("rename={code}")).await.text, &["must not become"]);
    group.site.play(&format!("join --invite sesame --name {code}"), "").failed(1, &["--link"]);
}

#[tokio::test]
async fn a_family_that_taps_the_old_link_does_not_shut_its_address_out() {
    let group = Group::new().change_invite("changed");
    for _ in 0..25 {
        assert_eq!(group.stranger().open("/?invite=sesame").await.status, 403);
    }
    assert_eq!(who(&group.stranger().open("/?invite=changed").await), "Guest");
}

#[tokio::test]
async fn yes_brings_only_the_games_that_were_shown_and_ticked() {
    let group = Group::new();
    let (mut phone, mut tablet) = (group.member("lark").await, group.guest().await);
    for date in ["2026-03-26", "2026-03-27"] {
        tablet.post(&format!("/?date={date}"), "guess=spoon").await;
    }
    let asked = tablet.submit("/join", &format!("code={}", link_code(&mut phone).await)).await;
    assert_eq!([asked.field("2026-03-26"), asked.field("2026-03-27")], ["1", "1"]);
    tablet.submit("/players", "switch=").await;
    play(&mut tablet, "spoon").await;
    tablet.submit("/players", "switch=lark").await;
    tablet.submit("/join", "keep=yes&ticked_only=yes&2026-03-27=1").await;
    let results = phone.get("/results.csv").await.text;
    assert!(results.contains("2026-03-27") && results.lines().count() == 2, "{results}");

    tablet.submit("/join", "name=wren").await;
    assert_eq!(tablet.post("/", "guess=spoon&scripted=true").await.status, 409);
}

#[tokio::test]
async fn an_old_tab_whose_answer_is_lost_keeps_its_new_name() {
    let group = Group::new();
    let mut tablet = group.guest().await;
    let device = tablet.get("/join").await.field("device");
    tablet.submit("/join", &format!("name=otter&device={device}")).await;
    let old_form = format!("name=heron&device={device}");
    let lost = tablet.moved_to(group.gateway.address()).post("/join", &old_form).await;
    assert_eq!(lost.status, 303);
    assert_has(&tablet.submit("/join", &old_form).await.text, &["You are heron."]);
    assert_eq!(who(&tablet.submit("/players", "switch=otter").await), "otter");
}

#[tokio::test]
async fn nobody_is_called_what_a_guest_is_in_any_language() {
    let group = Group::new();
    let mut tablet = group.member("guest of honour").await;
    // The last has a Cyrillic e.
    for name in ["Guest", "gast", "INVIT%C3%89", "Invitado", "Convidado", "Gu%D0%B5st"] {
        assert_eq!(tablet.post("/join", &format!("name={name}")).await.status, 409, "{name}");
    }
    tablet.post("/settings", "rename=guest").await;
    assert_eq!(who(&tablet.get("/").await), "guest of honour");
}
