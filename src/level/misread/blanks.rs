//! Separators that stand for blank cells. They make no word, so the other cells would move up.

use super::without_zeros;
use crate::level::characters::half_width;
use crate::level::fault::Fault;
use crate::level::row::{Row, between_quotes};
use crate::rules::link;

/// As many cells as a row of any board has.
const MOST_CELLS: usize = link::MAX_SIDE as usize;

/// The cells of a row as they were laid out, with `None` for a blank one.
type Cells<'a> = Vec<Option<&'a str>>;

/// A word, and how far from the start of its row it stands.
struct PlacedWord<'a> {
    offset: usize,
    text: &'a str,
}

/// For each of `rows`, the fault if it has blank cells. Where some row has, one that ends early is
/// taken to end in blank cells, as a spreadsheet takes it.
pub(super) fn faults(rows: &[Row]) -> Vec<Option<Fault>> {
    let texts = Vec::from_iter(rows.iter().map(typed));
    let (laid_out, separators) = match by_spaces(&texts) {
        Some(picture) => (picture, "spaces"),
        None => (by_separators(&texts), "tabs or commas"),
    };
    let width = laid_out.iter().map(Vec::len).max().unwrap_or_default();
    let fault_of_row = |index: usize| {
        let row = &rows[index];
        let cells = laid_out.get(index)?;
        if cells.contains(&None) {
            let cause = format!("blank cells are lost, since spare {separators} make no cell");
            Some(fault(row, cells, width, cause))
        } else if is_short(cells, width) {
            let cause = "this row is shorter than the others, once their blank cells count";
            Some(fault(row, cells, width, cause.into()))
        } else {
            None
        }
    };
    (0..rows.len()).map(fault_of_row).collect()
}

/// A long word alone in its row may be as many cells, with no spaces between them.
fn is_short(cells: &Cells, width: usize) -> bool {
    let is_unspaced = matches!(cells[..], [Some(word)] if word.len() == width);
    (1..width).contains(&cells.len()) && !is_unspaced && width <= MOST_CELLS
}

fn fault(row: &Row, cells: &Cells, width: usize, cause: String) -> Fault {
    let fix = "write `.` for each blank cell";
    if width > MOST_CELLS {
        return row.value.fault(cause, fix);
    }
    let mut words = Vec::from_iter(cells.iter().map(|cell| cell.map_or(".", without_zeros)));
    words.resize(width, ".");
    let meant = format!("{:?}", words.join(" "));
    row.value.fault(cause, format!("{fix}: {meant}")).fixed_by(meant)
}

/// The text of a row that is a string, in half width. A list has none.
fn typed(row: &Row) -> String {
    let text = between_quotes(row.value).and(row.value.parse::<String>()).unwrap_or_default();
    text.chars().map(half_width).collect()
}

/// Whether two commas have no cell between them, although there are cells on both sides.
pub(in crate::level) fn has_doubled_comma(row: &Row) -> bool {
    without_padding(&typed(row)).split(',').any(|cell| cell.trim().is_empty())
        && between_quotes(row.value).is_some()
}

fn without_padding(text: &str) -> &str {
    text.trim_matches(|letter: char| letter == ',' || letter.is_whitespace())
}

/// The rows as a spreadsheet reads them, or none if they have no blank cell.
fn by_separators(texts: &[String]) -> Vec<Cells<'_>> {
    let rows = Vec::from_iter(texts.iter().map(|text| separated(text)));
    // A comma after the last of anything is a habit of RON, unless other blanks show a spreadsheet.
    let is_whole = |cells: &Cells, text: &str| {
        cells.iter().rev().skip(text.trim_end().ends_with(',').into()).all(Option::is_some)
    };
    let has_no_blank = rows.iter().zip(texts).all(|(cells, text)| is_whole(cells, text));
    if has_no_blank { Vec::new() } else { rows }
}

fn separated(text: &str) -> Cells<'_> {
    if text.is_empty() {
        return Vec::new();
    }
    let separator = if text.contains(',') { ',' } else { '\t' };
    let pieces = text.split(separator).map(str::trim);
    if !pieces.clone().any(|piece| piece.contains(char::is_whitespace)) {
        return pieces.map(|piece| (!piece.is_empty()).then_some(piece)).collect();
    }
    // Where spaces part the cells, a tab is only padding, and so is a comma at the edge.
    let mut cells = Vec::new();
    for piece in without_padding(text).split(',') {
        if piece.trim().is_empty() {
            cells.push(None);
        }
        cells.extend(piece.split_whitespace().map(Some));
    }
    cells
}

/// Whether these rows are drawn with spaces for their blank cells.
pub(in crate::level) fn is_picture(texts: &[String]) -> bool {
    by_spaces(texts).is_some()
}

/// The rows as a picture, if spaces put all their words in columns, and not each row in the same ones.
fn by_spaces(texts: &[String]) -> Option<Vec<Cells<'_>>> {
    let rows: Vec<_> = texts.iter().map(|text| placed_words(text)).collect::<Option<_>>()?;
    let words = || rows.iter().flatten();
    let neighbours = rows.iter().flat_map(|row| row.windows(2));
    let pitch = neighbours.map(|pair| pair[1].offset - pair[0].offset).min()?;
    let left = words().map(|word| word.offset).min()?;
    let column = |word: &PlacedWord| (word.offset - left) / pitch;
    let width = words().map(column).max()? + 1;

    let is_in_columns =
        words().all(|word| (word.offset - left) % pitch == 0 && word.text.len() < pitch);
    let differ = rows.iter().any(|row| row.iter().map(column).ne(rows[0].iter().map(column)));
    // Rows that all start together and end apart were only padded to different widths.
    let is_drawn = rows.iter().any(|row| row[0].offset != left)
        || texts.iter().all(|text| text.len() == texts[0].len());
    if !(is_in_columns && differ && is_drawn && width <= MOST_CELLS) {
        return None;
    }
    let mut picture = vec![vec![None; width]; rows.len()];
    for (cells, row) in picture.iter_mut().zip(&rows) {
        for word in row {
            cells[column(word)] = Some(word.text);
        }
    }
    Some(picture)
}

/// The words of a row, if it has some and only spaces part them.
fn placed_words(row: &str) -> Option<Vec<PlacedWord<'_>>> {
    let mut words = Vec::new();
    let mut offset = 0;
    for text in row.split(' ') {
        if !text.is_empty() {
            words.push(PlacedWord { offset, text });
        }
        offset += text.len() + 1;
    }
    (!words.is_empty() && !row.contains([',', '\t'])).then_some(words)
}
