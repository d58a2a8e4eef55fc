//! The plain interface: lines of text, the same on a terminal and in a pipe.

use wordle_platform::Failure;

use crate::notice;
use crate::player::Player;
use crate::profile::record::Record;
use crate::remote::board::{Board, Mark, Row, Score, Source};
use crate::remote::connection::Connection;
use crate::remote::game::Verdict;
use crate::settings::Settings;
use crate::statistics::{DayStats, OwnStats};
use crate::ui::console::Console;

const WELCOME: &str = "\
+-------------------+
|   W O R D L E D   |
+-------------------+

You have 6 chances to guess a 5-letter word.
Each guess must be a 'playable' 5 letter word.
After a guess the game will display a series of
characters to show you how good your guess was.
x - means the letter above is not in the word.
? - means the letter should be in another spot.
* - means the letter is correct in this spot.
";

pub async fn play(player: &mut Player<'_>, console: &mut Console) -> Result<(), Failure> {
    welcome(player.board(), console);
    let ending = loop {
        let board = player.board();
        if let Some(ending) = board.ending {
            break ending;
        }
        let Some(text) = console.ask(&prompt(board.rows.len() + 1)).await else { return Ok(()) };
        match player.guess(&text, &notice::print).await? {
            Verdict::Accepted => show_last_row(player.board(), console),
            Verdict::Rejected(message) => console.say(format_args!("     {message}\n")),
        }
    };
    match ending.score {
        Score::WonIn(_) => console.say("You win!"),
        Score::Lost => console.say(format_args!("You lose! The word was: {}", ending.answer)),
    }
    if let Some(stats) = player.day_stats(&notice::print).await {
        let is_own_day = matches!(player.board().source, Source::Day { counts: true, .. });
        console.say(format_args!("\n{}", day_statistics(&stats, !is_own_day)));
    }
    Ok(())
}

/// `game-client stats`.
pub async fn show_statistics(
    connection: &Connection,
    console: &mut Console,
    settings: &Settings,
) -> Result<(), Failure> {
    let stats = connection.statistics(settings.date).await?;
    console.say(day_statistics(&stats, settings.date.is_some()));
    let today =
        if settings.date.is_some() { connection.statistics(None).await.ok() } else { Some(stats) };
    let record = Record::in_state_dir(&settings.state_dir.path()?);
    console.say(own_statistics(&record.read(today.map(|today| today.date), &notice::print)));
    Ok(())
}

fn welcome(board: &Board, console: &mut Console) {
    console.say(WELCOME);
    match board.source {
        Source::Day { counts: true, .. } => {}
        Source::Day { date, .. } => {
            console.say(format_args!("The word of {date}. This game does not count.\n"));
        }
        Source::Practice(number) => {
            console.say(format_args!("Practice word {number}. This game does not count.\n"));
        }
    }
    let Some((last, earlier)) = board.rows.split_last() else {
        return console.say(format_args!("     Available: {}\n", list(&board.available)));
    };
    for (number, row) in (1..).zip(earlier) {
        console.say(format_args!("{}{}\n{}", prompt(number), row.word, marks(row)));
    }
    console.say(format_args!("{}{}", prompt(board.rows.len()), last.word));
    show_last_row(board, console);
}

fn show_last_row(board: &Board, console: &mut Console) {
    if let Some(row) = board.rows.last() {
        console.say(marks(row));
    }
    if board.ending.is_none() {
        console.say(format_args!("     Included:  {}", list(&board.included)));
        console.say(format_args!("     Available: {}", list(&board.available)));
        console.say(format_args!("     Excluded:  {}\n", list(&board.excluded)));
    }
}

fn prompt(number: usize) -> String {
    format!("({number}): ")
}

fn marks(row: &Row) -> String {
    let signs = row.marks.map(|mark| match mark {
        Mark::Absent => 'x',
        Mark::Present => '?',
        Mark::Correct => '*',
    });
    format!("     {}\n", String::from_iter(signs))
}

fn list(letters: &[char]) -> String {
    letters.iter().map(char::to_string).collect::<Vec<_>>().join(",")
}

fn day_statistics(stats: &DayStats, with_date: bool) -> String {
    let DayStats { date, players, win_percent, distribution } = stats;
    let title = if with_date { format!("Statistics for {date}") } else { "Statistics".into() };
    let rule = "-".repeat(title.len());
    format!(
        "{title}\n{rule}\nPlayers: {players}\nWinners: {win_percent}%\n\nGuess Distribution...\n{distribution}"
    )
}

fn own_statistics(stats: &OwnStats) -> String {
    let OwnStats { played, distribution, current_streak, longest_streak } = stats;
    format!(
        "\nYour record\n-----------\nPlayed: {played}\nWon: {}%\nCurrent streak: {current_streak}\n\
         Longest streak: {longest_streak}\n\nYour wins by guesses...\n{distribution}",
        stats.win_percent()
    )
}
