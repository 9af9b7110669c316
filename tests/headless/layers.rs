//! Imports point one way, as the picture in docs/architecture.md has it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// From the bottom up. A module may name only those in earlier rows.
const LAYERS: &[&[&str]] = &[
    &["rules", "storage"],
    &["platform"],
    &["level"],
    &["position", "picture"],
    &["rating", "save"],
    &["generate"],
    &["pack"],
    &["game::flow", "game::pacing", "game::persistence"],
    &["game::jobs", "game::input"],
    &["game::theme"],
    &["game::board"],
    &["game::play"],
    &["game::race"],
    &["game::link", "game::swap", "game::workbench"],
    &["game::screens"],
    &["game::pack_editor"],
    &["game::window"],
    &["cli"],
];

/// `cli/generate.rs` names `platform::write_new_file` through `storage`.
const EXCEPTION: [&str; 2] = ["storage", "platform"];

/// The code in a folder or beside it in `folder.rs`, without its tests and comments.
fn code_of(folder: &Path) -> String {
    let read = |file: &Path| {
        let text = std::fs::read_to_string(file).unwrap();
        let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        lines.filter(|line| !line.trim_start().starts_with("//")).collect::<String>()
    };
    let Ok(entries) = folder.read_dir() else { return read(&folder.with_extension("rs")) };
    let paths = entries.map(|entry| entry.unwrap().path());
    let is_code = |path: &PathBuf| {
        path.extension().is_none_or(|ending| ending == "rs") && path.file_stem().unwrap() != "tests"
    };
    paths.filter(is_code).map(|path| code_of(&path)).collect()
}

/// The names that follow `prefix` in `code`, alone or in braces.
fn names_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let paths = code.split(prefix).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.map(|path| path.trim().split(|letter: char| !letter.is_alphanumeric()).next().unwrap())
}

/// The modules that `module` names, also through what the crate's root exports.
fn used_by(module: &str, code: &str) -> Vec<String> {
    let home = |name| match name {
        "Level" | "LevelError" => "level",
        "Position" => "position",
        "Tally" | "rate" => "rating",
        "MemoryStorage" => "storage",
        "run" => "cli",
        "game" if !module.starts_with("game::") => "game::window",
        other => other,
    };
    let siblings = names_after(code, "use super::").filter(|_| module.starts_with("game::"));
    let in_game = names_after(code, "crate::game::").chain(siblings);
    let in_crate = names_after(code, "crate::").map(|name| home(name).to_owned());
    in_game.map(|name| format!("game::{name}")).chain(in_crate).collect()
}

#[test]
fn no_module_names_one_above_it_or_beside_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (height, layer) in LAYERS.iter().enumerate() {
        for &module in *layer {
            let used = used_by(module, &code_of(&source.join(module.replace("::", "/"))));

            for other in LAYERS[height..]
                .concat()
                .into_iter()
                .filter(|&other| other != module && [module, other] != EXCEPTION)
            {
                assert!(!used.iter().any(|name| name == other), "{module} uses {other}");
            }
        }
    }
}

#[test]
fn the_players_data_is_reached_only_through_a_storage() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let ways_round = [
        "fs::",
        "fs,",
        "walkdir",
        "dunce",
        ".exists()",
        ".is_dir()",
        ".is_file()",
        "metadata()",
        "read_dir",
        "canonicalize",
        "thread::",
    ];
    for module in ["pack", "picture", "save"] {
        // An entry of a zip is in memory already.
        let code = code_of(&source.join(module)).replace("entry.is_file()", "");
        for name in ways_round {
            assert!(!code.contains(name), "{module} names {name}");
        }
    }
}

#[test]
fn the_files_of_the_editors_and_of_the_fuzzers_import_each_other_in_no_circle() {
    for folder in ["src/game/workbench", "src/game/pack_editor", "src/fuzzing"] {
        let files = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap();
        let code =
            |file: PathBuf| (file.file_stem().unwrap().display().to_string(), code_of(&file));
        let mut left = BTreeMap::from_iter(files.map(|entry| code(entry.unwrap().path())));
        // Files that import none of those left are taken away, until only circles would remain.
        while let Some(name) = left.iter().find_map(|(name, code)| {
            names_after(code, "super::").all(|used| !left.contains_key(used)).then(|| name.clone())
        }) {
            left.remove(&name);
        }
        assert!(left.is_empty(), "{folder}: {:?}", left.keys());
    }
}

#[test]
fn what_the_modes_share_in_the_window_names_neither() {
    let game = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/game");
    for module in ["board", "input", "pack_editor", "play", "race", "screens", "theme", "workbench"]
    {
        let code = code_of(&game.join(module));
        for name in ["rules::link", "rules::swap", "Setup::"] {
            assert!(!code.contains(name), "{module} names {name}");
        }
    }
}
