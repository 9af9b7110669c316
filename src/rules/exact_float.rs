//! For `#[serde(with = "exact_float")]`: an `f64` that is carried as its bits.
//!
//! JSON has no infinity and no NaN, and `serde_json` may read the last digit of a decimal wrong.

use serde::{Deserialize, Deserializer, Serializer};

pub(crate) fn serialize<S: Serializer>(number: &f64, writer: S) -> Result<S::Ok, S::Error> {
    writer.serialize_u64(number.to_bits())
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(reader: D) -> Result<f64, D::Error> {
    u64::deserialize(reader).map(f64::from_bits)
}
