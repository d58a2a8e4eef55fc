//! The search, held against a brute force that knows only the game's own rules.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use wordle_rules::Game;

use super::*;

#[derive(Default)]
struct Notes(RefCell<HashMap<String, Solved>>);

impl Memory for Notes {
    fn recall(&self, question: &str) -> Option<Solved> {
        self.0.borrow().get(question).copied()
    }

    fn remember(&self, question: String, solved: Solved, _: bool) {
        self.0.borrow_mut().insert(question, solved);
    }
}

fn words(text: &str) -> Vec<Word> {
    let mut words: Vec<Word> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    words.sort();
    words.dedup();
    words
}

fn review(
    answers: &[Word],
    playable: &[Word],
    rows: &[Row],
    hard_mode: bool,
    memory: &Notes,
) -> Vec<Rating> {
    let solver = Solver { table: &Table::new(answers, playable), memory, should_stop: &|| false };
    solver.review(rows, hard_mode).unwrap().into_iter().map(|turn| turn.rating.unwrap()).collect()
}

fn advice(answers: &str, others: &str, guesses: &str, answer: &str) -> Vec<String> {
    let rows: Vec<Row> = guesses
        .split(' ')
        .map(|word| Row::mark(word.parse().unwrap(), answer.parse().unwrap()))
        .collect();
    let rated = review(&words(answers), &words(others), &rows, false, &Notes::default());
    rated.iter().map(|turn| turn.best_word.to_string()).collect()
}

/// The least total, over every guess that tells anything. `last` is set in hard mode.
fn brute_force(fitting: &[Word], playable: &[Word], hard_mode: bool, last: Option<Word>) -> usize {
    let is_allowed = |guess| {
        last.is_none_or(|last| {
            Game::new(fitting[0], hard_mode).with_guess(last).unwrap().with_guess(guess).is_ok()
        })
    };
    let total = |&guess: &Word| {
        let mut groups: BTreeMap<_, Vec<Word>> = BTreeMap::new();
        for &answer in fitting.iter().filter(|&&answer| answer != guess) {
            groups.entry(Row::mark(guess, answer).marks).or_default().push(answer);
        }
        let tells = groups.values().all(|group| group.len() < fitting.len());
        (tells && is_allowed(guess)).then(|| {
            fitting.len()
                + groups
                    .values()
                    .map(|group| brute_force(group, playable, hard_mode, Some(guess)))
                    .sum::<usize>()
        })
    };
    if fitting.len() == 1 { 1 } else { playable.iter().filter_map(total).min().unwrap() }
}

#[test]
fn among_equals_it_prefers_the_word_played_then_one_that_can_win_then_an_everyday_one() {
    assert_eq!(advice("batch catch", "", "catch batch", "batch"), ["catch", "batch"]);
    // Guessing one of three that differ in a letter, and telling them apart first, both need six.
    assert_eq!(advice("batch catch hatch", "cobra", "fuzzy batch", "batch")[0], "batch");
    // Only `blimp` and `abamp` tell these four apart, and the first is an answer.
    assert_eq!(
        advice("batch catch match patch blimp", "abamp", "tutus catch batch", "batch")[1],
        "blimp"
    );
}

#[test]
fn the_sixth_row_is_advised_only_a_word_that_can_win() {
    let best =
        advice("batch catch match patch", "blimp", "fuzzy fuzzy fuzzy fuzzy fuzzy blimp", "patch");
    assert_eq!(best[4..], ["blimp", "batch"]);
}

#[test]
fn the_familiar_word_is_an_answer_though_another_word_is_better() {
    let answers = words("batch catch match patch");
    let rows = ["fuzzy", "batch"].map(|word| Row::mark(word.parse().unwrap(), answers[0]));
    let rated = &review(&answers, &words("abamp"), &rows, false, &Notes::default())[0];
    assert_eq!([rated.best_word.as_str(), rated.familiar_word.as_str()], ["abamp", "batch"]);
    // One after another takes 1 + 2 + 3 + 4 guesses, and telling them apart first takes 4 × 2.
    assert!((rated.familiar_cost - 0.5).abs() < 1e-9);
}

#[test]
fn it_stops_when_it_is_told_to() {
    let answers = words("batch catch hatch latch match patch watch");
    let solver = Solver {
        table: &Table::new(&answers, &[]),
        memory: &Notes::default(),
        should_stop: &|| true,
    };
    assert!(solver.review(&[Row::mark(answers[0], answers[0])], false).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_kernel_and_the_masks_agree_with_the_rules(list in "([a-cz]{5} ){40}") {
        let list = words(&list);
        let table = Table::new(&list, &[]);
        for (answer, guess) in (0..).zip(&list).flat_map(|answer| (0..).zip(&list).map(move |guess| (answer, guess))) {
            let row = Row::mark(*guess.1, *answer.1);
            prop_assert_eq!(table.code(guess.0, answer.0), table::code(row));
            if !row.is_correct() {
                let by_rules = Game::new(*answer.1, true).with_guess(row.word).unwrap().with_guess(list[20]).is_ok();
                prop_assert_eq!(Allowed::at_start(true).after(row).has(&table.spellings()[20]), by_rules);
            }
        }
    }

    #[test]
    fn every_row_is_exact_on_small_lists_and_the_figures_add_up(
        answers in "([a-h][ab]a[ab][a-c] ){3,9}",
        others in "([a-h]{5} ){6}",
        hard_mode: bool,
        answer: Index,
        guesses in prop::collection::vec(any::<Index>(), 0..5),
    ) {
        let (playable, answers) = (words(&format!("{answers}{others}")), words(&answers));
        let answer = *answer.get(&answers);
        let guesses = guesses.iter().map(|guess| *guess.get(&playable)).chain([answer]);
        let game = guesses.fold(Game::new(answer, hard_mode), |game, guess| game.with_guess(guess).unwrap_or(game));
        let (rows, memory) = (game.rows(), Notes::default());
        let rated = review(&answers, &playable, rows, hard_mode, &memory);

        let (mut fitting, mut last) = (answers.clone(), None);
        for (row, turn) in rows.iter().zip(&rated) {
            let [total, words] = [brute_force(&fitting, &playable, hard_mode, last), fitting.len()].map(|number| f64::from(u32::try_from(number).unwrap()));
            prop_assert!((turn.best_expected - total / words).abs() < 1e-9 && turn.cost >= 0.0, "{turn:?} against {total}/{words}");
            prop_assert!(turn.familiar_word == row.word || answers.contains(&turn.familiar_word));
            let before = rows.iter().take_while(|it| !std::ptr::eq(*it, row)).fold(Game::new(answer, hard_mode), |game, it| game.with_guess(it.word).unwrap());
            prop_assert!(before.with_guess(turn.familiar_word).is_ok() && turn.familiar_cost >= 0.0);
            fitting.retain(|&answer| Row::mark(row.word, answer) == *row);
            last = Some(row.word);
        }
        let surplus = rated[0].best_expected + rated.iter().map(|turn| turn.cost - turn.luck - 1.0).sum::<f64>();
        prop_assert!(surplus.abs() < 1e-9);
        prop_assert_eq!(review(&answers, &playable, rows, hard_mode, &memory), rated);
    }
}
