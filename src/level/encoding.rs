//! Bytes to text, and text back to the same bytes.

const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// How a file spells its text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Encoding {
    units: Units,
    marked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Units {
    #[default]
    Utf8,
    Utf16Little,
    Utf16Big,
}

/// A file's text, without its byte-order mark.
pub(super) struct Decoded {
    pub(super) text: String,
    pub(super) encoding: Encoding,
    /// Where in `text` the first stand-in for unreadable bytes is, and why it is there.
    pub(super) damage: Option<(usize, &'static str)>,
}

pub(super) fn decode(bytes: &[u8]) -> Decoded {
    // A level starts with an ASCII character, so a zero byte gives UTF-16 away even with no mark.
    let (units, mark) = match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
            let damage = Some((0, "the file is UTF-32 text"));
            return Decoded { text: String::new(), encoding: Encoding::default(), damage };
        }
        [0xEF, 0xBB, 0xBF, ..] => (Units::Utf8, 3),
        [0xFF, 0xFE, ..] => (Units::Utf16Little, 2),
        [0xFE, 0xFF, ..] => (Units::Utf16Big, 2),
        [1..=0xFF, 0, ..] => (Units::Utf16Little, 0),
        [0, 1..=0xFF, ..] => (Units::Utf16Big, 0),
        _ => (Units::Utf8, 0),
    };
    let bytes = &bytes[mark..];
    let (text, damage) = match units {
        Units::Utf8 => utf8(bytes),
        Units::Utf16Little => utf16(bytes, u16::from_le_bytes),
        Units::Utf16Big => utf16(bytes, u16::from_be_bytes),
    };
    let cause = match units {
        Units::Utf8 => "the text is not UTF-8: it may be GBK, Big5 or another \"ANSI\" encoding",
        _ => "the file starts as UTF-16 text, but is not that here",
    };
    let encoding = Encoding { units, marked: mark > 0 };
    Decoded { text, encoding, damage: damage.map(|at| (at, cause)) }
}

fn utf8(bytes: &[u8]) -> (String, Option<usize>) {
    let damage = str::from_utf8(bytes).err().map(|error| error.valid_up_to());
    (String::from_utf8_lossy(bytes).into_owned(), damage)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, Option<usize>) {
    let (pairs, odd_byte) = bytes.as_chunks();
    let characters = char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok);
    let (mut text, mut damage) = (String::new(), None);
    for character in characters.chain(odd_byte.iter().map(|_| None)) {
        if character.is_none() {
            damage.get_or_insert(text.len());
        }
        text.push(character.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    (text, damage)
}

impl Encoding {
    pub(super) fn encode(self, text: &str) -> Vec<u8> {
        let text = [if self.marked { BYTE_ORDER_MARK } else { "" }, text].concat();
        match self.units {
            Units::Utf8 => text.into_bytes(),
            Units::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Units::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}
