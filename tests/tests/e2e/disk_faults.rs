//! A real game server on a disk that fails, stalls, or takes the process with it.

use std::collections::BTreeSet;
use std::sync::mpsc;

use futures_util::FutureExt;
use rustix::process::{Pid, kill_process};
use tonic::Code;
use wordle_proto::v1::Period;
use wordle_proto::v1::play_request::Action;
use wordle_tests::{
    Api, FaultyDisk, Signal, Site, TODAY, Verdict, YESTERDAY, eventually, journal_line,
};

use crate::assert_status;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Fault {
    Once,
    FromThenOn,
    Crash,
}

async fn yesterdays_token(site: &Site) -> String {
    let (_words, server) = (site.word_server(&Site::on(YESTERDAY)), site.game_server(""));
    Api::of(&server).play("").await.1.resume_token
}

/// Finishes a game while the Nth I/O call meets the fault, for every N. The game is yesterday's,
/// so that the health check's reading of today's files does not shift the count.
async fn at_every_call(fault: Fault) {
    let site = Site::with_answers("spoon");
    let (token, disk) = (yesterdays_token(&site).await, FaultyDisk::new(&site));
    let _words = site.word_server("");
    let mut failed_calls = BTreeSet::new();
    for earlier in [0, 1] {
        for nth in 1.. {
            let mut server = disk.game_server();
            if earlier == 1 {
                let journal = format!("wordle-journal 1\n{}torn", journal_line(1, '1'));
                site.write(&format!("state/stats/{YESTERDAY}.journal"), journal);
                site.write(&format!("state/stats/{YESTERDAY}.json"), "mangled");
            }
            let ((report, reports), mut calls) = (mpsc::channel(), 0);
            let pid = Pid::from_raw(server.id().cast_signed()).unwrap();
            disk.judge(move |call| {
                // The health check uses today's files, and a nameless one that it opens in the folder.
                let is_health_check =
                    call.contains(TODAY) || call == "open " || call.contains("/#");
                calls += u32::from(!is_health_check);
                if is_health_check || calls < nth || (calls > nth && fault != Fault::FromThenOn) {
                    return Verdict::Proceed;
                }
                report.send(call.to_owned()).unwrap();
                if fault == Fault::Crash {
                    kill_process(pid, Signal::KILL).unwrap();
                }
                if fault == Fault::Once { Verdict::IoError } else { Verdict::DiskFull }
            });
            let told = Api::of(&server).continue_with(&token, "spoon").await;
            disk.heal();
            let failed_call = reports.try_recv().ok();
            match (&failed_call, fault) {
                (None, _) => assert!(told.unwrap().correct),
                (Some(call), Fault::Crash) => {
                    assert!(told.is_err(), "{call}");
                    server = disk.game_server();
                }
                (Some(_), _) => assert_status(told, Code::Unavailable, "cannot store"),
            }

            let expected = (earlier + 1, [earlier + 1, 0, 0, 0, 0, 0]);
            assert!(Api::of(&server).continue_with(&token, "spoon").await.unwrap().correct);
            assert_eq!(
                [Api::of(&server).totals(YESTERDAY).await, site.day_file(YESTERDAY)],
                [expected; 2]
            );
            server.kill();
            assert_eq!(
                Api::of(&site.game_server("")).totals(YESTERDAY).await,
                expected,
                "{failed_call:?}"
            );
            std::fs::remove_dir_all(site.path("state/stats")).unwrap();
            let Some(call) = failed_call else { break };
            failed_calls.insert(call.replace(YESTERDAY, "DAY"));
        }
    }
    // Were the shim to miss a call, the loop above would pass without testing it.
    for call in ["lock", "read", "truncate", "write", "sync"] {
        assert!(failed_calls.contains(&format!("{call} /DAY.journal")), "{failed_calls:?}");
    }
    for call in ["sync ", "write /DAY.draft", "rename /DAY.json"] {
        assert!(failed_calls.contains(call), "{failed_calls:?}");
    }
}

#[tokio::test]
async fn an_io_error_at_any_call_loses_nothing() {
    at_every_call(Fault::Once).await;
}

#[tokio::test]
async fn a_disk_that_fills_at_any_call_loses_nothing() {
    at_every_call(Fault::FromThenOn).await;
}

#[tokio::test]
async fn a_crash_at_any_call_loses_nothing() {
    at_every_call(Fault::Crash).await;
}

