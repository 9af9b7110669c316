//! Swaps, runs, and the specials that runs make.

use super::*;

#[test]
fn three_in_a_row_or_a_column_clear() {
    assert_clears("1,3-1,4", &["1 1 2 1  >  . . . 2"]);
    assert_clears("3,1-3,2", &["1 2  >  . 2", "1 3  >  . 3", "2 1  >  . 2"]);
}

#[test]
fn both_swapped_gems_can_make_a_run() {
    assert_clears("1,3-2,3", &["1 1 2  >  . . .", "2 2 1  >  . . ."]);
}

#[test]
fn a_run_does_not_cross_a_gap_or_wrap_round_an_edge() {
    assert_eq!(puzzle(&["1 1 . 2 1"]).game().legal_moves(), []);
    let mut rows = vec!["# #"; 16];
    rows[0] = "# 2";
    rows[1] = "# 1";
    rows[14] = "1 #";
    rows[15] = "1 #";
    assert_eq!(puzzle(&rows).game().legal_moves(), []);
}

#[test]
fn four_in_a_row_make_a_column_gem_on_the_swapped_cell() {
    assert_clears("1,3-2,3", &["1 1 2 1  >  . . 1| .", "3 4 1 3  >  3 4 2  3"]);
}

#[test]
fn four_in_a_column_make_a_row_gem() {
    assert_clears("2,1-2,2", &["1 3  >  .  3", "2 1  >  1- 2", "1 3  >  .  3", "1 4  >  .  4"]);
}

#[test]
fn an_l_or_a_t_makes_a_bomb() {
    assert_clears(
        "3,1-4,1",
        &["1 2 3  >  .  2 3", "1 3 2  >  .  3 2", "4 1 1  >  1+ . .", "1 2 3  >  4  2 3"],
    );
    assert_clears(
        "1,2-2,2",
        &["2 1 3  >  2 4  3", "1 4 1  >  . 1+ .", "2 1 3  >  2 .  3", "3 1 2  >  3 .  2"],
    );
}

#[test]
fn five_in_a_line_make_a_prism_even_with_a_crossing() {
    assert_clears(
        "1,3-2,3",
        &[
            "2 3 1 3 2  >  2 3 4 3 2",
            "1 1 4 1 1  >  . . * . .",
            "2 3 1 3 2  >  2 3 . 3 2",
            "3 2 1 2 3  >  3 2 . 2 3",
        ],
    );
}

#[test]
fn a_cascade_makes_its_special_at_the_middle_or_the_crossing() {
    let game = puzzle(&["1 1 1 1 1", "2 3 2 3 2"]).game();
    assert_board(&game, &[". . * . .", "2 3 2 3 2"]);
    let game = puzzle(&["2 1 2", "1 1 1", "3 1 3"]).game();
    assert_board(&game, &[". . .", "2 . 2", "3 1+ 3"]);
}

#[test]
fn runs_that_lie_side_by_side_make_no_special() {
    assert_board(&puzzle(&["1 1 1", "1 1 1"]).game(), &[". . .", ". . ."]);
}

#[test]
fn a_level_can_do_without_specials() {
    let game = Setup { specials: false, ..puzzle(&["1 1 2 1", "3 4 1 3"]) }.after("1,3-2,3");
    assert_board(&game, &[". . . .", "3 4 2 3"]);
}

#[test]
fn an_illegal_swap_says_why_and_changes_nothing() {
    let mut game = puzzle(&["1 1 2 1", "3l x . #"]).within(5).game();
    let before = game.clone();
    for (text, why) in [
        ("1,2-1,3", Illegal::NoRun),
        ("1,1-1,1", Illegal::SameCell),
        ("1,1-1,3", Illegal::NotNeighbours),
        ("1,1-2,1", Illegal::Fixed(cell("2,1"))),
        ("2,2-1,2", Illegal::Fixed(cell("2,2"))),
        ("1,4-2,4", Illegal::Fixed(cell("2,4"))),
        ("1,3-2,3", Illegal::NoTile(cell("2,3"))),
        ("0,1-1,1", Illegal::NoTile(cell("0,1"))),
        ("1,4-255,255", Illegal::NoTile(cell("255,255"))),
    ] {
        assert_eq!(game.act(&swap(text)), Err(why), "{text}");
        assert_eq!(game, before);
    }
}

#[test]
fn each_step_of_a_cascade_scores_more() {
    let events = puzzle(&[". 2 2 . .", "2 1 1 3 1"]).game().told("2,4-2,5");
    let scored = events.into_iter().filter(|event| matches!(event, Event::Scored(..)));
    let steps = [Event::Scored(cell("2,3"), Score(30)), Event::Scored(cell("2,2"), Score(60))];
    assert_eq!(Vec::from_iter(scored), steps);
}
