//! Rows whose words are not the cells that their author drew. Each is an error that holds its fix.

mod blanks;
mod unspaced;

use std::path::Path;

use super::board::BoardRows;
use super::document::Document;
use super::draft::{Edits, list_entry};
use super::encoding::Encoding;
use super::error::Fault;
use super::fields::Fields;
use super::row::Row;
use super::source::Source;
pub(super) use blanks::is_picture;

/// Whether a word is a token of the level's mode.
type IsToken = fn(&str) -> bool;

/// What is misread in each of `rows`, in their order. It is nothing for a row that reads as it looks.
pub(super) fn faults(rows: &[Row], is_token: IsToken) -> Vec<Vec<Fault>> {
    let is_column_of_pairs = rows.iter().all(unspaced::is_pair_of_digits);
    let of_row = |(row, lost_blanks): (&Row, Option<Fault>)| match lost_blanks {
        Some(fault) => vec![fault],
        None => unspaced::faults(row, is_column_of_pairs, is_token),
    };
    rows.iter().zip(blanks::faults(rows)).map(of_row).collect()
}

/// The text of a level that release 0.1.1 stored, made to read as the board that was played then.
///
/// That release took a misread row for its words alone. Each such row becomes a list of those
/// words, which has only one reading. All other text stays as it is.
pub(crate) fn with_rows_as_first_read(text: &str) -> String {
    let source = Source::new(Path::new(""), text.to_owned(), Encoding::PLAIN);
    let Ok(document) = Document::parse(source) else { return text.to_owned() };
    let board = BoardRows::read(&mut Fields::new(document.level()), document.syntax.board);
    let Some(BoardRows { rows, size: Some(_) }) = board else { return text.to_owned() };
    // That release refused these too, so they were never played.
    if rows.iter().any(blanks::has_doubled_comma) {
        return text.to_owned();
    }
    let mut edits = Edits::within(text, document.level());
    for (row, faults) in rows.iter().zip(faults(&rows, is_number)) {
        if !faults.is_empty() {
            let entries = row.words.iter().map(|word| list_entry(without_zeros(&word.text)));
            edits.set_value(row.value, &format!("[{}]", Vec::from_iter(entries).join(", ")));
        }
    }
    edits.apply()
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A number without the zeros before it, or any other word as it is.
fn without_zeros(word: &str) -> &str {
    match word.trim_start_matches('0') {
        _ if !is_number(word) => word,
        "" => "0",
        number => number,
    }
}
