//! The names of a zip's entries, as text.

use std::io::{Read, Seek};

use chardetng::Utf8Detection;
use encoding_rs::{GBK, UTF_8};
use unicode_normalization::UnicodeNormalization;
use zip::read::ZipFileEntry;
use zip::result::ZipResult;
use zip::{System, ZipArchive};

use crate::level::recognise;

/// The flag by which an entry says that its name is UTF-8.
const UTF8_FLAG: u16 = 1 << 11;
/// In UTF-8, a character of three or more bytes starts with this byte or a higher one.
const LONG_CHARACTER: u8 = 0xE0;

/// Which reading to take of names whose encoding is in doubt. The other one is UTF-8 or GBK.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reading {
    Likelier,
    Other,
}

/// The name of each entry, in the composed form (NFC) that people type, which macOS takes apart.
///
/// The names that are not flagged as UTF-8 share one encoding, so it is recognised from them all.
pub(super) fn names(
    zip: &ZipArchive<impl Read + Seek>,
    reading: Reading,
) -> ZipResult<Vec<String>> {
    let entries = (0..zip.len()).map(|index| zip.by_index_data(index));
    let entries = entries.collect::<ZipResult<Vec<_>>>()?;
    let unflagged = Vec::from_iter(entries.iter().filter(|entry| !is_flagged(entry)));
    let together = Vec::from_iter(unflagged.iter().map(|entry| entry.name_raw())).join(&b'\n');
    let is_code_page = unflagged.iter().all(|entry| may_pass_for_utf8(entry));
    let utf8 = if is_code_page { Utf8Detection::Deny } else { Utf8Detection::Allow };
    let likelier = recognise(&together, utf8);
    let charset = match reading {
        Reading::Likelier => likelier,
        Reading::Other if likelier != UTF_8 && str::from_utf8(&together).is_ok() => UTF_8,
        Reading::Other => GBK,
    };

    let name = |entry: &ZipFileEntry| {
        let recognised =
            charset.decode_without_bom_handling_and_without_replacement(entry.name_raw());
        let text = match recognised {
            Some(text) if !is_flagged(entry) && !charset.is_single_byte() => text,
            // The format's own encodings: UTF-8, and code page 437, which encoding_rs lacks.
            _ => entry.name()?,
        };
        Ok(text.nfc().collect())
    };
    entries.iter().map(name).collect()
}

fn is_flagged(entry: &ZipFileEntry) -> bool {
    entry.flags().as_u16() & UTF8_FLAG != 0
}

/// Whether a name that is valid UTF-8 would be so only by chance. Windows writes its code page, and
/// many a Chinese character in GBK, such as 图, is also a two-byte character in UTF-8.
fn may_pass_for_utf8(entry: &ZipFileEntry) -> bool {
    let is_from_windows =
        matches!(entry.system(), System::Dos | System::WindowsNTFS | System::VFAT);
    is_from_windows && entry.name_raw().iter().all(|&byte| byte < LONG_CHARACTER)
}
