//! Levels that were saved in an encoding other than Unicode's.

use std::path::Path;

use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

use super::{LINK, error, level, utf16};
use crate::level::{Draft, field};

#[test]
fn a_legacy_encoding_is_recognised() {
    for (encoding, name) in [
        (GBK, "连连看"),
        (GBK, "冬"),
        (GBK, "第一关"),
        (GBK, "熊猫"),
        (GBK, "心形"),
        (GBK, "麒麟"),
        (BIG5, "老師和學生"),
        (SHIFT_JIS, "はじめてのパズル"),
        (WINDOWS_1251, "Первый уровень"),
        (WINDOWS_1252, "Café"),
        (WINDOWS_1252, "Lin’s café – the garden"),
    ] {
        let text = LINK.replace("Pairs", name);
        assert_eq!(level(encoding.encode(&text).0).name(), name, "{}", encoding.name());
    }
}

#[test]
fn a_gbk_level_stays_gbk_until_an_edit_needs_more() {
    let text = LINK.replace("Two rows.", "两行，共八格。");
    let mut draft = Draft::parse(Path::new("a.ron"), &GBK.encode(&text).0).unwrap();
    draft.set(field::NAME, Some("熊猫".into()));
    assert_eq!(draft.to_bytes(), *GBK.encode(&text.replace("Pairs", "熊猫")).0);
    draft.set(field::NAME, Some("熊猫🐼".into()));
    assert_eq!(draft.to_bytes(), text.replace("Pairs", "熊猫🐼").into_bytes());
}

#[test]
fn a_western_name_is_not_taken_for_chinese() {
    for name in ["Père Noël", "Glückwünsche", "Grüße", "Größe", "Lição", "Päärynä", "Créé"]
    {
        let text = LINK.replace("Pairs", name);
        let content = encoding_rs::WINDOWS_1252.encode(&text).0;
        assert_eq!(crate::Level::parse("a.ron", content).unwrap().name(), name);
    }
}

#[test]
fn text_that_cannot_be_read_is_named_at_its_place() {
    let damaged = error(b"\xEF\xBB\xBFLink(\n  name: \"\xC1\xAC\", board: [\"1 1\"])").to_string();
    assert!(damaged.contains("starts as UTF-8") && damaged.contains("test.ron:2:10"), "{damaged}");
    let cut = utf16(&format!("\u{FEFF}{LINK}"), u16::to_le_bytes);
    assert!(error(&cut[..31]).to_string().contains("starts as UTF-16"));
    assert!(error(b"\xFF\xFE\0\0L\0\0\0").to_string().contains("UTF-32"));
    for text in [LINK, "Link(board: [\"1 1\"])"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let unmarked = error(utf16(text, order)).to_string();
            assert!(unmarked.contains("UTF-16 with no byte-order mark"), "{unmarked}");
        }
    }
}
