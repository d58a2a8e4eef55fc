//! The full screen. Each of the [`pages`] owns its state, and answers a key with an action. [`app`]
//! turns actions into requests, [`worker`] hands those to the player's core, and [`view`] draws.
//!
//! The keyboard and the network are two loops joined by channels, so a key never waits for a server.

mod answers;
mod app;
mod board;
mod layout;
mod model;
mod pages;
mod play;
#[cfg(test)]
mod tests;
mod theme;
mod tile;
mod typing;
mod view;
mod worker;

pub use self::play::play;
