//! All that is kept of a browser's players, which the browser keeps.
//!
//! What changes apart has a cookie apart, so that a slow page in one tab cannot take back a guess,
//! a switch or a new player in another.

mod games;
mod jar;
mod version_1;
mod wire;

pub use self::games::MAX_DAYS;
pub use self::jar::{Entry, Jar, MAX_PLAYERS, Settings};
pub use self::wire::{Received, browsers_zone, link_key};
