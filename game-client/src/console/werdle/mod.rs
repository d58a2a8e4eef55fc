//! Werdle: a menu-driven interface that plays the answers in file order, and takes any five letters.
//!
//! A [`Game`] owns [`session::Session`]s, which hold [`guess::Guess`]es. The fourth part, the
//! `Dictionary`, is the word server's.

mod game;
mod guess;
mod session;

pub use game::Game;
