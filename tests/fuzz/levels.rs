//! Fuzzes the reader of levels.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| duilian::fuzzing::levels(input));
