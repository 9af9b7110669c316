//! Why a level cannot be read: the faults that the reader finds, gathered into one error.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::characters::half_width;
use super::encoding::Encoding;
use super::modes::Syntax;
use super::normalize::Normalized;
use super::problem::{Excerpt, Problem, Severity};
use super::source::{Source, Span};
use super::wording::counted;

/// How many problems of one file are printed in full.
const MOST_SHOWN: usize = 50;

/// Everything wrong with a level file.
///
/// It prints each problem with its source line marked, in plain text that is safe for a terminal.
/// That text is for people, and a later release may word it otherwise.
///
/// ```
/// let error = duilian::Level::parse("odd.ron", r#"Link(board: ["1 1 1"])"#).unwrap_err();
/// assert!(error.to_string().contains("odd.ron:1:19"));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct LevelError {
    source: Arc<Source>,
    problems: Vec<Problem>,
    /// The fixes that need no thought, in the order of the text. They do not overlap.
    replacements: Vec<Replacement>,
}

/// New text for a stretch of the file.
#[derive(Clone, Debug, PartialEq)]
struct Replacement {
    span: Span,
    text: String,
}

/// A problem as the reader finds it, before its line and column are counted.
#[derive(Debug)]
pub(super) struct Fault {
    span: Span,
    cause: String,
    fix: String,
    /// What the fix puts in the place of `span`, where it is known to the letter.
    fixed: Option<String>,
}

impl Fault {
    pub(super) fn new(span: &Span, cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { span: span.clone(), cause: cause.into(), fix: fix.into(), fixed: None }
    }

    /// The same fault, which is mended by writing `text` in its place.
    pub(super) fn fixed_by(self, text: String) -> Self {
        Self { fixed: Some(text), ..self }
    }
}

impl LevelError {
    pub(super) fn new(source: &Arc<Source>, mut faults: Vec<Fault>) -> Self {
        faults.sort_by_key(|fault| fault.span.start);
        let mut problems = Vec::new();
        let mut replacements = Vec::new();
        for Fault { span, cause, fix, fixed } in faults {
            replacements.extend(fixed.map(|text| Replacement { span: span.clone(), text }));
            problems.push(Problem { place: Some(source.place(span)), cause, fix });
        }
        Self { source: source.clone(), problems, replacements }
    }

    pub(super) fn of_problem(source: &Arc<Source>, problem: Problem) -> Self {
        Self { source: source.clone(), problems: vec![problem], replacements: Vec::new() }
    }

    /// An error about a file whose text was never read.
    pub(crate) fn of_file(file: &Path, cause: impl Into<String>, fix: &str) -> Self {
        Self {
            source: Source::new(file, String::new(), Encoding::PLAIN),
            problems: vec![Problem { place: None, cause: cause.into(), fix: fix.into() }],
            replacements: Vec::new(),
        }
    }

    /// The mode that the text names first, outside its comments and strings.
    pub(crate) fn mode(&self) -> Option<super::ModeId> {
        let text = Normalized::new(&self.source.text, half_width);
        let code = String::from_iter(text.code(0).map(|(_, letter)| letter));
        let mut words = code.split(|letter: char| !letter.is_alphanumeric());
        words.find_map(super::ModeId::named)
    }

    /// The file's whole content with every misread row mended as its error says, if it has any.
    /// It is encoded as a [`Draft`](super::Draft) of the file would be.
    pub(crate) fn fixed(&self) -> Option<Vec<u8>> {
        if self.replacements.is_empty() {
            return None;
        }
        let mut text = self.source.text.clone();
        for replacement in self.replacements.iter().rev() {
            text.replace_range(replacement.span.clone(), &replacement.text);
        }
        Some(self.source.encoding.encode(&text))
    }

    pub(crate) fn file(&self) -> &Path {
        &self.source.file
    }

    /// At least one, in the order of the text.
    pub(crate) fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// Where one of [`Self::problems`] stands, short enough for a narrow panel.
    pub(crate) fn excerpt(&self, problem: &Problem) -> Option<Excerpt> {
        Some(Excerpt::narrow(&self.source, problem.place.as_ref()?))
    }

    pub(crate) fn render(&self, colour: bool) -> String {
        self.render_as(Severity::Error, colour)
    }

    pub(crate) fn render_as(&self, severity: Severity, colour: bool) -> String {
        let render = |problem: &Problem| problem.render(&self.source, severity, colour);
        let mut shown: Vec<_> = self.problems().iter().take(MOST_SHOWN).map(render).collect();
        if let more @ 1.. = self.problems.len() - shown.len() {
            shown.push(format!("... and {}", counted(more, "more error")));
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
