//! Barrels, locked prisms, dealt specials and cells that start empty.

use super::*;

#[test]
fn a_barrel_takes_one_hit_from_the_runs_beside_it_and_keeps_the_ice_beneath() {
    assert_clears("2,3-2,4", &["bi bb 3 b  >  .i b 3 b", "1  1  2 1  >  .  . . 2"]);
}

#[test]
fn a_barrel_swaps_and_falls_and_makes_no_run() {
    assert_leaves("2,3-2,4", &["bb 3 4 .  >  . . . .", "1  1 bb 1  >  b 3 4 b"]);
    assert_eq!(puzzle(&["b b 1 b", "* 2 b 3"]).game().legal_moves(), [swap("2,1-2,2")]);
}

#[test]
fn a_board_with_only_barrels_left_is_clear() {
    assert_eq!(
        puzzle(&["1 1 bb 1"]).wanting(&[Goal::Clear]).after("1,3-1,4").status(),
        Status::Won
    );
}

#[test]
fn only_a_blast_frees_a_locked_prism_and_it_does_not_fire() {
    assert_clears("1,3-1,4", &["1 1  2 1 *l  >  . . . 2 *l"]);
    assert_clears("1,3-1,4", &["1 1- 2 1 *l  >  . . . . *", "3 4 3 4 3  >  3 4 3 4 3"]);
}

#[test]
fn a_dealt_special_has_the_typed_power_and_the_seeds_kind() {
    let setup = level(&["?- ?| ?+l", "? ? ?"]);
    let games = (0..20).map(|seed| Swap::deal_unproved(&setup, Seed(seed)));
    let rows: std::collections::BTreeSet<_> =
        games.map(|game| game.board().notation()[0].clone()).collect();
    assert!(rows.len() > 10);
    assert!(rows.iter().all(|row| row.replace(char::is_numeric, "?") == "?- ?| ?+l"));
}

#[test]
fn a_cell_that_starts_empty_stays_so_until_something_can_fall_into_it() {
    assert_board(&level(&["x x", "_i _"]).game(), &["x x", "_i _"]);
    assert_board(&puzzle(&["1 2", "_ 3"]).game(), &[". 2", "1 3"]);
}

#[test]
fn what_falls_into_empty_cells_before_the_first_move_breaks_nothing() {
    let setup = Setup { kinds: 4, ..level(&["_ _ _ _", "_ _ _ _", "_ _ _ _", "x x x x"]) };
    for seed in 0..30 {
        assert_eq!(Swap::deal_unproved(&setup, Seed(seed)).board.count_of(Obstacle::Crate), 4);
    }
}
