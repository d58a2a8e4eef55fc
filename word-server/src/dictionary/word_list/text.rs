//! Lists in text: a table with a header that names its words, or loose words.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{WordList, WordListError};

/// In order of preference, should a table have several.
const HEADERS: [&str; 6] = ["word", "answer", "answers", "solution", "solutions", "words"];
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// Further down, `word` is just a word of four letters.
const HEADER_WITHIN_ROWS: usize = 6;
/// A last row that is wider than this is a list on one line, not the header of an empty table.
const MOST_COLUMNS: usize = 16;
const MAX_HEADER_BYTES: usize = 64 * 1024;
/// Appended to a table. The CSV reader accepts a quote that never closes, and then swallows this.
const LAST_ROW: &str = "\0";

struct Header {
    delimiter: u8,
    width: usize,
    name: &'static str,
    word_columns: Vec<usize>,
}

pub(super) fn read(text: &str, list: &mut WordList) -> Result<(), WordListError> {
    let rows = text.split(['\n', '\r']).filter(|row| !is_blank(row) && !is_comment(row));
    let found = rows
        .clone()
        .take(HEADER_WITHIN_ROWS)
        .enumerate()
        .find_map(|(at, row)| Some((at, row, header(row)?)));
    if let Some((at, row, header)) = found {
        let (mut above, below) = (rows.clone().take(at), rows.clone().skip(at + 1));
        // A plain list has no title: what stands above its entry `word` is words too.
        let is_listing = |row: &str| words_in(row, list) >= header.width.min(2);
        let is_mostly_words = header.name != "word" && 2 * words_in(row, list) > header.width;
        let is_one_line =
            below.clone().next().is_none() && (header.width > MOST_COLUMNS || is_mostly_words);
        if !is_one_line && !above.any(is_listing) {
            list.place = format!("the column under the header `{}`", header.name);
            return read_table(&header, below, list);
        }
    }
    if has_mixed_columns(rows.clone(), list) {
        return Err(WordListError::NoHeader);
    }
    list.place = "its lines".into();
    rows.flat_map(loose_entries).for_each(|entry| list.add(entry));
    Ok(())
}

/// Whether this is a table in which five-letter cells may be anything: a note, a name, a header.
fn has_mixed_columns<'a>(rows: impl Iterator<Item = &'a str>, list: &WordList) -> bool {
    let (mut narrow_rows, mut wide_rows, mut words, mut others) = (0, 0, 0, 0);
    let (mut word_column, mut is_one_column) = (None, true);
    for row in rows {
        let (mut width, words_before) = (0, words);
        for entry in loose_entries(row) {
            if list.is_word(entry) {
                words += 1;
                is_one_column &= *word_column.get_or_insert(width) == width;
            } else {
                others += 1;
            }
            width += 1;
        }
        is_one_column &= words > words_before;
        *(if width > 1 { &mut wide_rows } else { &mut narrow_rows }) += 1;
    }
    // Rows of words with the odd slip among them are still a list.
    wide_rows > narrow_rows.max(1) && others * 10 > words && words > 0 && !is_one_column
}

fn words_in(row: &str, list: &WordList) -> usize {
    row.split([',', ';', '\t'])
        .filter(|cell| list.is_word(unquoted(without_comment(cell).trim())))
        .count()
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
        // A list on one line can be as long as the file.
        let cells = records(&row[..row.floor_char_boundary(MAX_HEADER_BYTES)], delimiter).next()?;
        HEADERS.into_iter().find_map(|name| {
            let is_named = |&column: &usize| unquoted(&cells[column]).eq_ignore_ascii_case(name);
            let word_columns: Vec<usize> = (0..cells.len()).filter(is_named).collect();
            (!word_columns.is_empty()).then_some(Header {
                delimiter,
                width: cells.len(),
                name,
                word_columns,
            })
        })
    };
    // Of equally wide readings, the last wins: the comma.
    DELIMITERS.into_iter().rev().filter_map(split_by).max_by_key(|header| header.width)
}

fn read_table<'a>(
    header: &Header,
    rows: impl Iterator<Item = &'a str>,
    list: &mut WordList,
) -> Result<(), WordListError> {
    let [column] = header.word_columns[..] else {
        return Err(WordListError::Ambiguous("more than one column is named as the words"));
    };
    let body = rows.flat_map(|row| [row, "\n"]).chain([LAST_ROW]).collect::<String>();
    for row in records(&body, header.delimiter) {
        if row.get(0) == Some(LAST_ROW) {
            return Ok(());
        }
        // With a single column there is nothing else that a further cell could be.
        let cells = row.iter().skip(column).take(if header.width == 1 { usize::MAX } else { 1 });
        for cell in
            cells.map(|cell| unquoted(without_comment(cell).trim())).filter(|cell| !cell.is_empty())
        {
            list.add(cell);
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

fn loose_entries(row: &str) -> impl Iterator<Item = &str> {
    without_comment(row).split(is_separator).map(unquoted).filter(|entry| !entry.is_empty())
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
