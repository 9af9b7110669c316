//! What the reader of lists has found, in the player's language.

use super::phrase::{Phrase, say};
use crate::lesson::{
    LeftOut, LeftOutReason, Lesson, ListCause, ListForm, ListProblem, MOST_PAIRS, OtherFormat,
};
use crate::level::printable;

pub(crate) fn summary(Lesson { list, boards, .. }: &Lesson) -> Phrase {
    let form = match list.form {
        ListForm::Spreadsheet => say!("lesson-form-spreadsheet"),
        ListForm::Commas => say!("lesson-form-commas"),
        ListForm::Semicolons => say!("lesson-form-semicolons"),
        ListForm::Tabs => say!("lesson-form-tabs"),
        ListForm::Quizlet => say!("lesson-form-quizlet"),
        ListForm::Anki => say!("lesson-form-anki"),
        ListForm::TypedLines => say!("lesson-form-typed"),
    };
    let read = say!("lesson-read", form = form, pairs = list.pairs.len(), boards = *boards);
    let columns =
        list.left_out.iter().filter(|left| left.why == LeftOutReason::SpareColumn).count();
    let rows = list.left_out.len() - columns;
    let left_out = [
        (rows > 0).then(|| say!("lesson-rows-left-out", count = rows)),
        (columns > 0).then(|| say!("lesson-columns-left-out", count = columns)),
    ];
    Phrase::sentences([read].into_iter().chain(left_out.into_iter().flatten()))
}

pub(crate) fn pair([first, second]: &[String; 2]) -> Phrase {
    say!("lesson-pair", first = printable(first), second = printable(second))
}

pub(crate) fn left_out(LeftOut { line, text, why }: &LeftOut) -> Phrase {
    let why = match why {
        LeftOutReason::Title => say!("lesson-left-title"),
        LeftOutReason::ColumnHeadings => say!("lesson-left-columns"),
        LeftOutReason::SectionHeading => say!("lesson-left-section"),
        LeftOutReason::Note => say!("lesson-left-note"),
        LeftOutReason::Repeat { of } => say!("lesson-left-repeat", line = of.0),
        LeftOutReason::SpareColumn => say!("lesson-left-spare"),
    };
    say!("lesson-left-out", line = line.0, text = printable(text), why = why)
}

pub(crate) fn problem(ListProblem { line, text, cause }: &ListProblem) -> Phrase {
    let cause = match cause {
        ListCause::NoPairs => say!("lesson-no-pairs"),
        ListCause::TooManyPairs => say!("lesson-too-many", most = MOST_PAIRS),
        ListCause::TooLarge => say!("lesson-too-large"),
        ListCause::OtherFormat(OtherFormat::Spreadsheet) => say!("lesson-other-spreadsheet"),
        ListCause::OtherFormat(OtherFormat::Document) => say!("lesson-other-document"),
        ListCause::OtherFormat(OtherFormat::Picture) => say!("lesson-other-picture"),
        ListCause::OtherFormat(OtherFormat::Unknown) => say!("lesson-other-file"),
        ListCause::Damaged => say!("lesson-damaged"),
        ListCause::OneSide => say!("lesson-one-side"),
        ListCause::UnclearSplit => say!("lesson-unclear-split"),
        ListCause::UnclearNumber => say!("lesson-unclear-number"),
        ListCause::ExtraSeparator => say!("lesson-extra-separator"),
        ListCause::UnclosedQuote => say!("lesson-unclosed-quote"),
        ListCause::DateCell => say!("lesson-date-cell"),
        ListCause::FormulaError => say!("lesson-formula-error"),
        ListCause::TooLongForATile => say!("lesson-too-long"),
        ListCause::NoLesson => say!("lesson-no-lesson", cause = printable(text)),
    };
    match line {
        Some(line) => {
            say!("lesson-problem-at", line = line.0, text = printable(text), cause = cause)
        }
        None => cause,
    }
}
