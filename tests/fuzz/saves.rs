//! Fuzzes the reader of saves.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| duilian::fuzzing::saves(input));
