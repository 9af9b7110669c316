//! For `#[serde(with = "long_array")]`: an array of any length, where serde's own stop at 32.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(super) fn serialize<T: Serialize, S: Serializer>(
    items: &[T],
    writer: S,
) -> Result<S::Ok, S::Error> {
    items.serialize(writer)
}

pub(super) fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>, const N: usize>(
    reader: D,
) -> Result<[T; N], D::Error> {
    let items = Vec::<T>::deserialize(reader)?;
    let length = items.len();
    items.try_into().map_err(|_| D::Error::invalid_length(length, &format!("{N} items").as_str()))
}
