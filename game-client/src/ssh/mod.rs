//! `game-client ssh`: this same client, for anyone who has `ssh`.
//!
//! A socket becomes a [`connection`], which lets its visitor [`login`]. Each command that they run
//! is a [`visit`], with a terminal and a profile of its own.

mod connection;
mod gateway;
mod host_key;
mod listen;
mod login;
mod profiles;
mod visit;
mod welcome;

pub use self::listen::run;
