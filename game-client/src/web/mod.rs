//! `game-client web`: the game in a browser. It stores nothing, so any replica answers any request.
//!
//! A request passes the [`guard`], and gets a [`session`]: a player made from its [`cookies`].
//! Each of the [`pages`] is a short handler of a [`visitor`], and a template
//! of the same name in `templates/`.

mod assets;
mod cookies;
mod entering;
mod gateway;
mod guard;
mod label;
mod layout;
mod listen;
mod pages;
mod problem;
mod session;
mod tiles;
mod visitor;

pub use self::listen::run;
