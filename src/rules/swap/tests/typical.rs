//! The typical player's chances.

use super::bots::varied_levels;
use super::random::random_level;
use super::*;
use crate::rules::swap::typical::Network;
use crate::rules::swap::typical::features::FEATURES;

fn chance_of(game: &Swap, text: &str) -> f64 {
    let chances = game.chances(Network::fitted());
    chances.into_iter().find(|&(other, _)| other == swap(text)).unwrap().1
}

#[test]
fn the_weights_were_fitted_to_these_features() {
    assert_eq!(Network::fitted().input.len(), FEATURES);
}

#[test]
fn on_any_board_each_legal_move_has_a_chance_and_they_sum_to_1() {
    let mut rng = Rng::new(Seed(1));
    let mut positions = 0;
    for seed in 0..400 {
        let mut game = Swap::deal_unproved(&random_level(&mut rng).within(5), Seed(seed));
        while let Some(swap) = game.choose(Player::Typical, &mut rng) {
            let (mut moves, chances): (Vec<_>, Vec<_>) =
                game.chances(Network::fitted()).into_iter().unzip();
            moves.sort();
            assert_eq!(moves, game.legal_moves());
            assert!(chances.iter().all(|&chance| chance > 0.0), "{chances:?}");
            assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-9);
            game.act(&swap).unwrap();
            positions += 1;
        }
    }
    assert!(positions > 300, "{positions}");
}

#[test]
fn moves_are_made_as_often_as_their_chances_say() {
    const DRAWS: u32 = 2000;
    let game = varied_levels()[2].game();
    let mut rng = Rng::new(Seed(1));
    let made: Vec<_> = (0..DRAWS).filter_map(|_| game.choose(Player::Typical, &mut rng)).collect();
    for (swap, chance) in game.chances(Network::fitted()) {
        let share = made.iter().filter(|&&other| other == swap).count() as f64 / f64::from(DRAWS);
        assert!((share - chance).abs() < 0.03, "{swap}: {share} for {chance}");
    }
}

#[test]
fn the_chances_do_not_depend_on_the_gems_to_come() {
    for setup in varied_levels() {
        let game = setup.game();
        let other_future = Swap { rng: Rng::new(Seed(99)), ..game.clone() };
        assert_eq!(game.chances(Network::fitted()), other_future.chances(Network::fitted()));
    }
}

#[test]
fn of_two_like_moves_the_one_that_serves_the_goal_is_likelier() {
    let all = Goal::All;
    for (top, bottom, goal) in [
        ("1i 1i 2i 1 3 4 5 6 2 6 6", "3 4 5 4 5 2 1 3 5 4 3", all(Obstacle::Ice)),
        ("1 1 2 1 3 4 5 6 2 6 6", "x x 5 4 5 2 1 3 5 4 3", all(Obstacle::Crate)),
        ("1 1 2 1 3 4 5 6 2 6 6", "m m 5 4 5 2 1 3 5 4 3", all(Obstacle::Moss)),
        ("1 1 2 1 3 4 5 6 2 6 6", "b b 5 4 5 2 1 3 5 4 3", all(Obstacle::Barrel)),
        ("1h 1 2 1 3 4 5 6 2 6 6", "3 4 5 4 5 2 1 3 5 4 3", all(Obstacle::Honey)),
        ("1 1 2 1 3 4 5 6 2 6 6", "x x 5 4 5 2 1 3 5 4 3", Goal::Count(Obstacle::Crate, 1)),
        ("1l 1l 2 1 3 4 5 6 2 6 6", "3 4 5 4 5 2 1 3 5 4 3", all(Obstacle::Lock)),
        ("1 1 2 1 3 4 5 6 2 6 6", "3 4 5 4 5 2 1 3 5 4 3", collect(1, 20)),
        ("3 p 5 4 5 2 1 3 5 4 3", "1 1 2 1 3 4 5 6 2 6 6", Goal::Pearls(1)),
    ] {
        let mirrored = |row: &str| row.split(' ').rev().collect::<Vec<_>>().join(" ");
        let row = if top.contains('p') { 2 } else { 1 };
        let left = level(&[top, bottom]).wanting(&[goal]).game();
        let right = level(&[&mirrored(top), &mirrored(bottom)]).wanting(&[goal]).game();
        let chances = [
            chance_of(&left, &format!("{row},3-{row},4")),
            chance_of(&right, &format!("{row},8-{row},9")),
        ];
        assert!(chances.iter().all(|&chance| chance > 0.6), "{goal:?}: {chances:?}");
    }
}

#[test]
fn it_goes_for_the_ice_over_a_treasure_in_sight() {
    let rows = ["1i 1i 2i 1i 3i 4i 5i 6i 2i 6i 6i", "3i 4i 5i 4i 5i 2i 1i 3i 5i 4i 3i"];
    for (at, swap) in [("1,1", "1,3-1,4"), ("1,10", "1,8-1,9")] {
        let setup = Setup { treasures: vec![treasure(at, 2, 2)], ..level(&rows) };
        let chance = chance_of(&setup.wanting(&[Goal::All(Obstacle::Treasure)]).game(), swap);
        assert!(chance > 0.6, "{at}: {chance}");
    }
}

/// The boards, and the cells that people cleared on them, are those of `docs/difficulty.md`.
#[test]
fn it_clears_ice_at_about_the_pace_of_people() {
    const PLAYS: u32 = 300;
    for (rows_of_ice, people) in [(5, 24.8), (7, 33.9), (9, 40.8)] {
        let rows = (0..9).map(|row| if row < 9 - rows_of_ice { "? " } else { "?i " }.repeat(9));
        let rows: Vec<_> = rows.collect();
        let setup = level(&Vec::from_iter(rows.iter().map(String::as_str)));
        let setup = setup.wanting(&[Goal::All(Obstacle::Ice)]).within(10);
        let cleared = |seed: u32| {
            let seed = Seed(seed.into());
            let mut game = Swap::deal_unproved(&setup, seed);
            let mut rng = Rng::new(seed.branch(0));
            while let Some(swap) = game.choose(Player::Typical, &mut rng) {
                game.act(&swap).unwrap();
            }
            9 * rows_of_ice - game.lefts()[0]
        };
        let mean = f64::from((0..PLAYS).map(cleared).sum::<u32>()) / f64::from(PLAYS);
        assert!((mean / people - 1.0).abs() < 0.06, "{rows_of_ice} rows: {mean}");
    }
}
