//! How many calls each page makes to the game server, counted on the wire between them.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use wordle_tests::{Browser, YESTERDAY};

use crate::contender::{Contender, Setup};
use crate::group::Group;
use crate::seeds::{Seed, Seeds};
use crate::table::Table;

const PAGES: &str = "/ /?practice=7 /leaderboard /leaderboard?period=week /leaderboard?period=month \
                     /leaderboard?period=all /winners /history /settings /players /join";
const MEMBERS_PAGES: &str = "/review /devices /import /host";

const PREFACE_BYTES: usize = 24;
/// The type of the HTTP/2 frame that opens a call.
const HEADERS: u8 = 1;

pub async fn run(table: &Table, seeds: &Seeds) {
    let site = seeds.site(Seed { players: 30, days: 3 * 365 }).await;
    site.write(&format!("state/words/{YESTERDAY}.json"), r#"{"version": 1, "word": "spoon"}"#);
    let servers = Contender::at(site, Setup::default()).await;
    servers.site.run("game-server", "players host player1").succeeded();
    let (listener, calls) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), Arc::default());
    let address = listener.local_addr().unwrap().to_string();
    tokio::spawn(pass_on(listener, servers.game_servers[0].address(), Arc::clone(&calls)));
    let group = Group::before(servers, &address, Setup::default()).await;

    let mut most = 0;
    let mut visit = async |who: &str, browser: &mut Browser, paths: &str| {
        let mut line = format!("calls for {who}:");
        for path in paths.split(' ') {
            calls.store(0, Relaxed);
            assert_eq!(browser.get(path).await.status, 200, "{who}: {path}");
            most = most.max(calls.load(Relaxed));
            line = format!("{line} {path} {},", calls.load(Relaxed));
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

/// The gateway has one connection.
async fn pass_on(listener: TcpListener, to: String, calls: Arc<AtomicU32>) -> io::Result<()> {
    let (gateway, server) = (listener.accept().await?.0, TcpStream::connect(to).await?);
    gateway.set_nodelay(true).and(server.set_nodelay(true))?;
    let ((mut requests, mut to_gateway), (mut responses, mut to_server)) =
        (gateway.into_split(), server.into_split());
    tokio::spawn(async move { tokio::io::copy(&mut responses, &mut to_gateway).await });

    let mut rest = PREFACE_BYTES as u64;
    loop {
        tokio::io::copy(&mut (&mut requests).take(rest), &mut to_server).await?;
        // A frame begins with its length in three bytes, and its type.
        let mut head = [0; 9];
        requests.read_exact(&mut head).await?;
        calls.fetch_add((head[3] == HEADERS).into(), Relaxed);
        to_server.write_all(&head).await?;
        rest = u32::from_be_bytes([0, head[0], head[1], head[2]]).into();
    }
}
