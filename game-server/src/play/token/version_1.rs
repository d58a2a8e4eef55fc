//! Format 1, which is read but never made. After its version come these, with numbers big-endian:
//!
//! | bytes | what |
//! |---|---|
//! | 16 | game id |
//! | 1 | kind: 0 a day, 1 a day that counts, 2 a sequence word, 3 the same with any letters |
//! | 1 | hard mode: 0 or 1 |
//! | 4 | the day, counted from 0001-01-01 as 1; or the sequence number |
//! | 6 a row | as in `Row::to_bytes` |

use super::Body;

pub(super) fn read(bytes: &[u8]) -> Option<Body> {
    let (id, bytes) = bytes.split_first_chunk::<16>()?;
    let (&[kind, hard_mode], bytes) = bytes.split_first_chunk()?;
    let (&puzzle, rows) = bytes.split_first_chunk()?;
    let body =
        Body { id: id.into(), hard_mode: hard_mode == 1, rows: rows.into(), ..Body::default() };
    match (kind, hard_mode) {
        (0 | 1, 0 | 1) => Some(Body { day: i32::from_be_bytes(puzzle), counts: kind == 1, ..body }),
        (2 | 3, 0 | 1) => {
            Some(Body { sequence: u32::from_be_bytes(puzzle), any_letters: kind == 3, ..body })
        }
        _ => None,
    }
}
