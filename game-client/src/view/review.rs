//! A review, in words that need no knowledge of expected values.

use wordle_rules::Finish;

use super::results::{game_name, note, score};
use crate::catalogue::Catalogue;
use crate::player::{self, Board};

/// What a familiar word may cost before a stranger is worth naming beside it, in guesses.
const CLEARLY_BETTER: f64 = 0.05;

pub struct Review {
    /// Such as `1,969 possible words`.
    pub start: String,
    pub turns: Vec<Turn>,
    /// How par, cost and luck add up to the guesses that were used.
    pub sum: String,
    /// To compare with a friend's. It gives nothing away.
    pub skill_line: Option<String>,
    pub definition: Option<String>,
}

/// Every word in it has its accents.
pub struct Turn {
    pub word: String,
    pub has_won: bool,
    pub words_before: u32,
    pub words_after: u32,
    /// Such as `1,969 → 88`.
    pub counts: String,
    /// Such as `88 words left`.
    pub left: String,
    listed: Vec<String>,
    /// That it could not have been the answer.
    pub remark: Option<String>,
    /// `None` where the lists are too long for a search.
    pub rating: Option<Rating>,
}

pub struct Rating {
    /// One of `best`, `found`, `great`, `good`, `fair` and `costly`.
    pub level: &'static str,
    pub grade: String,
    pub cost: String,
    /// Such as `try SLATE or TARSE`, or nothing.
    pub advice: String,
    pub luck: String,
}

impl Review {
    pub fn of(review: &player::Review, board: &Board, words: &Catalogue) -> Self {
        // Luck takes the rounding, so that the figures on a page add up.
        let cost: f64 = review.guesses.iter().map(|turn| turn.cost).sum();
        let luck: f64 = review.guesses.iter().map(|turn| turn.luck).sum();
        let (par, total) = (round(review.par), round(review.par + cost - luck));
        let luck = round(par + round(cost) - total);

        let figure = |figure: f64| words.decimal(figure.abs(), 2);
        let (sign, fortune) = if luck < 0.0 {
            ('-', words.luck_added(figure(luck)))
        } else {
            ('+', words.luck_saved(figure(luck)))
        };
        let outcome = match board.finish().and_then(Finish::won_in) {
            Some(guesses) => words.guesses_count(guesses),
            None => words.would_take(figure(total)),
        };
        let skill_line = review.skill.zip(board.finish()).map(|(skill, finish)| {
            let (game, score) = (game_name(board, words), score(finish, board.hard_mode));
            words.skill_line(game, score, skill, format!("{sign}{}", figure(luck)))
                + &note(board, words)
        });
        let answer = board.written().filter(|_| !board.definition.is_empty());
        let at_start = review.guesses.first().map_or(0, |turn| turn.words_before);
        Self {
            start: words.words_at_start(words.thousands(at_start)),
            turns: (0..review.guesses.len()).map(|at| Turn::of(review, at, words)).collect(),
            sum: match review.skill {
                Some(_) => words.review_sum(figure(par), figure(round(cost)), fortune, outcome),
                None => words.not_searched(),
            },
            skill_line,
            definition: answer.map(|answer| format!("{answer}: {}", board.definition)),
        }
    }
}

impl Turn {
    fn of(review: &player::Review, at: usize, words: &Catalogue) -> Self {
        let turn @ &player::Turn { words_before, words_after, .. } = &review.guesses[at];
        let (word, has_won) =
            (review.spelled(&turn.word), turn.could_win && turn.examples == [&*turn.word]);
        let after = if has_won { words.won() } else { words.thousands(words_after) };
        let ruled_out = words_before.saturating_sub(words_after);
        Self {
            has_won,
            words_before,
            words_after,
            counts: format!("{} → {after}", words.thousands(words_before)),
            left: words.words_left(words.thousands(words_after)),
            listed: turn.words_left.iter().map(|word| review.spelled(word)).collect(),
            // An opener is chosen for its letters, and is not meant to win.
            remark: (!turn.could_win && (at > 0 || ruled_out == 0))
                .then(|| words.could_not_win(word.to_uppercase(), ruled_out)),
            rating: review.skill.map(|_| Rating::of(review, at, has_won, words)),
            word,
        }
    }

    /// The first `most` of the words that it left.
    pub fn list(&self, most: usize) -> String {
        let shown = &self.listed[..most.min(self.listed.len())];
        shown.join(", ") + if shown.len() < self.words_after as usize { ", …" } else { "." }
    }
}

impl Rating {
    /// A guess that won is never corrected.
    fn of(review: &player::Review, at: usize, has_won: bool, words: &Catalogue) -> Self {
        let turn = &review.guesses[at];
        let cost = round(turn.cost);
        let level = match cost {
            _ if turn.best_word == turn.word => "best",
            _ if has_won => "found",
            ..CLEARLY_BETTER => "great",
            ..0.1 => "good",
            // An opener is a matter of taste, and every common one is within a quarter of a guess.
            ..0.25 if at == 0 => "good",
            ..0.5 => "fair",
            _ => "costly",
        };
        // A word that the player knows, and then the very best, if that is worth knowing too.
        let mut better = vec![&turn.familiar_word];
        better.extend((turn.familiar_cost >= CLEARLY_BETTER).then_some(&turn.best_word));
        better.retain(|&word| *word != turn.word && !has_won);
        better.dedup();
        let capitals = |word: &str| review.spelled(word).to_uppercase();
        let advice = match better[..] {
            [word] => words.advice(capitals(word)),
            [word, other] => words.advice_of_two(capitals(word), capitals(other)),
            _ => String::new(),
        };
        let steps = [turn.luck > -0.75, turn.luck > -0.15, turn.luck >= 0.15, turn.luck >= 0.75];
        let luck = words.luck(steps.into_iter().filter(|&step| step).count());
        Self { level, grade: words.grade(level), cost: words.decimal(cost, 2), advice, luck }
    }
}

/// As it is shown.
fn round(figure: f64) -> f64 {
    (figure * 100.0).round() / 100.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guess_is_graded_by_the_cost_that_is_shown() {
        let rated = [0.044, 0.046].map(|cost| {
            let turn = player::Turn { word: "pilot".into(), cost, ..player::Turn::default() };
            let review =
                player::Review { par: 3.0, guesses: vec![turn], skill: None, spellings: [].into() };
            let Rating { level, cost, .. } = Rating::of(&review, 0, false, Catalogue::english());
            format!("{level} {cost}")
        });
        assert_eq!(rated, ["great 0.04", "good 0.05"]);
    }
}
