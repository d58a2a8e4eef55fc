//! The journal's format: a line with its version, then a line for each result.
//!
//! ```text
//! wordle-journal 1
//! 000102030405060708090a0b0c0d0e0f 3 de8786fd
//! ```
//!
//! A record is the game's id, its outcome (`1` to `6` won, `X` lost, `-` unfinished), and the
//! CRC-32 of the line so far. It has one length, so a reader can find the next after any damage.

use std::ops::Range;

use crate::stats::tally::{Entry, GameId, Outcome};
use wordle_rules::{Finish, Guesses};

pub(super) const EXTENSION: &str = "journal";
pub(super) const HEADER: &[u8] = b"wordle-journal 1\n";
const VERSION: u64 = 1;

const ID: Range<usize> = 0..32;
const OUTCOME: usize = 33;
const CHECKSUM: Range<usize> = 35..43;
const RECORD_BYTES: usize = 44;

/// What a scan found. Offsets are into the bytes that it was given.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Scan {
    /// Every whole record, in order.
    pub(super) entries: Vec<Entry>,
    /// After the last good line. Anything beyond is a torn tail.
    pub(super) end: usize,
    pub(super) damage: Vec<Range<usize>>,
}

/// The version in a journal's first bytes, if it is one that this release does not know.
pub(super) fn newer_version(start: &[u8]) -> Option<u64> {
    let line = start.strip_prefix(b"wordle-journal ")?.split(u8::is_ascii_whitespace).next()?;
    str::from_utf8(line).ok()?.parse().ok().filter(|&version| version > VERSION)
}

pub(super) fn encode(entry: Entry) -> [u8; RECORD_BYTES] {
    const FITS: &str = "hex takes two digits for a byte";

    let mut line = [b' '; RECORD_BYTES];
    hex::encode_to_slice(entry.id.0, &mut line[ID]).expect(FITS);
    line[OUTCOME] = match entry.outcome {
        Outcome::Finished(Finish::Won(guesses)) => b'0' + guesses.get(),
        Outcome::Finished(Finish::Lost) => b'X',
        Outcome::Unfinished => b'-',
    };
    hex::encode_to_slice(checksum(&line), &mut line[CHECKSUM]).expect(FITS);
    line[RECORD_BYTES - 1] = b'\n';
    line
}

pub(super) fn scan(bytes: &[u8]) -> Scan {
    let mut entries = Vec::with_capacity(bytes.len() / RECORD_BYTES);
    let mut end = if bytes.starts_with(HEADER) { HEADER.len() } else { 0 };
    let mut damage = Vec::new();
    let mut at = end;
    while let Some(line) = bytes[at..].first_chunk() {
        let Some(entry) = decode(line) else {
            at += 1;
            continue;
        };
        if at > end {
            damage.push(end..at);
        }
        entries.push(entry);
        at += RECORD_BYTES;
        end = at;
    }
    Scan { entries, end, damage }
}

fn decode(line: &[u8; RECORD_BYTES]) -> Option<Entry> {
    let (mut id, mut stored_checksum) = ([0; 16], [0; 4]);
    hex::decode_to_slice(&line[CHECKSUM], &mut stored_checksum).ok()?;
    if line[RECORD_BYTES - 1] != b'\n' || stored_checksum != checksum(line) {
        return None;
    }
    hex::decode_to_slice(&line[ID], &mut id).ok()?;
    let outcome = match line[OUTCOME] {
        b'-' => Outcome::Unfinished,
        b'X' => Outcome::Finished(Finish::Lost),
        digit => Outcome::Finished(Finish::Won(Guesses::new(digit.wrapping_sub(b'0'))?)),
    };
    Some(Entry { id: GameId(id), outcome })
}

fn checksum(line: &[u8; RECORD_BYTES]) -> [u8; 4] {
    crc32fast::hash(&line[..CHECKSUM.start]).to_be_bytes()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn entries() -> impl Strategy<Value = Vec<Entry>> {
        let entry = (any::<[u8; 16]>(), 0..8_u8).prop_map(|(id, kind)| {
            let finish = Guesses::new(kind).map_or(Finish::Lost, Finish::Won);
            let outcome = if kind == 0 { Outcome::Unfinished } else { Outcome::Finished(finish) };
            Entry { id: GameId(id), outcome }
        });
        prop::collection::vec(entry, 2..12)
    }

    fn write(entries: &[Entry]) -> Vec<u8> {
        HEADER.iter().copied().chain(entries.iter().copied().flat_map(encode)).collect()
    }

    #[test]
    fn only_a_higher_version_is_newer() {
        assert_eq!(newer_version(b"wordle-journal 12 packed\n"), Some(12));
        assert_eq!([HEADER, b"wordle-jour", b"wordle-journal \n"].map(newer_version), [None; 3]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_cut_journal_keeps_its_whole_records(entries in entries(), cut: Index) {
            let bytes = write(&entries);
            let length = cut.index(bytes.len() + 1);
            let whole = length.saturating_sub(17) / 44;
            let end = if length < 17 { 0 } else { 17 + 44 * whole };
            prop_assert_eq!(scan(&bytes[..length]), Scan { entries: entries[..whole].to_vec(), end, damage: vec![] });
        }

        #[test]
        fn damage_costs_only_the_record_that_it_touches(
            mut entries in entries(),
            at: Index,
            garbage in prop::collection::vec(128..=255_u8, 0..60),
        ) {
            let mut bytes = write(&entries);
            let at = at.index(bytes.len() - 44);
            bytes.splice(at..=at, garbage);
            if at >= 17 {
                entries.remove((at - 17) / 44);
            }
            let scan = scan(&bytes);
            prop_assert_eq!((scan.entries, scan.end, scan.damage.len()), (entries, bytes.len(), 1));
        }
    }
}
