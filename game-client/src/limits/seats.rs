//! Limits on how many are here at once: in all, and from one address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use wordle_platform::{Failure, lock};

use super::address::network_of;

pub struct Seats {
    in_all: usize,
    per_address: usize,
    taken: Arc<Mutex<Taken>>,
}

#[derive(Default)]
struct Taken {
    in_all: usize,
    by_address: HashMap<IpAddr, (usize, Arc<Turn>)>,
}

/// For what one address may do only one at a time.
type Turn = tokio::sync::Mutex<()>;

/// It is free again when this is dropped.
pub struct Seat {
    pub address: IpAddr,
    pub turn: Arc<Turn>,
    taken: Arc<Mutex<Taken>>,
}

impl Seats {
    pub fn new(in_all: usize, per_address: usize) -> Self {
        Self { in_all, per_address, taken: Arc::default() }
    }

    pub fn take(&self, address: IpAddr) -> Result<Seat, Failure> {
        let (address, mut taken) = (network_of(address), lock(&self.taken));
        if taken.in_all >= self.in_all {
            let cause = format!("this server is full: its limit on sessions is {}", self.in_all);
            return Err(Failure::new(cause, "Try again later."));
        }
        let (from_there, turn) = taken.by_address.entry(address).or_default();
        if *from_there >= self.per_address {
            let cause =
                format!("too many sessions from your address: the limit is {}", self.per_address);
            return Err(Failure::new(cause, "Close one, or ask the host for a higher limit."));
        }
        *from_there += 1;
        let turn = Arc::clone(turn);
        taken.in_all += 1;
        Ok(Seat { address, turn, taken: Arc::clone(&self.taken) })
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut taken = lock(&self.taken);
        taken.in_all -= 1;
        match taken.by_address.get_mut(&self.address) {
            Some((from_there @ 2.., _)) => *from_there -= 1,
            _ => drop(taken.by_address.remove(&self.address)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ipv6_network_is_one_address_and_a_seat_comes_free() {
        let seats = Seats::new(3, 1);
        let take = |address: &str| seats.take(address.parse().unwrap());
        let first = take("2001:db8::1").unwrap();
        assert!(take("2001:db8::2").is_err());
        let _others = [take("2001:db8:0:1::1").unwrap(), take("::ffff:192.0.2.1").unwrap()];
        assert!(take("192.0.2.2").is_err());
        drop(first);
        assert!(take("192.0.2.1").is_err());
        assert!(take("2001:db8::2").is_ok());
    }
}
