//! Goals that ask for some of an obstacle.

use super::*;

#[test]
fn an_obstacle_counts_once_its_last_hit_is_taken() {
    let goals =
        [Obstacle::Crate, Obstacle::Ice, Obstacle::Lock].map(|obstacle| Goal::Count(obstacle, 2));
    let setup = puzzle(&["1il 1ii 2i 1", "x xx x x"]).wanting(&goals);
    assert_eq!(setup.after("1,3-1,4").lefts(), [0, 1, 1]);
}

#[test]
fn a_count_can_ask_for_more_than_there_is_unless_more_can_come() {
    let flaws = |goal| level(&["x m ?h", "? ? ?"]).wanting(&[goal]).flaws();
    for (obstacle, most) in [(Obstacle::Crate, 1), (Obstacle::Honey, 6)] {
        let goal = Goal::Count(obstacle, most + 1);
        assert_eq!(flaws(goal), [Flaw::TooFew { goal, most }]);
        assert_eq!(flaws(Goal::Count(obstacle, most)), []);
    }
    assert_eq!(flaws(Goal::Count(Obstacle::Moss, 9)), []);
}

#[test]
fn what_is_out_of_reach_matters_only_if_the_count_needs_it() {
    let setup = Setup { specials: false, ..puzzle(&["? ? ? x . x"]) };
    let flaws = |count| setup.clone().wanting(&[Goal::Count(Obstacle::Crate, count)]).flaws();
    let obstacle = Obstacle::Crate;
    assert_eq!(
        (flaws(1), flaws(2)),
        (vec![], vec![Flaw::OutOfReach { obstacle, cells: cells("1,6") }])
    );
}

#[test]
fn a_game_is_lost_once_what_a_goal_asks_for_is_gone() {
    let board = ["1 1 2 1 3 4", "m 3 4 2 4 3", "2 4 3 3 2 3"];
    let game = level(&board).wanting(&[Goal::Count(Obstacle::Moss, 3)]).after("1,3-1,4");
    assert_eq!((game.status(), game.legal_moves()), (Status::Lost(Loss::GoalOutOfReach), vec![]));
}
