//! From bytes to a level: its text, its format, its mode, and the fields that every mode has.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::characters::{first, half_width, plain};
use super::encoding::{self, Decoded};
use super::error::{Fault, LevelError};
use super::fields::{self, Fields, not_a};
use super::modes::{MODES, Setup, Syntax};
use super::outline::{self, HOW_TO_START};
use super::scan::Bracket;
use super::source::Source;
use super::value::{Group, Shape, Value};
use super::wording::{quoted, suggestion};
use super::{Level, limits};
use crate::rules::{Move, Score, StarScores};

pub(super) const COMMON_FIELDS: [&str; 9] =
    ["board", "name", "kinds", "seconds", "stars", "hints", "teach", "first_move", "format"];

/// The text of a file, unless it is too large or no Unicode.
pub(super) fn source(file: &Path, content: &[u8]) -> Result<Arc<Source>, LevelError> {
    if content.len() > limits::FILE_BYTES {
        return Err(too_large(file));
    }
    let Decoded { text, encoding, damage } = encoding::decode(content);
    let source = Source::new(file, text, encoding);
    let Some((at, cause)) = damage else { return Ok(source) };
    let fix = "save the file as UTF-8 (in Notepad: Save As, then Encoding)";
    Err(LevelError::new(&source, vec![Fault::new(&(at..at), cause, fix)]))
}

pub(super) fn too_large(file: &Path) -> LevelError {
    let cause = "the file is larger than 1 MiB, the limit for a level";
    LevelError::of_file(file, cause, "check that this is the right file")
}

pub(super) fn level(source: &Arc<Source>) -> Result<Level, LevelError> {
    let (syntax, level) = mode_and_fields(source)?;
    let mut fields = Fields::new(&source.text, &level);
    fields.faults.extend(stray_fields(&level, syntax));
    fields.number("format", 1..=limits::FORMAT);
    let name = line(&mut fields, "name", limits::NAME_CHARACTERS);
    let teach = line(&mut fields, "teach", limits::TEACH_CHARACTERS);
    let seconds = fields.number("seconds", limits::SECONDS);
    let stars = fields.read("stars", stars);
    let hints = fields.number("hints", limits::HELPS);
    let setup = (syntax.read)(&mut fields);
    let first_move = fields.read("first_move", |value| first_move(value, setup.as_ref()));
    match setup {
        Some(setup) if fields.faults.is_empty() => Ok(Level {
            name: name.unwrap_or_else(|| name_of(&source.file)),
            time_limit: seconds.map(|seconds| Duration::from_secs(seconds.into())),
            stars,
            hints,
            teach,
            first_move,
            setup,
            source: source.clone(),
            parts: fields.parts.into(),
        }),
        _ => Err(LevelError::new(source, fields.faults)),
    }
}

/// The level's mode and its fields, if it is a level that this release can read.
pub(super) fn mode_and_fields(
    source: &Arc<Source>,
) -> Result<(&'static Syntax, Group), LevelError> {
    outline::of(&source.text)
        .and_then(as_level)
        .map_err(|fault| LevelError::new(source, vec![fault]))
}

fn as_level(value: Value) -> Result<(&'static Syntax, Group), Fault> {
    if let Some(format) = value.group().and_then(|level| level.field("format")) {
        refuse_newer(format)?;
    }
    let Shape::Group(level @ Group { head: Some(_), .. }) = value.shape else {
        return Err(Fault::new(&value.span, "this is not the start of a level", HOW_TO_START));
    };
    match Syntax::named(level.name()) {
        Some(syntax) => Ok((syntax, level)),
        None => {
            let cause = format!("unknown mode {}", quoted(level.name()));
            let fix = suggestion(level.name(), &MODES.map(|mode| mode.word));
            Err(Fault::new(&(value.span.start..level.inside.start), cause, fix))
        }
    }
}

/// A newer format may have any mode and any fields, so nothing else is said about it.
fn refuse_newer(format: &Value) -> Result<(), Fault> {
    match format.parse::<u64>() {
        Ok(number) if number > limits::FORMAT.into() => {
            let cause = format!(
                "the level is in `format` {number}, and this release reads up to {}",
                limits::FORMAT
            );
            Err(Fault::new(&format.span, cause, "upgrade Duilian to play it"))
        }
        _ => Ok(()),
    }
}

