//! A group with several languages, as its players see it.

use wordle_tests::{Browser, Process, Site, Ssh, Terminal};

use crate::assert_has;
use crate::daily::json_of;
use crate::web::{rows, web};

/// The English word is always SPOON, and today's Spanish one is SEÑOR.
fn bilingual() -> (Site, (Process, Process)) {
    let site = Site::with_answers("spoon").with_movable_clock();
    site.write("es.txt", "señor");
    let servers = (
        site.word_server("--language en,es --answers answers.txt --answers es:es.txt"),
        site.game_server(""),
    );
    (site, servers)
}

#[tokio::test]
async fn each_browser_plays_in_its_language_on_one_leaderboard() {
    let (site, _servers) = bilingual();
    let gateway = web(&site, "");
    let (mut otter, mut nutria) = (Browser::at(gateway.address()), Browser::at(gateway.address()));
    nutria.headers = vec![("accept-language", "fr-CA,es-MX;q=0.9,en;q=0.8".into())];
    otter.submit("/join", "name=otter").await;
    let blank = nutria.submit("/join", "name=nutria").await;
    assert_has(&blank.text, &["en espagnol", "value=\"ñ\""]);
    assert_eq!(nutria.submit("/settings", "words=en").await.field("language"), "en");
    nutria.submit("/settings", "words=").await;
    nutria.submit("/", "guess=gatos").await;
    let begun = nutria.submit("/settings", "words=en").await;
    assert_eq!((begun.field("language").as_str(), rows(&begun)), ("es", 1));
    nutria.submit("/", "guess=se%C3%B1or").await;

    let results = otter.submit("/", "guess=spoon").await.text;
    assert_has(&results, &["1/6</span> <small>EN", "2/6</span> <small>ES", ">ñ</b>"]);
    assert_has(&nutria.get("/review").await.text, &["en espagnol", "gatos"]);
    assert_eq!(rows(&nutria.submit("/?practice=1", "guess=spoon").await), 1);
    assert_eq!(rows(&nutria.submit("/settings", "words=es").await), 2);
    assert_eq!(nutria.get("/?practice=1").await.field("language"), "es");
    nutria.submit("/?practice=2", "guess=gatos").await;
    nutria.submit("/settings", "words=en").await;
    assert_eq!(rows(&nutria.get("/?practice=2").await), 1);
}

#[test]
fn a_terminal_chooses_its_language_by_flag_or_in_the_settings() {
    let (site, _servers) = bilingual();
    site.play("join --name otter", "").succeeded();
    site.play("--language fr", "spoon").failed(1, &["fr", "es", "--language"]);
    assert_has(&site.play("--language es", "señor").succeeded(), &["You win!"]);
    site.pass_hours(24);
    assert_has(&site.play("", "spoon").succeeded(), &["You win!"]);
    assert_has(&site.play("history", "").succeeded(), &["señor  (es)", "spoon  (en)"]);
    assert_eq!(json_of(&site, "leaderboard")["standings"][0]["result"]["language"], "en");

    site.pass_hours(24);
    let mut screen = Terminal::run(&site.program("game-client", ""));
    screen.expect("Esc quit");
    screen.press("\x1b[Z\x1b[B\x1b[B\x1b[B\x1b[B");
    screen.expect("Words in: English");
    screen.press("\r");
    screen.expect("in Spanish");
    screen.expect("Ñ");
    assert_has(&site.play("--practice 1", "señor").succeeded(), &["You win!"]);
}

#[test]
fn a_challenge_is_in_its_setters_language_and_says_so() {
    let (site, _servers) = bilingual();
    for flags in ["--state-dir wren join --name wren", "join --name otter"] {
        site.play(flags, "").succeeded();
    }
    let told = site.play("--state-dir wren challenge señal --language es", "").succeeded();
    let played = site.play(&format!("--challenge {}", &told[..8]), "señal").succeeded();
    assert_has(&played, &["wren has set this word in Spanish.", "You win!", "· in Spanish"]);
}

#[test]
fn a_visitor_over_openssh_chooses_their_language() {
    let (site, _servers) = bilingual();
    let gateway = site.gateway("");
    let played = Ssh::new(&site, &gateway.address()).run("otter", "play --language es", "señor");
    assert_has(&played.succeeded(), &["You win!"]);
}

#[test]
fn resume_takes_the_newest_game_of_the_language_that_is_asked_for() {
    let (site, _servers) = bilingual();
    site.play("--practice 1 --language es", "gatos").succeeded();
    site.play("join --name otter", "").succeeded();
    site.play("", "cloud").succeeded();
    assert_has(&site.play("--resume --language es", "señor").succeeded(), &["gatos", "You win!"]);
    assert_has(&site.play("--resume --language es", "").stderr, &["No game to resume"]);
    assert_has(&site.play("--resume", "").succeeded(), &["cloud"]);
}

#[test]
fn the_invite_code_is_asked_for_in_the_groups_language_over_openssh() {
    let site = Site::with_answers("señor");
    site.write("invite", "sesame");
    let _servers = (site.word_server("--language es"), site.game_server("--invite-file invite"));
    let gateway = site.gateway("");
    let played = Ssh::new(&site, &gateway.address()).run("guest", "", "sesame señor");
    assert_has(&played.stderr, &["Juegas como invitado", "invitación"]);
}
