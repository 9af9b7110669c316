//! Cells with no spaces between them, which make one word.

use super::{IsToken, is_number, without_zeros};
use crate::level::fault::Fault;
use crate::level::row::Word;
use crate::level::wording::quoted;

/// No kind has more digits. One with fewer may be padded, as `01` is to stand in line with `10`.
const MOST_DIGITS: usize = 2;

/// `is_column_of_pairs` says that each row of the board is two digits, as in `12` over `12`.
pub(super) fn faults(words: &[Word], is_column_of_pairs: bool, is_token: IsToken) -> Vec<Fault> {
    if let [word] = words
        && word.text.chars().all(|letter| is_token(&letter.to_string()))
        && (is_column_of_pairs || is_long_number(word) || !is_token(&word.text))
    {
        return vec![whole_row(word, is_token)];
    }
    padded_numbers(words, is_token)
}

pub(super) fn padded_numbers(words: &[Word], is_token: IsToken) -> Vec<Fault> {
    let padded = words.iter().filter(|word| is_long_number(word) && is_token(&word.text));
    padded.map(padded_number).collect()
}

pub(super) fn is_pair_of_digits(words: &[Word]) -> bool {
    matches!(words, [word] if is_number(&word.text) && word.text.len() == 2)
}

fn is_long_number(word: &Word) -> bool {
    is_number(&word.text) && word.text.len() > MOST_DIGITS
}

fn whole_row(word: &Word, is_token: IsToken) -> Fault {
    let cause = format!("the row {} has no spaces between its cells", quoted(&word.text));
    let spaced = Vec::from_iter(word.text.chars().map(String::from)).join(" ");
    let mut fix = format!("part them with spaces: {}", quoted(&spaced));
    if is_token(&word.text) {
        fix += &format!("; if it is one cell, write the row as `[{}]`", without_zeros(&word.text));
    }
    Fault::new(&word.span, cause, fix).fixed_by(spaced)
}

/// A number such as `010`, in a row whose other cells are parted.
fn padded_number(word: &Word) -> Fault {
    let number = without_zeros(&word.text);
    let cause = format!("{} may be one cell, or a cell for each digit", quoted(&word.text));
    let fix = format!("write `{number}` for one cell, or else part the digits");
    Fault::new(&word.span, cause, fix).fixed_by(number.to_owned())
}
