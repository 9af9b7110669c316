//! Fuzzes the reader of what a client sends to a room.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| duilian::fuzzing::requests(input));
