//! Fuzzes the reader of backups.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| duilian::fuzzing::backups(input));
