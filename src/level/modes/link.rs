//! The board and fields of a Link Two level.

use super::{Mode, Setup, Syntax};
use crate::level::board::{self, Tokens};
use crate::level::characters::quoted;
use crate::level::error::{Fault, counted, suggestion};
use crate::level::fields::{self, Fields, not_a};
use crate::level::outline::{Value, Word};
use crate::level::{Level, limits};
use crate::rules::link::{self, BadToken, Link, MAX_KINDS, Shift, Token};
use crate::rules::{Cell, Kind, swap};

pub(super) const SYNTAX: Syntax = Syntax {
    word: "Link",
    title: "Link Two",
    fields: &["shuffles", "shift", "outside"],
    max_side: link::MAX_SIDE,
    template: include_str!("link.ron"),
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
    let board = board::tokens(fields, &SYNTAX, explain)?;
    fields.faults.extend(unpaired(&board));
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

/// Why the tiles cannot all be paired, if they cannot.
fn unpaired(board: &Tokens<Token>) -> Vec<Fault> {
    let cells_of = |wanted: Token| -> Vec<Cell> {
        board.grid.iter().filter(|&(_, &token)| token == wanted).map(|(cell, _)| cell).collect()
    };
    if board.grid.iter().all(|(_, token)| matches!(token, Token::Empty | Token::Wall)) {
        let fix = "put pairs of numbers on it, or `?` for tiles that are dealt";
        return vec![Fault::new(&board.key, "the `board` has no tiles", fix)];
    }
    let dealt = cells_of(Token::Dealt);
    let odd: Vec<_> = Kind::first(MAX_KINDS)
        .map(|kind| (kind, cells_of(Token::Tile(kind))))
        .filter(|(_, cells)| cells.len() % 2 == 1)
        .collect();

    if odd.len() > dealt.len() {
        let fix = match dealt.len() {
            0 if board.grid.size().columns == 1 => {
                "tiles go in pairs; if a row is meant as several, put spaces between them".into()
            }
            0 => "tiles go in pairs: add one of this kind, or take one away".into(),
            few => format!("each of {} odd kinds needs a `?`, and there are only {few}", odd.len()),
        };
        let fault = |(kind, cells): &(Kind, Vec<Cell>)| {
            let (count, cells_at) = (counted(cells.len(), "tile"), listed(cells));
            let cause = format!("kind {kind} has an odd count: {count}, at {cells_at}");
            Fault::new(&board.spans[cells[cells.len() - 1]], cause, &fix)
        };
        odd.iter().map(fault).collect()
    } else if let Some(&last) = dealt.last().filter(|_| (dealt.len() - odd.len()) % 2 == 1) {
        let cause = "the board has an odd count of tiles, so one `?` is left with no partner";
        vec![Fault::new(
            &board.spans[last],
            cause,
            "tiles go in pairs: add a `?`, or take one away",
        )]
    } else {
        Vec::new()
    }
}

fn listed(cells: &[Cell]) -> String {
    const MOST: usize = 7;
    let shown: Vec<_> = cells.iter().take(MOST).map(Cell::to_string).collect();
    shown.join(" ") + if cells.len() > MOST { " ..." } else { "" }
}
