//! Phrases that many messages share.

use super::characters::{first, is_line_end, printable};
use crate::rules::Cell;

/// How much of what an author typed a message repeats, in characters.
pub(super) const LONGEST_QUOTE: usize = 30;

/// Something that the author typed, in backticks and short enough for a message.
pub(crate) fn quoted(typed: &str) -> String {
    let lines = typed.split(is_line_end).map(str::trim).filter(|line| !line.is_empty());
    let typed = lines.collect::<Vec<_>>().join(" ");
    let start = first(LONGEST_QUOTE, &typed);
    format!("`{}{}`", printable(start), if start.len() < typed.len() { "..." } else { "" })
}

/// The fix for a word that is none of `known`: the one that it nearly is, or else all of them.
pub(super) fn suggestion(typed: &str, known: &[&str]) -> String {
    let typed = first(LONGEST_QUOTE, typed).to_lowercase();
    let likeness = |word: &str| strsim::jaro(&typed, &word.to_lowercase());
    match known.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) > 0.78 => format!("did you mean `{nearest}`?"),
        _ => format!("use one of `{}`", known.join("`, `")),
    }
}

/// "1 cell" or "3 cells".
pub(crate) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// Names the first few of `cells`, and counts the rest.
pub(crate) fn listed(cells: &[Cell]) -> String {
    let (named, rest) = cells.split_at(cells.len().min(6));
    let names = named.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    if rest.is_empty() { names } else { format!("{names} and {} more", rest.len()) }
}
