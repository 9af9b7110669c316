//! Rows and columns come and go on any side, and what names a cell goes where the cell does.

use super::drafts::{draft, edited};
use super::pieces::FULL;
use super::{LINK, SWAP, level};
use crate::rules::Direction::{self, Down, Left, Right, Up};

fn moved(text: &str, edges: &[(Direction, i16)]) -> String {
    edited(text, |draft| {
        for &(side, by) in edges {
            draft.move_edge(side, by);
        }
    })
}

fn with_first_move() -> String {
    FULL.replace("kinds: 4,", "kinds: 4, first_move: \"2,3-2,4\",")
}

#[test]
fn a_row_above_and_a_column_before_move_all_that_names_a_cell() {
    let expected = r#"Swap(
    board: [
        "?  ?  ?  ?  ?",
        "?  ?- bb _  ?h",
        "?  oo oo ?i ?i",
        "?  oo oo ?i ?i",
        "?  p  #  ?i *l",
    ],
    kinds: 4, first_move: "3,4-3,5",
    weights: [9, 9, 9, 2],
    exits: ["5,4", "4,5"],
    portals: [
        (from: "5,2", to: "2,4"), // the first
        (from: "5,5", to: "2,3"), // the second
    ],
    spouts: [(column: 2, piece: "?+", every: 12)],
    treasures: [(at: "3,4", rows: 1, columns: 2), (rows: 2, columns: 1)],
    goals: [Honey, Count(Boulders, 1)],
)"#;
    assert_eq!(moved(&with_first_move(), &[(Up, 1), (Left, 1)]), expected);
}

#[test]
fn what_is_added_on_any_side_can_be_taken_away_without_a_trace() {
    let lists = "Link(board: [\n  [\"?\", \"?\"],\n  [\"#\", \"#\"]\n])";
    for text in [&with_first_move(), LINK, SWAP, lists, r#"Link(board: ["1,1"])"#] {
        for side in Direction::ALL {
            let grown = moved(text, &[(side, 2)]);
            assert!(draft(&grown).level().is_ok() && grown != text, "{grown}");
            assert_eq!(moved(&grown, &[(side, -2)]), text);
        }
    }
}

#[test]
fn what_lay_on_a_column_goes_with_it_and_the_level_still_reads() {
    let without_first = moved(&with_first_move(), &[(Left, -1)]);
    let expected = r##"Swap(
        board: ["bb _ ?h", "? ?i ?i", "? ?i ?i", "# ?i *l"], first_move: "2,2-2,3",
        weights: [9, 9, 9, 2], exits: ["4,2", "3,3"], portals: [(from: "4,3", to: "1,1")],
        treasures: [(at: "2,2", rows: 1, columns: 2), (rows: 2, columns: 1)],
        goals: [Honey, Count(Boulders, 1)])"##;
    assert_eq!(level(&without_first), level(expected));
    assert!(without_first.contains("\"1,1\"), // the second"), "{without_first}");

    let expected = r#"Swap(
        board: ["?- bb _", "oo oo ?i", "oo oo ?i", "p # ?i"], weights: [9, 9, 9, 2],
        exits: ["4,3"], portals: [(from: "4,1", to: "1,3")],
        spouts: [(column: 1, piece: "?+", every: 12)],
        treasures: [(at: "2,3", rows: 1, columns: 1), (rows: 2, columns: 1)],
        goals: [Honey, Count(Boulders, 1)])"#;
    assert_eq!(level(moved(&with_first_move(), &[(Right, -1)])), level(expected));
}

#[test]
fn an_edge_stops_at_one_cell_and_at_the_largest_board() {
    let board = draft(moved(SWAP, &[(Up, -9), (Down, -1), (Left, 99), (Right, 1)])).words();
    assert_eq!(board.notation(), [format!("{}p m * #", "? ".repeat(12))]);
}
