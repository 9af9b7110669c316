//! Weights, exits, portals and spouts: what enters the board, and where it goes.

use super::*;

#[test]
fn kinds_are_dealt_and_fall_in_by_their_weights() {
    let setup = Setup { kinds: 6, weights: vec![4, 0, 4, 4, 4, 1], ..open(9) };
    let mut game = setup.game();
    let mut rng = Rng::new(Seed(1));
    let mut entered = [0; 6];
    assert!(game.board.pieces.of_kind(Kind::at(1)).is_empty());
    for _ in 0..300 {
        for event in game.told(&game.choose(Player::Random, &mut rng).unwrap().to_string()) {
            if let Event::Entered(_, Piece::Gem(kind, _)) = event {
                entered[kind.index()] += 1;
            }
        }
    }
    assert!(
        entered[1] == 0 && (3 * entered[5]..5 * entered[5]).contains(&entered[0]),
        "{entered:?}"
    );
}

#[test]
fn a_pearl_leaves_at_an_exit_even_in_passing_and_nowhere_else() {
    let rows = ["p p 3", "1 4 5", "1 5 4", "2 1 5"];
    let after = |exits| {
        Setup { exits: cells(exits), ..puzzle(&rows) }.wanting(&[Goal::Pearls(2)]).after("4,1-4,2")
    };
    assert_eq!(after("2,1").lefts(), [1]);
    assert_board(&after("4,3"), &[". p 3", ". 4 5", ". 5 4", "p 2 5"]);
}

#[test]
fn what_falls_out_of_a_portal_comes_in_at_its_other_end() {
    let rows = ["3 . . . .", "4 . 5 . .", "# 1 1 2 1"];
    let mut game = Setup { portals: portals("2,1-2,3"), ..puzzle(&rows) }.game();
    let jumps =
        game.told("3,4-3,5").into_iter().filter(|event| matches!(event, Event::Teleported(_)));
    assert_eq!(jumps.count(), 1);
    assert_board(&game, &[". . . . .", "3 . 4 . .", "# . 5 . 2"]);
}

#[test]
fn no_new_gem_falls_into_a_portals_far_end_or_out_of_its_near_one() {
    let setup = Setup { portals: portals("1,1-1,3"), ..level(&["x . _", "_ . _"]) };
    assert_board(&setup.game(), &["x . _", "_ . _"]);
    assert_eq!(setup.flaws(), [Flaw::NeverFilled(cells("2,1"))]);
}

#[test]
fn a_pearl_takes_a_portal_at_the_bottom_of_its_column() {
    let setup = Setup { portals: portals("1,1-1,3"), ..puzzle(&["p . _", ". . 1"]) };
    assert_board(&setup.game(), &[". . p", ". . 1"]);
}

#[test]
fn a_piece_does_not_slide_back_to_the_portal_that_it_came_from() {
    let setup = Setup { portals: portals("2,1-1,2"), ..puzzle(&["# _", "1 #"]) };
    assert_board(&setup.game(), &["# 1", ". #"]);
}

#[test]
fn every_so_manyth_piece_of_a_column_is_the_spouts() {
    let setup = Setup { spouts: vec![spout(1, "b", 2), spout(1, "*", 3)], ..level(&["_"; 7]) };
    let column = setup.game().board().notation().concat().replace(char::is_numeric, "?");
    assert_eq!(column, "?b?b*b?");
    assert_eq!(Vec::from_iter(setup.game().spouts().iter().map(|&(_, wait)| wait)), [1, 2]);
}

#[test]
fn a_spout_brings_what_a_goal_needs() {
    for (piece, goal) in
        [("p", Goal::Pearls(2)), ("b", Goal::Count(Obstacle::Barrel, 3)), ("8", collect(8, 3))]
    {
        let setup = Setup { kinds: 4, ..open(6) }.wanting(&[goal]).within(30);
        assert_eq!(setup.flaws().len(), 1);
        let setup = Setup { spouts: vec![spout(3, piece, 2)], ..setup };
        let Deal { game, verdict: Verdict::Solved(line) } = Swap::deal(&setup, Seed(1)) else {
            panic!("{goal:?} is not proved")
        };
        assert!(setup.flaws().is_empty() && game.is_won_by(&line));
    }
}

#[test]
fn a_spout_that_nothing_enters_by_is_named() {
    let spouts = vec![spout(1, "b", 2), spout(2, "b", 2)];
    let setup = Setup { spouts, ..level(&["? #", "? ?"]) };
    assert_eq!(setup.flaws(), [Flaw::DrySpout(Entry::Spout(1))]);
}

#[test]
fn a_spout_that_nothing_enters_by_brings_nothing_for_a_goal() {
    let pearls = Goal::Pearls(1);
    let barrels = Goal::Count(Obstacle::Barrel, 1);
    let gems = collect(8, 1);
    for (piece, goal, flaw) in [
        ("p", pearls, Flaw::NoneOnBoard(pearls)),
        ("b", barrels, Flaw::NoneOnBoard(barrels)),
        ("8", gems, Flaw::TooFew { goal: gems, most: 0 }),
    ] {
        let setup = Setup { spouts: vec![spout(2, piece, 2)], ..level(&["? #", "? ?"]) };
        assert_eq!(setup.wanting(&[goal]).flaws(), [flaw, Flaw::DrySpout(Entry::Spout(0))]);
    }
}
