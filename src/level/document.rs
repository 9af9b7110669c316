//! A text that is valid RON, and starts as a level of a mode and a format that this release has.

use std::sync::Arc;

use serde::de::IgnoredAny;

use super::comments::{upset_by_wide_marks, with_wide_marks_parted};
use super::error::LevelError;
use super::fault::Fault;
use super::limits::{FORMAT, VALUES};
use super::malformed::{explain, token_at};
use super::modes::{MODES, ModeId, Syntax};
use super::normalize::Normalized;
use super::source::{Source, Span};
use super::value::{Value, parse_start};
use super::wording::{quoted, suggestion};

#[derive(Debug, PartialEq)]
pub(super) struct Document {
    pub(super) source: Arc<Source>,
    pub(super) text: Normalized,
    pub(super) syntax: &'static Syntax,
    /// Where in `text` the level is.
    level: Span,
}

impl Document {
    pub(super) fn parse(source: Arc<Source>) -> Result<Self, LevelError> {
        let text = Normalized::new(&source.text);
        let refuse = |fault| {
            let fault = wide_mark_in_comment(&source.text).unwrap_or(fault);
            LevelError::new(&source, vec![fault])
        };
        let level = find_level(&text).map_err(refuse)?;
        let syntax = mode_of(level).map_err(refuse)?;
        let start = text.offset(level.ron);
        let level = start..start + level.ron.len();
        Ok(Self { source, text, syntax, level })
    }

    pub(super) fn level(&self) -> Value<'_> {
        Value { text: &self.text, key: None, ron: &self.text.ron[self.level.clone()] }
    }
}

impl LevelError {
    /// The mode that the text names first, outside its comments and strings.
    pub(crate) fn mode(&self) -> Option<ModeId> {
        let text = Normalized::new(self.text());
        let code = String::from_iter(text.code(0).map(|(_, letter)| letter));
        let mut words = code.split(|letter: char| !letter.is_alphanumeric());
        words.find_map(ModeId::named)
    }
}

/// The fault of the first comment that a full-width mark closes too soon, or keeps open.
fn wide_mark_in_comment(text: &str) -> Option<Fault> {
    let span = upset_by_wide_marks(text).into_iter().next()?;
    let cause = "a full-width `／＊` or `＊／` within this comment counts as a comment mark";
    let fix = "put a space between its two characters, or take it out";
    Some(Fault::new(&span, cause, fix).fixed_by(with_wide_marks_parted(&text[span])))
}

/// The one value that a file holds, after any attributes.
fn find_level<'a>(text: &'a Normalized) -> Result<Value<'a>, Fault> {
    if let Some((at, _)) = text.code(0).filter(|&(_, mark)| mark == ',').nth(VALUES) {
        let sizes =
            MODES.map(|mode| format!("{0} x {0} in {1}", mode.board.max_side, mode.board.title));
        let cause = format!("the file holds more than {VALUES} values");
        let fix = format!("a board is at most {}", sizes.join(", and "));
        return Err(Fault::new(&text.span(token_at(text, at)), cause, fix));
    }
    // Attributes are passed over: none is needed, and `ron` refuses one that it does not know.
    let mut ron = text.ron.trim();
    let after = |rest: &'a str, mark: char| rest.trim_start().strip_prefix(mark);
    while let Some(inside) = "#![".chars().try_fold(ron, after)
        && let Some((end, ']')) =
            text.code(text.offset(inside)).find(|&(_, mark)| "[]".contains(mark))
    {
        ron = text.ron[end + 1..].trim();
    }

    let level = Value { text, key: None, ron };
    let is_stray = |first: char| first.is_control() || "#/".contains(first);
    if level.head().is_none() && !ron.starts_with(is_stray) {
        let starts = MODES.map(|mode| format!("`{}(`", mode.word)).join(" or ");
        let fix = format!("a level starts with {starts}, as in `Link(board: [\"1 2 2 1\"])`");
        let span = text.span(token_at(text, text.offset(ron)));
        return Err(match ron {
            "" => Fault::new(&(0..0), "the file is empty: it holds no level", fix),
            _ => Fault::new(&span, "this is not the start of a level", fix),
        });
    }
    let (read, rest) = parse_start::<IgnoredAny>(level.masked());
    let rest = &ron[ron.floor_char_boundary(ron.len() - rest.len())..];
    read.map_err(|error| explain(text, &error, text.offset(rest)))?;
    match after(rest, ',').unwrap_or(rest).trim_start() {
        "" => Ok(Value { ron: ron[..ron.len() - rest.len()].trim_end(), ..level }),
        more => Err(explain(text, &ron::Error::TrailingCharacters, text.offset(more))),
    }
}

fn mode_of(level: Value) -> Result<&'static Syntax, Fault> {
    // A newer format may have any mode and any fields, so nothing else is said about it.
    if let Some(format) = level.field("format")
        && let Some(number) = format.parse::<u64>().filter(|&number| number > FORMAT.into())
    {
        let cause =
            format!("the level is in `format` {number}, and this release reads up to {FORMAT}");
        return Err(format.fault(cause, "upgrade Duilian to play it"));
    }
    let word = level.name();
    ModeId::named(word).map(ModeId::syntax).ok_or_else(|| {
        let fix = suggestion(word, &MODES.map(|mode| mode.word));
        Fault::new(&level.text.span(word), format!("unknown mode {}", quoted(word)), fix)
    })
}
