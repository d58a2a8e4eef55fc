//! The plain interface: lines of text, the same on a terminal and in a pipe.

use wordle_rules::{Finish, Mark, Row, Terms};

use super::lines::Console;
use crate::player::{Board, Game, Notice, Player, Result, Verdict};
use crate::text::{self, Format};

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

pub async fn play(player: &Player, game: &mut Game, console: &mut Console) -> Result<()> {
    welcome(game.board(), console);
    while game.board().finish().is_none() {
        let Some(text) = console.ask(&prompt(game.board().rows.len() + 1)).await else {
            return Ok(());
        };
        match game.guess(&text).await? {
            Verdict::Accepted => show_last_row(game.board(), console),
            Verdict::MovedOn => {
                console.say("     This game was played on elsewhere.\n");
                show_rows(game.board(), console);
            }
            Verdict::Rejected(message, _) => console.say(format_args!("     {message}\n")),
        }
    }
    let board = game.board();
    match (board.finish(), board.written()) {
        (Some(Finish::Lost), Some(answer)) => {
            console.say(format_args!("You lose! The word was: {answer}"));
        }
        _ if !board.spelling.is_empty() => {
            console.say(format_args!("You win! The word was: {}", board.spelling));
        }
        _ => console.say("You win!"),
    }
    if let Terms::Day { date, counts } = board.terms {
        match player.statistics(date).await {
            Ok(stats) => console.say(format_args!("\n{}", text::day_table(&stats, !counts))),
            Err(error) => player.notify(Notice::Warning(error)),
        }
    }
    if let Terms::Challenge(id) = board.terms {
        match player.challenge(id).await {
            Ok(status) => console.say(format_args!("\n{}", text::challenge(&status, Format::Text))),
            Err(error) => player.notify(Notice::Warning(error)),
        }
    }
    Ok(())
}

fn welcome(board: &Board, console: &mut Console) {
    console.say(WELCOME);
    match board.terms {
        Terms::Day { counts: true, .. } => {}
        Terms::Day { date, .. } => {
            console.say(format_args!("The word of {date}. This game does not count.\n"));
        }
        Terms::Sequence { number, .. } => {
            console.say(format_args!("Practice word {number}. This game does not count.\n"));
        }
        Terms::Challenge(_) => {
            console
                .say(board.challenge.as_deref().map(text::introduction).unwrap_or_default() + "\n");
        }
    }
    show_rows(board, console);
}

fn show_rows(board: &Board, console: &mut Console) {
    let Some((last, earlier)) = board.rows.split_last() else {
        return console.say(format_args!("     Available: {}\n", list(&board.letters().available)));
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
    if board.finish().is_none() {
        let letters = board.letters();
        console.say(format_args!("     Included:  {}", list(&letters.included)));
        console.say(format_args!("     Available: {}", list(&letters.available)));
        console.say(format_args!("     Excluded:  {}\n", list(&letters.excluded)));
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

fn list(letters: &str) -> String {
    letters.chars().map(String::from).collect::<Vec<_>>().join(",")
}
