//! A teacher's word list in, as a file or as pasted text; its pairs, or what is wrong with it, out.
//!
//! A spreadsheet (`xlsx`) or a text (`text`) becomes rows of cells, and `table` takes two cells from
//! each row. Typed lines have no cells, so `typed` finds where each line parts. Both ways make one
//! `Entry` of each line, and `collect` sorts the entries into pairs, headings, repeats and problems.

mod captions;
mod choices;
mod collect;
mod columns;
mod entry;
mod error;
mod first_row;
mod headings;
mod limits;
mod row;
mod script;
mod signature;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tidy;
mod typed;
mod word_list;
mod xlsx;

use std::path::Path;

use crate::level::{Decoded, Encoding};

pub(crate) use choices::{Column, ColumnNumber, Columns, ListChoices};
pub(crate) use error::{ListCause, ListError, ListProblem, OtherFormat};
pub(crate) use limits::{MOST_BYTES, MOST_PAIRS};
pub(crate) use word_list::{FirstRow, LeftOut, LeftOutReason, ListForm, WordList, WordPair};

/// Whether `file` is named as a word list is, or as a spreadsheet that could be saved as one.
pub(crate) fn is_named_as_list(file: &Path) -> bool {
    const ENDINGS: [&str; 8] = ["csv", "tsv", "txt", "xlsx", "xls", "et", "ods", "numbers"];
    let ending = file.extension().unwrap_or_default();
    ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
}

impl WordList {
    /// Reads the content of a file. The content tells its form, whatever the file is called.
    pub(crate) fn read(bytes: &[u8], choices: ListChoices) -> Result<Self, ListError> {
        if let Some(format) = signature::other_format(bytes) {
            return Err(ListCause::OtherFormat(format).into());
        }
        if bytes.len() > MOST_BYTES {
            return Err(ListCause::TooLarge.into());
        }
        if signature::is_zip(bytes) {
            Self::read_spreadsheet(bytes, choices)
        } else {
            Self::read_text_file(bytes, choices)
        }
    }

    /// Reads a list that was pasted or typed.
    pub(crate) fn read_text(text: &str, choices: ListChoices) -> Result<Self, ListError> {
        if text.len() > MOST_BYTES {
            return Err(ListCause::TooLarge.into());
        }
        text::word_list(text, choices)
    }

    /// The same, with every choice left to the reader.
    pub(crate) fn from_text(text: &str) -> Result<Self, ListError> {
        Self::read_text(text, ListChoices::default())
    }

    fn read_spreadsheet(bytes: &[u8], choices: ListChoices) -> Result<Self, ListError> {
        let xlsx::FirstSheet { rows, later_sheets } = xlsx::first_sheet(bytes)?;
        let entries = table::entries(&rows, choices);
        let list = collect::word_list(entries, ListForm::Spreadsheet, choices)?;
        Ok(Self { unread_sheets: later_sheets, ..list })
    }

    fn read_text_file(bytes: &[u8], choices: ListChoices) -> Result<Self, ListError> {
        let Decoded { text, encoding, is_damaged } = Encoding::decode(bytes);
        if text.contains('\0') {
            return Err(ListCause::OtherFormat(OtherFormat::Unknown).into());
        }
        if is_damaged {
            return Err(text::damaged_lines(&text));
        }
        let guessed_charset = encoding.guessed_name().map(str::to_owned);
        Ok(Self { guessed_charset, ..text::word_list(&text, choices)? })
    }
}
