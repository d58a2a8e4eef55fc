//! The interface for a screen reader: short sentences, and nothing else.

use wordle_rules::{MAX_GUESSES, Mark, Row, Terms, Word};

use super::lines::Console;
use crate::catalogue::Catalogue;
use crate::player::{Board, Game, Notice, Player, Result, Verdict};
use crate::text::{self, Format, count, mark_name};
use crate::view::Ending;

const PLACES: [&str; Word::LENGTH] = ["first", "second", "third", "fourth", "fifth"];

pub async fn play(player: &Player, game: &mut Game, console: &mut Console) -> Result<()> {
    let board = game.board();
    let was_over = board.finish().is_some();
    console.say(title(board));
    board.rows.iter().for_each(|&row| console.say(describe(row)));
    if !was_over {
        console.say(format_args!(
            "{} Type a word, or a question mark for what is known.",
            guesses_left(board)
        ));
    }
    while game.board().finish().is_none() {
        let Some(text) = console.listen().await else { return Ok(()) };
        if text == "?" {
            console.say(what_is_known(game.board()));
            continue;
        }
        let (shown, date) = (game.board().rows.len(), game.board().date());
        let verdict = game.guess(&text).await?;
        if game.board().date() != date {
            console.say(title(game.board()));
        }
        match verdict {
            Verdict::Rejected(message, _) => {
                console.say(format_args!("{}.", message.trim_end_matches('.')));
            }
            verdict => {
                if verdict == Verdict::MovedOn {
                    console.say("This game was played on elsewhere.");
                }
                let rows = game.board().rows.iter().skip(shown).map(|&row| describe(row) + " ");
                console.say((rows.collect::<String>() + &guesses_left(game.board())).trim_end());
            }
        }
    }
    let board = game.board();
    if let Some(ending) = Ending::of(board, false, Catalogue::english()) {
        console.say(ending.verdict);
    }
    if let Some(answer) = board.written().filter(|_| !board.definition.is_empty()) {
        console.say(format_args!("{answer} means: {}.", board.definition));
    }
    if let Some(date) = board.date() {
        match player.statistics(date).await {
            Ok(stats) => console.say(text::day_sentences(&stats)),
            Err(error) => player.notify(Notice::Warning(error)),
        }
    }
    if let Terms::Challenge(id) = board.terms {
        match player.challenge(id).await {
            Ok(status) => console.say(text::challenge(&status, Format::Sentences)),
            Err(error) => player.notify(Notice::Warning(error)),
        }
    } else if was_over {
        console.say("To play it again, add --new.");
    }
    Ok(())
}

fn title(board: &Board) -> String {
    let mode = if board.hard_mode { ", in hard mode" } else { "" };
    match board.terms {
        Terms::Day { date, .. } => format!("The word of {date}{mode}."),
        Terms::Sequence { number, .. } => format!("Practice word {number}{mode}."),
        Terms::Challenge(_) => {
            let about = board.challenge.as_deref().map(text::introduction).unwrap_or_default();
            format!("A challenge{mode}. {about}")
        }
    }
}

fn describe(row: Row) -> String {
    let tiles =
        row.tiles().map(|(letter, mark)| format!("{} {}", text::capital(letter), mark_name(mark)));
    format!("{}: {}.", row.word, tiles.collect::<Vec<_>>().join(", "))
}

fn guesses_left(board: &Board) -> String {
    match board.finish() {
        None => format!("{} left.", count(MAX_GUESSES - board.rows.len(), "guess", "guesses")),
        Some(_) => String::new(),
    }
}

fn what_is_known(board: &Board) -> String {
    let tiles = || board.rows.iter().flat_map(|row| row.tiles().zip(PLACES));
    let places = |letter, is_correct: bool| {
        let has = |place: &&str| {
            tiles().any(|((other, mark), at)| {
                (other, at) == (letter, *place) && (mark == Mark::Correct) == is_correct
            })
        };
        PLACES.into_iter().filter(has).collect::<Vec<_>>()
    };
    let letters = board.letters();
    let mut sentences = Vec::new();
    for letter in letters.included.chars() {
        let revealed = |row: &Row| {
            row.tiles().filter(|&(other, mark)| other == letter && mark != Mark::Absent).count()
        };
        let (copies, correct) =
            (board.rows.iter().map(revealed).max().unwrap_or(0), places(letter, true));
        let (capital, wrong) = (text::capital(letter), places(letter, false).join(" or "));
        if !correct.is_empty() {
            sentences.push(format!("{capital} is {}.", correct.join(" and ")));
        }
        match copies.saturating_sub(correct.len()) {
            0 => {}
            1 if correct.is_empty() => {
                sentences.push(format!("{capital} is in the word, but not {wrong}."));
            }
            1 => sentences.push(format!("Another {capital} is in the word, but not {wrong}.")),
            _ => {
                sentences
                    .push(format!("{capital} is in the word {copies} times, but not {wrong}."));
            }
        }
    }
    let spell = |letters: &str| {
        letters.to_uppercase().chars().map(String::from).collect::<Vec<_>>().join(", ")
    };
    if !letters.excluded.is_empty() {
        sentences.push(format!("Absent: {}.", spell(&letters.excluded)));
    }
    sentences.push(if board.rows.is_empty() {
        "Nothing is known yet.".into()
    } else {
        format!("Not tried: {}.", spell(&letters.available))
    });
    sentences.push(guesses_left(board));
    sentences.join(" ")
}
