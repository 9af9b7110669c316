//! Falling, sliding and refilling.

use super::*;

#[test]
fn gems_fall_straight_and_past_gaps() {
    assert_leaves(
        "4,3-4,4",
        &[
            "3 4 5 .  >  . . . .",
            ". 5 . .  >  . 4 . .",
            ". . 6 .  >  . . 5 .",
            "1 1 2 1  >  3 5 6 2",
        ],
    );
}

#[test]
fn a_gem_slides_round_what_is_fixed() {
    assert_leaves(
        "4,2-4,3",
        &["3  # .  >  .  # .", "4l 1 .  >  4l . .", "#  1 .  >  #  . .", "#  2 1  >  #  3 2"],
    );
    assert_leaves(
        "4,2-4,3",
        &["3  xx .  >  .  x .", "4l 1  .  >  4l . .", "#  1  .  >  #  . .", "#  2  1  >  #  3 2"],
    );
    assert_leaves(
        "4,2-4,3",
        &[
            "3  5l .  >  .  5l .",
            "4l 1  .  >  4l .  .",
            "#  1  .  >  #  .  .",
            "#  2  1  >  #  3  2",
        ],
    );
}

#[test]
fn a_gem_slides_from_the_left_before_the_right() {
    assert_leaves(
        "4,2-4,3",
        &["3 # 4  >  . # .", "# 1 #  >  # . #", "# 1 #  >  # 4 #", "# 2 1  >  # 3 2"],
    );
}

#[test]
fn a_cell_that_is_open_above_is_not_fed_from_the_side() {
    assert_leaves("3,2-3,3", &["3 1 .  >  3 . .", "4 1 .  >  4 . .", "5 2 1  >  5 . 2"]);
}

#[test]
fn a_gem_under_a_wall_falls_before_any_slides_in() {
    assert_leaves(
        "3,3-3,4",
        &["3  # . .  >  .  # . .", "5l 4 . .  >  5l 3 . .", "1l 1 2 1  >  1  4 . 2"],
    );
}

#[test]
fn new_gems_enter_past_gaps_and_slide_under_walls() {
    let mut game = level(&[". . . .", "? # ? ?", "1 1 2 1"]).game();
    let events = game.told("3,3-3,4");
    assert!(game.board().iter().all(|(_, token)| token.content != Content::Empty));
    assert!(events.contains(&Event::Fell(swap("2,1-3,2"))));
}

#[test]
fn cells_that_walls_shut_off_stay_empty() {
    let game = level(&["# # # #", "1 1 2 1"]).after("2,3-2,4");
    assert_board(&game, &["# # # #", ". . . 2"]);
}

#[test]
fn a_cascade_of_two_kinds_on_the_largest_board_ends_with_the_board_full() {
    let mut game = Setup { kinds: 2, ..open(16) }.game();
    for _ in 0..5 {
        game = game.after(game.legal_moves()[0]);
        assert!(game.board.empty().is_empty() && slow::runs(&game.board()).is_empty());
    }
}

#[test]
fn the_longest_cascades_get_no_more_gems() {
    let mut game = first_step(&level(&["1 1 2 1"]), "1,3-1,4");
    game.step = fall::DRY_FROM_STEP;
    game.fall(&mut Nobody);
    assert_board(&game, &[". . . 2"]);
}
