//! Lessons, in which a word is linked to its meaning: `list` reads a teacher's list, and `plan`
//! makes a pack of it. `review` brings back the pairs that a player has missed.

mod cross_answers;
mod list;
mod plan;
mod review;
mod shipped;

pub(crate) use list::{
    Column, ColumnNumber, Columns, FirstRow, LeftOut, LeftOutReason, ListCause, ListChoices,
    ListError, ListForm, ListProblem, MOST_BYTES, MOST_PAIRS, OtherFormat, WordList,
    is_named_as_list,
};
pub(crate) use plan::{Lesson, LessonOptions, SECONDS_A_PAIR};
pub(crate) use review::with_due_pairs;
pub(crate) use shipped::{SHIPPED_LESSONS, ShippedLesson};
