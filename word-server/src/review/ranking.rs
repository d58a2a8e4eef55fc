//! A cheap estimate of every guess, so that only the most promising need be searched.
//!
//! A guess sorts the answers into groups by their marks. The first word of a group is found with
//! one more guess; each further word costs about one guess extra, and more as its group grows.

use super::allowed::Allowed;
use super::table::{LANES, Lanes, Table, WIN};

/// A whole guess, in the estimates' unit. Integers make them the same on any machine.
const GUESS: u8 = 64;
/// Up to here, comparing every pair of answers in vectors is faster than counting groups.
const FEW: usize = 64;

/// For each word of the table. Lower is better.
pub fn estimates(table: &Table, fitting: &[u16]) -> Vec<u32> {
    let codes: Vec<&[Lanes]> = fitting.iter().map(|&answer| table.codes_against(answer)).collect();
    let mut estimates = if fitting.len() <= FEW { by_pairs(&codes) } else { by_counting(&codes) };
    // A word that fits may win at once.
    for &answer in fitting {
        estimates[usize::from(answer)] -= u32::from(GUESS);
    }
    estimates.truncate(table.spellings().len());
    estimates
}

/// The `width` allowed words with the lowest estimates, best first. Ties go to the lower index.
pub fn promising(
    estimates: impl Iterator<Item = (u16, u32)>,
    width: usize,
    allowed: Allowed,
    table: &Table,
) -> Vec<u16> {
    let (mut best, mut limit) = (Vec::<(u32, u16)>::with_capacity(width + 1), u32::MAX);
    for (guess, estimate) in estimates {
        if estimate < limit && allowed.has(&table.spellings()[usize::from(guess)]) {
            best.insert(best.partition_point(|&(other, _)| other <= estimate), (estimate, guess));
            best.truncate(width);
            limit = best.get(width - 1).map_or(limit, |&(worst, _)| worst);
        }
    }
    best.into_iter().map(|(_, guess)| guess).collect()
}

fn by_pairs(codes: &[&[Lanes]]) -> Vec<u32> {
    let mut estimates = Vec::with_capacity(codes[0].len() * LANES);
    let mut earlier: Vec<Lanes> = Vec::with_capacity(codes.len());
    for block in 0..codes[0].len() {
        let mut sums = [u16::from(GUESS); LANES];
        earlier.clear();
        for answer in codes {
            let (own, mut in_group) = (answer[block], [0_u8; LANES]);
            for other in &earlier {
                for lane in 0..LANES {
                    in_group[lane] += u8::from(own[lane] == other[lane]);
                }
            }
            for lane in 0..LANES {
                sums[lane] += u16::from(in_group[lane].min(1) * GUESS + in_group[lane]);
            }
            earlier.push(own);
        }
        estimates.extend(sums.map(u32::from));
    }
    estimates
}

fn by_counting(codes: &[&[Lanes]]) -> Vec<u32> {
    // A word's cost grows slowly with its group. The rate is fitted to the proven totals of openers.
    let extra = |earlier: u32| earlier.min(1) * u32::from(GUESS) + (6 * earlier).isqrt();
    let group_costs = (0..)
        .take(codes.len() + 1)
        .scan(0, |cost, earlier| Some(std::mem::replace(cost, *cost + extra(earlier))));
    let group_costs: Vec<u32> = group_costs.collect();
    let mut estimates = Vec::with_capacity(codes[0].len() * LANES);
    for block in 0..codes[0].len() {
        let mut sizes = [[0_u16; 256]; LANES];
        for answer in codes {
            for (sizes, code) in sizes.iter_mut().zip(answer[block]) {
                sizes[usize::from(code)] += 1;
            }
        }
        let cost = |sizes: &[u16; 256]| {
            sizes[..=WIN.into()].iter().map(|&size| group_costs[usize::from(size)]).sum::<u32>()
        };
        estimates.extend(sizes.iter().map(|sizes| u32::from(GUESS) + cost(sizes)));
    }
    estimates
}
