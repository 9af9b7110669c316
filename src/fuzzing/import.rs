//! A spreadsheet or an array: refused with its faults marked, or printed as a level that reads.

use super::level::{FILE, show_error};
use crate::level::{Entries, Level, ModeId, import};

/// Takes the content of a file for `duilian import`.
pub fn imports(input: &[u8]) {
    for mode in ModeId::ALL {
        for entries in [Entries::Tokens, Entries::Mask] {
            match import(mode, FILE.as_ref(), input, entries, &[]) {
                Ok(spec) => {
                    Level::parse(FILE, spec.text()).unwrap_or_else(|error| panic!("{error}"));
                }
                Err(error) => show_error(&error),
            }
        }
    }
}
