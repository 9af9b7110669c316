//! Rooms as plain values, with a clock that the tests set.
