//! What the game says, apart from the language that it says it in.

use std::path::Path;

use bevy::prelude::*;
use unicode_width::UnicodeWidthChar;

use crate::level::{LevelError, Problem, printable_path};

/// A message with its arguments: `say!("pairs-left", pairs = 3)`.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::game::words::Phrase::Message($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

/// What a text says, before it is put into a language.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Text)]
pub(crate) enum Phrase {
    Message(&'static str, Vec<(&'static str, Phrase)>),
    /// Shown as it is: a level's name is never read as a message.
    Plain(String),
    Number(u64),
    /// Words of a built-in level, which a language may have its own for.
    Given {
        id: String,
        text: String,
    },
    /// Words of a pack, with those that it has for other languages, each after its tag.
    Translated {
        text: String,
        others: Vec<(String, String)>,
    },
}

impl Phrase {
    /// `text`, or a language's message for `prefix`, `name` and `suffix`, as in `link-first-pairs-teach`.
    pub(crate) fn given(prefix: &str, name: &str, suffix: &str, text: &str) -> Self {
        let id = [prefix, name, suffix].join(" ").to_lowercase();
        let words = id
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty());
        Self::Given { id: Vec::from_iter(words).join("-"), text: text.to_owned() }
    }

    /// The phrases one after another, as the parts of one sentence.
    pub(crate) fn list(parts: impl IntoIterator<Item = Self>) -> Self {
        parts
            .into_iter()
            .reduce(|first, second| say!("two-parts", first = first, second = second))
            .unwrap_or_default()
    }

    /// The phrases on one line, with a dot between each two. With none there is no line.
    pub(crate) fn side_by_side(parts: impl IntoIterator<Item = Self>) -> Option<Self> {
        parts
            .into_iter()
            .reduce(|first, second| say!("side-by-side", first = first, second = second))
    }

    /// The phrases one after another, as whole sentences.
    pub(crate) fn sentences(parts: impl IntoIterator<Item = Self>) -> Self {
        parts
            .into_iter()
            .reduce(|first, second| say!("two-sentences", first = first, second = second))
            .unwrap_or_default()
    }

    /// The same, with each text of a user's in it cut to about `most` Latin letters.
    pub(crate) fn shortened(&self, most: usize) -> Self {
        let mut short = self.clone();
        match &mut short {
            Self::Message(_, arguments) => {
                for (_, argument) in arguments {
                    *argument = argument.shortened(most);
                }
            }
            Self::Plain(text) | Self::Given { text, .. } => *text = shortened(text, most),
            Self::Translated { text, others } => {
                *text = shortened(text, most);
                for (_, translation) in others {
                    *translation = shortened(translation, most);
                }
            }
            Self::Number(_) => {}
        }
        short
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Plain(text)
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self::Plain(text.to_owned())
    }
}

impl From<&Path> for Phrase {
    fn from(path: &Path) -> Self {
        Self::Plain(printable_path(path))
    }
}

impl From<u32> for Phrase {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<&Problem> for Phrase {
    fn from(problem: &Problem) -> Self {
        let cause = problem.cause.as_str();
        match &problem.place {
            Some(place) => {
                say!("problem-at", line = place.line, column = place.column, cause = cause)
            }
            None => cause.into(),
        }
    }
}

impl From<&LevelError> for Phrase {
    /// The file, and its first problem with the fix.
    fn from(error: &LevelError) -> Self {
        let Some(problem) = error.problems().first() else { return error.file().into() };
        say!("file-problem", file = error.file(), problem = problem, fix = problem.fix.as_str())
    }
}

/// `text`, cut to about the width of `most` Latin letters.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    let mut width = 0;
    let too_far = text.char_indices().find(|&(_, letter)| {
        width += letter.width().unwrap_or(0);
        width > most
    });
    too_far.map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", text[..end].trim_end()))
}
