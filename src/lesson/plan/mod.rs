//! From a word list to a pack of Link Two levels.
//!
//! `schedule` decides which pairs share a board, `board` gives each board its shape, and `levels`
//! writes the pack. The same list and options always give the same pack.

mod board;
mod levels;
mod schedule;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::list::{ListCause, ListChoices, ListError, ListProblem, WordList, WordPair};
use crate::level::{FACE_CHARACTERS, LevelError, plain, plain_start};
use crate::pack::TITLE_CHARACTERS;
use crate::rules::{Face, FacePair};
use crate::share::PackTexts;

/// What a clock may allow for each pair of a board. With less, `check` finds it too short.
pub(crate) const SECONDS_A_PAIR: RangeInclusive<u32> = 3..=600;

/// What a teacher may choose besides the words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LessonOptions {
    /// It comes before the list's own title.
    pub(crate) title: Option<String>,
    /// It serves where the list has no title, as a file's name does.
    pub(crate) spare_title: Option<String>,
    pub(crate) chinese_title: Option<String>,
    /// How the list is to be read.
    pub(crate) choices: ListChoices,
    /// With none there is no clock.
    pub(crate) seconds_a_pair: Option<u32>,
    /// Any two tiles that answer each other can be linked.
    pub(crate) without_paths: bool,
}

/// A pack, and the list that it was made of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lesson {
    pub(crate) list: WordList,
    pub(crate) title: String,
    pub(crate) boards: usize,
    pub(crate) texts: PackTexts,
}

impl Lesson {
    pub(crate) fn plan(list: WordList, options: &LessonOptions) -> Result<Self, ListError> {
        let pairs = faces_of(&list).map_err(|error| error.with_columns(list.columns.clone()))?;
        let title = title_of(&list, options);
        let (texts, boards) = levels::pack(&title, &pairs, &schedule::parts(&pairs), options)
            .map_err(|error| no_lesson(&error))?;
        Ok(Self { list, title, boards, texts })
    }
}

fn no_lesson(error: &LevelError) -> ListProblem {
    let text = error.problems().first().map(|problem| problem.cause.clone()).unwrap_or_default();
    ListProblem { line: None, text, cause: ListCause::NoLesson }
}

/// The list's pairs as tiles show them. Two that differ only in unseen marks are one.
fn faces_of(list: &WordList) -> Result<Vec<FacePair>, ListError> {
    let mut pairs = Vec::new();
    let mut seen = HashSet::new();
    let mut problems = Vec::new();
    for WordPair { sides, line } in &list.pairs {
        let faces = sides.each_ref().map(|side| Face::text(side));
        let problem = |face: &Face| {
            let text = face.as_str();
            if text.is_empty() {
                Some(ListProblem::at(*line, &sides.join(" "), ListCause::OneSide))
            } else if text.chars().count() > FACE_CHARACTERS || !board::fits_any(face) {
                Some(ListProblem::at(*line, text, ListCause::TooLongForATile))
            } else {
                None
            }
        };
        problems.extend(faces.iter().find_map(problem));
        let [first, second] = faces;
        let pair = FacePair(first, second);
        if seen.insert(pair.clone()) {
            pairs.push(pair);
        }
    }
    ListError::of(problems).map_or(Ok(pairs), Err)
}

/// A list with no title of any kind is called after its first words.
fn title_of(list: &WordList, options: &LessonOptions) -> String {
    const FIRST_WORDS: usize = 3;
    let given = [&options.title, &list.title, &options.spare_title].into_iter().flatten();
    let title = given.map(|title| plain(title)).find(|title| !title.is_empty());
    let title = title.unwrap_or_else(|| {
        let words = list.pairs.iter().take(FIRST_WORDS).map(|pair| pair.sides[0].as_str());
        let more = if list.pairs.len() > FIRST_WORDS { "…" } else { "" };
        plain(&Vec::from_iter(words).join(", ")) + more
    });
    plain_start(TITLE_CHARACTERS, &title)
}
