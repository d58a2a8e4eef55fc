//! `game-client web`: the game in a browser. It stores nothing, so any replica answers any request.
//!
//! A request passes the [`guard`], and gets a [`session`]: a player made from its [`cookies`].
//! Each of the [`pages`] is a short handler of a [`visitor`], and a template
//! of the same name in `templates/`.

#[cfg(feature = "acme")]
mod acme;
mod advice;
mod assets;
mod cookies;
mod entering;
mod gateway;
mod guard;
mod https;
mod label;
mod layout;
mod listen;
mod origin;
mod pages;
mod problem;
mod proxy;
mod qr;
mod session;
mod tiles;
mod turns;
mod visitor;

pub use self::listen::run;