/// Fields that have no name, an unknown name, or the name of an earlier one.
fn stray_fields(level: &Group, syntax: &Syntax) -> Vec<Fault> {
    let known = [&COMMON_FIELDS, syntax.fields].concat();
    let mut seen = Vec::new();
    let mut faults = Vec::new();
    for item in &level.items {
        let Some(key) = &item.key else {
            let fix = "put the field's name and a colon before it, as in `board: [...]`";
            faults.push(Fault::new(&item.span(), "this value belongs to no field", fix));
            continue;
        };
        let (name, shown) = (key.text.as_str(), quoted(&key.text));
        let (cause, fix) = if seen.contains(&name) {
            (format!("the field {shown} is given twice"), "take one of them out".into())
        } else if known.contains(&name) {
            seen.push(name);
            continue;
        } else if let Some(other) = MODES.iter().find(|mode| mode.fields.contains(&name)) {
            (
                format!(
                    "{shown} is a field of {}, unknown in {}",
                    other.board.title, syntax.board.title
                ),
                format!("take it out, or start the level with `{}(`", other.word),
            )
        } else {
            (format!("unknown field {shown}"), suggestion(name, &known))
        };
        faults.push(Fault::new(&key.span, cause, fix));
    }
    faults
}

/// A field of plain text. An empty one is the same as none.
fn line(fields: &mut Fields, name: &'static str, most_characters: usize) -> Option<String> {
    let line = fields.read(name, |value| {
        let line = plain(&fields::string(value, name)?);
        if line.chars().count() > most_characters {
            let cause = format!("`{name}` is longer than {most_characters} characters");
            return Err(Fault::new(&value.span, cause, "shorten it"));
        }
        Ok(line)
    });
    line.filter(|line| !line.is_empty())
}

fn first_move(value: &Value, setup: Option<&Setup>) -> Result<Move, Fault> {
    let example = "write two cells as `row,column`, in quotes: `first_move: \"1,1-1,2\"`";
    let typed = fields::string(value, "first_move").ok();
    let first =
        typed.and_then(|text| Move::parse(&text.chars().map(half_width).collect::<String>()));
    let first = first.ok_or_else(|| not_a(value, "first_move", "a move", example))?;
    let Some(size) = setup.map(Setup::size) else { return Ok(first) };
    if let Some(cell) = [first.from, first.to].into_iter().find(|&cell| !size.contains(cell)) {
        let cause = format!("`first_move` names {cell}, which is off the board");
        let fix = format!("the cells run from 1,1 to {},{}", size.rows, size.columns);
        return Err(Fault::new(&value.span, cause, fix));
    }
    Ok(first)
}

fn name_of(file: &Path) -> String {
    fit_name(&file.file_stem().unwrap_or_default().to_string_lossy())
}

/// Any text, made fit to be a level's name.
pub(super) fn fit_name(text: &str) -> String {
    match plain(text).as_str() {
        "" => "Untitled".into(),
        stem => first(limits::NAME_CHARACTERS, stem).into(),
    }
}

fn stars(value: &Value) -> Result<StarScores, Fault> {
    let example = "write the scores for two and for three stars: `stars: (2000, 3000)`";
    let pair =
        value.group().filter(|group| group.head.is_none() && group.bracket != Bracket::CURLY);
    let pair = pair.filter(|group| group.items.iter().all(|item| item.key.is_none()));
    let Some([two, three]) = pair.map(|group| &group.items[..]) else {
        return Err(not_a(value, "stars", "two scores", example));
    };
    let score = |value| fields::number(value, "stars", limits::STAR_SCORE).map(Score);
    let (two, three) = (score(&two.value)?, score(&three.value)?);
    if three < two {
        let cause = format!("`stars` asks less for three stars ({three}) than for two ({two})");
        return Err(Fault::new(&value.span, cause, example));
    }
    Ok(StarScores { two, three })
}
