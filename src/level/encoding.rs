//! Bytes to text, for every file and name that a person may have saved, and text back to bytes.

use std::collections::BTreeSet;
use std::ffi::OsStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};
use unicode_normalization::UnicodeNormalization;

/// The character set of `bytes`, which have no byte-order mark.
///
/// The detector takes a fifth of all single Chinese words for Korean, Russian or the like, unless it is
/// told that they come from China. Told so, it takes nearly anything for Chinese.
pub(crate) fn recognise(bytes: &[u8], utf8: Utf8Detection) -> &'static encoding_rs::Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(None, utf8);
    let is_clear = [BIG5, SHIFT_JIS].contains(&guess) || is_long(bytes) || has_accents(bytes);
    if is_clear { guess } else { detector.guess(Some(b"cn"), utf8) }
}

/// Whether it has as much beyond ASCII as sixteen Chinese characters, not counting repeated words.
fn is_long(bytes: &[u8]) -> bool {
    let words = BTreeSet::from_iter(bytes.split(u8::is_ascii));
    words.iter().map(|word| word.len()).sum::<usize>() >= 32
}

/// Whether a byte beyond ASCII stands alone, as in "Café", or a Latin word has several, as in "Grüße".
fn has_accents(bytes: &[u8]) -> bool {
    // In Windows-1252 the small letters beyond ASCII start at 0xDF.
    let is_letter = |&byte: &u8| byte.is_ascii_alphabetic() || byte >= 0xDF;
    let is_accented = |word: &[u8]| {
        word.iter().all(is_letter) && word.iter().any(u8::is_ascii) && !word.is_ascii()
    };
    bytes.split(u8::is_ascii).any(|run| run.len() == 1)
        || bytes.split(|byte| byte.is_ascii() && !is_letter(byte)).any(is_accented)
}

/// A file's name as people type it. Unzipping on Linux may leave it in GBK, and macOS takes its
/// accents apart.
pub(crate) fn name_as_text(name: &OsStr) -> String {
    let bytes = name.as_encoded_bytes();
    recognise(bytes, Utf8Detection::Allow).decode_without_bom_handling(bytes).0.nfc().collect()
}

/// How a file spells its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Encoding {
    charset: &'static encoding_rs::Encoding,
    has_mark: bool,
}

/// The text of a file, without its byte-order mark.
pub(crate) struct Decoded {
    pub(crate) text: String,
    pub(crate) encoding: Encoding,
    /// Whether U+FFFD stands in the text for bytes that the encoding does not have.
    pub(crate) is_damaged: bool,
}

impl Encoding {
    pub(super) const PLAIN: Self = Self { charset: UTF_8, has_mark: false };

    pub(crate) fn decode(bytes: &[u8]) -> Decoded {
        // `decode` lets a byte-order mark overrule the detector.
        let (text, charset, is_damaged) = recognise(bytes, Utf8Detection::Allow).decode(bytes);
        let has_mark = encoding_rs::Encoding::for_bom(bytes).is_some();
        Decoded { text: text.into_owned(), encoding: Self { charset, has_mark }, is_damaged }
    }

    /// Its name, if a byte-order mark states it.
    pub(super) fn marked_name(self) -> Option<&'static str> {
        self.has_mark.then(|| self.charset.name())
    }

    /// Its name, if it is an older character set, which a file cannot state.
    pub(crate) fn guessed_name(self) -> Option<&'static str> {
        (!self.has_mark && self.charset != UTF_8).then(|| self.charset.name())
    }

    /// The text in the same encoding, or in UTF-8 if that lacks a character which an edit has added.
    pub(super) fn encode(self, text: &str) -> Vec<u8> {
        let text = [if self.has_mark { "\u{FEFF}" } else { "" }, text].concat();
        // encoding_rs writes no UTF-16.
        if self.charset == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.charset == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            let (bytes, _, lacks_a_character) = self.charset.encode(&text);
            if lacks_a_character { text.as_bytes().into() } else { bytes.into_owned() }
        }
    }
}
