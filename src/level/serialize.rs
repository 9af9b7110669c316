//! A level as serde carries it, such as to a web worker.

use std::borrow::Cow;
use std::path::Path;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Level, read};

/// All that is needed to read the level again.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Level")]
struct SentLevel<'a> {
    file: Cow<'a, str>,
    name: Cow<'a, str>,
    text: Cow<'a, str>,
}

/// Writes the name of the level's file, the level's own name, and its text.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        let file = self.file().to_string_lossy();
        SentLevel { file, name: self.name().into(), text: self.text().into() }.serialize(writer)
    }
}

/// Checks the text as [`Level::parse`] does.
impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let SentLevel { file, name, text } = SentLevel::deserialize(reader)?;
        read::named_text(Path::new(&*file), &name, text.into_owned()).map_err(D::Error::custom)
    }
}
