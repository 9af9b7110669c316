//! Sketches, which cost nothing to draw, and a few whole levels.

use std::collections::HashSet;
use std::fmt::Debug;
use std::path::Path;

use rayon::ThreadPoolBuilder;

use super::design::{Brief, Design, Toughness};
use super::*;
use crate::level::Draft;
use crate::rating::Aim;
use crate::rules::Rng;

fn draft_of(level: &Level) -> Draft {
    Draft::parse(Path::new(""), level.text().as_bytes()).unwrap()
}

/// Those of so many tries that fit, and are well formed.
fn sketches<Feature: Copy>(
    design: &Design<Feature>,
    feature: Feature,
    size: Option<Size>,
    tries: u64,
) -> Vec<Draft> {
    let sketch = |number: u64| {
        let aim = [Aim::Easy, Aim::Medium, Aim::Hard][number as usize % 3];
        let features = vec![feature];
        let toughness = Toughness::usual(aim);
        let brief = Brief { features, aim, toughness, size, kinds: None };
        let spec = (design.sketch)(&brief, &mut Rng::new(Seed(number)))?;
        Some(draft_of(&spec.check().ok()?))
    };
    (0..tries).filter_map(sketch).collect()
}

fn assert_symmetric_and_varied<Feature: Copy + Debug>(design: &Design<Feature>) {
    for &feature in design.features {
        let mut boards = HashSet::new();
        for draft in sketches(design, feature, None, 60) {
            let words = Vec::from_iter(draft.words().iter().map(|(_, word)| word.clone()));
            let mut rows = words.chunks(draft.size().columns.into());
            assert!(rows.all(|row| row.iter().eq(row.iter().rev())), "{feature:?}: {words:?}");
            boards.insert(words);
        }
        assert!(boards.len() >= 10, "{feature:?} gave only {} boards", boards.len());
    }
}

#[test]
fn every_feature_gives_many_boards_and_all_are_symmetric() {
    assert_symmetric_and_varied(&link::DESIGN);
    assert_symmetric_and_varied(&swap::DESIGN);
}

fn assert_drawn_at_the_limits<Feature: Copy + Debug>(design: &Design<Feature>) {
    let least = *design.sides.start();
    let most = *design.sides.end();
    for (rows, columns) in [(least, least), (least, most), (most, least), (most, most)] {
        for &feature in design.features {
            let size = Size { rows, columns };
            let drafts = sketches(design, feature, Some(size), 60);
            assert!(!drafts.is_empty(), "no {feature:?} fits {size:?}");
            assert!(drafts.iter().all(|draft| draft.size() == size));
        }
    }
}

#[test]
fn every_feature_fits_the_smallest_and_the_largest_boards() {
    assert_drawn_at_the_limits(&link::DESIGN);
    assert_drawn_at_the_limits(&swap::DESIGN);
}

/// A change to the sketches, the deals or the typical player changes these numbers. Players of the
/// new release then get other endless levels than those of the old one.
#[test]
fn an_endless_level_is_the_same_on_every_machine_and_any_number_of_threads() {
    for (mode, limit, stars) in [
        (ModeId::Link, "seconds: 60,", "(820, 1000)"),
        (ModeId::Swap, "moves: 14,", "(2900, 3900)"),
    ] {
        let [alone, shared] = [1, 3].map(|threads| {
            let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| endless(mode, 1, &Cancel::default())).unwrap()
        });
        assert_eq!(alone.text(), shared.text());
        assert_eq!(alone.name(), "Endless 1");
        assert!(alone.text().contains(limit) && alone.text().contains(stars), "{}", alone.text());
    }
}

#[test]
fn one_seed_gives_other_boards_for_other_win_rates() {
    let boards = [50, 55, 60].map(|wins| {
        let level = tuned(
            Taken::default(),
            ModeId::Link,
            WinRate::percent(wins),
            Speed::TYPICAL,
            Seed(1),
            &Cancel::default(),
        )
        .unwrap();
        draft_of(&level).words()
    });
    assert!(boards[0] != boards[1] && boards[1] != boards[2]);
}

#[test]
fn a_level_is_taken_whatever_its_name_and_limits() {
    let level =
        |fields: &str| Level::parse("a.ron", format!("Swap(board: [\"? ?\"], {fields})")).unwrap();
    let mut taken = Taken::default();
    taken.add(&level("moves: 20"));
    assert!(taken.has(&level("name: \"Other\", moves: 9, seconds: 60, stars: (1, 2)")));
    assert!(!taken.has(&level("moves: 20, kinds: 4")));
}

#[test]
fn a_search_that_is_called_off_gives_no_level() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(starter(ModeId::Swap, Speed::TYPICAL, Seed(1), &cancel), None);
}

#[test]
fn the_levels_that_are_taken_go_through_serde() {
    let level = Level::parse("a.ron", "Link(board: [\"? ?\"])").unwrap();
    let mut taken = Taken::default();
    taken.add(&level);
    let arrived: Taken = serde_json::from_str(&serde_json::to_string(&taken).unwrap()).unwrap();
    assert_eq!(arrived, taken);
    assert!(arrived.has(&level));
}
