//! Werdle's menu and its turns.

use std::num::NonZeroU32;

use wordle_rules::MAX_GUESSES;

use super::guess::Guess;
use super::session::Session;
use crate::console::lines::Console;
use crate::player::{self, OwnStats, Player, Result, Verdict};
use crate::text::distribution;

const MENU: &str = "\
Welcome to Werdle.
Select an option :
1. Play a game.
2. View statistic.
3. View help.";

const HELP: &str = "\
Guess the WERDLE in six tries.

Each guess must be a five-letter word. Hit the enter button to submit.

Examples
[A] P  P  L  E
The letter A is in the correct position.
 D |E| A  L  T
The letter E is in the word but in the wrong position.
";

const PRAISE: [&str; MAX_GUESSES] =
    ["Impossible!", "Amazing!", "Outstanding!", "Great!", "Nice one!", "You got there!"];

/// One run of Werdle: a state machine that owns the past sessions and the current one.
pub struct Game<'a> {
    player: &'a Player,
    state: State,
    past: Vec<Session>,
}

#[derive(Default)]
enum State {
    #[default]
    Menu,
    Playing(Session, Box<player::Game>),
    Statistics,
    Help,
}

impl<'a> Game<'a> {
    pub fn new(player: &'a Player) -> Self {
        Self { player, state: State::Menu, past: Vec::new() }
    }

    /// Runs until the end of input.
    pub async fn run(mut self, console: &mut Console) -> Result<()> {
        while let Some(next) = self.step(console).await? {
            self.state = next;
        }
        Ok(())
    }

    async fn step(&mut self, console: &mut Console) -> Result<Option<State>> {
        match std::mem::take(&mut self.state) {
            State::Menu => return self.menu(console).await,
            State::Playing(session, remote) => return self.turn(session, remote, console).await,
            State::Statistics => console.say(self.statistics()),
            State::Help => console.say(HELP),
        }
        Ok(Some(State::Menu))
    }

    async fn menu(&self, console: &mut Console) -> Result<Option<State>> {
        console.say(MENU);
        Ok(match console.ask(">").await.as_deref() {
            None => None,
            Some("1") => {
                Some(State::Playing(Session::default(), Box::new(self.next_word().await?)))
            }
            Some("2") => Some(State::Statistics),
            Some("3") => Some(State::Help),
            Some(_) => {
                console.say("");
                Some(State::Menu)
            }
        })
    }

    async fn next_word(&self) -> Result<player::Game> {
        self.player.open_werdle(NonZeroU32::MIN.saturating_add(self.own_stats().played)).await
    }

    async fn turn(
        &mut self,
        mut session: Session,
        mut remote: Box<player::Game>,
        console: &mut Console,
    ) -> Result<Option<State>> {
        let Some(text) = console.ask("guess >").await else { return Ok(None) };
        if let Verdict::Accepted = remote.guess(&text).await?
            && let Some(&row) = remote.board().rows.last()
        {
            session.add(Guess::new(row));
            session.guesses().iter().for_each(|guess| console.say(guess.to_string().trim_end()));
        }
        let Some(answer) = remote.board().written() else {
            return Ok(Some(State::Playing(session, remote)));
        };
        match session.score().won_in() {
            Some(guesses) => console.say(format_args!("{}\n", PRAISE[usize::from(guesses) - 1])),
            None => console.say(format_args!("Correct answer: {answer}\n")),
        }
        self.past.push(session);
        Ok(Some(State::Menu))
    }

    fn own_stats(&self) -> OwnStats {
        OwnStats::of_run(self.past.iter().map(Session::score))
    }

    fn statistics(&self) -> String {
        let stats @ OwnStats { played, guess_distribution, current_streak, longest_streak, .. } =
            self.own_stats();
        format!(
            "Played: {played}  Win%: {}  Current streak: {current_streak}  Max streak: {longest_streak}\n\n\
             GUESS DISTRIBUTION\n{}\n",
            stats.win_percent(),
            distribution(guess_distribution)
        )
    }
}
