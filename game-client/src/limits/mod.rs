//! What one address may take of a gateway.

mod address;
mod rate;
mod seats;

pub use self::rate::Rate;
pub use self::seats::{Seat, Seats};
