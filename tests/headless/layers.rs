//! Imports point one way, as the picture in docs/architecture.md has it.

use std::path::{Path, PathBuf};

/// From the bottom up. A module may name only those in earlier rows.
const LAYERS: &[&[&str]] = &[
    &["rules"],
    &["level"],
    &["position"],
    &["rating", "save"],
    &["game::flow", "game::rest", "game::kept"],
    &["game::jobs", "game::input"],
    &["game::theme"],
    &["game::board"],
    &["game::play"],
    &["game::link", "game::swap", "game::workbench"],
    &["game::screens"],
    &["game::window"],
    &["cli"],
];

/// The code in a folder or beside it in `folder.rs`, without its tests.
fn code_of(folder: &Path) -> String {
    let read = |file: &Path| {
        let text = std::fs::read_to_string(file).unwrap();
        text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()
    };
    let Ok(entries) = folder.read_dir() else { return read(&folder.with_extension("rs")) };
    let paths = entries.map(|entry| entry.unwrap().path());
    let is_code = |path: &PathBuf| {
        path.extension().is_none_or(|ending| ending == "rs") && path.file_stem().unwrap() != "tests"
    };
    paths.filter(is_code).map(|path| code_of(&path)).collect()
}

#[test]
fn no_module_names_one_above_it_or_beside_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (height, layer) in LAYERS.iter().enumerate() {
        for module in *layer {
            let code = code_of(&source.join(module.replace("::", "/")));
            for other in LAYERS[height..].concat().into_iter().filter(|other| other != module) {
                let mut names = vec![format!("crate::{other}")];
                let sibling = other.strip_prefix("game::").filter(|_| module.starts_with("game::"));
                names.extend(sibling.map(|name| format!("use super::{name}::")));
                assert!(!names.iter().any(|name| code.contains(name)), "{module} uses {other}");
            }
        }
    }
}

#[test]
fn what_the_modes_share_in_the_window_names_neither() {
    let game = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/game");
    for module in ["board", "input", "play", "screens", "theme", "workbench"] {
        let code = code_of(&game.join(module));
        for name in ["rules::link", "rules::swap", "Setup::"] {
            assert!(!code.contains(name), "{module} names {name}");
        }
    }
}
