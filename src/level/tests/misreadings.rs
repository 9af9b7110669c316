//! Rows whose words are not the cells that were drawn: their errors, and the fixes of those.

use std::path::Path;

use super::{error, level, utf16};
use crate::level::{Draft, with_rows_as_first_read};

fn swap(rows: &[&str]) -> String {
    format!("Swap(board: {rows:?})")
}

#[track_caller]
fn fixed(content: impl AsRef<[u8]>) -> Vec<u8> {
    error(content).fixed().expect("the error has no fix")
}

#[test]
fn one_fix_gives_the_board_that_was_drawn() {
    let cases: [(&[&str], &[&str]); _] = [
        (&["\t?\t?\t", "?\t\t\t?"], &[". ? ? .", "? . . ?"]),
        (&[",?,?", "?,?,"], &[". ? ?", "? ? ."]),
        (&["，？，？", "？，？，"], &[". ? ?", "? ? ."]),
        (&["  ? ?  ", "?     ?"], &[". ? ? .", "? . . ?"]),
        (&[",1,1,", "2,,,2"], &[". 1 1 .", "2 . . 2"]),
        (&[",1,1,", "2,2", ",3,3,"], &[". 1 1 .", "2 2 . .", ". 3 3 ."]),
        (&[",1,1,", "2 3 3 2"], &[". 1 1 .", "2 3 3 2"]),
        (&["1,1", ",", "2,2"], &["1,1", ". .", "2,2"]),
        (&["1 2,,1", "2 1 2 1"], &["1 2 . 1", "2 1 2 1"]),
        (&["0011", "0011"], &["0 0 1 1", "0 0 1 1"]),
        (&["0002", "1213", "?.#?"], &["0 0 0 2", "1 2 1 3", "? . # ?"]),
        (&["0011", ",2,2,"], &["0 0 1 1", ". 2 2 ."]),
        (&["01", "02"], &["0 1", "0 2"]),
        (&["001 2", "2 001"], &["1 2", "2 1"]),
    ];
    for (typed, drawn) in cases {
        let mended = fixed(swap(typed));
        assert_eq!(String::from_utf8_lossy(&mended), swap(drawn));
        level(mended);
    }
}

#[test]
fn each_row_is_told_its_own_fix() {
    let shown = error(r#"Link(board: [",4,4,", "5,5"])"#).to_string();
    for words in ["test.ron:1:14", "blank cells are lost", r#"". 4 4 .""#, r#""5 5 . .""#] {
        assert!(shown.contains(words), "no {words} in {shown}");
    }
    let shown = error(r#"Link(board: ["12", "12"])"#).to_string();
    assert!(shown.contains("`1 2`") && shown.contains("`[12]`"), "{shown}");
    level("Link(board: [[12], [12]])");
}

#[test]
fn a_fix_keeps_the_comments_and_the_encoding() {
    let file = |rows: [&str; 2]| {
        let [top, bottom] = rows;
        let text = format!("\u{FEFF}Link(board: [\r\n  {top:?}, // 上\r\n  {bottom:?},\r\n])");
        utf16(&text, u16::to_le_bytes)
    };
    assert_eq!(fixed(file([",1,1", "2,2,"])), file([". 1 1", "2 2 ."]));
}

#[test]
fn other_errors_have_no_fix_to_apply() {
    let too_wide = format!("Link(board: [\"{}1,1\"])", ",".repeat(70));
    for text in [r#"Link(board: ["1 1 1"])"#, r#"Link(board: ["1 1", "1"])"#, "Link(", &too_wide] {
        assert_eq!(error(text).fixed(), None, "{text}");
    }
}

#[test]
fn a_misread_level_opens_as_a_draft() {
    for rows in [&[",1,1,", "2,2"], &["0011", "0011"]] {
        let draft = Draft::parse(Path::new("a.ron"), swap(rows).as_bytes()).unwrap();
        assert!(draft.level().unwrap_err().fixed().is_some());
    }
}

#[test]
fn a_stored_level_keeps_the_board_that_was_played() {
    for (stored, played) in [
        (r#"Link(board: [",1,1,", "2,2", ",3,3,"])"#, r#"Link(board: ["1 1", "2 2", "3 3"])"#),
        (r#"Link(board: ["0011", "0011", "000"])"#, "Link(board: [[11], [11], [0]])"),
        (r#"Link(board: ["12", "12"])"#, "Link(board: [[12], [12]])"),
        (r#"Link(board: ["007 1", ["007", 1]])"#, r#"Link(board: ["7 1", "7 1"])"#),
        (r#"Swap(board: ["  ? #  ", "p     ."])"#, r#"Swap(board: ["? #", "p ."])"#),
        (r#"Swap(board: ["\t3|\t?I", "xx\t\t*"])"#, r#"Swap(board: ["3| ?i", "xx *"])"#),
    ] {
        let rewritten = with_rows_as_first_read(&format!("// Mine.\n{stored}"));
        assert!(rewritten.starts_with("// Mine.\n"));
        assert_eq!(level(&rewritten).fingerprint(), level(played).fingerprint(), "{rewritten}");
    }
    for other in [super::LINK, "Link(", r#"Link(board: ["1,,1"])"#, r#"Swap(board: ["???"])"#] {
        assert_eq!(with_rows_as_first_read(other), other);
    }
}

#[test]
fn padding_and_a_last_comma_are_no_misreading() {
    for rows in [
        &["?  ?i ? ", "xx ?  ?l"][..],
        &[" ? ? ", " ? ? "],
        &["?\t?", "?\t?"],
        &["?, ?,", "?, ?,"],
        &["\t? ?", "\t? ?"],
        &["01 02", "02 01"],
        &["xx", "?i"],
        &["", "? ?", "? ?", ""],
    ] {
        let text = swap(rows);
        level(&text);
        assert_eq!(with_rows_as_first_read(&text), text);
    }
}
