//! Shares, as whole percentages.

/// A share as `win_percent` gives it: rounded half up to a whole number, and 0 out of nothing.
pub fn percent(part: u32, whole: u32) -> u32 {
    let (part, whole) = (u64::from(part), u64::from(whole));
    let rounded = (200 * part + whole).checked_div(2 * whole).unwrap_or(0);
    rounded.try_into().unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    #[test]
    fn halves_round_up() {
        let shares = [(0, 0), (1, 3), (2, 3), (1, 8), (u32::MAX, u32::MAX)];
        assert_eq!(shares.map(|(part, whole)| super::percent(part, whole)), [0, 33, 67, 13, 100]);
    }
}
