//! Rows whose words are not the cells that their author drew. Each is an error that holds its fix.

mod blanks;
mod unspaced;

use super::fault::Fault;
use super::row::{Row, Word, between_quotes};
pub(super) use blanks::{has_doubled_comma, is_picture};

/// Whether a word is a token of the level's mode.
type IsToken = fn(&str) -> bool;

/// What is misread in each of `rows`, in their order. It is nothing for a row that reads as it looks.
pub(super) fn faults(rows: &[Row], is_token: IsToken) -> Vec<Vec<Fault>> {
    let is_string = |row: &Row| between_quotes(row.value).is_some();
    let is_column_of_pairs =
        rows.iter().all(|row| is_string(row) && unspaced::is_pair_of_digits(&row.words));
    let mut faults = Vec::new();
    for (row, lost_blanks) in rows.iter().zip(blanks::faults(rows)) {
        faults.push(match lost_blanks {
            Some(fault) => vec![fault],
            None if is_string(row) => unspaced::faults(&row.words, is_column_of_pairs, is_token),
            None => unspaced::padded_numbers(&row.words, is_token),
        });
    }
    faults
}

/// What is misread in rows that come as words alone, as those of an imported board do.
pub(super) fn faults_of_words(rows: &[Vec<Word>], is_token: IsToken) -> Vec<Fault> {
    let is_column_of_pairs = rows.iter().all(|words| unspaced::is_pair_of_digits(words));
    rows.iter().flat_map(|words| unspaced::faults(words, is_column_of_pairs, is_token)).collect()
}

pub(super) fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A number without the zeros before it, or any other word as it is.
pub(super) fn without_zeros(word: &str) -> &str {
    match word.trim_start_matches('0') {
        _ if !is_number(word) => word,
        "" => "0",
        number => number,
    }
}
