//! Boards from spreadsheets and from programs.

use std::fs;
use std::path::Path;

use super::{full_width, utf16};
use crate::level::Entries::{self, Mask, Tokens};
use crate::level::ModeId::{self, Link, Swap};
use crate::level::{LevelError, import};

const TABLE: &str = ",1,2,\n3,4,4,3\n,2,1,\n";
const BOARD: [&str; 3] = [". 1 2 .", "3 4 4 3", ". 2 1 ."];
const SHAPE: [&str; 3] = [". ? ? .", "? ? ? ?", ". ? ? ."];

fn rows(mode: ModeId, file: impl AsRef<[u8]>, entries: Entries) -> Result<Vec<String>, LevelError> {
    rows_with_empty(mode, file, entries, &[])
}

fn rows_with_empty(
    mode: ModeId,
    file: impl AsRef<[u8]>,
    entries: Entries,
    empty: &[&str],
) -> Result<Vec<String>, LevelError> {
    let empty = Vec::from_iter(empty.iter().map(|word| word.to_string()));
    let level = import(mode, Path::new("a.csv"), file.as_ref(), entries, &empty)?;
    Ok(level.text().split('"').skip(1).step_by(2).map(str::to_owned).collect())
}

#[track_caller]
fn assert_reads(file: impl AsRef<[u8]>) {
    let shown = String::from_utf8_lossy(file.as_ref());
    for mode in [Link, Swap] {
        for (entries, expected) in [(Tokens, BOARD), (Mask, SHAPE)] {
            let read = rows(mode, &file, entries).unwrap_or_else(|error| panic!("{error}"));
            assert_eq!(read, expected, "{shown}");
        }
    }
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, place: &str, cause: &str) {
    for entries in [Tokens, Mask] {
        let error = rows(Swap, &file, entries).expect_err(cause).to_string();
        assert!(error.contains(cause) && error.contains(&format!("a.csv{place}")), "{error}");
    }
}

#[test]
fn every_sample_is_the_same_board() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/boards");
    let files = Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    assert!(files.len() >= 6);
    for file in files {
        assert_reads(fs::read(file).unwrap());
    }
}

#[test]
fn how_a_table_was_saved_changes_nothing() {
    for file in [
        format!("\u{feff}{TABLE}"),
        TABLE.replace('\n', "\r\n"),
        TABLE.replace('\n', "\r"),
        TABLE.replace('\n', "\r\r\n"),
        TABLE.trim_end().into(),
        format!("{TABLE},,,\n,,,\n\n"),
        format!(",,,\n{TABLE}"),
        TABLE.replace('\n', ",\n"),
        TABLE.replace(',', ";"),
        TABLE.replace(',', " , "),
        TABLE.replace('4', "\"4.00\"").replace('3', "03").replace('2', "２"),
        TABLE.replace("\n,", "\n0.0e+00,"),
        TABLE.replace(",\n", "\r\n"),
        format!("sep=,\n{TABLE}"),
        format!("\"sep=;\"\r\n{}", TABLE.replace(',', ";")),
        format!("sep=|\n{}", TABLE.replace(',', "|")),
        "0 1 2 0\n3 4 4 3\n0 2 1 0\n".into(),
        "  .  1  2  .\r\n  3  4  4  3\r\n  .  2  1  .".into(),
    ] {
        assert_reads(file);
    }
    assert_reads(utf16(&format!("\u{feff}{}", TABLE.replace(',', "\t")), u16::to_le_bytes));
}

#[test]
fn an_array_may_be_typed_on_a_chinese_keyboard_or_copied_without_its_brackets() {
    let inner = "[0, 1, 2, 0],\n[3, 4, 4, 3],\n[0, 2, 1, 0]";
    assert_reads(inner);
    assert_reads(format!("[{}]", inner.replace(',', "，")));
    assert_reads(format!("const map = [{}];", inner.replace('4', &full_width("4"))));
}

