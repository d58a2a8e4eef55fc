//! How many calls each page makes to the game server, counted on the wire between them.

use wordle_tests::{Browser, CallCounter, YESTERDAY};

use crate::contender::{Contender, Setup};
use crate::group::Group;
use crate::seeds::{Seed, Seeds};
use crate::table::Table;

const PAGES: &str = "/ /?practice=7 /leaderboard /leaderboard?period=week /leaderboard?period=month \
                     /leaderboard?period=all /winners /history /settings /players /join";
const MEMBERS_PAGES: &str = "/review /devices /import /host /challenge";

pub async fn run(table: &Table, seeds: &Seeds) {
    let site = seeds.site(Seed { players: 30, days: 3 * 365 }).await;
    site.write(&format!("state/words/{YESTERDAY}.json"), r#"{"version": 1, "word": "spoon"}"#);
    let servers = Contender::at(site, Setup::default()).await;
    servers.site.run("game-server", "players host player1").succeeded();
    let counter = CallCounter::before(&servers.game_servers[0]).await;
    let group = Group::before(servers, &counter.address, Setup::default()).await;

    let mut most = 0;
    let mut visit = async |who: &str, browser: &mut Browser, paths: &str| {
        let mut line = format!("calls for {who}:");
        for path in paths.split(' ') {
            counter.take();
            assert_eq!(browser.get(path).await.status, 200, "{who}: {path}");
            let calls = counter.take();
            most = most.max(calls);
            line = format!("{line} {path} {calls},");
        }
        eprintln!("{}", line.trim_end_matches(','));
    };
    let (mut member, mut guest) = (group.member(1).await, group.stranger());
    visit("a member", &mut member.browser, &format!("/ /?date={YESTERDAY}")).await;
    member.win().await;
    visit("a member who has won", &mut member.browser, &format!("{PAGES} {MEMBERS_PAGES}")).await;
    visit("a guest", &mut guest, "/").await;
    guest.post("/", "guess=spoon").await;
    visit("a guest who has won", &mut guest, &format!("{PAGES} /review")).await;
    assert!(most > 0, "no call was seen");
    table.add_alone("calls to the game server for a page, the most", most.into());
}
