//! How often an address may do something.

use std::hash::{BuildHasher, RandomState};
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::Duration;

use tokio::time::Instant;
use wordle_platform::lock;

use super::address::network_of;

/// Addresses share these by chance, so the memory is the same however many come.
const SLOTS: usize = 16 * 1024;

/// So many at once, and then as many again in each period.
pub struct Rate {
    period: Duration,
    cost: Duration,
    hasher: RandomState,
    /// When each slot's allowance is whole again.
    whole_at: Mutex<Vec<Instant>>,
}

impl Rate {
    pub fn new(times: u32, period: Duration) -> Self {
        let whole_at = vec![Instant::now(); SLOTS].into();
        Self { period, cost: period / times, hasher: RandomState::new(), whole_at }
    }

    /// Uses one up, unless none is left.
    pub fn take(&self, address: IpAddr) -> bool {
        let (now, whole_at) = (Instant::now(), &mut lock(&self.whole_at)[self.slot(address)]);
        let next = now.max(*whole_at) + self.cost;
        let is_left = next <= now + self.period;
        if is_left {
            *whole_at = next;
        }
        is_left
    }

    pub fn is_left(&self, address: IpAddr) -> bool {
        lock(&self.whole_at)[self.slot(address)] + self.cost <= Instant::now() + self.period
    }

    fn slot(&self, address: IpAddr) -> usize {
        usize::try_from(self.hasher.hash_one(network_of(address)) % SLOTS as u64).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn an_allowance_is_used_up_and_comes_back_bit_by_bit() {
        let (rate, address) = (Rate::new(3, Duration::from_mins(3)), IpAddr::from([192, 0, 2, 1]));
        assert_eq!([(); 4].map(|()| rate.take(address)), [true, true, true, false]);
        assert!(!rate.is_left(address));
        tokio::time::advance(Duration::from_mins(1)).await;
        assert_eq!([(); 2].map(|()| rate.take(address)), [true, false]);
    }
}
