//! The fields of a Swap Three level that list things, and how a file spells each thing.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

use crate::level::characters::half_width;
use crate::level::checked::{Number, checked, must_be};
use crate::level::fault::Flaw;
use crate::level::fields::Fields;
use crate::level::limits;
use crate::level::source::Part;
use crate::level::value::Value;
use crate::rules::swap::{MAX_SIDE, MAX_SPOUTS, Portal, Spout, Spouted, Token, Treasure};
use crate::rules::{Cell, Size};

/// Something that a level has a list of: a goal, an exit (a `Cell`), a portal, a spout or a treasure.
pub(crate) trait Listed: Copy + PartialEq {
    const FIELD: &'static str;
    /// How many a level may have.
    const MOST: usize;
    /// The form in which it is read.
    type Written: DeserializeOwned;

    fn read(written: Self::Written) -> Self;

    /// As RON. Fingerprints are made of this, so it must never change.
    fn written(self) -> String;

    /// Refuses an item that has a number which its written form cannot take.
    fn check_numbers(self) -> Result<(), String> {
        Ok(())
    }
}

/// Notes where each item of a list is.
pub(super) fn locate<T: Listed>(fields: &mut Fields, written: Vec<T::Written>) -> Vec<T> {
    let items = fields.level.field(T::FIELD).and_then(Value::list).unwrap_or_default();
    for (index, item) in items.iter().enumerate() {
        fields.parts.push((Part::Item(T::FIELD, index), item.span()));
    }
    written.into_iter().map(T::read).collect()
}

/// As many of `items` as a level may have. The first one too many is a flaw.
pub(super) fn no_more_than_allowed<T: Listed>(items: &[T], flaws: &mut Vec<Flaw>) -> Vec<T> {
    if items.len() > T::MOST {
        let cause = format!("there are more than {} `{}`", T::MOST, T::FIELD);
        flaws.push(Flaw::new(Part::Item(T::FIELD, T::MOST), cause, "take some out"));
    }
    items.iter().copied().take(T::MOST).collect()
}

pub(super) fn items_out_of_limits<T: Listed>(items: &[T]) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    for (index, item) in items.iter().enumerate() {
        if let Err(message) = item.check_numbers() {
            flaws.push(Flaw::refusal(
                Part::Item(T::FIELD, index),
                T::FIELD,
                &format!("has a number that {message}"),
            ));
        }
    }
    flaws
}

pub(super) fn all_written(items: &[impl Listed]) -> Vec<String> {
    items.iter().map(|item| item.written()).collect()
}

type Side = Number<1, { MAX_SIDE as u32 }>;

/// The text of a string, as it would be typed on a Western keyboard in lower case.
fn text_of(ron: &str) -> String {
    let typed = ron::from_str::<String>(ron).unwrap_or_default();
    typed.chars().map(half_width).collect::<String>().trim().to_lowercase()
}

#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct WrittenCell(#[serde(deserialize_with = "cell")] Cell);

fn cell<'de, D: Deserializer<'de>>(reader: D) -> Result<Cell, D::Error> {
    checked(reader, |ron| {
        let fix = "write a cell as `row,column`, in quotes: `\"7,1\"`";
        Cell::parse(&text_of(ron)).ok_or_else(|| must_be("a cell", ron, fix))
    })
}

impl Listed for Cell {
    const FIELD: &'static str = "exits";
    const MOST: usize = MAX_SIDE as usize * MAX_SIDE as usize;
    type Written = WrittenCell;

    fn read(written: WrittenCell) -> Self {
        written.0
    }

    fn written(self) -> String {
        format!("\"{self}\"")
    }
}

#[derive(Deserialize)]
#[serde(rename = "Portal", deny_unknown_fields)]
pub(crate) struct WrittenPortal {
    from: WrittenCell,
    to: WrittenCell,
}

impl Listed for Portal {
    const FIELD: &'static str = "portals";
    const MOST: usize = limits::PORTALS;
    type Written = WrittenPortal;

    fn read(WrittenPortal { from, to }: WrittenPortal) -> Self {
        Self { from: from.0, to: to.0 }
    }

    fn written(self) -> String {
        format!("(from: \"{}\", to: \"{}\")", self.from, self.to)
    }
}

#[derive(Deserialize)]
#[serde(rename = "Spout", deny_unknown_fields)]
pub(crate) struct WrittenSpout {
    column: Side,
    #[serde(deserialize_with = "spouted")]
    piece: Spouted,
    every: limits::Every,
}

fn spouted<'de, D: Deserializer<'de>>(reader: D) -> Result<Spouted, D::Error> {
    checked(reader, |ron| {
        let fix = "write a gem, a special, `p`, `b` or `bb` in quotes, with no ending: `\"?-\"`";
        let piece = text_of(ron).parse().ok().and_then(Spouted::of);
        piece.ok_or_else(|| must_be("something that falls", ron, fix))
    })
}

impl Listed for Spout {
    const FIELD: &'static str = "spouts";
    const MOST: usize = MAX_SPOUTS;
    type Written = WrittenSpout;

    fn read(WrittenSpout { column, piece, every }: WrittenSpout) -> Self {
        Self { column: column.get() as u8, piece, every: every.get() as u16 }
    }

    fn written(self) -> String {
        let piece = Token::from(self.piece.content());
        format!("(column: {}, piece: \"{piece}\", every: {})", self.column, self.every)
    }

    fn check_numbers(self) -> Result<(), String> {
        Side::check(self.column)?;
        limits::Every::check(self.every)?;
        Ok(())
    }
}

#[derive(Deserialize)]
#[serde(rename = "Treasure", deny_unknown_fields)]
pub(crate) struct WrittenTreasure {
    at: Option<WrittenCell>,
    rows: Side,
    columns: Side,
}

impl Listed for Treasure {
    const FIELD: &'static str = "treasures";
    const MOST: usize = limits::TREASURES;
    type Written = WrittenTreasure;

    fn read(WrittenTreasure { at, rows, columns }: WrittenTreasure) -> Self {
        let size = Size { rows: rows.get() as u8, columns: columns.get() as u8 };
        Self { at: at.map(|at| at.0), size }
    }

    fn written(self) -> String {
        let at = self.at.map(|at| format!("at: \"{at}\", ")).unwrap_or_default();
        format!("({at}rows: {}, columns: {})", self.size.rows, self.size.columns)
    }

    fn check_numbers(self) -> Result<(), String> {
        Side::check(self.size.rows)?;
        Side::check(self.size.columns)?;
        Ok(())
    }
}
