//! Games of Swap Three that serde has carried.

use super::random::random_level;
use super::*;
use crate::rules::carrying::{assert_history_is_carried, assert_plays_on_alike, carried};

#[test]
fn a_carried_game_plays_on_alike_with_every_piece() {
    let rows = [
        "1- 2| 3+ * ? ?",
        "? p ? b bb ?",
        "?l ?i ?ii ?h ? ?",
        "x xxx m ? oo oo",
        "? ? _ ? oo oo",
        ". # ? ?i ?i ?",
    ];
    let setup = Setup {
        exits: cells("5,2"),
        portals: portals("3,5-6,6"),
        spouts: vec![spout(1, "p", 2), spout(5, "?+", 2)],
        treasures: vec![treasure("3,2", 1, 2), treasure("", 1, 2)],
        ..level(&rows)
    };
    assert_eq!(setup.mistakes(), []);
    assert_eq!(carried(&setup), setup);
    for seed in (0..5).map(Seed) {
        assert_plays_on_alike(Swap::deal_unproved(&setup, seed), seed);
    }
}

#[test]
fn a_carried_game_plays_on_alike_on_random_levels() {
    let mut rng = Rng::new(Seed(5));
    for seed in (0..30).map(Seed) {
        let setup = random_level(&mut rng);
        assert_eq!(carried(&setup), setup);
        assert_plays_on_alike(Swap::deal_unproved(&setup, seed), seed);
    }
}

#[test]
fn a_carried_game_shuffles_a_dead_board_alike() {
    let mut game = open(4).game();
    let mut rng = Rng::new(Seed(1));
    let mut events = Vec::new();
    for _ in 0..40 {
        let Some(swap) = game.choose(Player::Random, &mut rng) else { break };
        let mut copy = carried(&game);
        game.act_and_notify(&swap, &mut events).unwrap();
        copy.act(&swap).unwrap();
        assert_eq!(copy, game);
    }
    assert!(events.contains(&Event::Shuffled));
}

#[test]
fn a_carried_history_keeps_its_verdicts_hints_and_times() {
    let setup = open(6).wanting(&[collect(1, 20)]).within(20);
    assert_history_is_carried(Swap::deal(&setup, Seed(1)));
}
