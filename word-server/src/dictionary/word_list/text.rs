//! Lists in text: a table with a `word` column, or loose words.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{Entries, WordListError};

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// Further down, `word` is just a word of four letters.
const HEADER_WITHIN_ROWS: usize = 6;
/// A last row that is wider than this is a list on one line, not the header of an empty table.
const MOST_COLUMNS: usize = 16;
/// Appended to a table. The CSV reader accepts a quote that never closes, and then swallows this.
const LAST_ROW: &str = "\0";

struct Header {
    delimiter: u8,
    width: usize,
    word_columns: Vec<usize>,
}

pub(super) fn read(text: &str, entries: &mut Entries) -> Result<(), WordListError> {
    let mut rows = text.split(['\n', '\r']).filter(|row| !is_blank(row) && !is_comment(row));
    let all_rows = rows.clone();
    match rows.by_ref().take(HEADER_WITHIN_ROWS).find_map(header) {
        Some(header) if header.width <= MOST_COLUMNS || rows.clone().next().is_some() => {
            read_table(&header, rows, entries)
        }
        _ => {
            all_rows.for_each(|row| read_loose(row, entries));
            Ok(())
        }
    }
}

fn is_blank(row: &str) -> bool {
    row.chars().all(is_separator)
}

/// `#` alone is also a usual name for a table's first column.
fn is_comment(row: &str) -> bool {
    row.trim_start().strip_prefix('#').is_some_and(|rest| {
        !(rest.bytes().next().is_some_and(|next| DELIMITERS.contains(&next))
            && header(row).is_some())
    })
}

fn is_separator(c: char) -> bool {
    c == ',' || c == ';' || c.is_whitespace()
}

fn header(row: &str) -> Option<Header> {
    let split_by = |delimiter| {
        let cells = records(row, delimiter).next()?;
        let is_word = |&column: &usize| unquoted(&cells[column]).eq_ignore_ascii_case("word");
        let word_columns: Vec<usize> = (0..cells.len()).filter(is_word).collect();
        (!word_columns.is_empty()).then_some(Header { delimiter, width: cells.len(), word_columns })
    };
    // Of equally wide readings, the last wins: the comma.
    DELIMITERS.into_iter().rev().filter_map(split_by).max_by_key(|header| header.width)
}

fn read_table<'a>(
    header: &Header,
    rows: impl Iterator<Item = &'a str>,
    entries: &mut Entries,
) -> Result<(), WordListError> {
    let [column] = header.word_columns[..] else {
        return Err(WordListError::Ambiguous("more than one column is named `word`"));
    };
    let body = rows.chain([LAST_ROW]).collect::<Vec<_>>().join("\n");
    for row in records(&body, header.delimiter) {
        if row.get(0) == Some(LAST_ROW) {
            return Ok(());
        }
        // With a single column there is nothing else that a further cell could be.
        let cells = row.iter().skip(column).take(if header.width == 1 { usize::MAX } else { 1 });
        for cell in
            cells.map(|cell| unquoted(without_comment(cell).trim())).filter(|cell| !cell.is_empty())
        {
            entries.add(cell);
        }
    }
    Err(WordListError::CutOff("inside quotation marks".into()))
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut reader = ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    // Only I/O and encoding can fail, and this is a string.
    reader.from_reader(text.as_bytes()).into_records().flatten()
}

fn read_loose(row: &str, entries: &mut Entries) {
    for entry in
        without_comment(row).split(is_separator).map(unquoted).filter(|entry| !entry.is_empty())
    {
        entries.add(entry);
    }
}

fn without_comment(text: &str) -> &str {
    text.split_once('#').map_or(text, |(before, _)| before)
}

fn unquoted(entry: &str) -> &str {
    let within = |(open, close)| entry.strip_prefix(open)?.strip_suffix(close);
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')]
        .into_iter()
        .find_map(within)
        .map_or(entry, str::trim)
}
