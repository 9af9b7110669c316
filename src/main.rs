//! Duilian.
fn main() {}
