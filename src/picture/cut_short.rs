//! Noticing a JPEG whose end is missing. The decoder fills in the rest of it, and reports nothing.

use super::PictureFile;

/// What is said of such a file, and the fix that goes with it.
pub(crate) const CUT_SHORT: &str = "was cut short, so a part of it may be missing";
pub(crate) const COPY_AGAIN: &str = "copy it or download it again";

impl PictureFile {
    /// Whether it is a JPEG that stops before the marker which ends its picture.
    pub(crate) fn is_cut_short(&self) -> bool {
        let Ok([0xFF, 0xD8, body @ ..]) = self.content.as_deref() else { return false };
        let mut rest = body;
        loop {
            rest = match rest {
                [] => return true,
                // Phones put further data after the end.
                [0xFF, 0xD9, ..] => return false,
                // A segment with a length is skipped, since it may hold a thumbnail with its own end.
                [0xFF, 0xC0..=0xCF | 0xDA..=0xFE, high, low, ..] => {
                    let length = usize::from(u16::from_be_bytes([*high, *low]));
                    rest.get(2 + length..).unwrap_or_default()
                }
                [_, after @ ..] => after,
            };
        }
    }
}
