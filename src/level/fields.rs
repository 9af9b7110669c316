//! Reads a level's fields one by one, and keeps what is wrong with each.

use super::error::Fault;
use super::limits::Bounds;
use super::source::{Part, Span};
use super::value::{Group, Value};
use super::wording::quoted;

/// The fields of one level. A field that is at fault reads as if it were left out.
pub(super) struct Fields<'a> {
    pub(super) text: &'a str,
    pub(super) level: &'a Group,
    pub(super) faults: Vec<Fault>,
    pub(super) parts: Vec<(Part, Span)>,
}

impl<'a> Fields<'a> {
    pub(super) fn new(text: &'a str, level: &'a Group) -> Self {
        Self { text, level, faults: Vec::new(), parts: Vec::new() }
    }

    pub(super) fn value(&mut self, name: &'static str) -> Option<&'a Value> {
        self.parts.push((Part::Field(name), self.level.item(name)?.span()));
        self.level.field(name)
    }

    pub(super) fn read<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&'a Value) -> Result<T, Fault>,
    ) -> Option<T> {
        let value = self.value(name)?;
        self.keep(read(value))
    }

    pub(super) fn number(&mut self, name: &'static str, bounds: Bounds) -> Option<u32> {
        self.read(name, |value| number(value, name, bounds))
    }

    pub(super) fn flag(&mut self, name: &'static str) -> Option<bool> {
        let fix = format!("write `{name}: true` or `{name}: false`, in lower case");
        self.read(name, |value| value.parse().map_err(|_| not_a(value, name, "true or false", fix)))
    }

    /// The value, or nothing once its fault is noted.
    pub(super) fn keep<T>(&mut self, read: Result<T, Fault>) -> Option<T> {
        read.map_err(|fault| self.faults.push(fault)).ok()
    }
}

pub(super) fn number(value: &Value, name: &str, bounds: Bounds) -> Result<u32, Fault> {
    value.parse().ok().filter(|number| bounds.contains(number)).ok_or_else(|| {
        let wanted = format!("a whole number from {} to {}", bounds.start(), bounds.end());
        not_a(value, name, &wanted, "write a number in that range, in digits alone")
    })
}

pub(super) fn string(value: &Value, name: &str) -> Result<String, Fault> {
    value.parse().map_err(|error| match error {
        ron::Error::InvalidEscape(_) | ron::Error::Utf8Error(_) => {
            let cause = "a backslash in this string starts no escape that RON knows";
            Fault::new(&value.span, cause, "write `\\\\` for a backslash")
        }
        _ => not_a(value, name, "text", "put it in double quotes"),
    })
}

/// The fault of a field whose value is not what it takes.
pub(super) fn not_a(value: &Value, name: &str, wanted: &str, fix: impl Into<String>) -> Fault {
    let cause = format!("`{name}` must be {wanted}, not {}", quoted(&value.ron()));
    Fault::new(&value.span, cause, fix)
}
