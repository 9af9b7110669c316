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
    let asked = asked_for();
    let english = messages(Path::new("assets/words/en.ftl"));
    assert_eq!(Vec::from_iter(asked.symmetric_difference(&english)), Vec::<&String>::new());
}

/// The ids by which a language names the campaigns' chapters, levels and lessons.
fn campaign_ids() -> BTreeSet<String> {
    let id = |words: String| {
        let lower = words.to_lowercase();
        Vec::from_iter(
            lower
                .split(|letter: char| !letter.is_ascii_alphabetic())
                .filter(|word| !word.is_empty()),
        )
        .join("-")
    };
    let mut ids = BTreeSet::new();
    for mode in ["link", "swap"] {
        for file in crate::campaigns::files(mode) {
            let name = id(format!("{mode} {}", duilian::Level::open(&file).unwrap().name()));
            ids.extend(
                fs::read_to_string(&file)
                    .unwrap()
                    .contains("teach:")
                    .then(|| format!("{name}-teach")),
            );
            ids.extend([
                name,
                id(format!("chapter {:?}", file.parent().unwrap().file_name().unwrap())),
            ]);
        }
    }
    for mode in ["link", "swap"] {
        let bonus_levels = files(&Path::new("levels/bonus").join(mode))
            .into_iter()
            .filter(|file| !file.ends_with("pack.ron"));
        ids.extend(
            bonus_levels
                .map(|file| id(format!("{mode} {}", duilian::Level::open(&file).unwrap().name()))),
        );
    }
    ids
}

#[test]
fn every_other_language_has_every_message_and_names_every_level() {
    let wanted = &asked_for() | &campaign_ids();
    let others = Vec::from_iter(
        files(Path::new("assets/words")).into_iter().filter(|file| !file.ends_with("en.ftl")),
    );
    assert!(!others.is_empty());
    for file in others {
        assert_eq!(
            Vec::from_iter(wanted.symmetric_difference(&messages(&file))),
            Vec::<&String>::new(),
            "{file:?}"
        );
    }
}