#[test]
fn an_array_may_have_strings_for_rows() {
    assert_reads(r#"{"name": "A b", "size": [4, 3], "rows": [",1,2,", "3,4,4,3", ",2,1,"]}"#);
    assert_reads("rows = [\n  '0 1 2 0',  # it's the top\n  '3 4 4 3',\n  '0 2 1 0',\n]");
    assert_reads(r#"char *map[] = {".12.", "3443", ".21."};"#);
    assert_reads("[0, 1, 2, 0]\n['3', '4', '4', '3']\n[0, 2, 1, 0]");
    assert_eq!(rows(Link, r#"["1 # 1", "2 # 2"]"#, Tokens).unwrap(), ["1 # 1", "2 # 2"]);
}

#[test]
fn a_map_from_tiled_has_minus_one_for_no_tile_and_counts_from_zero() {
    assert_reads("-1,0,1,-1\n2,3,3,2\n-1,1,0,-1\n");
    assert_reads("[[-1, 1, 2, -1], [3, 4, 4, 3], [-1, 2, 1, -1]]");
    assert_eq!(rows(Link, "-1,4,4,-1", Tokens).unwrap(), [". 5 5 ."]);
    let large_and_flipped = "-1,300,-1\n0,-2147483645,0";
    assert_eq!(rows(Link, large_and_flipped, Mask).unwrap(), [". ? .", "? ? ?"]);
    assert_eq!(rows_with_empty(Link, "0,1\n1,0", Tokens, &["-1"]).unwrap(), ["1 2", "2 1"]);
}

#[test]
fn a_shape_may_be_drawn_with_any_one_mark() {
    for mark in ["x", "1", "有", "■", "WAHR", "true"] {
        let table = ",M,M,\r\nM,M,M,M\r\n,M,M,\r\n".replace('M', mark);
        assert_eq!(rows(Link, &table, Mask).unwrap(), SHAPE);
        assert_eq!(rows(Link, encoding_rs::GBK.encode(&table).0, Mask).unwrap(), SHAPE);
    }
}

#[test]
fn a_word_that_may_mean_empty_is_refused_until_it_is_named() {
    for (empty, tile) in [
        ("NA", "1"),
        ("NA", "0"),
        ("#N/A", "x"),
        ("FALSCH", "WAHR"),
        ("FALSCH", "1"),
        ("无", "有"),
        ("-", "x"),
        ("_", "#"),
        ("-9", "1"),
    ] {
        let table =
            "E,T,T,E\nT,T,T,T\nE,T,T,E".replace('E', empty).replace(",T", &format!(",{tile}"));
        let table = table.replace("\nT", &format!("\n{tile}"));
        for named in [&[][..], &["mistyped"]] {
            let error = rows_with_empty(Link, &table, Mask, named).expect_err(&table).to_string();
            assert!(
                error.contains(&format!("--empty {empty}")) && error.contains("a.csv:1:1"),
                "{error}"
            );
        }
        assert_eq!(rows_with_empty(Link, &table, Mask, &[empty]).unwrap(), SHAPE);
    }
    let kinds = "NA,1,2,NA\n3,4,4,3\nNA,2,1,NA";
    assert!(rows(Link, kinds, Tokens).unwrap_err().to_string().contains("`--empty NA`"));
    assert_eq!(rows_with_empty(Link, kinds, Tokens, &["na"]).unwrap(), BOARD);
    let animals = ",cat,dog,\ncat,dog,cat,dog\n,dog,cat,";
    assert_eq!(rows_with_empty(Link, animals, Mask, &["."]).unwrap(), SHAPE);
}

#[test]
fn a_column_of_labels_is_named() {
    for labels in [
        ["north", "middle", "south"],
        ["A", "B", "C"],
        ["1", "2", "3"],
        ["Row 1", "Row 2", "Row 3"],
    ] {
        for mark in ["x", "1"] {
            let [top, middle, bottom] = labels;
            let table = format!("{top},,M,M,\n{middle},M,M,M,M\n{bottom},,M,M,").replace('M', mark);
            assert_refused(table, ":1:1", &format!("`{top}` and `{middle}` looks like row labels"));
        }
    }
    assert_refused("1,1,上\n1,1,下", ":1:5", "row labels");
    assert_eq!(rows(Link, "1,4\n2,3\n3,2\n4,1", Tokens).unwrap(), ["1 4", "2 3", "3 2", "4 1"]);
}

#[test]
fn tokens_and_a_ring_of_zeros_are_kept() {
    assert_eq!(rows(Swap, "?I,#,xx\n3+,0,p", Tokens).unwrap(), ["?i #  xx", "3+ .  p "]);
    assert_eq!(rows(Swap, "[[#, '#', ?, # ]] # walls", Tokens).unwrap(), ["# # ? #"]);
    let ring = rows(Link, "[[0,0,0,0], [0,7,7,0], [0,0,0,0]]", Tokens).unwrap();
    assert_eq!(ring, [". . . .", ". 7 7 .", ". . . ."]);
}

#[test]
fn a_title_a_heading_or_a_note_is_named() {
    for heading in ["My level", "Level 1,,,", "第一关,,,", "Map,,,", "2026,,,", "A,B,C,D"] {
        assert_refused(format!("{heading}\n{TABLE}"), ":1:1", "looks like a title or heading");
    }
    assert_refused("1,2,3,4\n1,1,1,1\n1,0,0,1", ":1:1", "looks like a title or heading");
    let labelled = ",0,1,2,3\n0,1,1,1,1\n1,1,0,0,1\n2,1,0,0,1\n3,1,1,1,1";
    assert_refused(labelled, ":1:1", "any column of labels");
    assert_refused(format!("{TABLE}Drawn by Lin,,,"), ":4:1", "looks like a note");
}

#[test]
fn row_labels_are_named_even_where_one_of_them_is_a_token() {
    assert_refused("A,0,1,1,0\nB,1,1,1,1", ":1:1", "row labels");
}

#[test]
fn what_would_be_a_guess_is_refused_at_its_place() {
    assert_refused("1,0,1\n1,1\n1,1,1", ":2:1", "this row has 2 cells, not 3");
    assert_refused("1,1\n1,1\n\n1,1", ":4:1", "an empty line");
    assert_refused("1,1\n1,1\n  \n1,1", ":4:1", "an empty line");
    assert_refused("0110\n1111", ":1:1", "no separator");
    assert_refused("1 1,2\n1,1,2", ":1:1", "no separator");
    assert_refused("1 1 1\n1 1\n1 1 1", ":2:1", "this row has 2 cells, not 3");
    assert_refused("  1 1  \n2     2", ":1:1", "stand for blank cells");
    assert_refused(r#"["0110", "111", "1111"]"#, ":1:11", "this row has 3 cells, not 4");
    assert_refused(r#"{"a": ["1 1"], "b": ["2 2"]}"#, ":1:21", "a second array");
    assert_refused("[[-1, 0], [0, 1]]", ":1:3", "both `-1` and `0`");
    assert_refused("[[None, 0], [0, 1]]", ":1:3", "both `None` and `0`");
    assert_refused("[[1, 1],\n [1, 1]", ":1:1", "never closed");
    assert_refused("[[1, 1]]\n[[2, 2]]", ":2:1", "a second array");
    assert_refused(",,\n\n", ":1:1", "holds no board");
    assert_refused(utf16(TABLE, u16::to_le_bytes), ":1:2", "UTF-16 with no byte-order mark");
    assert_refused(b"PK\x03\x04\x14\0\x06\0", "", "a workbook");
    assert_refused("1,1\n".repeat(17), ":17:1", "more than 16 rows");
    assert_refused(r#""a""b","#.repeat(140_000), ":1:", "more than 16 columns");
}

#[test]
fn the_level_readers_errors_point_into_the_file() {
    for (file, place, cause) in [
        ("1,1\n2,q", "2:3", "`q`"),
        ("1,1\n1,0", "2:1", "odd"),
        ("0,10,010", "1:6", "a cell for each digit"),
    ] {
        let error = rows(Link, file, Tokens).unwrap_err().to_string();
        assert!(error.contains(cause) && error.contains(&format!("a.csv:{place}")), "{error}");
    }
}
