//! A spreadsheet or an array: refused with its faults marked, or printed as a level that reads.

use super::level::{FILE, show_error};
use crate::level::{Entries, Level, ModeId, import};

/// Takes the content of a file for `duilian import`.
pub fn imports(input: &[u8]) {
    for mode in ModeId::ALL.into_iter() {
        for entries in [Entries::Tokens, Entries::Mask] {
            match import(mode.word(), FILE.as_ref(), input, entries, &[]) {
                Ok(text) => {
                    Level::parse(FILE, &text).unwrap_or_else(|error| panic!("{error}"));
                }
                Err(error) => show_error(&error),
            }
        }
    }
}
