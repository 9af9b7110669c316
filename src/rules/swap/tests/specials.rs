//! What specials clear: alone, in chains, and swapped together.

use super::*;

#[test]
fn a_row_gem_clears_its_row_past_gaps_and_walls() {
    assert_clears(
        "3,1-3,2",
        &[
            "1- 2 . 3 # 4  >  . . . . # .",
            "1  3 4 5 6 7  >  . 3 4 5 6 7",
            "2  1 5 6 7 8  >  . 2 5 6 7 8",
        ],
    );
}

#[test]
fn a_column_gem_clears_its_column() {
    assert_clears(
        "1,3-1,4",
        &["1| 1 2 1  >  . . . 2", "3  4 5 6  >  . 4 5 6", "4  5 6 3  >  . 5 6 3"],
    );
}

#[test]
fn a_bomb_clears_all_within_two_steps() {
    assert_clears(
        "3,1-4,1",
        &[
            "4 5 6  7 8  >  4 5 . 7 8",
            "5 6 7  8 4  >  5 . . . 4",
            "2 1 1+ 4 5  >  . . . . .",
            "1 8 4  5 6  >  2 . . . 6",
            "8 4 5  6 7  >  8 4 . 6 7",
        ],
    );
}

#[test]
fn a_prism_swapped_with_a_gem_clears_that_kind() {
    assert_clears("1,1-1,2", &["* 1 2  >  . . 2", "2 3 1  >  2 3 .", "1 2 3  >  . 2 3"]);
}

#[test]
fn a_prism_sets_off_the_specials_of_its_kind() {
    assert_clears("1,1-1,2", &["* 1 2   >  . . 2", "2 3 1-  >  . . .", "1 2 3   >  . 2 3"]);
}

#[test]
fn a_prism_in_a_blast_clears_the_commonest_kind() {
    assert_clears(
        "1,3-1,4",
        &["1- 1 2 1 *  >  . . . . .", "3  4 3 5 3  >  . 4 . 5 .", "4  3 5 3 4  >  4 . 5 . 4"],
    );
}

#[test]
fn blasts_set_off_the_specials_that_they_hit() {
    assert_clears(
        "1,3-1,4",
        &["1- 1 2 1 3|  >  . . . . .", "4  5 6 7 8   >  4 5 6 7 .", "5  6 7 8 4-  >  . . . . ."],
    );
}

#[test]
fn a_special_that_is_replaced_fires_and_spares_the_new_one() {
    assert_clears("1,3-2,3", &["1 1 2  1 5  >  . . 1| . .", "3 4 1- 3 6  >  3 4 2  3 6"]);
}

#[test]
fn a_line_gem_or_bomb_needs_a_run_and_a_prism_needs_a_gem() {
    assert_eq!(puzzle(&["1- 2 3+ p * p", "# # # 4l # 5l"]).game().legal_moves(), []);
}

#[test]
fn two_line_gems_clear_a_cross() {
    assert_clears("2,1-2,2", &["7  4  6  >  7 . 6", "1- 2- 7  >  . . .", "4  6  8  >  4 . 8"]);
    assert_clears("2,1-2,2", &["7  4  6  >  7 . 6", "1| 2| 7  >  . . .", "4  6  8  >  4 . 8"]);
    assert_clears("2,1-2,2", &["7  4  6  >  7 . 6", "1| 2- 7  >  . . .", "4  6  8  >  4 . 8"]);
}

#[test]
fn a_line_gem_and_a_bomb_clear_three_rows_and_three_columns() {
    assert_clears(
        "3,2-3,3",
        &[
            "7 4  6  8 5 7  >  7 . . . 5 7",
            "8 5  7  4 6 8  >  . . . . . .",
            "4 1- 2+ 5 7 4  >  . . . . . .",
            "5 7  4  6 8 5  >  . . . . . .",
            "6 8  5  7 4 6  >  6 . . . 4 6",
            "7 4  6  8 5 7  >  7 . . . 5 7",
        ],
    );
}

#[test]
fn two_bombs_clear_all_within_four_steps() {
    assert_clears(
        "1,2-2,2",
        &[
            "7 1+ 6 8 5 7 4  >  . . . . . 7 4",
            "8 2+ 7 4 6 8 5  >  . . . . . . 5",
            "4 6  8 5 7 4 6  >  . . . . . 4 6",
            "5 7  4 6 8 5 7  >  . . . . 8 5 7",
            "6 8  5 7 4 6 8  >  . . . 7 4 6 8",
            "7 4  6 8 5 7 4  >  7 . 6 8 5 7 4",
            "8 5  7 4 6 8 5  >  8 5 7 4 6 8 5",
        ],
    );
}

#[test]
fn a_prism_makes_line_gems_of_a_kind_and_fires_them() {
    assert_clears(
        "1,1-1,2",
        &[
            "* 1- 6 8  >  . . . .",
            "8 5  7 4  >  8 5 7 4",
            "4 6  1 5  >  . . . .",
            "5 7  4 6  >  5 7 4 6",
        ],
    );
}

#[test]
fn a_prism_makes_bombs_of_a_kind_and_fires_them() {
    assert_clears(
        "1,1-1,2",
        &[
            "* 1+ 6 8 5 7  >  . . . 8 5 7",
            "8 5  7 4 6 8  >  . . 7 4 6 8",
            "4 6  8 5 7 4  >  . 6 8 5 . 4",
            "5 7  4 6 8 5  >  5 7 4 . . .",
            "6 8  5 7 1 6  >  6 8 . . . .",
            "7 4  6 8 5 7  >  7 4 6 . . .",
        ],
    );
}

#[test]
fn two_prisms_clear_the_whole_board() {
    assert_clears("1,1-1,2", &["* * 6  >  . . .", "8 5 7  >  . . .", "4 6 8  >  . . ."]);
}

#[test]
fn a_pairing_is_told_in_order() {
    let row_gem = Piece::Gem(Kind::at(0), Power::Row);
    let kind = Kind::at(0);
    let events = puzzle(&["* 1-", "1 #"]).game().told("1,2-1,1");
    assert_eq!(
        events,
        [
            Event::Swapped(swap("1,2-1,1")),
            Event::Fired { from: cell("1,2"), blast: Blast::Kind(kind) },
            Event::Became(cell("2,1"), row_gem),
            Event::Fired { from: cell("1,1"), blast: Blast::Row },
            Event::Fired { from: cell("2,1"), blast: Blast::Row },
            Event::Gone(cell("1,1")),
            Event::Gone(cell("2,1")),
            Event::Gone(cell("1,2")),
            Event::Scored(cell("2,1"), Score(30)),
        ]
    );
}
