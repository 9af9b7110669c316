//! The board and fields of a Link Two level.

mod faces;
mod goals;
mod messages;
mod pairs;
mod spec;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

use super::lists::{all_written, locate};
use super::{Mode, ModeId, ModeSpec, Setup, Syntax};
use crate::level::checked::{Number, checked};
use crate::level::fault::Fault;
use crate::level::field_reader::{FieldReader, names};
use crate::level::row::Word;
use crate::level::{Level, board, limits};
use crate::rules::Size;
use crate::rules::link::{self, Link, MAX_KINDS, Shift, Shifts};
use messages::{bad_token, bad_value};
pub(crate) use spec::LinkSpec;

/// Link Two's own fields. `shift` is read as one name or as a list, whichever it looks like, so
/// that an error fits what was meant.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LinkFields<WrittenShift> {
    #[serde(deserialize_with = "kinds")]
    kinds: Option<u8>,
    shuffles: Option<limits::HintsOrShuffles>,
    shift: WrittenShift,
    outside: Option<bool>,
    moves: Option<limits::Moves>,
    goals: Vec<goals::WrittenGoal>,
    pairs: Vec<faces::WrittenPair>,
    paths: Option<bool>,
}

pub(super) const SYNTAX: Syntax = Syntax {
    id: ModeId::Link,
    word: "Link",
    fields: names::<LinkFields<Shift>>,
    board: board::Limit { title: "Link Two", max_side: link::MAX_SIDE },
    template: include_str!("template.ron"),
    read,
    read_words,
};

impl Mode for Link {
    const ID: ModeId = ModeId::Link;

    fn setup(level: &Level) -> Option<&link::Setup> {
        if let Setup::Link(setup) = &level.setup { Some(setup) } else { None }
    }
}

fn read(fields: &mut FieldReader) -> Option<ModeSpec> {
    let Some(list) = fields.level.field("shift").filter(|shift| shift.list().is_some()) else {
        return read_with(fields, |shift: Shift| shift.into());
    };
    if list.items().is_empty() {
        let fix = "name some, as in `shift: [Up, Down]`, or take the field out";
        fields.faults.push(list.fault("`shift` lists no shift", fix));
    }
    read_with(fields, |shifts: Vec<Shift>| Shifts::new(&shifts))
}

fn read_with<WrittenShift: DeserializeOwned + Default>(
    fields: &mut FieldReader,
    to_shifts: fn(WrittenShift) -> Shifts,
) -> Option<ModeSpec> {
    let LinkFields { kinds, shuffles, shift, outside, moves, goals, pairs, paths } =
        fields.read(bad_value);
    Some(ModeSpec::Link(LinkSpec {
        board: board::tokens(fields, SYNTAX.board, bad_token)?,
        kinds,
        shuffles: shuffles.map(Number::get),
        shift: to_shifts(shift),
        outside: outside.unwrap_or(true),
        moves: moves.map(Number::get),
        goals: locate(fields, goals),
        faces: locate(fields, pairs),
        needs_path: paths.unwrap_or(true),
    }))
}

fn read_words(rows: &[Vec<Word>], size: Size) -> Result<ModeSpec, Vec<Fault>> {
    Ok(ModeSpec::Link(LinkSpec::new(board::tokens_of_words(rows, size, bad_token)?)))
}

pub(super) fn fingerprint_lines(setup: &link::Setup) -> Vec<String> {
    let link::Setup { board, kinds, shift, outside, shuffles, moves, goals, faces, needs_path } =
        setup;
    let rules = [
        // It counts even with its default value, since players have results stored under both forms.
        kinds.map(|kinds| format!("kinds {kinds}")),
        (!shift.is_none()).then(|| format!("shift {shift}")),
        (!outside).then(|| "no outside".into()),
        shuffles.map(|shuffles| format!("shuffles {shuffles}")),
        moves.map(|moves| format!("moves {moves}")),
        (!needs_path).then(|| "no paths".into()),
        setup.is_lesson().then(|| format!("pairs {}", all_written(faces).join(" "))),
    ];
    let mut goals = all_written(goals);
    goals.sort();
    board.notation().into_iter().chain(rules.into_iter().flatten()).chain(goals).collect()
}

fn kinds<'de, D: Deserializer<'de>>(reader: D) -> Result<Option<u8>, D::Error> {
    checked(reader, |ron| match ron::from_str::<u64>(ron) {
        Ok(kinds) if kinds > MAX_KINDS.into() => Err(format!(
            "asks for more kinds than pictures: {kinds} of {MAX_KINDS}\nask for 1 to {MAX_KINDS}"
        )),
        _ => limits::LinkKinds::parse(ron).map(|kinds| Some(kinds as u8)),
    })
}
