//! `game-client web`: the game in a browser. It stores nothing, so any replica answers any request.
//!
//! A request passes the [`guard`], and becomes a [`visit`]: a player made from its [`cookies`].
//! Each of the [`pages`] is a short handler, and a template of the same name in `templates/`.

mod assets;
mod cookies;
mod gateway;
mod guard;
mod layout;
mod listen;
mod pages;
mod problem;
mod tiles;
mod visit;

pub use self::listen::run;
