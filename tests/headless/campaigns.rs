//! The two campaigns in `levels/`.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use duilian::{Level, Seed, Status, Verdict};
use rayon::prelude::*;

pub const MODES: [&str; 2] = ["link", "swap"];

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// The files of one campaign, sorted by their paths.
pub fn files(mode: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels").join(mode);
    let mut files: Vec<_> = entries(&folder)
        .filter(|chapter| chapter.is_dir())
        .flat_map(|chapter| entries(&chapter))
        .filter(|file| file.extension().is_some_and(|ending| ending == "ron"))
        .collect();
    files.sort();
    files
}

fn campaign(mode: &str) -> Vec<Level> {
    let open = |file| Level::open(file).unwrap_or_else(|error| panic!("{error}"));
    files(mode).into_iter().map(open).collect()
}

fn has_a_line_that_wins(level: &Level, seed: Seed) -> bool {
    let mut position = level.deal(seed);
    let Verdict::Solved(line) = position.solve() else { return false };
    line.into_iter().all(|step| position.play(step).is_ok()) && position.status() == Status::Won
}

#[test]
fn each_mode_has_at_least_forty_levels() {
    for mode in MODES {
        let count = campaign(mode).len();
        assert!(count >= 40, "{mode} has {count} levels");
    }
}

#[test]
fn no_two_levels_of_a_mode_share_a_name() {
    for mode in MODES {
        let mut names = HashSet::new();
        for level in campaign(mode) {
            assert!(names.insert(level.name().to_owned()), "{mode} has {:?} twice", level.name());
        }
    }
}

#[test]
fn a_hundred_deals_of_every_level_play_out_to_a_win() {
    for mode in MODES {
        campaign(mode).par_iter().for_each(|level| {
            for seed in (1..=100).map(Seed) {
                assert!(has_a_line_that_wins(level, seed), "{mode}: {}, {seed:?}", level.name());
            }
        });
    }
}
