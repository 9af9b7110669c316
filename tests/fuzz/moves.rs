//! Fuzzes the reader of moves.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| duilian::fuzzing::moves(input));
