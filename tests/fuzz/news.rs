//! Fuzzes the reader of what a room sends to a client.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| duilian::fuzzing::news(input));
