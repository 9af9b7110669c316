//! A rectangle of cells is copied, cleared, pasted and moved with the things that lie on it.

use super::drafts::{draft, edited};
use super::pieces::FULL;
use super::{LINK, level};
use crate::level::Draft;
use crate::rules::swap::{Area, Portal, Spout, Treasure, boulders_on};
use crate::rules::{Cell, Rng, Seed};

const OPEN: &str = r#"Swap(board: ["1 1 1", "1 1 1", "1 1 1"])"#;

fn cell(text: &str) -> Cell {
    Cell::parse(text).unwrap()
}

fn area(one: &str, other: &str) -> Area {
    Area::between(cell(one), cell(other))
}

#[test]
fn moved_tiles_leave_empty_cells_and_stop_at_the_edge() {
    for corner in ["2,3", "9,9"] {
        let moved = edited(LINK, |draft| draft.move_area(area("1,1", "1,2"), cell(corner)));
        assert_eq!(moved, LINK.replace("1 2 ? #", ". . ? #").replace("2 1 . ?", "2 1 1 2"));
    }
}

#[test]
fn things_move_with_their_cells_and_stay_beside_their_comments() {
    let before = r#"Swap(
    board: [
        "oo oo ?  ?", // top
        "oo oo ?  ?",
        "?i ?i ?  ?",
    ],
    first_move: "3,1-3,2",
    exits: ["3,1", "3,2", "3,3"],
    portals: [
        (from: "3,2", to: "1,4"), // one end
    ],
    spouts: [(column: 2, piece: "p", every: 9)],
    treasures: [(at: "3,1", rows: 1, columns: 2), (rows: 1, columns: 1)],
)"#;
    let after = r#"Swap(
    board: [
        "?  oo oo ?", // top
        "?  oo oo ?",
        "?  ?i ?i ?",
    ],
    first_move: "3,2-3,3",
    exits: ["3,2", "3,3"],
    portals: [
        (from: "3,3", to: "1,4"), // one end
    ],
    spouts: [(column: 3, piece: "p", every: 9)],
    treasures: [(at: "3,2", rows: 1, columns: 2), (rows: 1, columns: 1)],
)"#;
    let moved = edited(before, |draft| draft.move_area(area("1,1", "3,2"), cell("1,2")));
    let spaced_once = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    assert_eq!(spaced_once(&moved), spaced_once(after));
}

#[test]
fn a_selection_grows_round_boulders_and_treasures() {
    let full = draft(FULL);
    assert_eq!(full.round_whole_things(area("1,1", "2,1")), area("1,1", "3,2"));
    assert_eq!(full.round_whole_things(area("2,3", "2,2")), area("2,1", "3,4"));
    assert_eq!(full.round_whole_things(area("4,1", "4,4")), area("4,1", "4,4"));
}

#[test]
fn a_copy_takes_only_what_lies_wholly_on_it() {
    let mut target = draft(OPEN);
    target.paste(&draft(FULL).copy(area("2,3", "4,4")), cell("1,1"));
    let expected = r#"Swap(board: ["?i ?i 1", "?i ?i 1", "?i *l 1"], exits: ["3,1", "2,2"],
        treasures: [(at: "1,1", rows: 1, columns: 2)])"#;
    assert_eq!(target.level().unwrap(), level(expected));
}

#[test]
fn a_whole_board_that_is_cut_and_pasted_is_the_same_level() {
    let mut full = draft(FULL.replace(", (rows: 2, columns: 1)", ""));
    let before = full.level().unwrap();
    let block = full.copy(full.whole_board());
    full.clear(full.whole_board());
    assert!(full.list::<Portal>().is_empty() && full.list::<Spout>().is_empty());
    // The second paste finds its things there already.
    for _ in 0..2 {
        full.paste(&block, cell("1,1"));
        assert_eq!(full.level().unwrap(), before);
    }
    assert!(full.text().contains("// the first") && full.text().contains("// the second"));
}

#[test]
fn a_paste_is_cut_at_the_edge_and_leaves_no_part_of_a_boulder() {
    let block = draft(FULL).copy(area("2,1", "3,4"));
    let pasted = |text: &str, corner| {
        let mut target = draft(text);
        target.paste(&block, cell(corner));
        target
    };
    let cut = pasted(OPEN, "3,1");
    assert_eq!(cut.words().notation(), ["1 1 1", "1 1 1", "? ? ?i"]);
    assert_eq!(cut.list::<Treasure>()[0].area(), Some(area("3,3", "3,3")));
    assert!(cut.list::<Cell>().is_empty());

    let over_boulder = pasted(r#"Swap(board: ["o o 1", "o o 1", "1 1 1"])"#, "2,2");
    assert_eq!(over_boulder.words().notation(), ["? ? 1", "? oo oo", "1 oo oo"]);
}

#[test]
fn an_exit_under_a_pasted_wall_stays_and_the_level_says_so() {
    let mut full = draft(FULL);
    full.paste(&full.copy(area("4,2", "4,2")), cell("4,3"));
    let error = full.level().unwrap_err().to_string();
    assert!(error.contains("this exit lies on 4,3, which is a gap or a wall"), "{error}");
}

#[test]
fn what_is_mistyped_is_not_lost_and_breaks_no_row() {
    let text = r#"Swap(board: ["zz \" 1", "1 1 1"], exits: [oops, "1,1"])"#;
    let pasted = edited(text, |draft| draft.paste(&draft.copy(area("1,1", "1,2")), cell("2,1")));
    assert_eq!(pasted, r#"Swap(board: ["zz \" 1", "zz ? 1"], exits: [oops, "1,1", "2,1"])"#);
    let cleared = edited(text, |draft| draft.clear(area("1,1", "1,1")));
    assert_eq!(cleared, r#"Swap(board: ["? \" 1", "1 1 1"], exits: [oops])"#);
}

#[test]
fn random_blocks_break_no_boulder_and_lose_no_comment_and_a_move_loses_no_thing() {
    let things = |draft: &Draft| {
        [draft.list::<Portal>().len(), draft.list::<Spout>().len(), draft.list::<Treasure>().len()]
    };
    for seed in 0..100 {
        let rng = &mut Rng::new(Seed(seed));
        let mut full = draft(FULL);
        for _ in 0..6 {
            let [one, other, corner] =
                [(); 3].map(|()| Cell::new(1 + rng.below(4) as u8, 1 + rng.below(4) as u8));
            let area = full.round_whole_things(Area::between(one, other));
            let before = things(&full);
            match rng.below(3) {
                0 => full.clear(area),
                1 => full.paste(&full.copy(area), corner),
                _ => {
                    full.move_area(area, corner);
                    assert_eq!(things(&full), before, "seed {seed}");
                }
            }
            assert_eq!(boulders_on(&full.swap_tokens()).1, None, "seed {seed}");
            assert_eq!(full.text().matches("//").count(), 2, "seed {seed}: {}", full.text());
        }
    }
}