#[tokio::test]
async fn the_last_response_waits_for_the_fsync_and_a_repeat_syncs_again() {
    let site = Site::with_answers("spoon");
    let (_words, disk) = (site.word_server(""), FaultyDisk::new(&site));
    let server = disk.game_server();
    let api = Api::of(&server);
    let (reached, mut syncs) = tokio::sync::mpsc::unbounded_channel();
    let (release, released) = mpsc::channel();
    disk.judge(move |call| {
        if call.starts_with("sync") && call.contains("journal") {
            reached.send(()).unwrap();
            released.recv().unwrap();
        }
        Verdict::Proceed
    });
    let token = api.play("").await.1.resume_token;
    for _ in 0..2 {
        let (mut game, _) = api.resume(&token).await.unwrap();
        game.send(Some(Action::Guess("spoon".into())));
        syncs.recv().await.unwrap();
        // A whole round trip on the same connection, which an early response would have preceded.
        api.play("aaaaa").await;
        assert!(game.next().now_or_never().is_none());
        release.send(()).unwrap();
        assert!(game.next().await.unwrap().unwrap().correct);
    }
    assert_eq!(site.day_file(TODAY), (1, [1, 0, 0, 0, 0, 0]));
}

#[tokio::test]
async fn a_game_left_while_the_disk_is_full_is_counted_when_it_is_well() {
    let site = Site::with_answers("spoon");
    let (_words, disk) = (site.word_server(""), FaultyDisk::new(&site));
    let server = disk.game_server();
    let api = Api::of(&server);
    disk.judge(|call| if call.starts_with("write") { Verdict::DiskFull } else { Verdict::Proceed });
    api.play("cloud").await.0.close().await;
    server.expect_log("No space left on device");
    eventually(false, async || api.is_serving("DailyWordle").await).await;
    disk.heal();
    eventually((1, true), async || {
        (api.totals(TODAY).await.0, api.is_serving("DailyWordle").await)
    })
    .await;
}

#[tokio::test]
async fn health_fails_with_the_disk_before_any_finish_does() {
    let site = Site::with_answers("spoon");
    let (_words, disk) = (site.word_server(""), FaultyDisk::new(&site));
    let server = disk.game_server();
    let api = Api::of(&server);
    for failing in ["open", "write", "sync"] {
        eventually(true, async || api.is_serving("DailyWordle").await).await;
        disk.judge(
            move |call| {
                if call.starts_with(failing) { Verdict::DiskFull } else { Verdict::Proceed }
            },
        );
        eventually(false, async || api.is_serving("DailyWordle").await).await;
        disk.heal();
    }
}

#[tokio::test]
async fn a_named_game_is_ranked_once_whichever_write_or_sync_fails() {
    let site = Site::with_answers("spoon");
    let (_words, disk) = (site.word_server(""), FaultyDisk::new(&site));
    let (mut players, mut failed_calls) = (0, BTreeSet::new());
    for fault in [Fault::Once, Fault::FromThenOn, Fault::Crash] {
        for nth in 1.. {
            players += 1;
            let server = disk.game_server_on("state/players");
            let name = format!("p{players}");
            let token = Api::of(&server).play_as(&name, &name, "").await.unwrap().resume_token;
            let ((report, reports), mut calls) = (mpsc::channel(), 0);
            let pid = Pid::from_raw(server.id().cast_signed()).unwrap();
            disk.judge(move |call| {
                let changes = call.starts_with("write") || call.starts_with("sync");
                calls += u32::from(changes);
                if !changes || calls < nth || (calls > nth && fault != Fault::FromThenOn) {
                    return Verdict::Proceed;
                }
                report.send(call.to_owned()).unwrap();
                if fault == Fault::Crash {
                    kill_process(pid, Signal::KILL).unwrap();
                }
                Verdict::DiskFull
            });
            let told = Api::of(&server).continue_with(&token, "spoon").await;
            let failed_call = reports.try_recv().ok();
            assert_eq!(
                told.is_ok_and(|last| last.ranked),
                failed_call.is_none(),
                "{failed_call:?}"
            );
            server.kill();
            disk.heal();

            let server = site.game_server("");
            let api = Api::of(&server);
            if failed_call.is_some() {
                assert!(api.continue_with(&token, "spoon").await.unwrap().ranked);
            }
            let all = api.leaderboard(Period::All, "", &name).await;
            assert_eq!((all.players, api.totals(TODAY).await.0), (players, players));
            assert!(all.standings.iter().all(|standing| standing.played == 1));
            let Some(call) = failed_call else { break };
            failed_calls.insert(call);
        }
    }
    assert!(
        failed_calls.contains("write .sqlite-wal") && failed_calls.contains("sync .sqlite-wal"),
        "{failed_calls:?}"
    );
}
