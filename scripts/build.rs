//! Has cargo build again when a language or a level is added, which `include_dir!` cannot tell it.

fn main() {
    println!("cargo::rerun-if-changed=assets/words");
    println!("cargo::rerun-if-changed=levels");
}
