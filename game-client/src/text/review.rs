//! A review in words that need no knowledge of expected values. The review page uses them too.

use wordle_rules::Finish;

use super::format::{Format, count, json, thousands};
use super::games::score;
use crate::catalogue::Catalogue;
use crate::player::{Board, Review, Turn};

/// What is said about one guess. Without a search, only the first has anything in it.
#[derive(Default)]
pub struct Remarks {
    /// Such as `1,969 → 88`.
    pub words_left: String,
    choice: &'static str,
    better: String,
    pub luck: &'static str,
}

pub fn review(review: &Review, board: &Board, format: Format) -> String {
    if format == Format::Json {
        return json(review);
    }
    let mut lines = Vec::new();
    for (at, turn) in review.guesses.iter().enumerate() {
        let Remarks { words_left, choice, better, luck } = remarks(turn, at);
        lines.push(if format == Format::Sentences {
            let counts = format!(
                "Guess {}, {}: {} before it, {} after",
                at + 1,
                turn.word,
                count(turn.words_before, "word", "words"),
                turn.words_after
            );
            let choice =
                if choice.is_empty() { String::new() } else { format!("Your choice: {choice}") };
            [&counts, &choice, &better.to_lowercase(), luck]
                .iter()
                .filter(|part| !part.is_empty())
                .flat_map(|part| [part, ". "])
                .collect()
        } else {
            format!(
                "{}  {words_left:>13}  {choice:6}  {better:13}  {luck}",
                turn.word.to_uppercase()
            )
        });
    }
    let notes = review.guesses.iter().enumerate().filter_map(|(at, turn)| could_not_win(turn, at));
    let closing = notes.chain([sum(review, board)]).chain(definition(board));
    if format == Format::Sentences {
        lines.extend(closing);
    } else {
        lines.push(String::new());
        lines.extend(closing.map(|text| textwrap::fill(&text, 72)));
    }
    if let Some(line) = skill_line(review, board, Catalogue::preferred("en")) {
        lines.extend((format != Format::Sentences).then(String::new));
        lines.extend(review.guesses.iter().enumerate().map(|(at, turn)| {
            let (word, grade, cost) =
                (turn.word.to_uppercase(), turn.fine_grade(at == 0), turn.cost);
            if format == Format::Sentences {
                let advice = Some(advice(turn))
                    .filter(|it| !it.is_empty())
                    .map(|it| format!(", {}", it.to_lowercase()));
                format!(
                    "Guess {}, {}: {grade}, cost {cost:.2}{}.",
                    at + 1,
                    turn.word,
                    advice.unwrap_or_default()
                )
            } else {
                format!("{word}  {grade:6}  cost {cost:.2}  {}", advice(turn))
            }
        }));
        lines.push(if format == Format::Sentences { line.replace(" ·", ",") } else { line });
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

pub fn remarks(turn: &Turn, at: usize) -> Remarks {
    let after = if turn.has_won() { "won".into() } else { thousands(turn.words_after) };
    let words_left = format!("{} → {after}", thousands(turn.words_before));
    if turn.best_word.is_empty() {
        return Remarks { words_left, ..Remarks::default() };
    }
    let choice = turn.grade(at == 0);
    let luck = ["very unlucky", "unlucky", "as expected", "lucky", "very lucky"]
        [turn.luck_level() as usize];
    let better = if turn.best_word == turn.word {
        String::new()
    } else {
        format!("best: {}", turn.best_word.to_uppercase())
    };
    Remarks { words_left, choice, better, luck }
}

/// Such as `try SLATE or TARSE`: a familiar word, and then one that is clearly better.
pub fn advice(turn: &Turn) -> String {
    let words: Vec<_> = turn
        .familiar()
        .into_iter()
        .chain(turn.clearly_best())
        .map(|it| it.to_uppercase())
        .collect();
    if words.is_empty() { String::new() } else { format!("try {}", words.join(" or ")) }
}

/// To compare with a friend's. It gives nothing away.
pub fn skill_line(review: &Review, board: &Board, words: &Catalogue) -> Option<String> {
    let [_, _, luck, _] = rounded(review);
    let luck = format!("{}{}", if luck < 0.0 { '-' } else { '+' }, words.decimal(luck.abs(), 2));
    let line = words
        .say("skill-line")
        .with("game", board.name())
        .with("score", score(board.finish()?, board.hard_mode));
    let note = super::games::note(board).map(|note| format!(" ({note})")).unwrap_or_default();
    Some(format!("{}{note}", line.with("skill", review.skill?).with("luck", luck)))
}

/// The first `most` of them.
pub fn words_left(turn: &Turn, most: usize) -> String {
    if turn.has_won() {
        return format!("{} was the word.", turn.word.to_uppercase());
    }
    let shown = &turn.words_left[..most.min(turn.words_left.len())];
    let more = (turn.words_after as usize).saturating_sub(shown.len());
    let more =
        if more > 0 { format!(" and {}", count(more, "other", "others")) } else { String::new() };
    format!("{} left: {}{more}.", count(turn.words_after, "word", "words"), shown.join(", "))
}

/// Nothing is said of an opener, which is chosen for its letters.
pub fn could_not_win(turn: &Turn, at: usize) -> Option<String> {
    let comfort =
        if turn.words_after < turn.words_before { ", but it narrowed the field" } else { "" };
    (!turn.could_win && (at > 0 || turn.words_after == turn.words_before))
        .then(|| format!("{} could not have been the answer{comfort}.", turn.word.to_uppercase()))
}

pub fn sum(review: &Review, board: &Board) -> String {
    if !review.is_searched() {
        return "This server's word lists are too long to search for best play, so only the words are counted.".into();
    }
    let [par, cost, luck, total] = rounded(review);
    let luck = if luck < 0.0 {
        format!("bad luck added {:.2}", -luck)
    } else {
        format!("luck saved {:.2}", luck.abs())
    };
    let outcome = match board.finish().and_then(Finish::won_in) {
        Some(guesses) => count(guesses, "guess", "guesses"),
        None => format!("it would have taken {total:.2}"),
    };
    format!(
        "Best play needs {par:.2} guesses on average. Your choices added {cost:.2}, and {luck}: {outcome}."
    )
}

/// Par, cost, luck and their sum. Luck takes the rounding, so that the figures on a page add up.
fn rounded(review: &Review) -> [f64; 4] {
    let round = |figure: f64| (figure * 100.0).round() / 100.0;
    let total = round(review.par + review.cost() - review.luck());
    let (par, cost) = (round(review.par), round(review.cost()));
    [par, cost, round(par + cost - total), total]
}

pub fn definition(board: &Board) -> Option<String> {
    board
        .written()
        .filter(|_| !board.definition.is_empty())
        .map(|answer| format!("{answer}: {}", board.definition))
}
