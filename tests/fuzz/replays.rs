//! Fuzzes the reader of replays.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| duilian::fuzzing::replays(input));
