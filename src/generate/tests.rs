//! Sketches, which cost nothing to draw, and a few whole levels.

use std::collections::HashSet;
use std::path::Path;

use rayon::ThreadPoolBuilder;

use super::design::{Brief, Toughness};
use super::*;
use crate::rating::Aim;
use crate::rules::Rng;

/// Those of so many tries that fit, and are well formed.
fn sketches<D: Design>(feature: D::Feature, size: Option<Size>, tries: u64) -> Vec<Draft> {
    let sketch = |number: u64| {
        let aim = [Aim::Easy, Aim::Medium, Aim::Hard][number as usize % 3];
        let (features, toughness) = (vec![feature], Toughness::usual(aim));
        let brief = Brief { features, aim, toughness, size, kinds: None };
        let text = D::sketch(&brief, &mut Rng::new(Seed(number)))?;
        Draft::parse(Path::new(""), text.as_bytes()).ok().filter(|draft| draft.level().is_ok())
    };
    (0..tries).filter_map(sketch).collect()
}

fn assert_symmetric_and_varied<D: Design>() {
    for &feature in D::FEATURES {
        let mut boards = HashSet::new();
        for draft in sketches::<D>(feature, None, 60) {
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
    assert_symmetric_and_varied::<Link>();
    assert_symmetric_and_varied::<Swap>();
}

fn assert_drawn_at_the_limits<D: Design>() {
    let (least, most) = (*D::SIDES.start(), *D::SIDES.end());
    for (rows, columns) in [(least, least), (least, most), (most, least), (most, most)] {
        for &feature in D::FEATURES {
            let size = Size { rows, columns };
            let drafts = sketches::<D>(feature, Some(size), 60);
            assert!(!drafts.is_empty(), "no {feature:?} fits {size:?}");
            assert!(drafts.iter().all(|draft| draft.size() == size));
        }
    }
}

#[test]
fn every_feature_fits_the_smallest_and_the_largest_boards() {
    assert_drawn_at_the_limits::<Link>();
    assert_drawn_at_the_limits::<Swap>();
}

/// A change to the sketches, the deals or the typical player changes these numbers. Players of the
/// new release then get other endless levels than those of the old one.
#[test]
fn an_endless_level_is_the_same_on_every_machine_and_any_number_of_threads() {
    for (mode, limit, stars) in
        [(Link::WORD, "seconds: 60,", "(820, 1000)"), (Swap::WORD, "moves: 14,", "(2900, 3900)")]
    {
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
        let text = tuned(
            Taken::default(),
            Link::WORD,
            WinRate::percent(wins),
            Speed::TYPICAL,
            Seed(1),
            &Cancel::default(),
        )
        .unwrap();
        Draft::parse(Path::new(""), text.as_bytes()).unwrap().words()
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
    assert_eq!(starter(Swap::WORD, Speed::TYPICAL, Seed(1), &cancel), None);
}
