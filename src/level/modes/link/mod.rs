//! The board and fields of a Link Two level.

mod pairs;

use super::{Mode, Setup, Syntax};
use crate::level::error::Fault;
use crate::level::fields::{self, Fields, not_a};
use crate::level::value::{Value, Word};
use crate::level::wording::{quoted, suggestion};
use crate::level::{Level, board, limits};
use crate::rules::link::{self, BadToken, Link, MAX_KINDS, Shift};
use crate::rules::swap;

pub(super) const SYNTAX: Syntax = Syntax {
    word: "Link",
    fields: &["shuffles", "shift", "outside"],
    board: board::Limit { title: "Link Two", max_side: link::MAX_SIDE },
    template: include_str!("template.ron"),
    read,
};

impl Mode for Link {
    fn setup(level: &Level) -> Option<&link::Setup> {
        if let Setup::Link(setup) = &level.setup { Some(setup) } else { None }
    }
}

fn read(fields: &mut Fields) -> Option<Setup> {
    let kinds = fields.read("kinds", kinds);
    let shift = fields.read("shift", shift).unwrap_or_default();
    let outside = fields.flag("outside").unwrap_or(true);
    let shuffles = fields.number("shuffles", limits::HELPS);
    let board = board::tokens(fields, SYNTAX.board, explain)?;
    fields.faults.extend(pairs::unpaired(&board));
    Some(Setup::Link(link::Setup { board: board.grid, kinds, shift, outside, shuffles }))
}

pub(super) fn essence(setup: &link::Setup) -> Vec<String> {
    let link::Setup { board, kinds, shift, outside, shuffles } = setup;
    let rules = [
        kinds.map(|kinds| format!("kinds {kinds}")),
        (*shift != Shift::None).then(|| format!("shift {shift:?}")),
        (!outside).then(|| "no outside".into()),
        shuffles.map(|shuffles| format!("shuffles {shuffles}")),
    ];
    board.notation().into_iter().chain(rules.into_iter().flatten()).collect()
}

fn kinds(value: &Value) -> Result<u8, Fault> {
    match value.parse::<u64>() {
        Ok(kinds) if kinds > MAX_KINDS.into() => {
            let cause =
                format!("`kinds` asks for more kinds than pictures: {kinds} of {MAX_KINDS}");
            Err(Fault::new(&value.span, cause, format!("ask for 1 to {MAX_KINDS}")))
        }
        _ => fields::number(value, "kinds", 1..=MAX_KINDS.into()).map(|kinds| kinds as u8),
    }
}

fn shift(value: &Value) -> Result<Shift, Fault> {
    value.parse().map_err(|error| match error {
        ron::Error::NoSuchEnumVariant { expected, found, .. } => {
            let cause = format!("unknown `shift` {}", quoted(&found));
            Fault::new(&value.span, cause, suggestion(&found, expected))
        }
        _ => not_a(value, "shift", "the name of a shift", "write it with no quotes: `shift: Down`"),
    })
}

fn explain(word: &Word, why: BadToken) -> Fault {
    let shown = quoted(&word.text);
    let tokens = format!("a cell is a kind from 1 to {MAX_KINDS}, `?`, `.` or `#`");
    let (cause, fix) = match why {
        BadToken::NoSuchKind => (
            format!("there is no kind {shown}: that is more kinds than pictures"),
            format!("number the kinds from 1 to {MAX_KINDS}, with spaces between the cells"),
        ),
        BadToken::Unknown if word.text.parse::<swap::Token>().is_ok() => {
            (format!("{shown} is a token of Swap Three, unknown in Link Two"), tokens)
        }
        BadToken::Unknown => (format!("unknown token {shown}"), tokens + ", with spaces between"),
    };
    Fault::new(&word.span, cause, fix)
}
