//! When to order. Let's Encrypt allows a name five failed checks an hour, and five certificates a week.

use std::time::{Duration, SystemTime};

use x509_parser::pem::parse_x509_pem;

/// One less than the authority's, so that the host has a try left with another program.
pub const MAX_FAILED_ORDERS: usize = 4;
const LIMIT_WINDOW: Duration = Duration::from_hours(1);
const FIRST_PAUSE: Duration = Duration::from_mins(1);
const LONGEST_PAUSE: Duration = Duration::from_hours(6);
/// A clock that is far ahead makes each new certificate due at once. This keeps to four a week.
pub const PAUSE_ON_WRONG_CLOCK: Duration = Duration::from_hours(48);

/// When a certificate is valid.
#[derive(Clone, Copy)]
pub struct Life {
    start: SystemTime,
    pub end: SystemTime,
}

impl Life {
    /// Of the first certificate in a PEM chain.
    pub fn of(chain: &[u8]) -> Option<Self> {
        let (_, first) = parse_x509_pem(chain).ok()?;
        let validity = first.parse_x509().ok()?.validity().clone();
        let [start, end] =
            [validity.not_before, validity.not_after].map(|it| it.to_datetime().into());
        Some(Self { start, end })
    }

    /// When a third is left, since authorities differ in how long theirs last.
    pub fn renewal(self) -> SystemTime {
        self.end - self.end.duration_since(self.start).unwrap_or_default() / 3
    }
}

/// The pauses after failures in a row. A restart begins anew, since the host may have mended it.
#[derive(Default)]
pub struct Retries {
    pause: Duration,
}

impl Retries {
    pub fn next_pause(&mut self, is_rate_limit: bool) -> Duration {
        let shortest = if is_rate_limit { LIMIT_WINDOW } else { FIRST_PAUSE };
        self.pause = (self.pause * 2).clamp(shortest, LONGEST_PAUSE);
        self.pause
    }
}

/// How long the next order must wait, after those that failed at these Unix times.
pub fn pause_for_limit(failed: &[u64], now: SystemTime) -> Option<Duration> {
    let oldest = failed.iter().nth_back(MAX_FAILED_ORDERS - 1)?;
    let age = Duration::from_secs(unix_time(now).saturating_sub(*oldest));
    LIMIT_WINDOW.checked_sub(age)
}

pub fn unix_time(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs()
}

#[cfg(test)]
mod tests {
    use rcgen::{CertificateParams, KeyPair, date_time_ymd};

    use super::*;

    #[test]
    fn a_certificate_is_renewed_when_a_third_is_left() {
        // From 2050, a certificate has its dates in another form.
        for (start, end, renewal) in [
            ((2026, 1, 1), (2026, 4, 1), "2026-03-02T00:00:00Z"),
            ((2049, 12, 30), (2050, 1, 5), "2050-01-03T00:00:00Z"),
        ] {
            let mut parameters = CertificateParams::default();
            parameters.not_before = date_time_ymd(start.0, start.1, start.2);
            parameters.not_after = date_time_ymd(end.0, end.1, end.2);
            let pem = parameters.self_signed(&KeyPair::generate().unwrap()).unwrap().pem();
            let life = Life::of(pem.as_bytes()).unwrap();
            assert_eq!(humantime::format_rfc3339(life.renewal()).to_string(), renewal);
        }
    }

    #[test]
    fn pauses_double_up_to_six_hours_and_a_rate_limit_takes_an_hour() {
        let mut retries = Retries::default();
        let minutes = [false, false, false, true, false, false, false]
            .map(|is_rate_limit| retries.next_pause(is_rate_limit).as_secs() / 60);
        assert_eq!(minutes, [1, 2, 4, 60, 120, 240, 360]);
    }

    #[test]
    fn a_fifth_order_waits_until_the_first_failure_is_an_hour_old() {
        let pause = |failed: &[u64], now| {
            let now = SystemTime::UNIX_EPOCH + Duration::from_secs(now);
            pause_for_limit(failed, now).map(|it| it.as_secs())
        };
        assert_eq!(pause(&[100, 200, 300], 400), None);
        assert_eq!(pause(&[100, 200, 300, 400], 700), Some(3000));
        assert_eq!(pause(&[100, 200, 300, 400], 3701), None);
        // The clock has been set back.
        assert_eq!(pause(&[90_000; 4], 0), Some(3600));
    }
}
