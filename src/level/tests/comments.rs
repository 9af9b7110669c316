//! Full-width marks within a comment, which releases up to 0.1.1 could take for plain text.

use super::{LINK, error, level};
use crate::level::{Level, with_comments_as_first_read, with_rows_as_first_read};

const UPSET: [&str; 4] = ["/* ／＊ */", "/* a ＊／ b */", "／＊ ／*/", "/* *／ /* ＊/ */ a */"];

fn with_comment(comment: &str) -> String {
    LINK.replace("name:", &format!("{comment} name:"))
}

#[test]
fn a_mark_that_upsets_its_comment_is_named_and_can_be_fixed() {
    for comment in UPSET {
        let error = error(with_comment(comment));
        let shown = error.to_string();
        assert!(
            shown.contains("counts as a comment mark") && shown.contains("test.ron:3:5"),
            "{shown}"
        );
        assert_eq!(level(error.fixed().unwrap()), level(LINK));
    }
}

#[test]
fn a_stored_level_with_such_a_mark_still_opens() {
    for comment in UPSET {
        let stored = with_comment(comment).replace("seconds:", &format!("{comment} seconds:"));
        assert_eq!(level(with_rows_as_first_read(&stored)), level(LINK));
        assert_eq!(Level::recorded("Pairs", stored), Ok(level(LINK)));
    }
}

#[test]
fn a_stored_level_that_reads_is_left_as_it_is() {
    for comment in ["／＊ a ＊／", "/* a ＊／ /* b ／＊ */ */", "// ／＊\n"] {
        let text = with_comment(comment);
        assert_eq!(with_comments_as_first_read(text.clone()), text);
    }
}
