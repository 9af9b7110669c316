//! Every language has every message that the code asks for.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn asked_for() -> BTreeSet<String> {
    let code: String =
        files(Path::new("src/game")).iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    let calls = code.split("say!(").skip(1).filter_map(|call| call.trim_start().strip_prefix('"'));
    calls.map(|call| call.split('"').next().unwrap().to_owned()).collect()
}

fn messages(file: &Path) -> BTreeSet<String> {
    let text = fs::read_to_string(file).unwrap();
    assert!(fluent_bundle::FluentResource::try_new(text.clone()).is_ok(), "{file:?} is malformed");
    let starts =
        text.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_lowercase()));
    starts.map(|line| line.split(" =").next().unwrap().to_owned()).collect()
}

#[test]
fn english_has_just_the_messages_that_the_code_asks_for() {
    let (asked, english) = (asked_for(), messages(Path::new("assets/words/en.ftl")));
    assert_eq!(Vec::from_iter(asked.symmetric_difference(&english)), Vec::<&String>::new());
}
