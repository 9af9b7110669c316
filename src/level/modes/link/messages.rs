//! What an author is told about a bad token or a bad shift.

use super::SYNTAX;
use crate::level::checked::must_be;
use crate::level::fault::Fault;
use crate::level::fields::refusal;
use crate::level::modes::ModeId;
use crate::level::row::Word;
use crate::level::value::Value;
use crate::level::wording::quoted;
use crate::rules::link::{BadToken, MAX_KINDS};
use crate::rules::swap;

pub(super) fn bad_shift(field: &str, value: Value) -> Option<Fault> {
    let fix = "write the name alone, with no quotes: `shift: Down`";
    (field == "shift")
        .then(|| refusal(field, value, &must_be("the name of a shift", value.ron, fix)))
}

pub(super) fn bad_token(word: &Word, why: BadToken) -> Fault {
    let shown = quoted(&word.text);
    let tokens = format!("a cell is a kind from 1 to {MAX_KINDS}, `?`, `.` or `#`");
    let (cause, fix) = match why {
        BadToken::NoSuchKind => (
            format!("there is no kind {shown}: that is more kinds than pictures"),
            format!("number the kinds from 1 to {MAX_KINDS}, with spaces between the cells"),
        ),
        BadToken::Unknown if word.text.parse::<swap::Token>().is_ok() => {
            let theirs = ModeId::Swap.syntax().board.title;
            let ours = SYNTAX.board.title;
            (format!("{shown} is a token of {theirs}, unknown in {ours}"), tokens)
        }
        BadToken::Unknown => (format!("unknown token {shown}"), tokens + ", with spaces between"),
    };
    Fault::new(&word.span, cause, fix)
}
