//! A ranking is the same whether or not its days have been added to the totals.

use wordle_proto::v1::{GetStatsRequest, Period, WinnersRequest};
use wordle_tests::{Api, Site, TODAY, TOMORROW, eventually};

use crate::device_keys::chore;
use crate::stores::{Stage, against_both_stores};
use crate::timezones::play_in;

against_both_stores!(a_day_counts_once_before_and_after_it_is_totalled_and_when_it_is_changed);

/// Each player's points, games and wins in today's week, which are those of its month and all time.
async fn scores(api: &Api) -> Vec<String> {
    let mut all = Vec::new();
    for period in [Period::Week, Period::Month, Period::All] {
        let standings = api.leaderboard(period, TODAY, "").await.standings.into_iter();
        let score =
            standings.map(|it| format!("{} {} {} {}", it.name, it.points, it.played, it.won));
        all.push(score.collect::<Vec<_>>());
    }
    assert!(all[0] == all[1] && all[1] == all[2], "{all:?}");
    all.remove(0)
}

async fn last_weeks_crown(api: &Api) -> (Vec<String>, u32) {
    let winners = Some(WinnersRequest { weeks: 1, ..WinnersRequest::default() });
    let seen = api.ask(GetStatsRequest { winners, ..GetStatsRequest::default() }).await.unwrap();
    let crown = seen.crowns.unwrap().weeks.remove(0);
    (crown.names, crown.points)
}

async fn a_day_counts_once_before_and_after_it_is_totalled_and_when_it_is_changed(stage: &Stage) {
    let (_server, api) = stage.server();
    let totals_become = async |points| {
        let sum = "SELECT coalesce(sum(points), 0) FROM wordle_totals";
        eventually(Some(points), async || stage.sql(sum).await).await;
    };
    play_in(&api, "otter", "", "cloud spoon").await;
    play_in(&api, "heron", "", "spoon").await;
    play_in(&api, "vole", "", &"cloud ".repeat(6)).await;
    stage.move_to(TOMORROW);
    totals_become(33).await;
    play_in(&api, "otter", "", "cloud cloud spoon").await;
    let both_days = ["otter 9 2 2", "heron 6 1 1", "vole 0 1 0"];
    assert_eq!(scores(&api).await, both_days);

    // One of the week's days is in the totals, and the other has not ended everywhere.
    stage.restart_words(&Site::at("2026-03-30T01:00:00Z"));
    assert_eq!(last_weeks_crown(&api).await, (vec!["otter".into()], 9));
    totals_become(33).await;
    stage.move_to("2026-03-30");
    totals_become(45).await;
    assert_eq!(scores(&api).await, both_days);

    for name in ["otter", "vole"] {
        chore(stage, &format!("players strike {name} {TODAY}"));
    }
    assert_eq!(scores(&api).await, ["heron 6 1 1", "otter 4 1 1"]);
    stage.move_to("2026-03-31");
    totals_become(30).await;
    assert_eq!(scores(&api).await, ["heron 6 1 1", "otter 4 1 1"]);
    assert_eq!(last_weeks_crown(&api).await, (vec!["heron".into()], 6));
}
