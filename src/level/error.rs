//! What is wrong with a level, and how that is shown.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use annotate_snippets::renderer::DEFAULT_TERM_WIDTH;
use annotate_snippets::{AnnotationKind, Group, Level as Label, Origin, Renderer, Snippet};

use super::characters::{first, last, printable};
use super::encoding::Encoding;
use super::source::{Place, Source, Span};

/// How many problems of one file are printed in full.
const MOST_SHOWN: usize = 50;
/// In characters.
const LONGEST_MARK: usize = 100;
/// The characters in each part of an [`Excerpt`] for the window.
const NARROW: usize = 30;

/// Everything wrong with a level file. It prints each problem with its source line marked.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelError {
    source: Arc<Source>,
    problems: Vec<Problem>,
}

/// One thing wrong with a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    /// None only where there is no text to point into, as when the file cannot be opened.
    pub(crate) place: Option<Place>,
    pub(crate) cause: String,
    pub(crate) fix: String,
}

/// The line on which a problem starts, safe to print, and split round the place at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt {
    pub(crate) before: String,
    /// Empty where the fault is that something is missing.
    pub(crate) marked: String,
    pub(crate) after: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
}

/// A problem as the reader finds it, before its line and column are counted.
#[derive(Debug)]
pub(super) struct Fault {
    span: Span,
    cause: String,
    fix: String,
}

impl Fault {
    pub(super) fn new(span: &Span, cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { span: span.clone(), cause: cause.into(), fix: fix.into() }
    }
}

impl LevelError {
    pub(super) fn new(source: &Arc<Source>, mut faults: Vec<Fault>) -> Self {
        faults.sort_by_key(|fault| fault.span.start);
        let placed =
            |Fault { span, cause, fix }| Problem { place: Some(source.place(span)), cause, fix };
        Self { source: source.clone(), problems: faults.into_iter().map(placed).collect() }
    }

    /// An error about a file whose text was never read.
    pub(super) fn of_file(file: &Path, cause: impl Into<String>, fix: &str) -> Self {
        Self {
            source: Source::new(file, String::new(), Encoding::default()),
            problems: vec![Problem { place: None, cause: cause.into(), fix: fix.into() }],
        }
    }

    /// At least one, in the order of the text.
    pub(crate) fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// Where one of [`Self::problems`] stands, short enough for a narrow panel.
    pub(crate) fn excerpt(&self, problem: &Problem) -> Option<Excerpt> {
        let Excerpt { before, marked, after } =
            Excerpt::round(&self.source, &problem.place.as_ref()?.bytes, NARROW, NARROW);
        Some(Excerpt { before: before.trim_start().into(), marked, after: after.trim_end().into() })
    }

    pub(crate) fn render(&self, colour: bool) -> String {
        let render = |problem: &Problem| problem.render(&self.source, Severity::Error, colour);
        let mut shown: Vec<_> = self.problems().iter().take(MOST_SHOWN).map(render).collect();
        match self.problems.len() - shown.len() {
            0 => {}
            1 => shown.push("... and 1 more error".into()),
            more => shown.push(format!("... and {more} more errors")),
        }
        shown.join("\n\n")
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

impl std::error::Error for LevelError {}

impl Problem {
    pub(super) fn render(&self, source: &Source, severity: Severity, colour: bool) -> String {
        let label = match severity {
            Severity::Error => Label::ERROR,
            Severity::Warning => Label::WARNING,
        };
        let title = Group::with_title(label.primary_title(printable(&self.cause)));
        let help = Label::HELP.message(printable(&self.fix));
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        let file = printable(&source.file.to_string_lossy());
        let Some(Place { line, column, bytes }) = &self.place else {
            return renderer.render(&[title.element(Origin::path(file)).element(help)]);
        };
        // The renderer trims a long line to fit, but slowly, so it gets a screen's width a side.
        let Excerpt { before, marked, after } =
            Excerpt::round(source, bytes, LONGEST_MARK, DEFAULT_TERM_WIDTH);
        let mark = before.len()..before.len() + marked.len();
        // The renderer counts the column in the excerpt, which may lack the start of the line.
        let miscounted = format!("{file}:{line}:{}", before.chars().count() + 1);
        let snippet = Snippet::source(before + &marked + &after).path(&file).line_start(*line);
        let report = title.element(snippet.annotation(AnnotationKind::Primary.span(mark)));
        let shown = renderer.render(&[report.element(help)]);
        shown.replacen(&miscounted, &format!("{file}:{line}:{column}"), 1)
    }
}

impl Excerpt {
    /// Takes at most `mark` characters of `span`, and `side` on each side of them.
    fn round(source: &Source, span: &Span, mark: usize, side: usize) -> Self {
        let line = source.line_at(span.start);
        let before = last(side, &source.text[line.start..span.start]);
        let marked = first(mark, &source.text[span.start..span.end.min(line.end)]);
        let after = first(side, &source.text[span.start + marked.len()..line.end]);
        let [before, marked, after] = [before, marked, after].map(printable);
        Self { before, marked, after }
    }
}

/// The fix for a word that is none of `known`: the one that it nearly is, or else all of them.
pub(super) fn suggestion(typed: &str, known: &[&str]) -> String {
    let typed = first(30, typed).to_lowercase();
    let likeness = |word: &str| strsim::jaro(&typed, &word.to_lowercase());
    match known.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) > 0.78 => format!("did you mean `{nearest}`?"),
        _ => format!("use one of `{}`", known.join("`, `")),
    }
}

/// "1 cell" or "3 cells".
pub(super) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
