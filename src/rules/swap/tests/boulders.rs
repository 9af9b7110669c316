//! Boulders.

use super::*;

#[test]
fn a_boulder_takes_one_hit_a_step_however_many_of_its_cells_are_hit() {
    assert_clears(
        "1,3-1,4",
        &["1  1  2 1  >  . . . 2", "oo oo o o  >  o o . .", "oo oo o o  >  o o . ."],
    );
}

#[test]
fn boulders_side_by_side_are_hit_apart() {
    let rows = ["1 1 2 1 3 4", "3 4 oo oo oo oo", "4 3 oo oo oo oo"];
    let mut game = puzzle(&rows).wanting(&[Goal::All(Obstacle::Boulder)]).game();
    let hits = game.told("1,3-1,4").into_iter().filter(|event| matches!(event, Event::Hit { .. }));
    let hit = Event::Hit { cell: cell("2,3"), obstacle: Obstacle::Boulder, left: 1 };
    assert_eq!(Vec::from_iter(hits), [hit]);
    assert_eq!((game.board().notation()[2].as_str(), game.lefts()), ("4 3 o o oo oo", vec![2]));
}
