//! What is wrong with a level before it is played.

use super::*;

#[test]
fn a_goal_needs_something_to_work_on() {
    for goal in [Goal::Ice, Goal::Crates, Goal::Moss, Goal::Pearls(1)] {
        assert_eq!(open(5).wanting(&[goal]).flaws(), [Flaw::NoneOnBoard(goal)]);
        assert_eq!(level(&["?i x m p", "? ? ? ?"]).wanting(&[goal]).flaws(), []);
    }
}

#[test]
fn a_goal_can_ask_for_too_much() {
    for (setup, goal, most) in [
        (open(5), collect(7, 1), 0),
        (level(&["p ?", "? ?"]), Goal::Pearls(2), 1),
        (puzzle(&["1 1 2 1"]), collect(1, 4), 3),
    ] {
        let setup = setup.wanting(&[goal]);
        assert_eq!(setup.flaws(), [Flaw::TooFew { goal, most }]);
        assert_eq!(Swap::deal(&setup, Seed(1)).verdict, Verdict::Unsolvable);
    }
}

#[test]
fn a_new_special_is_one_more_gem_to_collect() {
    let setup = puzzle(&["1 1 2 1", "3 4 1 3"]).wanting(&[collect(1, 5)]);
    assert_eq!(setup.flaws(), []);
    assert_eq!(Setup { specials: false, ..setup }.flaws().len(), 1);
}

#[test]
fn a_board_that_refills_is_never_clear() {
    let setup = open(5).wanting(&[Goal::Clear]);
    assert_eq!(setup.flaws(), [Flaw::ClearWithRefill]);
    assert_eq!(setup.game().solve(Budget::Quick), Verdict::Unsolvable);
}

#[test]
fn a_pearl_is_stranded_only_if_no_swap_or_slide_frees_it() {
    let flaws = |rows, count| puzzle(rows).wanting(&[Goal::Pearls(count)]).flaws();
    let boxed_in = &["# p # p", "# # # ?", "? ? ? ?"];
    assert_eq!(flaws(boxed_in, 2), [Flaw::PearlStranded(cell("1,2"))]);
    assert_eq!(flaws(boxed_in, 1), []);
    assert_eq!(flaws(&["? p #", "? # #", "? ? ?"], 1), []);
    assert_eq!(flaws(&["# p #", "? # #", "? ? ?"], 1), []);
}

#[test]
fn cells_under_a_wide_wall_never_fill() {
    let setup = level(&["? # # # ?", "? ? ? ? ?", "? ? ? ? ?"]);
    assert_eq!(setup.flaws(), [Flaw::NeverFilled(vec![cell("2,3")])]);
    assert_eq!(level(&["x x x", "? ? ?"]).flaws(), []);
}
