//! The line of text and the pointed first move.

use super::{error, level};
use crate::rules::{Cell, Move};

fn teaching(fields: &str) -> String {
    format!(r#"Link(board: ["1 2", "1 2"], {fields})"#)
}

#[test]
fn a_level_may_teach_by_a_line_and_a_move() {
    for typed in ["1,1-2,1", "1, 1 - 2, 1", "１，１－２，１"] {
        let read = level(teaching(&format!(r#"teach: "Pick two.", first_move: "{typed}""#)));
        assert_eq!(read.teach.as_deref(), Some("Pick two."));
        assert_eq!(read.first_move, Some(Move::new(Cell::new(1, 1), Cell::new(2, 1))));
    }
    assert_eq!(level(teaching(r#"teach: """#)).teach, None);
}

#[test]
fn a_long_line_and_a_move_that_is_none_are_refused() {
    let long = format!(r#"teach: "{}""#, "字".repeat(121));
    for (fields, cause) in [
        (&*long, "`teach` is longer than 120 characters"),
        (r#"first_move: "1,1""#, "`first_move` must be a move"),
        ("first_move: 11", "`first_move` must be a move"),
        (r#"first_move: "1,1-3,1""#, "`first_move` names 3,1, which is off the board"),
    ] {
        let error = error(teaching(fields)).to_string();
        assert!(error.contains(cause), "{error}");
    }
}
