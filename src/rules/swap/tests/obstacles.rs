//! Ice, crates, locks, moss and pearls, and what each special does to them.

use super::*;

#[test]
fn ice_loses_a_layer_when_its_gem_clears_and_stays_where_it_is() {
    assert_clears("1,3-1,4", &["1ii 1i 2 1i  >  .i . . 2i"]);
}

#[test]
fn ice_under_a_new_special_breaks_too() {
    assert_clears("1,3-2,3", &["1 1 2i 1  >  . . 1| .", "3 4 1  3  >  3 4 2  3"]);
}

#[test]
fn ice_under_a_crate_or_a_lock_is_spared() {
    assert_clears("1,3-1,4", &["1il 1- 2 1 xi  >  1i . . . .i"]);
}

#[test]
fn a_crate_loses_one_layer_a_step_however_many_gems_are_beside_it() {
    assert_clears(
        "3,1-4,1",
        &[
            "1 2   xx  >  .  2  xx",
            "1 xxx 2   >  .  xx 2 ",
            "4 1   1   >  1+ .  . ",
            "1 x   3   >  4  .  3 ",
        ],
    );
}

#[test]
fn a_run_beside_a_crate_and_a_blast_on_it_are_one_hit() {
    assert_clears("1,1-1,2", &["1 2 1 1- xxx  >  . . . . xx"]);
}

#[test]
fn a_blast_beside_a_crate_or_moss_does_nothing() {
    assert_clears("1,1-1,2", &["* 1 x 1 m  >  . . x . m"]);
}

#[test]
fn a_run_takes_a_lock_and_leaves_the_gem() {
    assert_clears("1,3-1,4", &["1l 1 2 1  >  1 . . 2"]);
}

#[test]
fn a_locked_special_does_not_fire() {
    assert_clears("1,3-1,4", &["1-l 1 2 1  >  1- . . 2"]);
}

#[test]
fn a_new_special_avoids_a_locked_cell() {
    assert_board(&puzzle(&["1 1l 1 1"]).game(), &[". 1 1| ."]);
}

#[test]
fn a_locked_gem_does_not_fall() {
    assert_leaves("2,3-2,4", &["3l 4 . .  >  3l . . .", "1  1 2 1  >  .  4 . 2"]);
}

#[test]
fn moss_goes_with_a_run_beside_it_and_then_none_spreads() {
    assert_leaves("1,4-1,5", &["m 1 1 2 1 3 m  >  . . . . 2 3 m"]);
}

#[test]
fn moss_takes_a_plain_gem_after_a_move_that_cleared_none() {
    assert_leaves("1,3-1,4", &["1 1 2 1 3i m  >  . . . 2 mi m"]);
    let events = puzzle(&["1 1 2 1 3 m"]).game().told("1,3-1,4");
    assert!(events.ends_with(&[Event::Gone(cell("1,5")), Event::MossSpread(swap("1,6-1,5"))]));
}

#[test]
fn moss_takes_no_special_locked_gem_or_pearl() {
    assert_leaves(
        "2,3-2,4",
        &[". . . . .  p .   >  . . . . .  p . ", "1 1 2 1 3+ m 4l  >  . . . 2 3+ m 4l"],
    );
}

#[test]
fn a_pearl_swaps_but_never_matches() {
    assert_clears("1,3-1,4", &["1 1 p 1  >  . . . p", "2 3 2 3  >  2 3 2 3"]);
    assert_eq!(puzzle(&["p p 1 p", "2 3 2 3"]).game().legal_moves(), []);
}

#[test]
fn a_pearl_is_collected_on_the_lowest_cell_of_its_column() {
    let game =
        puzzle(&["p p p 4", "1 1 2 1", ". # 3 ."]).wanting(&[Goal::Pearls(3)]).after("2,3-2,4");
    assert_board(&game, &[". . . 4", ". . p 2", ". # 3 ."]);
    assert_eq!(game.lefts(), [1]);
}

#[test]
fn a_pearl_swapped_onto_its_exit_is_collected() {
    assert_leaves("1,3-2,3", &["1 1 p  >  . . .", "2 3 1  >  2 3 ."]);
}

#[test]
fn a_row_gem_hits_every_obstacle_once() {
    assert_clears(
        "1,3-1,4",
        &[
            "1- 1 2 1 3ii xx m 4l p  >  . . . . .i x . 4 p",
            "#  # # # #   #  # #  5  >  # # # # #  # # # 5",
        ],
    );
}

#[test]
fn a_column_gem_hits_every_obstacle_once() {
    assert_clears(
        "1,3-1,4",
        &[
            "1|  1 2 1  >  .  . . 2",
            "p   # # #  >  p  # # #",
            "4l  # # #  >  4  # # #",
            "m   # # #  >  .  # # #",
            "xx  # # #  >  x  # # #",
            "3ii # # #  >  .i # # #",
        ],
    );
}

#[test]
fn a_bomb_hits_every_obstacle_once() {
    assert_clears(
        "3,3-3,4",
        &[
            "p   #  # #  >  p  # # #",
            "xx  4l # #  >  x  4 # #",
            "1+  1  2 1  >  .  . . 2",
            "3ii #  # #  >  .i # # #",
            "m   #  # #  >  .  # # #",
        ],
    );
}

#[test]
fn a_prism_breaks_the_ice_and_locks_of_its_kind_alone() {
    assert_clears("1,1-1,2", &["*i 1i 3 1l 2l 2i  >  . . 3 1 2l 2i"]);
}

#[test]
fn a_prism_gives_no_power_to_a_locked_gem() {
    assert_clears("1,1-1,2", &["* 1-  >  . .", "2 1l  >  2 1"]);
}

#[test]
fn every_pairing_hits_every_obstacle_once() {
    for pair in ["1- 2|", "1- 2+", "1+ 2+", "* 1-", "* *"] {
        let top = format!("p {pair} 3ii xx m 4l");
        let game = first_step(&puzzle(&[&top, "5l # # # # # #"]), "1,2-1,3");
        assert_eq!(game.board().notation()[0], "p . . .i x . 4", "{pair}");
    }
    assert_clears(
        "3,1-3,2",
        &["p   4l  >  p  4l", "xx  m   >  x  . ", "*   1+  >  .  . ", "3ii 5l  >  .i 5 "],
    );
}
